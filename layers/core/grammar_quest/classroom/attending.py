"""What a pupil does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grammar_quest.classroom import codes
from grammar_quest.classroom.guessing import Guess, Misses, Quota
from grammar_quest.classroom.journal import Journal, Search
from grammar_quest.classroom.names import is_free
from grammar_quest.classroom.people import MOST_PUPILS, ClassSettings, Pupil, SchoolClass
from grammar_quest.classroom.store import Register
from grammar_quest.classroom.views import PupilView
from grammar_quest.common.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    TooManyError,
    UnauthorizedError,
)
from grammar_quest.common.phrasebook import Language
from grammar_quest.language.levels import Level
from grammar_quest.language.safety.names import is_unfit_name
from grammar_quest.players import tokens
from grammar_quest.players.player import Player
from grammar_quest.players.visitors import NEW_LEARNER, Charge

LEARNERS_PER_ADDRESS = 2_000
"""In ten minutes. A whole school may be one address."""


@dataclass(frozen=True)
class Attending:
    register: Register
    journal: Journal
    misses: Misses
    needs_no_offer: Callable[[Pupil, str | None], bool]
    """Whether a quest, or with None the adventure, is part of the course or has been assigned to them."""
    charge: Charge

    def join(self, typed_code: str, nickname: str, address: str, key: str | None = None) -> str:
        """The new pupil's card."""
        guess = Guess(self.misses, address, codes.tidied(typed_code))
        card = codes.card_from(tokens.token_for(key, guess.code, nickname))
        if self._holder(card):
            return card
        guess.admit()
        school_class = self.register.find_class(code=guess.code)
        if school_class is None:
            raise guess.miss()
        if not school_class.settings.open:
            raise ForbiddenError("class-closed", "This class takes no new pupils now. Ask your teacher.")
        classmates = self.register.nicknames(school_class.id).values()
        if len(classmates) >= MOST_PUPILS:
            raise ConflictError("class-full", f"A class has at most {MOST_PUPILS} pupils.")
        if is_unfit_name(nickname):
            raise InvalidError("unfit-nickname", "Choose a nickname that your teacher can read aloud.")
        pupil = Pupil(id=tokens.new_id(), class_id=school_class.id, nickname=nickname)
        is_in = is_free(nickname, classmates) and self.register.enrol(pupil, tokens.hashed(card))
        if not (is_in or self._holder(card)):
            detail = "Someone has this nickname, or one that looks the same. If it is you, use your card."
            raise ConflictError("nickname-taken", detail)
        return card

    def begin_alone(self, language: Language, address: str, key: str | None = None) -> str:
        """The card of a new learner outside a class."""
        card = codes.card_from(tokens.token_for(key))
        if self._holder(card):
            return card
        if not Quota(self.misses, f"learners from {address}", LEARNERS_PER_ADDRESS).take():
            detail = "Too many new learners came from this network. Try again in ten minutes."
            raise TooManyError("too-many-learners", detail)
        self.charge(NEW_LEARNER)
        self.register.enrol(Pupil(id=tokens.new_id(), language=language), tokens.hashed(card))
        return card

    def open(self, card: str) -> Pupil:
        if pupil := self._holder(card):
            return pupil
        raise UnauthorizedError(
            "unknown-card", "No pupil has this card. Your teacher can make you a new one."
        )

    def change(self, pupil: Pupil, changes: Mapping[str, object]) -> Pupil:
        changed = _on_their_own(pupil).model_copy(update=changes)
        self.register.change_pupil(changed)
        return changed

    def leave(self, pupil: Pupil) -> None:
        self.register.delete_pupil(_on_their_own(pupil).id)

    def school_class(self, pupil: Pupil) -> SchoolClass | None:
        """None outside a class."""
        if pupil.class_id is None:
            return None
        if school_class := self.register.find_class(id=pupil.class_id):
            return school_class
        raise NotFoundError("unknown-class", "This class has been deleted.")

    def settings(self, pupil: Pupil) -> ClassSettings | None:
        school_class = self.school_class(pupil)
        return school_class.settings if school_class else None

    def player(
        self, card: str, quest_id: str | None, level: Level | None, language: Language | None
    ) -> Player:
        """Of a quest, or with None of the adventure. `level` and `language` count only outside a class."""
        pupil = self.open(card)
        if chosen := self.settings(pupil):
            if not (chosen.offers(quest_id) or self.needs_no_offer(pupil, quest_id)):
                what = "adventures" if quest_id is None else "this quest"
                raise ForbiddenError("not-on-offer", f"Your teacher has not chosen {what}.")
            level, language = pupil.level or chosen.level, chosen.language
        return Player(
            token=codes.tidied(card),
            pupil_id=pupil.id,
            level=level or pupil.level,
            language=language or pupil.language or "en",
        )

    def view(self, pupil: Pupil) -> PupilView:
        disputed = self.journal.find(Search(class_id=pupil.class_id, pupil_id=pupil.id, disputed=True))
        chosen = self.settings(pupil)
        return PupilView(
            id=pupil.id,
            nickname=pupil.nickname,
            school_class=chosen,
            language=chosen.language if chosen else pupil.language or "en",
            level=pupil.level,
            games=tuple(self.register.games_of(pupil.id)),
            record=pupil.record,
            disputes={writing.turn_id: writing.dispute for writing in disputed if writing.dispute},
        )

    def dispute(self, pupil: Pupil, turn_id: str) -> None:
        if pupil.class_id is None:
            raise ConflictError("no-teacher", "Outside a class there is no teacher to ask.")
        found = self.journal.find(Search(class_id=pupil.class_id, pupil_id=pupil.id, turn_id=turn_id))
        if not found:
            raise NotFoundError("unknown-turn", "You wrote no such turn.")
        if not (found[0].mistakes or found[0].dispute):
            raise ConflictError("nothing-to-dispute", "No mistake was marked in this sentence.")
        self.journal.dispute(turn_id)

    def _holder(self, card: str) -> Pupil | None:
        return self.register.holder(tokens.hashed(codes.tidied(card)))


def _on_their_own(pupil: Pupil) -> Pupil:
    if pupil.class_id:
        raise ForbiddenError("in-a-class", "In a class, only your teacher can do this.")
    return pupil
