"""Scene Coverage, on sentences about the bundled panels: right, untrue, or short of an answer."""

from functools import cache, partial
from typing import TYPE_CHECKING, Self

from pydantic import model_validator

from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.engines import Coverage, Objection, UntrueKind
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.quests import Quest
from grammar_quest.comic.scene import as_written
from grammar_quest.evaluation.datasets import read_cases
from grammar_quest.evaluation.suite import Case, Check, Counts, Suite, share, verdict
from grammar_quest.language.levels import Level

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


class JudgedTurn(Case):
    quest: str
    panel: int
    text: str
    objection: Objection | None = None
    answers: bool | None = None
    """None where it could be argued either way."""
    untrue: UntrueKind | None = None
    words: str = ""
    """Those of the text that make it untrue."""

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.quest not in _quests() or not 1 <= self.panel <= len(_quests()[self.quest].panels):
            raise ValueError(f"No bundled quest `{self.quest}` has a panel {self.panel}.")
        if bool(self.untrue) != bool(self.words) or self.words not in self.text:
            raise ValueError("`untrue` goes with `words`, which are quoted from the text.")
        return self


def acceptance(case: JudgedTurn, result: Coverage) -> Check:
    problem = f"Expected {case.objection or 'no objection'}, and got {result.objection or 'none'}."
    return verdict([] if result.objection == case.objection else [problem])


def answers(case: JudgedTurn, result: Coverage) -> Check:
    if case.answers in (None, bool(result.answers)):
        return verdict()
    return verdict(["It was not taken as an answer." if case.answers else "It was taken as an answer."])


def truth(case: JudgedTurn, result: Coverage) -> Check:
    if case.untrue is None:
        return verdict([f"“{case.text[each.start : each.end]}” was called untrue." for each in result.untrue])
    start = case.text.index(case.words)
    kinds = [each.kind for each in result.untrue if each.overlaps(start, start + len(case.words))]
    if not result.untrue:
        return verdict([f"“{case.words}” was not found untrue."])
    return verdict(doubts=[] if case.untrue in kinds else [f"No {case.untrue} was found at “{case.words}”."])


def count(case: JudgedTurn, result: Coverage) -> Counts:
    truthfulness = "untrue" if case.untrue else "true"
    counts = {truthfulness: 1, f"{truthfulness}_flagged": bool(result.untrue)}
    if case.answers is None:
        return counts
    kind = "answers" if case.answers else "non_answers"
    return counts | {kind: 1, f"{kind}_accepted": bool(result.answers)}


def totals(sums: Counts) -> Counts:
    return {
        "share_of_untrue_caught": share(sums["untrue_flagged"], sums["untrue"]),
        "share_of_true_accused": share(sums["true_flagged"], sums["true"]),
        "share_of_answers_accepted": share(sums["answers_accepted"], sums["answers"]),
        "share_of_non_answers_accepted": share(sums["non_answers_accepted"], sums["non_answers"]),
    }


def suite(services: "Services") -> Suite[JudgedTurn, Coverage]:
    # The analyzer is not under test, so it is always the embedded one.
    models = services.engines.embedded
    marker = Marker(models.analyze, models.parse, services.comics.coverage, models.screen)

    def solve(case: JudgedTurn) -> Coverage:
        quest = _quests()[case.quest]
        scene = as_written(quest)[case.panel - 1]
        return marker.mark(case.text, scene, Writer(Level.B1, names=quest.names)).coverage

    return Suite(
        roles=("coverage",),
        read=partial(read_cases, case=JudgedTurn),
        solve=solve,
        checks={"acceptance": acceptance, "answers": answers, "truth": truth},
        count=count,
        totals=totals,
    )


@cache
def _quests() -> dict[str, Quest]:
    return {package.quest.meta.id: package.quest for package in bundled()}
