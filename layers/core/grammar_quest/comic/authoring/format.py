"""A manifest as its author writes it. `docs/authoring.md` explains each field."""

from datetime import time
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from grammar_quest.comic.quests import Role
from grammar_quest.common.documents import did_you_mean
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Tense
from grammar_quest.language.levels import Level
from grammar_quest.language.points import points

MOST_PANELS = 30
MOST_ENTITIES = 20
MOST_INSETS = 2
"""Frames and bubbles share the top of the picture."""


def _as_id(name: str) -> str:
    if not name or len(name) > 40 or name.strip("abcdefghijklmnopqrstuvwxyz0123456789_-"):
        raise ValueError("a name has up to 40 small letters, digits, `-` and `_`, as in `old_map`")
    return name


def _as_point(name: str) -> str:
    if name not in points():
        advice = did_you_mean(name, points()) or f" The points are {', '.join(points())}."
        raise ValueError(f"there is no grammar point `{name}`.{advice}".removesuffix("."))
    return name


def _as_time(value: object) -> time:
    hour, _, minute = str(value).partition(":")
    try:
        return time(int(hour), int(minute or 0))
    except (ValueError, OverflowError):
        raise ValueError("give a time of day, as in `7:30` or `19:00`") from None


def _as_frame(value: object) -> object:
    return {"picture": value} if isinstance(value, str) else value


def _by_language(text: object) -> object:
    if isinstance(text, list):
        raise ValueError("put text that starts with a bracket in quotes")
    return {"en": text} if isinstance(text, str) else text


def _with_english(text: dict[str, str]) -> dict[str, str]:
    if "en" not in text:
        raise ValueError("give the English text under `en`, or put text that contains a colon in quotes")
    return text


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_frames(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _as_mapping(value: object) -> object:
    return {} if value is None else value


_LOWER = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_UPPER = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)

Id = Annotated[str, AfterValidator(_as_id)]
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Shown = Annotated[dict[Language, Text], BeforeValidator(_by_language), AfterValidator(_with_english)]
Time = Annotated[time, BeforeValidator(_as_time)]
Point = Annotated[str, AfterValidator(_as_point)]
Percent = Annotated[float, Field(ge=0, le=100)]


class CastEntry(Value):
    """Who or what an entity is. Whatever a manifest leaves out comes from the library's entry."""

    art: Text | None = None
    poses: dict[Id, Text] = {}
    description: Text | None = None
    words: Annotated[tuple[Word, ...], BeforeValidator(_as_list), Field(max_length=40)] = ()
    pronoun: Annotated[Literal["he", "she", "it", "they"], _LOWER] = "it"
    height: float | None = Field(None, ge=1, le=100)
    surface: float = Field(0, ge=0, le=1)
    floor: Percent = 90


class Placement(Value):
    x: Percent | None = None
    y: float | None = Field(None, ge=0, le=150)
    on: Id | None = None
    pose: Id | None = None
    role: Annotated[Role, _LOWER] = Role.SECONDARY
    scale: float = Field(1, ge=0.05, le=5)
    flip: bool = False


class FrameEntry(Value):
    picture: Text
    clock: Time | None = None


class PanelEntry(Value):
    background: Id | None = None
    context: Text | None = None
    prompt: Shown
    tense: Annotated[Tense, _LOWER] | None = None
    answers: Annotated[list[Text], BeforeValidator(_as_list), Field(min_length=1, max_length=10)]
    entities: dict[Id, Annotated[Placement, BeforeValidator(_as_mapping)]] = Field(
        {}, min_length=1, max_length=MOST_ENTITIES
    )
    points: Annotated[list[Point], BeforeValidator(_as_list), Field(max_length=4)] = []
    cues: Annotated[list[Word], BeforeValidator(_as_list), Field(max_length=12)] = []
    picture: Text | None = None
    earlier: Annotated[
        list[Annotated[FrameEntry, BeforeValidator(_as_frame)]], BeforeValidator(_as_frames)
    ] = []
    clock: Time | None = None
    thinks: dict[Word, Text] = {}
    says: dict[Word, Text] = {}
    asks: dict[Word, Text] = {}

    @property
    def insets(self) -> int:
        return len(self.earlier) + len(self.thinks) + len(self.says) + len(self.asks)

    @property
    def is_placed(self) -> bool:
        """Its `entities` are all that there is to draw, so none of its sentences needs reading."""
        return bool(self.entities) and not (self.picture or self.insets)


class MetaEntry(Value):
    id: Id
    kind: Annotated[Literal["quest", "story", "practice"], _LOWER] = "quest"
    sprite_group: Id | None = None
    title: Shown
    summary: Shown
    level: Annotated[Level, _UPPER] = Level.B1


class Manifest(Value):
    meta: MetaEntry
    tense: Annotated[Tense, _LOWER] | None = None
    cast: Annotated[dict[Id, CastEntry], BeforeValidator(_as_mapping)] = {}
    panels: list[PanelEntry] = Field(min_length=1, max_length=MOST_PANELS)
    ending: Shown


class Translation(Value):
    """`translations/<language>.yaml`, beside the manifest."""

    title: Text | None = None
    summary: Text | None = None
    ending: Text | None = None
    prompts: tuple[Text, ...] = ()
