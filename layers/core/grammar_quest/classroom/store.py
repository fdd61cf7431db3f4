"""What classes need from the database."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from grammar_quest.classroom.people import GameProgress, Pupil, SchoolClass
from grammar_quest.classroom.projector import PupilPictures


class Register(Protocol):
    """Who is in which class."""

    def add_class(self, school_class: SchoolClass, teacher_id: str | None) -> None:
        """Nothing happens if it is there already."""

    def change_class(self, class_id: str, **changes: object) -> None: ...

    def find_class(self, **where: str) -> SchoolClass | None: ...

    def delete_class(self, class_id: str) -> None:
        """With its pupils, and all that they wrote."""

    def enrol(self, pupil: Pupil, card_hash: str) -> bool:
        """False if the class has that nickname already, or someone has that card."""

    def enrol_all(self, newcomers: Sequence[Pupil]) -> None:
        """With no cards yet. Those whose nickname the class has already are passed over."""

    def holder(self, card_hash: str) -> Pupil | None:
        """It also notes that the card is in use."""

    def change_pupil(self, pupil: Pupil) -> bool:
        """Their nickname, level and language. False if a classmate has that nickname."""

    def pupils(self, **where: str) -> list[Pupil]: ...

    def nicknames(self, class_id: str) -> dict[str, str]:
        """By the id of the pupil, in alphabetical order."""

    def add_cards(self, card_hashes: Mapping[str, str]) -> None:
        """By the id of the pupil. No card that has been used is cancelled."""

    def replace_cards(self, pupil_id: str, card_hash: str) -> None: ...

    def delete_pupil(self, pupil_id: str) -> None: ...

    def games_of(self, pupil_id: str) -> list[GameProgress]: ...

    def progress(self, class_id: str) -> dict[str, GameProgress]: ...

    def pictures(self, class_id: str) -> dict[str, PupilPictures]:
        """By the id of the pupil. A pick counts only while its panel has that very picture."""

    def pick(self, pupil_id: str, picture_id: str) -> bool:
        """In place of the pupil's last pick. False, and no change, if none of their panels has it now."""

    def unpick(self, pupil_id: str) -> None: ...
