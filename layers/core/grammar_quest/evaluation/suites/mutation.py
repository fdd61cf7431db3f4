"""The Mutation Engine, on frozen turns."""

from typing import TYPE_CHECKING

from grammar_quest.comic.rules import enforce
from grammar_quest.evaluation.mutation.cases import Mutation, Turn, read_turns
from grammar_quest.evaluation.mutation.checkers import CHECKERS
from grammar_quest.evaluation.mutation.pictures import picture
from grammar_quest.evaluation.mutation.review import review
from grammar_quest.evaluation.suite import Suite

if TYPE_CHECKING:
    from grammar_quest.bootstrap import Services


def suite(services: "Services") -> Suite[Turn, Mutation]:
    engine, levels = services.mutation, services.settings.levels

    def solve(case: Turn) -> Mutation:
        answer = engine(case.request)
        return Mutation(answer=answer, enforced=enforce(case.request, answer, levels[case.level]))

    return Suite(
        roles=("mutation",), read=read_turns, solve=solve, checks=CHECKERS, review=review, picture=picture
    )
