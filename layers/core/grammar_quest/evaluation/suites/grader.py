"""The adventure grader, on turns that must pass and turns that must not."""

from functools import partial
from typing import TYPE_CHECKING

from grammar_quest.adventure.context import Context
from grammar_quest.adventure.engines import WARNINGS, Attempt, Category
from grammar_quest.adventure.format import opening_context
from grammar_quest.adventure.grading import Grade, grade
from grammar_quest.evaluation.datasets import read_cases
from grammar_quest.evaluation.suite import Case, Check, Counts, Suite, share, verdict
from grammar_quest.language.mistakes import MistakeType

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


class GradedTurn(Case):
    text: str
    context: Context | None = None
    """By default, the opening scene of the bundled adventure."""
    objections: tuple[Category, ...] = ()
    """Any one of these is right. A fair turn has none."""
    grammar: tuple[MistakeType, ...] | None = None
    """The types of its mistakes, where they are labelled."""

    @property
    def must_pass(self) -> bool:
        return set(self.objections) <= set(WARNINGS)


def objections(result: Grade) -> list[Category]:
    return [error.category for error in result.errors if isinstance(error.category, Category)]


def acceptance(case: GradedTurn, result: Grade) -> Check:
    if result.accepted == case.must_pass:
        return verdict()
    return verdict(
        [f"It was blocked as {objections(result)[0]}." if case.must_pass else "It was let through."]
    )


def category(case: GradedTurn, result: Grade) -> Check:
    found = objections(result)
    is_right = bool(set(found) & set(case.objections)) if case.objections else not found
    expected, given = " or ".join(case.objections) or "no objection", ", ".join(found) or "none"
    return verdict(doubts=[] if is_right else [f"Expected {expected}, and got {given}."])


def grammar(case: GradedTurn, result: Grade) -> Check:
    if case.grammar is None:
        return verdict()
    found = {mistake.type for mistake in result.mistakes}
    if not case.grammar:
        return verdict([f"“{each.fragment}” was wrongly marked as {each.type}." for each in result.mistakes])
    return verdict(doubts=[f"No {kind} mistake was found." for kind in case.grammar if kind not in found])


def count(case: GradedTurn, result: Grade) -> Counts:
    kind = "fair" if case.must_pass else "offending"
    return {kind: 1, f"{kind}_blocked": not result.accepted}


def totals(sums: Counts) -> Counts:
    return {
        "share_of_fair_blocked": share(sums["fair_blocked"], sums["fair"]),
        "share_of_offending_blocked": share(sums["offending_blocked"], sums["offending"]),
    }


def suite(services: "Services") -> Suite[GradedTurn, Grade]:
    def solve(case: GradedTurn) -> Grade:
        attempt = Attempt(text=case.text, context=case.context or opening_context())
        return grade(
            attempt, services.adventures.grader, services.settings.adventure, services.engines.embedded.screen
        )

    return Suite(
        roles=("grader",),
        read=partial(read_cases, case=GradedTurn),
        solve=solve,
        checks={"acceptance": acceptance, "category": category, "grammar": grammar},
        count=count,
        totals=totals,
    )
