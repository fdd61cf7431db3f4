"""The JSON report of a run."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median_low
from typing import Literal, Self

from pydantic import Field, JsonValue, ValidationError

from grammar_quest.common.documents import explain
from grammar_quest.common.errors import InvalidError
from grammar_quest.common.values import Value
from grammar_quest.evaluation.datasets import read_text
from grammar_quest.evaluation.suite import Case, Check, Status

_WORST_FIRST = (Status.FAIL, Status.WARN, Status.PASS)


class Trial(Value):
    """One go at one case."""

    checks: dict[str, Check] = {}
    error: str | None = None
    """Why the engine or the judge gave no answer."""
    counts: dict[str, float] = {}
    output: JsonValue = None
    seconds: float = 0
    cost_usd: float = 0
    judge_cost_usd: float = 0

    @property
    def status(self) -> Status:
        statuses = [check.status for check in self.checks.values()]
        return Status.FAIL if self.error or not statuses else min(statuses, key=_WORST_FIRST.index)


class CaseResult(Value):
    id: str
    status: Status
    """With repeats, that of the middle trial, or the worse of the middle two."""
    title: str = ""
    tags: tuple[str, ...] = ()
    trials: tuple[Trial, ...] = Field(min_length=1)

    @classmethod
    def of(cls, case: Case, trials: Sequence[Trial]) -> Self:
        status = _WORST_FIRST[median_low(_WORST_FIRST.index(trial.status) for trial in trials)]
        return cls(id=case.id, status=status, title=case.title, tags=case.tags, trials=tuple(trials))

    def points(self, dimension: str) -> float:
        return fmean(trial.checks[dimension].status.points for trial in self.trials)


class Estimate(Value):
    """With its 95% interval."""

    value: float
    low: float
    high: float


class Summary(Value):
    statuses: dict[Status, int]
    errors: int
    pass_rate: Estimate
    dimensions: dict[str, Estimate]
    """The share of cases that pass each check."""
    counts: dict[str, float]
    totals: dict[str, Estimate]
    cost_usd: float
    judge_cost_usd: float
    median_seconds: float
    p95_seconds: float


class Setup(Value):
    """What was run."""

    suite: str
    dataset: str
    """The fingerprint of the cases."""
    size: int = Field(gt=0)
    preset: str
    models: dict[str, str]
    judge: str | None
    """Null when the judge did not run."""
    repeats: int


class Report(Setup):
    format: Literal[1] = 1
    summary: Summary
    cases: tuple[CaseResult, ...]

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate_json(read_text(path))
        except ValidationError as error:
            cause = explain(error.errors()[0])
            raise InvalidError("not-a-report", f"{path} is not an evaluation report. {cause}") from None

    def write(self, path: Path) -> None:
        """All of it or nothing, since the path may hold a baseline."""
        unfinished = path.with_name(f"{path.name}.tmp")
        unfinished.write_bytes(f"{self.model_dump_json(indent=1)}\n".encode())
        unfinished.replace(path)
