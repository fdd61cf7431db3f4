"""Stands in for Lambda: runs the real handlers as the template configures them, and notes what they use."""

import json
import os
import threading
from contextvars import ContextVar
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import unquote

import pytest

from grammar_quest.adapters.secrets import read_secret
from grammar_quest.aws import host
from grammar_quest.settings import Settings
from tests.aws.template import FUNCTIONS, ROOT

CONTEXT = SimpleNamespace(
    function_name="test", memory_limit_in_mb=1769, invoked_function_arn="test", aws_request_id="test"
)

_running = ContextVar("running", default=None)
_starting = threading.Lock()


class CrashError(Exception):
    """Lambda's own word on an invocation, such as `Sandbox.Timedout`."""


class Function:
    def __init__(self, name, environment):
        self.name = name
        self.environment = environment
        self.events, self.calls, self.settings_read = [], set(), set()
        self.before = lambda event: None
        self._services = None
        self.module = {}
        source = ROOT / FUNCTIONS[name]["CodeUri"] / "app.py"
        exec(compile(source.read_bytes(), source, "exec"), self.module)
        self.module["services"] = self.services

    def invoke(self, event):
        self.events.append(event)
        self.before(event)
        outside = _running.set(self)
        try:
            return json.loads(json.dumps(self.module["lambda_handler"](event, CONTEXT)))
        finally:
            _running.reset(outside)

    def crash(self, error, *, times=1000, when=lambda event: True):
        left = iter(range(times))

        def before(event):
            if when(event) and next(left, None) is not None:
                raise CrashError(error)

        self.before = before

    def services(self):
        """All functions share this process, so each has its environment only while it starts."""
        with _starting, pytest.MonkeyPatch.context() as patch:
            if self._services is None:
                # A copy, since a variable that goes while another thread's botocore lists them is a KeyError.
                patch.setattr(os, "environ", {**os.environ, **self.environment})
                read_secret.cache_clear()
                host._services.cache_clear()
                self._services = host.services()
                object.__setattr__(self._services.settings, "__class__", _WatchedSettings)
        return self._services

    def stop(self):
        if self._services:
            self._services.close()


class _WatchedSettings(Settings):
    def __getattribute__(self, name):
        value = super().__getattribute__(name)
        if name in Settings.model_fields and (function := _running.get()):
            function.settings_read.add(name)
        return value


def note_call(params, model, **_):
    """A botocore hook, which notes each call as IAM would see it: (action, resource)."""
    if (function := _running.get()) is None:
        return
    match model.service_model.signing_name, model.name:
        case "s3", "GetObject" | "HeadObject":
            function.calls.add(("s3:GetObject", f"arn:aws:s3:::{params['Bucket']}/{params['Key']}"))
            if model.name == "HeadObject" or params["Key"].startswith(
                "transcripts/"
            ):  # These may be missing.
                function.calls.add(("s3:ListBucket", f"arn:aws:s3:::{params['Bucket']}"))
        case "s3", "ListObjectsV2":
            function.calls.add(("s3:ListBucket", f"arn:aws:s3:::{params['Bucket']}"))
        case "s3", operation:
            function.calls.add((f"s3:{operation}", f"arn:aws:s3:::{params['Bucket']}/{params.get('Key')}"))
        case "lambda", "Invoke":
            function.calls.add(("lambda:InvokeFunction", function_arn(params["FunctionName"])))
        case service, operation:
            function.calls.add(
                (f"{service}:{operation}", params.get("SecretId") or params["stateMachineArn"])
            )


def function_arn(name):
    return f"arn:aws:lambda:us-east-1:123456789012:function:{name}"


class Endpoint(ThreadingHTTPServer):
    """The Invoke API, and the URL at which CloudFormation waits for a custom resource's answer."""

    request_queue_size = 64

    def __init__(self, functions):
        super().__init__(("127.0.0.1", 0), _Exchange)
        self.functions = functions
        self.answers = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()


class _Exchange(BaseHTTPRequestHandler):
    def do_POST(self):
        name = unquote(self.path.split("/")[3]).rpartition(":")[2]
        try:
            self._reply(self.server.functions[name].invoke(self._body()))
        except Exception as error:  # noqa: BLE001
            kind = str(error) if isinstance(error, CrashError) else type(error).__name__
            self._reply(
                {"errorType": kind, "errorMessage": str(error)}, {"X-Amz-Function-Error": "Unhandled"}
            )

    def do_PUT(self):
        self.server.answers.append(self._body())
        self._reply({})

    def _body(self):
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])))

    def _reply(self, payload, headers=None):
        body = json.dumps(payload).encode()
        self.send_response(200)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
