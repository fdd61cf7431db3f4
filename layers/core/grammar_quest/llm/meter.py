"""What one piece of work spent on hosted models, failed attempts included."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from grammar_quest.common.values import Value
from grammar_quest.llm.failures import Failure


class Call(Value):
    """One request to a provider."""

    role: str
    model: str
    input_tokens: int
    output_tokens: int
    cost_usd: float
    seconds: float
    fault: Failure | None = None


@dataclass(frozen=True)
class Meter:
    calls: list[Call] = field(default_factory=list)

    @property
    def cost_usd(self) -> float:
        return sum(call.cost_usd for call in self.calls)


_running: ContextVar[tuple[Meter, ...]] = ContextVar("meters", default=())


@contextmanager
def metered() -> Iterator[Meter]:
    """Counts the calls made inside the block and in the threads that inherit it. Meters nest."""
    meter = Meter()
    outer = _running.set((*_running.get(), meter))
    try:
        yield meter
    finally:
        _running.reset(outer)


def record(call: Call) -> None:
    for meter in _running.get():
        meter.calls.append(call)
