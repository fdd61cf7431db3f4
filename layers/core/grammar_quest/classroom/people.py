"""Classes and pupils as they are stored."""

from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, StringConstraints
from pydantic_core import PydanticCustomError

from grammar_quest.classroom.names import ClassName
from grammar_quest.classroom.records import Record
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.players.played import Activity

MOST_PUPILS = 500

PupilIds = Annotated[frozenset[str], Field(min_length=1, max_length=MOST_PUPILS)]


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError) as error:
        raise PydanticCustomError("time-zone", "It is no time zone. Name one such as Europe/Kyiv") from error


TimeZone = Annotated[str, StringConstraints(max_length=60), AfterValidator(_known_zone)]


class ClassSettings(Value):
    """What the teacher chooses."""

    name: ClassName
    level: Level = Level.B1
    language: Language = "en"
    comics: bool = Field(True, description="Whether any quest or picture story is on offer.")
    quests: tuple[Annotated[str, StringConstraints(max_length=100)], ...] = Field(
        (), max_length=100, description="Their ids. With none named, pupils may play them all."
    )
    adventures: bool = True
    open: bool = Field(True, description="Whether the code admits new pupils.")
    time_zone: TimeZone = Field(
        "UTC", description="Of due dates, by its IANA name. A change that leaves it out keeps it."
    )

    def offers(self, quest_id: str | None) -> bool:
        """None is the adventure."""
        if quest_id is None:
            return self.adventures
        return self.comics and (not self.quests or quest_id in self.quests)


class SchoolClass(Value):
    id: str
    token_hash: str
    code: str
    settings: ClassSettings


class Teacher(Value):
    id: str
    name: str = Field(description="They sign in with it, and colleagues share a class with it.")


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
