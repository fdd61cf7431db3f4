"""What the clients share: the shape of a question and a reply, and waiting with a firm deadline."""

import asyncio
import threading
import time
import weakref
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any, Generic, Protocol, TypeVar

from pydantic import BaseModel, ValidationError

from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.models import Model
from grammar_quest.llm.schema import Schema

T = TypeVar("T")
Envelope = TypeVar("Envelope", bound=BaseModel)

CONNECT_SECONDS = 4
BODY_LIMIT = 32 * 1024 * 1024

_FAULTS = {
    401: Failure.BAD_KEY,
    402: Failure.NO_CREDIT,
    403: Failure.BAD_KEY,
    404: Failure.UNKNOWN_MODEL,
    408: Failure.DOWN,
    429: Failure.THROTTLED,
}


@dataclass(frozen=True)
class Question:
    role: str
    system: str
    user: str = field(repr=False)
    schema: Schema
    temperature: float
    max_tokens: int


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    """Where the provider states it."""


@dataclass(frozen=True)
class ProviderReply(Generic[T]):
    content: T = field(repr=False)
    usage: Usage | None
    fault: Failure | None = None
    """A reply can be useless and still be billed."""


class Client(Protocol):
    async def ask(self, model: Model, question: Question) -> ProviderReply[str]: ...


def wait_for(exchange: Coroutine[Any, Any, T], seconds: float, model: Model) -> T:
    """An SDK's timeout starts again at every byte. Only cancelling ends a reply that dribbles in."""
    future = asyncio.run_coroutine_threadsafe(exchange, _event_loop())
    try:
        return future.result(seconds)
    except TimeoutError:
        raise ModelError(Failure.TIMED_OUT, model) from None
    finally:
        future.cancel()


def close_with(owner: object, close: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """An SDK's client that is left to the garbage collector frees its sockets before the loop forgets them.

    A new connection then gets such a socket's number, is forgotten in its place, and never hears its answer.
    """

    def close_on_the_loop() -> None:
        if _start_event_loop.cache_info().currsize:  # Before the first call there is no loop, and no socket.
            asyncio.run_coroutine_threadsafe(close(), _start_event_loop())

    weakref.finalize(owner, close_on_the_loop).atexit = False


_starting = threading.Lock()


def _event_loop() -> asyncio.AbstractEventLoop:
    # Connections belong to one loop, and `cache` alone would let two first callers start two.
    with _starting:
        return _start_event_loop()


@cache
def _start_event_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-calls", daemon=True).start()
    return loop


async def receive(chunks: AsyncIterator[bytes], envelope: type[Envelope], model: Model) -> Envelope:
    """The SDKs don't check a body's shape, so a proxy's page would surface as an `AttributeError`."""
    body = bytearray()
    async for chunk in chunks:
        body += chunk
        if len(body) > BODY_LIMIT:
            raise ModelError(Failure.DOWN, model, "its answer is too long")
    try:
        return envelope.model_validate_json(body)
    except ValidationError:
        raise ModelError(Failure.DOWN, model, "its answer is not in the API's format") from None


def status_error(
    status: int, headers: Mapping[str, str], model: Model, fault: Failure | None = None
) -> ModelError:
    """`fault` is what the body says, where the status alone would mislead."""
    fault = fault or _FAULTS.get(status, Failure.BAD_REQUEST if 400 <= status < 500 else Failure.DOWN)
    wait = _retry_after(headers.get("retry-after", "0"))
    return ModelError(fault, model, f"HTTP {status}", retry_after=wait)


def _retry_after(header: str) -> float:
    """Seconds from now, whether it is written as seconds or as a date."""
    try:
        if header.replace(".", "", 1).isdecimal():
            return float(header)
        return max(0, parsedate_to_datetime(header).timestamp() - time.time())
    except ValueError:
        return 0
