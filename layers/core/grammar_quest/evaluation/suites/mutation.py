"""The Mutation Engine, on frozen turns."""

from functools import partial
from typing import TYPE_CHECKING

from grammar_quest.evaluation.mutation.cases import Mutation, Turn, read_turns
from grammar_quest.evaluation.mutation.checkers import CHECKERS
from grammar_quest.evaluation.mutation.pictures import picture
from grammar_quest.evaluation.mutation.responses import enforced
from grammar_quest.evaluation.mutation.review import review
from grammar_quest.evaluation.suite import Suite

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


def suite(services: "Services") -> Suite[Turn, Mutation]:
    engine, levels = services.comics.mutation, services.settings.levels
    parser = services.engines.embedded.parse

    def solve(case: Turn) -> Mutation:
        request = case.request(parser)
        reply = engine(request)
        lawful = enforced(case, request, reply, levels[case.level])
        return Mutation(answer=reply or lawful, enforced=lawful)

    return Suite(
        roles=("mutation",),
        read=read_turns,
        solve=solve,
        checks=CHECKERS,
        review=review,
        picture=partial(picture, parser),
    )
