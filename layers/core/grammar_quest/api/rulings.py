"""A teacher's rulings, and the route by which a pupil hears of them."""

from collections.abc import Callable

from pydantic import Field

from grammar_quest.api.classes import CLASS, TAGS, Opened
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.people import Pupil
from grammar_quest.classroom.ruling import NewDecision, Referee, RulingView
from grammar_quest.classroom.writings import Writing
from grammar_quest.common.values import Value

SENTENCE = f"{CLASS}/sentences/<turn_id>"


class Ruling(Value):
    withdrawn: frozenset[str] = Field(description="The ids of the mistakes that were none. Empty rejects it.")


class Seen(Value):
    seen: bool = True


class Rulings(Value):
    rulings: tuple[RulingView, ...] = Field(description="The latest first, and at most 100.")


def mount(api: Api, referee: Referee, opened: Opened, me: Callable[[], Pupil]) -> None:
    @api.post(f"{CLASS}/disputes/<turn_id>", summary="Rule on a dispute", tags=TAGS, security=BEARER)
    def rule_on_dispute(class_id: str, turn_id: str, body: Ruling) -> Writing:
        return referee.settle(opened(class_id), turn_id, body.withdrawn)

    @api.put(f"{SENTENCE}/ruling", summary="Mark, judge or comment on a sentence", tags=TAGS, security=BEARER)
    def rule_on_sentence(class_id: str, turn_id: str, body: NewDecision) -> Writing:
        return referee.decide(opened(class_id), turn_id, body)

    @api.delete(f"{SENTENCE}/ruling", summary="Undo a ruling", tags=TAGS, security=BEARER)
    def undo_ruling(class_id: str, turn_id: str) -> Writing:
        return referee.undo(opened(class_id), turn_id)

    @api.put(f"{SENTENCE}/seen", summary="Mark unfit text as seen, or unseen", tags=TAGS, security=BEARER)
    def mark_seen(class_id: str, turn_id: str, body: Seen) -> Writing:
        return referee.mark_seen(opened(class_id), turn_id, seen=body.seen)

    @api.get("/v1/pupils/me/rulings", summary="See what my teacher said", tags=["Pupils"], security=BEARER)
    def read_rulings() -> Rulings:
        return Rulings(rulings=referee.for_pupil(me()))
