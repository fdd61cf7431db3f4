"""What a suite is: some cases, a way to solve one, and checks on the result."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from pydantic import BaseModel, Field, JsonValue

from grammar_quest.common.values import Value


class Status(StrEnum):
    PASS = "pass"
    WARN = "warn"
    FAIL = "fail"

    @property
    def points(self) -> float:
        return {Status.PASS: 1, Status.WARN: 0.5, Status.FAIL: 0}[self]


class Check(Value):
    status: Status
    detail: str = ""
    score: int | None = None
    """A judge's, from 1 to 5."""


def verdict(faults: Iterable[str] = (), doubts: Iterable[str] = ()) -> Check:
    """Any fault fails the check, and any doubt makes it warn. Each is a sentence that says why."""
    faults, doubts = list(faults), list(doubts)
    status = Status.FAIL if faults else Status.WARN if doubts else Status.PASS
    return Check(status=status, detail=" ".join(faults + doubts))


class Case(Value):
    """One line of a dataset. A suite adds its own fields."""

    id: str = Field(min_length=1, max_length=100)
    tags: tuple[str, ...] = ()
    note: str = ""

    @property
    def title(self) -> str:
        """What a report shows beside the id: the case's `text`, where it has one."""
        return str(getattr(self, "text", self.note))


C = TypeVar("C", bound=Case)
R = TypeVar("R", bound=BaseModel)
Reply = TypeVar("Reply", bound=BaseModel)
Counts = Mapping[str, float]


class Judge(Protocol):
    @property
    def name(self) -> str: ...

    def ask(self, *, system: str, user: str, reply: type[Reply]) -> Reply: ...


@dataclass(frozen=True)
class Suite(Generic[C, R]):
    roles: tuple[str, ...]
    """The model roles under test. A report says who played each."""
    read: Callable[[Path], Sequence[C]]
    """From `dataset.jsonl`, or from whatever `--dataset` names."""
    solve: Callable[[C], R]
    checks: Mapping[str, Callable[[C, R], Check]]
    count: Callable[[C, R], Counts] | None = None
    """Things that add up across cases, such as false positives."""
    totals: Callable[[Counts], Counts] | None = None
    """Figures made from the sums, such as precision. A count that no case gave reads as 0."""
    review: Callable[[Judge, C, R], Mapping[str, Check]] | None = None
    """Further checks, which run only when a judge is asked for."""
    picture: Callable[[C, JsonValue], bytes] | None = None
    """A WebP image for the HTML report, from a result as the JSON report holds it."""


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0
