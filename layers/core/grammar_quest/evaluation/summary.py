"""A run's figures, each with its uncertainty. The unit is the case, since repeats are not independent."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean

from grammar_quest.evaluation.report import CaseResult, Estimate, Summary, Trial
from grammar_quest.evaluation.suite import Counts, Status

Z_95 = 1.959964
RESAMPLES = 400


def summarize(cases: Sequence[CaseResult], totals: Callable[[Counts], Counts] | None = None) -> Summary:
    trials = [trial for case in cases for trial in case.trials]
    seconds = sorted(trial.seconds for trial in trials)
    counts = [_sum((trial.counts for trial in case.trials), 1 / len(case.trials)) for case in cases]
    dimensions = dict.fromkeys(name for trial in trials for name in trial.checks)
    return Summary(
        statuses={status: sum(case.status is status for case in cases) for status in Status},
        errors=sum(trial.error is not None for trial in trials),
        pass_rate=_pass_rate(cases, None),
        dimensions={name: _pass_rate(cases, name) for name in dimensions},
        counts={name: round(count, 4) for name, count in sorted(_sum(counts).items())},
        totals=_bootstrap(counts, totals) if totals else {},
        cost_usd=round(sum(trial.cost_usd for trial in trials), 6),
        judge_cost_usd=round(sum(trial.judge_cost_usd for trial in trials), 6),
        median_seconds=_quantile(seconds, 0.5),
        p95_seconds=_quantile(seconds, 0.95),
    )


def wilson(share: float, size: int) -> Estimate:
    """Unlike the standard error, it is still honest when every case passes."""
    spread = Z_95**2 / size
    centre = (share + spread / 2) / (1 + spread)
    half = Z_95 * math.sqrt(share * (1 - share) / size + spread / (4 * size)) / (1 + spread)
    return _estimate(share, max(0, centre - half), centre + half)


def _pass_rate(cases: Sequence[CaseResult], dimension: str | None) -> Estimate:
    return wilson(
        fmean(fmean(_passes(trial, dimension) for trial in case.trials) for case in cases), len(cases)
    )


def _passes(trial: Trial, dimension: str | None) -> bool:
    graded = trial if dimension is None else trial.checks.get(dimension)
    return graded is not None and graded.status is Status.PASS


def _bootstrap(counts: Sequence[Counts], totals: Callable[[Counts], Counts]) -> dict[str, Estimate]:
    random = Random(0)
    resampled = [totals(_sum(random.choices(counts, k=len(counts)))) for _ in range(RESAMPLES)]
    estimates = {}
    for name, value in totals(_sum(counts)).items():
        spread = sorted(figures[name] for figures in resampled if name in figures)
        estimates[name] = _estimate(value, _quantile(spread, 0.025), _quantile(spread, 0.975))
    return estimates


def _sum(counts: Iterable[Counts], weight: float = 1) -> dict[str, float]:
    sums: dict[str, float] = defaultdict(float)
    for each in counts:
        for name, count in each.items():
            sums[name] += count * weight
    return sums


def _quantile(ordered: Sequence[float], share: float) -> float:
    return ordered[math.ceil(share * len(ordered)) - 1]


def _estimate(value: float, low: float, high: float) -> Estimate:
    return Estimate(value=round(value, 4), low=round(low, 4), high=round(high, 4))
