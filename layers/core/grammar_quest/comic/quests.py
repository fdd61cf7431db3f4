"""A quest as it is stored and played, with every default of its manifest filled in."""

from dataclasses import dataclass
from datetime import time
from enum import StrEnum

from grammar_quest.comic.edits import Edit
from grammar_quest.common.phrasebook import closest
from grammar_quest.common.values import Value, digest
from grammar_quest.ink.stage import BACKGROUND_Z, Box
from grammar_quest.language.analysis import Tense
from grammar_quest.language.levels import Level

_FAMILY_NAMES = ("grandma", "granny", "grandpa", "mum", "mom", "dad")

Translated = dict[str, str]
"""One text by language, always with `en`."""


def in_language(text: Translated, language: str) -> str:
    return text.get(language) or text.get(closest(language)) or text["en"]


def with_article(name: str) -> str:
    if name in _FAMILY_NAMES:
        return name.capitalize()
    return name if name[0].isupper() else f"the {name}"


class Role(StrEnum):
    ESSENTIAL = "essential"
    SECONDARY = "secondary"
    TINY_PROP = "tiny_prop"


class Kind(StrEnum):
    QUEST = "quest"
    STORY = "story"
    """Three pictures, all shown at once, to be told at some length."""
    PRACTICE = "practice"
    PLACEMENT = "placement"
    TODAY = "today"

    @property
    def is_drill(self) -> bool:
        """Its panels are separate tasks, of which any may be skipped."""
        return self not in (Kind.QUEST, Kind.STORY)


class Pin(Value):
    """An author's change to where staging puts a loose entity, and to how large."""

    x: int | None = None
    """Its centre."""
    y: int | None = None
    """Its bottom edge."""
    scale: float = 1
    flip: bool = False


class Entity(Value):
    id: str
    """The same in every panel, so that effects follow the entity."""
    description: str
    words: tuple[str, ...]
    """What it may be called, without an article. The first is the name that a tap shows."""
    pronoun: str = "it"
    sprite: str
    """The key of its art, which is named after its content."""
    box: Box
    flipped: bool = False
    z: int = 0
    role: Role = Role.SECONDARY
    rests_on: str | None = None
    item: str | None = None
    """Its name in the library, which can then pose and recolour it."""
    pose: str | None = None
    is_loose: bool = False
    """A sentence of its author's brought it, so staging finds it a place, and its box is only its size."""
    pin: Pin | None = None

    @property
    def name(self) -> str:
        return self.words[0]

    @property
    def in_a_sentence(self) -> str:
        return with_article(self.name)

    @property
    def is_background(self) -> bool:
        return self.z == BACKGROUND_Z


class Frame(Value):
    """What happened earlier, inset in the picture. Its edits are to an empty stage of its own."""

    text: str
    edits: tuple[Edit, ...]
    clock: time | None = None


class Panel(Value):
    context: str
    """What is happening, in English, for the engines."""
    prompt: Translated
    tense: Tense
    answers: tuple[str, ...]
    vouched: tuple[str, ...] = ()
    """Those of them that are right on their author's word, whatever the engines say."""
    floor: int
    entities: tuple[Entity, ...]
    edits: tuple[Edit, ...] = ()
    """What its author's sentences draw, on top of the entities."""
    picture: str = ""
    """Those sentences."""
    earlier: tuple[Frame, ...] = ()
    """Oldest first."""
    clock: time | None = None
    points: tuple[str, ...] = ()
    """The grammar points that it calls for. A true answer that uses one earns a star."""
    cues: tuple[str, ...] = ()
    """Words to build the sentence from."""
    stands_alone: bool = False
    """Nothing carries into it from the panel before."""
    is_seen: bool = True
    """False where it only stands for some model answers, and nobody was shown a picture."""

    @property
    def is_free(self) -> bool:
        """It has no story, so anything may be written, in any tense."""
        return not self.answers

    @property
    def bound_tense(self) -> Tense | None:
        return self.tense if self.is_seen and not self.is_free else None

    @property
    def is_placed(self) -> bool:
        """Its entities' boxes and drawings are the whole picture."""
        return not (self.edits or self.earlier or self.clock or any(each.is_loose for each in self.entities))

    def entity(self, entity_id: str) -> Entity:
        return next(entity for entity in self.entities if entity.id == entity_id)


class Meta(Value):
    id: str
    kind: Kind = Kind.QUEST
    sprite_group: str | None = None
    title: Translated
    summary: Translated
    level: Level
    """The level it was written for. A game may choose another."""

    @property
    def scope(self) -> str:
        """Quests with the same one share generated sprites."""
        return self.sprite_group or self.id


class Quest(Value):
    meta: Meta
    panels: tuple[Panel, ...]
    ending: Translated

    @property
    def cast(self) -> list[Entity]:
        """Each entity as it first appears."""
        return list({e.id: e for panel in reversed(self.panels) for e in panel.entities}.values())

    @property
    def names(self) -> tuple[str, ...]:
        """Every word for anyone or anything in it, but those that are as right with a capital as without."""
        words = (word for entity in self.cast for word in entity.words)
        return tuple(word for word in words if word not in _FAMILY_NAMES)

    @property
    def points(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(point for panel in self.panels for point in panel.points))

    @property
    def version(self) -> str:
        return digest(self.model_dump_json())


@dataclass(frozen=True)
class QuestPackage:
    quest: Quest
    art: dict[str, bytes]
    """By `Entity.sprite`: `art/<digest>.svg` or `.png`."""
