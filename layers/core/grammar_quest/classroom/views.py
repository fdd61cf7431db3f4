"""The answers of the class routes."""

from typing import Literal, Self

from pydantic import Field

from grammar_quest.classroom.codes import qr
from grammar_quest.classroom.people import ClassSettings, GameProgress
from grammar_quest.classroom.records import Dispute, Record, Writing
from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType


class PupilRow(Value):
    id: str
    nickname: str
    whereabouts: GameProgress | None = Field(description="In the game that they touched last.")
    record: Record


class Weakness(Value):
    type: MistakeType
    pupils: int = Field(description="How many have made this mistake and not repaired it unaided.")
    per_100_words: float


class ClassView(ClassSettings):
    id: str
    code: str
    pupils: tuple[PupilRow, ...] = Field(description="By nickname.")
    teach_next: tuple[Weakness, ...] = Field(description="Up to three, the most widespread first.")
    open_disputes: int
    unfit: int


class NewClassView(ClassView):
    token: str


class Sentences(Value):
    sentences: tuple[Writing, ...] = Field(description="Newest first, and at most 100.")


class Gallery(Value):
    pictures: tuple[str, ...] = Field(description="Each pupil's newest, in an order that names nobody.")


class Pass(Value):
    """A class's join code, or a pupil's card. A card's code is also the pupil's token."""

    code: str
    link: str
    qr: str = Field(description="The link as a QR code, in a data URL.")

    @classmethod
    def of(cls, kind: Literal["code", "card"], code: str, page: str) -> Self:
        # After the `#`, it reaches no server's log.
        link = f"{page}#{kind}={code}"
        return cls(code=code, link=link, qr=qr(link))


class PupilView(Value):
    id: str
    nickname: str
    school_class: ClassSettings
    games: tuple[GameProgress, ...] = Field(description="Newest first. The pupil's token opens each.")
    record: Record
    disputes: dict[str, Dispute] = Field(description="By the id of the turn.")


class NewPupilView(PupilView):
    token: str
