"""Classes and pupils as they are stored."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints
from pydantic_core import PydanticCustomError

from grammar_quest.classroom.records import Record
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.players.played import Activity

_JOINERS = "\u200c\u200d"
"""Invisible, but Persian names and some emoji need them."""


def _one_plain_line(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if not line.strip(_JOINERS):
        raise PydanticCustomError("blank", "It is empty")
    if not all(character.isprintable() or character in _JOINERS for character in line):
        raise PydanticCustomError("invisible", "It has an invisible character in it")
    return line


Nickname = Annotated[str, StringConstraints(max_length=40), AfterValidator(_one_plain_line)]


class ClassSettings(Value):
    """What the teacher chooses."""

    name: Annotated[str, StringConstraints(max_length=80), AfterValidator(_one_plain_line)]
    level: Level = Level.B1
    language: Language = "en"
    comics: bool = Field(True, description="Whether any quest or picture story is on offer.")
    quests: tuple[Annotated[str, StringConstraints(max_length=100)], ...] = Field(
        (), max_length=100, description="Their ids. With none named, pupils may play them all."
    )
    adventures: bool = True
    open: bool = Field(True, description="Whether the code admits new pupils.")

    def offers(self, quest_id: str) -> bool:
        return self.comics and (not self.quests or quest_id in self.quests)


class SchoolClass(Value):
    id: str
    token_hash: str
    code: str
    settings: ClassSettings


class Pupil(Value):
    """A learner outside a class is a pupil with no class and no nickname."""

    id: str
    class_id: str | None = None
    nickname: str = ""
    level: Level | None = None
    """Their own, which outranks the class's."""
    language: Language | None = None
    record: Record = Record()


class GameProgress(Value):
    """How far a pupil has come in one game."""

    game_id: str
    activity: Activity
    quest: str | None = None
    panel: int | None = None
    hp: int | None = None
    finished: bool
    image_url: str | None = None
    updated_at: float = Field(description="In seconds since 1970.")
