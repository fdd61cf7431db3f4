"""What a pupil does."""

from collections.abc import Callable
from dataclasses import dataclass

from grammar_quest.classroom import codes
from grammar_quest.classroom.guessing import Guess, Misses
from grammar_quest.classroom.people import ClassSettings, Pupil
from grammar_quest.classroom.store import Journal, Register, Search
from grammar_quest.classroom.views import PupilView
from grammar_quest.common.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    UnauthorizedError,
)
from grammar_quest.language.screening import is_unfit
from grammar_quest.players import tokens
from grammar_quest.players.player import Player

MOST_PUPILS = 500


@dataclass(frozen=True)
class Attending:
    register: Register
    journal: Journal
    misses: Misses

    def join(self, typed_code: str, nickname: str, address: str) -> str:
        """The new pupil's card."""
        guess = Guess(self.misses, address, codes.tidied(typed_code))
        guess.admit()
        school_class = self.register.find_class(code=guess.code)
        if school_class is None:
            raise guess.miss()
        if not school_class.settings.open:
            raise ForbiddenError("class-closed", "This class takes no new pupils now. Ask your teacher.")
        if self.register.headcount(school_class.id) >= MOST_PUPILS:
            raise ConflictError("class-full", f"A class has at most {MOST_PUPILS} pupils.")
        if is_unfit(nickname):
            raise InvalidError("unfit-nickname", "Choose a nickname that your teacher can read aloud.")
        card = codes.new_card()
        pupil = Pupil(
            id=tokens.new_id(), class_id=school_class.id, token_hash=tokens.hashed(card), nickname=nickname
        )
        if not self.register.enrol(pupil):
            raise ConflictError("nickname-taken", "Someone has this nickname. If it is you, use your card.")
        return card

    def open(self, card: str) -> Pupil:
        if found := self.register.pupils(token_hash=tokens.hashed(codes.tidied(card))):
            return found[0]
        raise UnauthorizedError(
            "unknown-card", "No pupil has this card. Your teacher can make you a new one."
        )

    def settings(self, pupil: Pupil) -> ClassSettings:
        if school_class := self.register.find_class(id=pupil.class_id):
            return school_class.settings
        raise NotFoundError("unknown-class", "This class has been deleted.")

    def for_quest(self, card: str, quest_id: str) -> Player:
        return self._player(card, lambda chosen: chosen.offers(quest_id), "this quest")

    def for_adventure(self, card: str) -> Player:
        return self._player(card, lambda chosen: chosen.adventures, "adventures")

    def view(self, pupil: Pupil) -> PupilView:
        disputed = self.journal.find(Search(class_id=pupil.class_id, pupil_id=pupil.id, disputed=True))
        return PupilView(
            id=pupil.id,
            nickname=pupil.nickname,
            school_class=self.settings(pupil),
            games=tuple(self.register.games_of(pupil.id)),
            record=pupil.record,
            disputes={writing.turn_id: writing.dispute for writing in disputed if writing.dispute},
        )

    def dispute(self, pupil: Pupil, turn_id: str) -> None:
        found = self.journal.find(Search(class_id=pupil.class_id, pupil_id=pupil.id, turn_id=turn_id))
        if not found:
            raise NotFoundError("unknown-turn", "You wrote no such turn.")
        if not (found[0].mistakes or found[0].dispute):
            raise ConflictError("nothing-to-dispute", "No mistake was marked in this sentence.")
        self.journal.dispute(turn_id)

    def _player(self, card: str, is_offered: Callable[[ClassSettings], bool], what: str) -> Player:
        pupil = self.open(card)
        chosen = self.settings(pupil)
        if not is_offered(chosen):
            raise ForbiddenError("not-on-offer", f"Your teacher has not chosen {what}.")
        return Player(
            token=codes.tidied(card), pupil_id=pupil.id, level=chosen.level, language=chosen.language
        )
