"""Edits: the one form in which a turn changes a panel. A scene is a panel with its edits applied."""

from typing import Annotated, Literal

from pydantic import Field

from grammar_quest.comic.relations import Relation
from grammar_quest.common.values import Value
from grammar_quest.ink.effects import Effect
from grammar_quest.language.reading import Force

SPOKEN = (Force.ASKED, Force.REPORTED)


class EntityEdit(Value):
    entity_id: str


# What a sentence says. Things, numbers, colours and sizes carry into later panels, and the rest does not.


class Add(EntityEdit):
    """Of one that is there already, it says that the sentence is about it. A background replaces the last."""

    kind: Literal["add"] = "add"
    item: str
    noun: str
    """Which of the item's words it was called by."""
    lasts: bool = True


class Name(EntityEdit):
    """Later sentences can call it so. The name is never drawn."""

    kind: Literal["name"] = "name"
    name: str


class Count(EntityEdit):
    kind: Literal["count"] = "count"
    count: int
    is_exact: bool = True


class Recolour(EntityEdit):
    kind: Literal["recolour"] = "recolour"
    colour: str
    part: Literal["hair"] | None = None


class Resize(EntityEdit):
    kind: Literal["resize"] = "resize"
    size: str
    scale: float


class Place(EntityEdit):
    kind: Literal["place"] = "place"
    relation: Relation
    landmarks: tuple[str, ...] = ()
    spot: str | None = None
    """A mark on the landmark, such as `top`. With no landmark, `wall` or `sky`; with neither, the floor."""


class Pose(EntityEdit):
    kind: Literal["pose"] = "pose"
    action: str
    is_object: bool = False
    """It has the action done to it."""
    others: tuple[str, ...] = ()
    """Its objects or, if it is one, its doers."""


class Mood(EntityEdit):
    """Or a state such as `wet`. A background's mood is its weather."""

    kind: Literal["mood"] = "mood"
    mood: str


class Bubble(Value):
    """What is only asked, wished, supposed or reported. Its edits are to an empty stage of its own."""

    kind: Literal["bubble"] = "bubble"
    force: Force
    owner: str | None
    edits: tuple["Edit", ...]
    text: str = ""
    """What it shows, where an author gave it a sentence of its own."""

    @property
    def is_spoken(self) -> bool:
        return self.force in SPOKEN


# What its mistakes and omissions do.


class Damage(EntityEdit):
    """A mistake's effect. It lasts until the sentence is mended."""

    kind: Literal["damage"] = "damage"
    panel: int
    mistake_id: str
    severity: float
    effect: Effect


class Dim(EntityEdit):
    """For being left out. It lasts for one panel."""

    kind: Literal["dim"] = "dim"


class Remove(EntityEdit):
    kind: Literal["remove"] = "remove"
    mistake_id: str | None = None
    """The mistake that destroyed it. With none, it was left out."""


Harm = Annotated[Damage | Dim | Remove, Field(discriminator="kind")]
Edit = Annotated[
    Add | Name | Count | Recolour | Resize | Place | Pose | Mood | Bubble | Damage | Dim | Remove,
    Field(discriminator="kind"),
]


class Depiction(Value):
    """How a sentence is drawn, apart from its mistakes."""

    edits: tuple[Edit, ...] = ()
    undrawn: tuple[str, ...] = ()
    """The words that say something visible which the picture doesn't show."""
