"""Stands in for API Gateway: an ASGI app that turns requests into its events."""

import asyncio
import re
import time
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qs

from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.api import bodies, problems
from grammar_quest.api.resolver import Api
from grammar_quest.api.waiting import WAITED, NotYetError
from grammar_quest.common.errors import GrammarQuestError, MalformedError, TooSlowError

SLOWEST_BYTES_PER_SECOND = 20_000
THREADS = 64
"""Enough for two classes to wait on a hosted model at once."""
_QUICK_READ = re.compile(r"/v1/games/[^/]+(/panels/\d+)?|/v1/pupils/me/news|/v1/classes/[^/]+|/pictures/.+")
"""Most of a school's requests. They call no model, and side by side would only fight over Python's lock."""
_CLASS_IN_PATH = re.compile(r"/v1/classes/([^/]+)")
"""Whatever a teacher changes there may be news to the pupils."""

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class LocalGateway:
    """A request takes a thread only once all of it has arrived, and none while it waits for a change."""

    def __init__(self, api: Api, patience: float) -> None:
        self._api = api
        self._changes = api.changes
        self._patience = patience
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="reader")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            body = await self._read_body(scope, receive)
        except GrammarQuestError as error:
            response = _refusal(error)
        else:
            response = await self._answer(_event(scope, body))
        is_change = scope["method"] not in ("GET", "HEAD") and response["statusCode"] < HTTPStatus.BAD_REQUEST
        if is_change and (changed := _CLASS_IN_PATH.match(scope["path"])):
            self._changes.announce(changed[1])
        await _write(response, send)

    async def _answer(self, event: dict[str, Any]) -> dict[str, Any]:
        arrived = time.monotonic()
        is_quick = event["httpMethod"] == "GET" and _QUICK_READ.fullmatch(event["path"])
        threads = self._reader if is_quick else self._threads
        while True:
            asked = time.monotonic()
            patience = {} if self._changes.is_closed else {WAITED: asked - arrived}
            resolving = threads.submit(self._api.resolve, event | patience, LambdaContext())
            try:
                return await asyncio.wrap_future(resolving)
            except NotYetError as not_yet:
                topic, seconds = not_yet.topic, not_yet.seconds
            with self._changes.listen(topic, since=asked) as change:
                await asyncio.wait([asyncio.wrap_future(change)], timeout=seconds)

    async def _read_body(self, scope: Message, receive: Receive) -> bytes:
        bodies.check_size(scope["path"], int(dict(scope["headers"]).get(b"content-length", 0)))
        body, started = bytearray(), time.monotonic()
        while True:
            deadline = started + self._patience + len(body) / SLOWEST_BYTES_PER_SECOND
            try:
                message = await asyncio.wait_for(receive(), deadline - time.monotonic())
            except TimeoutError:
                raise TooSlowError("body-too-slow", "The body took too long to arrive.") from None
            if message["type"] == "http.disconnect":
                raise MalformedError("body-cut-short", "The connection closed before the body ended.")
            body += message["body"]
            bodies.check_size(scope["path"], len(body))
            if not message.get("more_body"):
                return bytes(body)


def _event(scope: Message, body: bytes) -> dict[str, Any]:
    query = parse_qs(scope["query_string"].decode("latin-1"))
    return {
        "httpMethod": "GET" if scope["method"] == "HEAD" else scope["method"],
        "path": scope["path"],
        "headers": {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]},
        "queryStringParameters": {name: values[-1] for name, values in query.items()},
        "multiValueQueryStringParameters": query,
        "body": b64encode(body).decode() or None,
        "isBase64Encoded": True,
        "requestContext": {"path": scope["path"], "identity": {"sourceIp": scope["client"][0]}},
    }


def _refusal(error: GrammarQuestError) -> dict[str, Any]:
    headers = {"Content-Type": [problems.PROBLEM_JSON]}
    if isinstance(error, TooSlowError):
        headers["Connection"] = ["close"]
    return {"statusCode": error.status, "multiValueHeaders": headers, "body": problems.answer(error).body}


async def _write(response: Message, send: Send) -> None:
    status, text = int(response["statusCode"]), response["body"] or ""
    body = b64decode(text) if response.get("isBase64Encoded") else text.encode()
    headers = [
        (name.encode(), value.encode())
        for name, values in response["multiValueHeaders"].items()
        for value in values
    ]
    if status in (204, 304):
        body = b""
    else:
        headers.append((b"Content-Length", b"%d" % len(body)))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
