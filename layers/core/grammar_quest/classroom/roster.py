"""A teacher's care of the pupils themselves: who is in the class, what they are called, and their cards."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from grammar_quest.classroom import codes
from grammar_quest.classroom.names import folded, is_free
from grammar_quest.classroom.people import MOST_PUPILS, Pupil, SchoolClass
from grammar_quest.classroom.store import Register
from grammar_quest.common.errors import ConflictError, InvalidError, NotFoundError
from grammar_quest.players import tokens


@dataclass(frozen=True)
class Roster:
    register: Register

    def pupil(self, school_class: SchoolClass, pupil_id: str) -> Pupil:
        if found := self.register.pupils(class_id=school_class.id, id=pupil_id):
            return found[0]
        raise _unknown_pupil()

    def nicknames(
        self, school_class: SchoolClass, pupil_ids: Collection[str] | None = None
    ) -> dict[str, str]:
        """By id, in alphabetical order: of those pupils, or of all."""
        everyone = self.register.nicknames(school_class.id)
        chosen = set(everyone if pupil_ids is None else pupil_ids)
        if not chosen <= everyone.keys():
            raise _unknown_pupil()
        return {pupil_id: nickname for pupil_id, nickname in everyone.items() if pupil_id in chosen}

    def newcomers(self, school_class: SchoolClass, nicknames: Sequence[str]) -> list[str]:
        taken = set(map(folded, self.nicknames(school_class).values()))
        return [nickname for nickname in nicknames if folded(nickname) not in taken]

    def add(self, school_class: SchoolClass, nicknames: Sequence[str]) -> None:
        """Those whom the class has already are passed over, so a list can be brought again when it grows."""
        times = Counter(map(folded, nicknames))
        if repeated := next((name for name in nicknames if times[folded(name)] > 1), None):
            raise InvalidError(
                "repeated-nickname", f"{repeated} is in the list twice. Add an initial to each."
            )
        newcomers = self.newcomers(school_class, nicknames)
        if len(self.nicknames(school_class)) + len(newcomers) > MOST_PUPILS:
            raise ConflictError("class-full", f"A class has at most {MOST_PUPILS} pupils.")
        self.register.enrol_all(
            [Pupil(id=tokens.new_id(), class_id=school_class.id, nickname=name) for name in newcomers]
        )

    def change(self, school_class: SchoolClass, pupil_id: str, changes: Mapping[str, object]) -> None:
        pupil = self.pupil(school_class, pupil_id)
        changed = pupil.model_copy(update=changes)
        others = [name for each, name in self.nicknames(school_class).items() if each != pupil.id]
        may_have_it = changed.nickname == pupil.nickname or is_free(changed.nickname, others)
        if not (may_have_it and self.register.change_pupil(changed)):
            raise ConflictError(
                "nickname-taken", "A classmate has this nickname, or one that looks the same."
            )

    def add_cards(self, pupil_ids: Collection[str]) -> dict[str, str]:
        """One more for each, by id. Cards are not stored, so those that they hold can't be printed again."""
        cards = {pupil_id: codes.new_card() for pupil_id in pupil_ids}
        self.register.add_cards({pupil_id: tokens.hashed(card) for pupil_id, card in cards.items()})
        return cards

    def replace_cards(self, school_class: SchoolClass, pupil_id: str) -> str:
        card = codes.new_card()
        self.register.replace_cards(self.pupil(school_class, pupil_id).id, tokens.hashed(card))
        return card

    def delete(self, school_class: SchoolClass, pupil_id: str) -> None:
        self.register.delete_pupil(self.pupil(school_class, pupil_id).id)


def _unknown_pupil() -> NotFoundError:
    return NotFoundError("unknown-pupil", "This class has no such pupil.")
