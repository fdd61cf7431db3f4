"""A turn as it is after its teacher's decision: marked, read, judged and damaged anew."""

from collections.abc import Callable

from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.engines import Untrue
from grammar_quest.comic.game import DamageDone, Game, Turn
from grammar_quest.comic.played import findings_of
from grammar_quest.comic.scene import Scene
from grammar_quest.common.values import EMBEDDED
from grammar_quest.players.decisions import Decision, Remarking
from grammar_quest.players.played import Findings


def remarked(turn: Turn, remarking: Remarking, read_again: Callable[[Turn], Turn]) -> tuple[Turn, Findings]:
    """With what the game itself now finds in it."""
    decision = remarking.decision or Decision()
    analysis = turn.analysis.model_copy(update={"mistakes": decision.all_marks(turn.analysis.mistakes)})
    ruled = turn.model_copy(update={"analysis": analysis, "withdrawn": decision.withdrawn})
    ruled, findings = _judged(ruled, remarking.findings), remarking.findings
    if ruled.mistakes != turn.mistakes:
        ruled = read_again(ruled)
        findings = findings_of(ruled)
    return _judged(ruled, decision.overruling(findings)), findings


def redamaged(ruled: Turn, before: Turn, scene: Scene, game: Game, damager: Damager) -> Turn:
    """`damager` has the embedded engines, so the damage is stored with the ruling, at no cost."""
    if ruled.coverage.answers != before.coverage.answers:
        omissions = damager.omissions(ruled, scene, game.level, game.language)
        ruled = ruled.model_copy(update={"omissions": omissions})
    elif (done := before.damage) and done.engine != EMBEDDED and set(ruled.mistakes) <= set(before.mistakes):
        # A hosted model may have been kinder than the rules, and taking a mark away must never do harm.
        lesser = DamageDone(edits=tuple(ruled.harm), engine=done.engine)
        return ruled.model_copy(update={"damage": lesser})
    return ruled.model_copy(update={"damage": damager.damage(ruled, scene, game.level, game.language)})


def _judged(turn: Turn, findings: Findings) -> Turn:
    untrue = tuple(Untrue(**dict(each)) for each in findings.untrue)
    coverage = turn.coverage.model_copy(update={"answers": findings.answers, "untrue": untrue})
    return turn.model_copy(update={"coverage": coverage})
