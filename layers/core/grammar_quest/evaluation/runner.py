"""Runs a suite's cases side by side and makes the report."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from typing import Generic

from grammar_quest.common.errors import GrammarQuestError
from grammar_quest.evaluation.journal import Journal
from grammar_quest.evaluation.report import CaseResult, Report, Setup, Trial
from grammar_quest.evaluation.suite import C, Check, Judge, R, Suite
from grammar_quest.evaluation.summary import summarize
from grammar_quest.llm.failures import ModelError
from grammar_quest.llm.meter import metered

WORKERS = 8


@dataclass(frozen=True)
class Run(Generic[C, R]):
    setup: Setup
    suite: Suite[C, R]
    cases: Sequence[C]
    judge: Judge | None = None

    def report(
        self,
        *,
        workers: int = WORKERS,
        journal: Journal | None = None,
        on_progress: Callable[[int], None] = lambda _finished: None,
    ) -> Report:
        """A case with no answer fails. A wrong key or a spent budget would fail them all, so it raises."""
        trials = journal.finished() if journal else {}
        repeats = range(self.setup.repeats)
        waiting = [(case, n) for n in repeats for case in self.cases if (case.id, n) not in trials]

        def work(case: C, repeat: int) -> None:
            trial = trials[case.id, repeat] = self._trial(case)
            if journal and not trial.error:
                journal.note(case.id, repeat, trial)

        on_progress(len(trials))
        pool = ThreadPoolExecutor(workers)
        try:
            for future in as_completed([pool.submit(work, *job) for job in waiting]):
                future.result()
                on_progress(len(trials))
        finally:
            pool.shutdown(cancel_futures=True)
        results = tuple(CaseResult.of(case, [trials[case.id, n] for n in repeats]) for case in self.cases)
        return Report(**dict(self.setup), summary=summarize(results, self.suite.totals), cases=results)

    def pictures(self, report: Report) -> Iterator[tuple[str, bytes]]:
        """Each case's first result, drawn, if the suite draws."""
        for case, result in zip(self.cases, report.cases, strict=True):
            if self.suite.picture and (output := result.trials[0].output):
                yield case.id, self.suite.picture(case, output)

    def _trial(self, case: C) -> Trial:
        started = time.perf_counter()
        with metered() as engine:
            try:
                result = self.suite.solve(case)
            except GrammarQuestError as error:
                return Trial(
                    error=_excuse("engine", error), seconds=_since(started), cost_usd=engine.cost_usd
                )
        seconds = _since(started)
        with metered() as judge:
            opinions, excuse = self._review(case, result)
        return Trial(
            checks={name: check(case, result) for name, check in self.suite.checks.items()} | opinions,
            error=excuse,
            counts=dict(self.suite.count(case, result)) if self.suite.count else {},
            output=result.model_dump(mode="json", exclude_defaults=True),
            seconds=seconds,
            cost_usd=engine.cost_usd,
            judge_cost_usd=judge.cost_usd,
        )

    def _review(self, case: C, result: R) -> tuple[dict[str, Check], str | None]:
        if not (self.judge and self.suite.review):
            return {}, None
        try:
            return dict(self.suite.review(self.judge, case, result)), None
        except GrammarQuestError as error:
            return {}, _excuse("judge", error)


def _excuse(who: str, error: GrammarQuestError) -> str:
    if isinstance(error, ModelError) and not error.transient:
        raise error
    return f"The {who} failed: {error}"


def _since(started: float) -> float:
    return round(time.perf_counter() - started, 4)
