"""The answers of the class routes."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field

from grammar_quest.classroom.codes import qr
from grammar_quest.classroom.people import ClassSettings, GameProgress
from grammar_quest.classroom.projector import PupilPicture
from grammar_quest.classroom.records import Record, TypeRecord
from grammar_quest.classroom.writings import Dispute, Writing
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.language.points import points


class PupilRow(Value):
    id: str
    nickname: str
    level: Level | None = Field(description="Their own, which outranks the class's.")
    whereabouts: GameProgress | None = Field(description="In the game that they touched last.")
    record: TypeRecord = Field(description="The grammar points have a route of their own.")
    picture_to_pick: PupilPicture | None = Field(description="In that game, the newest that they added to.")
    picked_picture: PupilPicture | None = Field(description="The one of theirs that the teacher picked.")


class Weakness(Value):
    type: MistakeType
    pupils: int = Field(description="How many have made this mistake and not repaired it unaided.")
    per_100_words: float


class PointInClass(Value):
    id: str
    level: str
    title: str
    right: int
    wrong: int
    weak: int = Field(description="This and the next two count pupils.")
    learning: int
    strong: int


class ClassView(ClassSettings):
    id: str
    code: str
    pupils: tuple[PupilRow, ...] = Field(description="By nickname.")
    teach_next: tuple[Weakness, ...] = Field(description="Up to three, the most widespread first.")
    teach_points: tuple[PointInClass, ...] = Field(description="Up to three in which most pupils are weak.")
    open_disputes: int
    unfit: int = Field(description="Those that are not marked as seen.")
    pictures_waiting: int = Field(description="How many pupils have a `picture_to_pick` that is not picked.")


class NewClassView(ClassView):
    token: str


class Sentences(Value):
    sentences: tuple[Writing, ...] = Field(description="Newest first, and at most 100.")
    point_titles: dict[str, str] = Field(description="Of the grammar points that their mistakes name, by id.")

    @classmethod
    def of(cls, sentences: Sequence[Writing]) -> Self:
        named = {mistake.point for sentence in sentences for mistake in sentence.mistakes}
        titles = {point.id: point.title for point in points().values() if point.id in named}
        return cls(sentences=tuple(sentences), point_titles=titles)


class Gallery(Value):
    pictures: tuple[str, ...] = Field(
        description="For each pupil, the one that the teacher picked, or else their newest if they added "
        "nothing to it. The order names nobody."
    )
    pictures_waiting: int = Field(description="How many are left out until the teacher picks them.")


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
    nickname: str = Field(description="Empty outside a class.")
    school_class: ClassSettings | None = Field(description="Null for a learner outside a class.")
    language: Language = Field(description="The class's, or outside a class their own.")
    level: Level | None = Field(description="Their own, which outranks the class's.")
    games: tuple[GameProgress, ...] = Field(description="Newest first. The pupil's token opens each.")
    record: Record
    disputes: dict[str, Dispute] = Field(description="By the id of the turn.")


class NewPupilView(PupilView):
    token: str
