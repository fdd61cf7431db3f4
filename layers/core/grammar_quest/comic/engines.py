"""What a comic asks of its engines. Each has an embedded form and a hosted one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from grammar_quest.comic.quests import Entity, Panel
from grammar_quest.common.values import Value
from grammar_quest.ink.stage import Figure, Stage
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake
from grammar_quest.language.reading import Reading, Span
from grammar_quest.language.safety import Concern

EFFECTS_LIMIT = 200


class Description(Value):
    """A player's account of a panel."""

    text: str
    panel: Panel
    level: Level
    language: str = "en"


class Objection(StrEnum):
    OFF_TOPIC = "off_topic"
    TOO_SHORT = "too_short"
    NOT_ENGLISH = "not_english"
    UNFIT = "unfit"


class UntrueKind(StrEnum):
    PLACE = "place"
    NUMBER = "number"
    COLOUR = "colour"
    SIZE = "size"
    ACTION = "action"
    ACTOR = "actor"
    THING = "thing"


class Untrue(Span):
    """Words that the picture contradicts. They are no mistake, and do no damage."""

    kind: UntrueKind


class Coverage(Value):
    covered: tuple[str, ...]
    missing: tuple[str, ...]
    """Every other entity but the background."""
    objection: Objection | None = None
    concern: Concern | None = None
    """Why it is `unfit`. None where only a hosted model objected."""
    hint: str | None = None
    """Given with an objection, in the player's language."""
    answers: bool | None = None
    """Whether it tells the panel's main event. None where the panel has no story."""
    untrue: tuple[Untrue, ...] = ()
    wanted_points: tuple[str, ...] = ()
    """The grammar points that the panel calls for."""
    engine: str


class Fate(StrEnum):
    DIM = "dim"
    DELETE = "delete"


class OmissionRequest(Description):
    left_out: dict[str, Fate]
    """The entities that the level's rule touches, each with the worst that may happen to it."""


class Omission(Value):
    entity_id: str
    fate: Fate


class Omissions(Value):
    instructions: tuple[Omission, ...]
    engine: str


class MutationRequest(Description):
    """The panel holds only the entities that are still there."""

    number: int = 1
    """The panel's."""
    reading: Reading
    mistakes: tuple[Mistake, ...] = ()
    effects: dict[str, str] = {}
    """What each entity has become so far."""
    burden: float = 0
    """The severities that the scene already carries."""
    unmentioned: tuple[Omission, ...] = ()


class SceneState(StrEnum):
    NORMAL = "normal"
    DEGRADED = "degraded"
    COLLAPSED = "collapsed"


class Change(Value):
    game_entity_id: str
    edit_instruction: str
    applied_errors: tuple[str, ...] = ()
    effects: str
    """All that the entity has become. Being dimmed, deleted or fallen adds nothing to it."""
    deleted: bool = False
    fallen: bool = False


class ApplyResponse(Value):
    changes: tuple[Change, ...]
    scene_state: SceneState
    narration: str
    engine: str


@dataclass(frozen=True)
class SpriteOrder:
    group: str
    """The quest's `sprite_group`, or else its id."""
    entity: Entity
    effects: str
    figure: Figure
    stage: Stage
    noun: str | None = None
    """For a thing that has no art yet: one of the library's vetted nouns."""


OmissionEngine = Callable[[OmissionRequest], Omissions]
MutationEngine = Callable[[MutationRequest], ApplyResponse | None]
"""None leaves it all to the rules, which is what the embedded engine does."""
Painter = Callable[[SpriteOrder], str]
"""Stores a sprite, or finds it stored, and returns its key."""
