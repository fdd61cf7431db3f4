"""Cerebras, OpenRouter, Anthropic and a school's own server, on one scriptable loopback port.

    provider.script("grader", Status(503), {"errors": []})   # in turn; the last step repeats
    gateway = provider.gateway("claude-haiku-anthropic", daily_budget_usd=1)
    ...
    assert provider.requests_for("grader")[0].data["text"] == "I open the door."

A step is a dict or pydantic model (a JSON reply), a string (the reply's text), bytes (a picture),
a list (an embedding), one of the classes below, or a function from the `Request` to a step.
The role of a picture is "painter", that of an embedding "embedder", and "*" stands for any role.
"""

import base64
import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from grammar_quest.llm.gateway import Gateway
from grammar_quest.llm.ledger import MemoryLedger
from grammar_quest.llm.settings import ROLES, ModelSettings
from tests.support import provider_wire as wire
from tests.support.provider_wire import ErrorIn200, Raw, Refusal, Status, Truncated

__all__ = [
    "KEY",
    "Dribble",
    "ErrorIn200",
    "Hangup",
    "Provider",
    "Raw",
    "Refusal",
    "Slow",
    "Stall",
    "Status",
    "Truncated",
]

KEY = "sk-loopback-4f9a1c7e"
PATHS = {"cerebras": "/v1", "openrouter": "/api/v1", "anthropic": "", "own_server": "/v1"}


@dataclass
class Slow:
    seconds: float
    step: object


class Stall:
    """Never answers."""


class Dribble:
    """Sends a 200 and then a space every few milliseconds, for ever."""


class Hangup:
    """Closes the connection halfway through the body."""


@dataclass
class Request:
    provider: str
    path: str
    headers: dict = field(repr=False)
    body: dict

    @property
    def role(self):
        return wire.role_of(self.path, self.body)

    @property
    def system(self):
        return self.body.get("system") or self.body["messages"][0]["content"]

    @property
    def user(self):
        """The user message, a picture's prompt, or the text to embed."""
        content = self.body.get("input") or self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else content[0]["text"]

    @property
    def data(self):
        return json.loads(self.user)

    @property
    def image(self):
        url = self.body["messages"][-1]["content"][1]["image_url"]["url"]
        return base64.b64decode(url.partition(",")[2])


class Provider:
    def __init__(self):
        self.requests = []
        self._scripts = {}
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def script(self, role, *steps):
        self._scripts[role] = list(steps)

    def requests_for(self, role):
        return [request for request in self.requests if request.role == role]

    def options(self, preset="gpt-oss-120b-cerebras", **overrides):
        """Arguments for `Settings` that lead every provider here, whatever the environment holds."""
        urls = {f"{name}_base_url": f"{self.url}/{name}{path}" for name, path in PATHS.items()}
        keys = {f"{name}_api_key": KEY for name in PATHS}
        models = {f"{role}_model": None for role in ROLES}
        return {"model_preset": preset, "daily_budget_usd": 100, **urls, **keys, **models, **overrides}

    def environment(self, preset="gpt-oss-120b-cerebras", **overrides):
        options = self.options(preset, **overrides)
        return {name.upper(): "" if value is None else str(value) for name, value in options.items()}

    def gateway(self, preset="gpt-oss-120b-cerebras", *, ledger=None, **overrides):
        return Gateway(ModelSettings(**self.options(preset, **overrides)), ledger or MemoryLedger())

    def step_for(self, request):
        with self._lock:
            self.requests.append(request)
            if rejection := wire.rejection(request, KEY):
                return rejection
            steps = self._scripts.get(request.role) or self._scripts.get("*") or [Status(500)]
            return steps.pop(0) if len(steps) > 1 else steps[0]


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError, json.JSONDecodeError):  # A client may die halfway through a request.
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        _, name, path = self.path.split("/", 2)
        request = Request(name, f"/{path}", {key.lower(): value for key, value in self.headers.items()}, body)
        self._perform(self.server.provider.step_for(request), request)

    def _perform(self, step, request):
        closing = self.server.provider.closing
        match step:
            case Slow():
                closing.wait(step.seconds)
                self._perform(step.step, request)
            case Stall():
                closing.wait()
                self.close_connection = True
            case Dribble() | Hangup():
                self._begin(200, {"Content-Length": 10**6})
                while isinstance(step, Dribble) and not closing.wait(0.02):
                    self.wfile.write(b" ")
                self.close_connection = True
            case _ if callable(step):
                self._perform(step(request), request)
            case _:
                status, headers, body = wire.response(step, request, KEY)
                self._begin(status, {"Content-Length": len(body), **headers})
                self.wfile.write(body)

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass
