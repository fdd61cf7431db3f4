"""Measures what `sam build` made, and plays a turn on the built files alone, under Lambda's runtime client.

Usage: python3.13 .ci/check_build.py FOLDER_WITH_AWSLAMBDARIC
"""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

BUILD = Path(".aws-sam/build").resolve()
LIMIT_BYTES = 250 * 2**20
PATIENCE_SECONDS = 120
NOWHERE = "http://127.0.0.1:9"
# The sample is what `sam local` is given, so this proves it too.
ENVIRONMENT = json.loads(Path("env.sample.json").read_bytes())["Parameters"] | {
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_ENDPOINT_URL": NOWHERE,
    "AWS_ENDPOINT_URL_LAMBDA": NOWHERE,
    "AWS_EC2_METADATA_DISABLED": "true",
    "POWERTOOLS_TRACE_DISABLED": "true",
    "POWERTOOLS_LOG_LEVEL": "WARNING",
}
# Most imports wait for the first event, so the second figure includes what that event needs.
TIME_THE_START = """
import time, app
imported = time.process_time()
{first_use}
print(imported, time.process_time())
"""
PRODUCT = "from grammar_quest.aws.host import Services, Settings; Services(Settings(data_dir={data!r}))"
FIRST_USE = {
    "AnalyzerFunction": "app.models.analyze(app.Passage(text='It works.'))",
    "ApiFunction": f"{PRODUCT}.api",
    "SpellsFunction": f"{PRODUCT}.spells.steps",
}
# The API imports much on first use, such as a provider's SDK, so one turn doesn't show that all is there.
IMPORT_EVERYTHING = """
import importlib, pkgutil, aws_xray_sdk.core, boto3, grammar_quest, psycopg
for service in ["s3", "secretsmanager", "stepfunctions"]:
    boto3.client(service)
for module in pkgutil.walk_packages(grammar_quest.__path__, "grammar_quest."):
    if ".language.embedded." not in module.name and ".migrations." not in module.name:
        importlib.import_module(module.name)
"""


def folders_of(function: str) -> list[Path]:
    layer = "AnalyzerLayer" if function == "AnalyzerFunction" else "CoreLayer"
    return [BUILD / function, BUILD / layer / "python"]


def python(function: str, *arguments: str, **variables: str) -> "subprocess.Popen[bytes]":
    """With `-S`, nothing that is installed on this machine can stand in for what the build left out."""
    path = ":".join(map(str, [*folders_of(function), Path(sys.argv[1]).resolve()]))
    environment = ENVIRONMENT | variables | {"PYTHONPATH": path}
    command = [sys.executable, "-S", "-B", *arguments]
    output = subprocess.PIPE if arguments[0] == "-c" else None
    return subprocess.Popen(command, cwd=BUILD / function, env=environment, stdout=output)


def run(function: str, code: str) -> bytes:
    process = python(function, "-c", code)
    output, _ = process.communicate()
    require(process.returncode == 0, f"{function} can't import what it needs")
    return output


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(complaint)


class Lambda(ThreadingHTTPServer):
    """One function, behind the Runtime API for its own process and the Invoke API for the others."""

    def __init__(self, stack: ExitStack, function: str, **variables: str) -> None:
        super().__init__(("127.0.0.1", 0), Exchange)
        self.address = f"127.0.0.1:{self.server_port}"
        self.events: queue.Queue[bytes] = queue.Queue()
        self.answers: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=self.serve_forever, daemon=True).start()
        variables["AWS_LAMBDA_RUNTIME_API"] = self.address
        process = stack.enter_context(
            python(function, "-m", "awslambdaric", "app.lambda_handler", **variables)
        )
        stack.callback(process.kill)

    def invoke(self, event: bytes) -> bytes:
        self.events.put(event)
        return self.answers.get(timeout=PATIENCE_SECONDS)


class Exchange(BaseHTTPRequestHandler):
    server: Lambda

    def do_GET(self) -> None:
        self.reply(200, self.server.events.get())

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path.endswith("/invocations"):
            self.reply(200, self.server.invoke(body))
        else:
            self.reply(202, b"")
            self.server.answers.put(body)

    def reply(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Lambda-Runtime-Aws-Request-Id", "a-request")
        self.send_header("Lambda-Runtime-Deadline-Ms", str(int(time.time() + PATIENCE_SECONDS) * 1000))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


def ask(api: Lambda, method: str, path: str, body: object = None, token: str = "") -> Any:
    event = json.loads(Path("events/api-start-game.json").read_bytes()) | {
        "httpMethod": method,
        "path": f"/{path}",
        "pathParameters": {"proxy": path},
        "headers": {"Authorization": f"Bearer {token}"},
        "body": json.dumps(body) if body else None,
    }
    answer = json.loads(api.invoke(json.dumps(event).encode()))
    require(answer.get("statusCode") in (200, 201), f"{method} /{path} was answered with {answer}")
    return json.loads(answer["body"])


def measure(data: str) -> None:
    print(f"\n{'Function':<18}{'MiB, with its layer':>20}{'Imported, CPU s':>17}{'Ready, CPU s':>14}")
    for function in sorted(folder.name for folder in BUILD.glob("*Function")):
        size = sum(path.lstat().st_size for folder in folders_of(function) for path in folder.rglob("*"))
        first_use = FIRST_USE.get(function, f"{PRODUCT}.comics.redrawer").format(data=data)
        imported, ready = map(float, run(function, TIME_THE_START.format(first_use=first_use)).split())
        print(f"{function:<18}{size / 2**20:>20.0f}{imported:>17.1f}{ready:>14.1f}")
        require(size <= LIMIT_BYTES, f"{function} is over Lambda's limit of 250 MiB")


def play(data: str) -> None:
    with ExitStack() as stack:
        analyzer = Lambda(stack, "AnalyzerFunction")
        # A turn may never ask the entailment model, so every sample is sent.
        for sample in sorted(Path("events").glob("analyzer-*.json")):
            answer = analyzer.invoke(sample.read_bytes())
            require(b"errorType" not in answer, f"{sample} was answered with {answer!r}")
        api = Lambda(
            stack, "ApiFunction", DATA_DIR=data, AWS_ENDPOINT_URL_LAMBDA=f"http://{analyzer.address}"
        )
        game = ask(api, "POST", "v1/games", {"quest": "detective", "level": "B2"})
        path, token = f"v1/games/{game['id']}", game["token"]
        turn = ask(api, "POST", f"{path}/turns", {"text": "Detective examine desk"}, token)
        panel = ask(api, "GET", f"{path}/panels/1", token=token)
    require(turn["mistakes"], "The built analyzer found no mistake")
    require(panel["status"] == "mutated", f"The panel ended as {panel['status']}")
    print(f"\nUnder awslambdaric: {len(turn['mistakes'])} mistakes found, and the panel redrawn.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(folder)
        run("ApiFunction", IMPORT_EVERYTHING)
        play(folder)
