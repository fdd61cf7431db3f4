"""Two reports, case by case."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.evaluation.report import CaseResult, Report

STATUS = "status"
"""The dimension of a case as a whole."""


@dataclass(frozen=True)
class Move:
    case: str
    dimension: str
    before: str
    after: str
    points: float
    """A pass is worth 1, a warning a half and a failure nothing."""
    detail: str = ""


@dataclass(frozen=True)
class Comparison:
    moves: list[Move]
    obstacles: list[str]
    """Why the reports can't be weighed against each other."""

    @property
    def net_on_cases(self) -> float:
        return round(sum(move.points for move in self.moves if move.dimension == STATUS), 6)

    @property
    def net_on_checks(self) -> float:
        return round(sum(move.points for move in self.moves if move.dimension != STATUS), 6)

    @property
    def passes(self) -> bool:
        return not self.obstacles and self.net_on_cases >= 0 and self.net_on_checks >= 0


def compare(before: Report, after: Report) -> Comparison:
    if (before.suite, before.dataset) != (after.suite, after.dataset):
        named = " and ".join(f"{report.suite} {report.dataset[:8]}" for report in (before, after))
        return Comparison([], [f"The reports are of different datasets: {named}."])
    earlier, later = ({case.id: case for case in report.cases} for report in (before, after))
    moves = [move for key in earlier if key in later for move in _moves(earlier[key], later[key])]
    obstacles = [*_gaps("BEFORE", before, after), *_gaps("AFTER", after, before)]
    return Comparison(moves, obstacles)


def _gaps(name: str, report: Report, other: Report) -> Iterator[str]:
    ids = Counter(case.id for case in report.cases)
    yield from (f"{name} lacks the case {case.id}." for case in other.cases if case.id not in ids)
    yield from (f"{name} has the case {key} more than once." for key, times in ids.items() if times > 1)
    if len(ids) != report.size:
        yield f"{name} has {len(ids)} of the dataset's {report.size} cases."
    if other.judge and not report.judge:
        yield f"The judge did not run for {name}, so its scores are missing."
    elif report.judge and other.judge and report.judge != other.judge:
        yield f"{name} had a judge of its own, {report.judge}."
    judged_alike = bool(report.judge) == bool(other.judge)
    wanted = report.summary.dimensions | (other.summary.dimensions if judged_alike else {})
    for case in report.cases:
        if error := next((trial.error for trial in case.trials if trial.error), None):
            yield f"{name} has no result for {case.id}. {error}"
        elif unscored := [dimension for dimension in wanted if not _is_scored(case, dimension)]:
            yield f"{name} has no score for {case.id} on {', '.join(unscored)}."


def _moves(before: CaseResult, after: CaseResult) -> Iterator[Move]:
    if before.status is not after.status:
        yield Move(after.id, STATUS, before.status, after.status, after.status.points - before.status.points)
    for dimension in after.trials[0].checks:
        scored = _is_scored(before, dimension) and _is_scored(after, dimension)
        if scored and (points := round(after.points(dimension) - before.points(dimension), 9)):
            details = (trial.checks[dimension].detail for trial in after.trials)
            detail = next(filter(None, details), "")
            yield Move(after.id, dimension, _told(before, dimension), _told(after, dimension), points, detail)


def _is_scored(case: CaseResult, dimension: str) -> bool:
    return all(dimension in trial.checks for trial in case.trials)


def _told(case: CaseResult, dimension: str) -> str:
    """`pass`, or `2 pass, 1 fail` where repeats differ."""
    statuses = Counter(trial.checks[dimension].status for trial in case.trials)
    if len(statuses) == 1:
        return next(iter(statuses))
    return ", ".join(f"{times} {status}" for status, times in statuses.most_common())
