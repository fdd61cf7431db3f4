"""How long the work in hand may wait for models, and who pays for the hosted ones.

A use case states this once, and every model call beneath it finds it here.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from grammar_quest.common.values import Value

UNHURRIED_SECONDS = 120


class Payer(Value):
    """A class, or all who are in none, whose own daily cap applies beside the deployment's."""

    id: str
    daily_cap_usd: float


@dataclass(frozen=True)
class Allowance:
    deadline: float
    payer: Payer | None = None
    has_fallback: bool = False
    """Something else can answer, so a model that is known to be out is not waited for."""

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()


_current: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def allowance(seconds: float, payer: Payer | None = None, *, has_fallback: bool = False) -> Iterator[None]:
    outer = _current.set(Allowance(time.monotonic() + seconds, payer, has_fallback))
    try:
        yield
    finally:
        _current.reset(outer)


def current_allowance() -> Allowance:
    return _current.get() or Allowance(time.monotonic() + UNHURRIED_SECONDS)
