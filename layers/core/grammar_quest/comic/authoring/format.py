"""A manifest as its author writes it. `docs/authoring.md` explains each field."""

import unicodedata
from datetime import time
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, StringConstraints

from grammar_quest.comic.authoring.tenses import tense_named
from grammar_quest.comic.quests import Role
from grammar_quest.comic.relations import Relation
from grammar_quest.common.documents import did_you_mean
from grammar_quest.common.phrasebook import Language
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.language.points import points

MOST_PANELS = 30
MOST_ENTITIES = 20
MOST_CAST = MOST_PANELS * (MOST_ENTITIES + 1)
MOST_CUES = 12
MOST_INSETS = 2
"""Frames and bubbles share the top of the picture."""


def name_of(written: str) -> str:
    """`Old Map` is `old_map`, and `Zoë` is `zoe`."""
    letters = unicodedata.normalize("NFKD", written.lower())
    return "_".join("".join(c for c in letters if not (unicodedata.combining(c) or c in "'’.")).split())


def _as_id(written: str) -> str:
    name = name_of(written)
    if not name or len(name) > 40 or name.strip("abcdefghijklmnopqrstuvwxyz0123456789_-"):
        raise ValueError("a name has up to 40 Latin letters, digits, spaces, `-` and `_`")
    return name


def _as_tense(name: str) -> str:
    if not tense_named(name):
        raise ValueError("give `past`, `present`, `future`, or a name such as `past continuous`")
    return name


def _as_point(written: str) -> str:
    """By its id, its title, or any name of its tense."""
    titled = {name_of(point.title): key for key, point in points().items()}
    name, tense = name_of(written).replace("-", "_"), tense_named(written)
    name = (tense and tense.point) or titled.get(name, name)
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


def _as_placements(value: object) -> object:
    is_names = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return {name: {} for name in value} if isinstance(value, list) and is_names else value


_LOWER = BeforeValidator(lambda value: name_of(value) if isinstance(value, str) else value)
_UPPER = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)

Id = Annotated[str, AfterValidator(_as_id)]
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Shown = Annotated[dict[Language, Text], BeforeValidator(_by_language), AfterValidator(_with_english)]
Time = Annotated[time, BeforeValidator(_as_time), PlainSerializer(lambda clock: f"{clock:%H:%M}")]
Point = Annotated[str, AfterValidator(_as_point)]
TenseName = Annotated[str, AfterValidator(_as_tense)]
Percent = Annotated[float, Field(ge=0, le=100)]


class CastEntry(Value):
    """Who or what an entity is. Whatever a manifest leaves out comes from the library's entry."""

    art: Text | None = None
    name: Word | None = None
    poses: dict[Id, Text] = {}
    description: Text | None = None
    words: Annotated[tuple[Word, ...], BeforeValidator(_as_list), Field(max_length=40)] = ()
    pronoun: Annotated[Literal["he", "she", "it", "they"], _LOWER] = "it"
    height: float | None = Field(None, ge=1, le=100)
    surface: float = Field(0, ge=0, le=1)
    floor: Percent = 90


class Adjustment(Value):
    x: Percent | None = None
    y: float | None = Field(None, ge=0, le=150)
    pose: Id | None = None
    scale: float = Field(1, ge=0.05, le=5)
    flip: bool = False


class Placement(Adjustment):
    role: Annotated[Role, _LOWER] = Role.SECONDARY
    on: Id | None = None
    under: Id | None = None
    inside: Id | None = Field(None, alias="in")
    above: Id | None = None
    behind: Id | None = None
    in_front_of: Id | None = None
    next_to: Id | None = None

    @property
    def landmarks(self) -> dict[Relation, str]:
        """Its places other than `on`, which staging works out as it does a sentence's."""
        given = {
            Relation.UNDER: self.under,
            Relation.IN: self.inside,
            Relation.ABOVE: self.above,
            Relation.BEHIND: self.behind,
            Relation.IN_FRONT: self.in_front_of,
            Relation.BESIDE: self.next_to,
        }
        return {relation: name for relation, name in given.items() if name}


class FrameEntry(Value):
    picture: Text
    clock: Time | None = None


class PanelEntry(Value):
    background: Id | None = None
    context: Text | None = None
    prompt: Shown | None = None
    tense: TenseName | None = None
    answers: Annotated[list[Text], BeforeValidator(_as_list), Field(min_length=1, max_length=10)]
    vouched: Annotated[list[Text], BeforeValidator(_as_list), Field(max_length=10)] = []
    entities: Annotated[
        dict[Id, Annotated[Placement, BeforeValidator(_as_mapping)]], BeforeValidator(_as_placements)
    ] = Field({}, min_length=1, max_length=MOST_ENTITIES)
    extras: Annotated[list[Id], BeforeValidator(_as_list), Field(max_length=MOST_ENTITIES)] = []
    adjust: dict[Id, Adjustment] = Field({}, max_length=MOST_CAST)
    points: Annotated[list[Point], BeforeValidator(_as_list), Field(max_length=4)] = []
    cues: Annotated[list[Word], BeforeValidator(_as_list), Field(max_length=MOST_CUES)] = []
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
        return bool(self.entities) and not (self.picture or self.insets or self.extras or self.adjust)


class MetaEntry(Value):
    id: Id | None = None
    kind: Annotated[Literal["quest", "story", "practice"], _LOWER] = "quest"
    sprite_group: Id | None = None
    title: Shown | None = None
    summary: Shown | None = None
    level: Annotated[Level, _UPPER] = Level.B1


class Manifest(Value):
    meta: MetaEntry = MetaEntry()
    lenient: bool = False
    tense: TenseName | None = None
    cast: Annotated[dict[Id, CastEntry], BeforeValidator(_as_mapping), Field(max_length=MOST_CAST)] = {}
    panels: list[PanelEntry] = Field(min_length=1, max_length=MOST_PANELS)
    ending: Shown | None = None


FIELDS = frozenset(
    field.alias or name
    for entry in (Manifest, MetaEntry, CastEntry, PanelEntry, Placement)
    for name, field in entry.model_fields.items()
)


class Translation(Value):
    """`translations/<language>.yaml`, beside the manifest."""

    title: Text | None = None
    summary: Text | None = None
    ending: Text | None = None
    prompts: tuple[Text, ...] = ()
