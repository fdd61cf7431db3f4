"""Stands in for API Gateway: an ASGI app that turns requests into its events."""

import asyncio
import time
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import parse_qs

from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.api import bodies, problems
from grammar_quest.api.resolver import Api
from grammar_quest.common.errors import GrammarQuestError, MalformedError, TooSlowError

SLOWEST_BYTES_PER_SECOND = 20_000
THREADS = 64
"""Enough for two classes to wait on a hosted model at once."""

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class LocalGateway:
    """A request takes a thread only once all of it has arrived, so slow clients hold up nobody."""

    def __init__(self, api: Api, patience: float) -> None:
        self._api = api
        self._patience = patience
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="request")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            body = await self._read_body(scope, receive)
        except GrammarQuestError as error:
            response = _refusal(error)
        else:
            resolving = self._threads.submit(self._api.resolve, _event(scope, body), LambdaContext())
            response = await asyncio.wrap_future(resolving)
        await _write(response, send)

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
