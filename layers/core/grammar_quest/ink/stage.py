"""What there is to draw, with no word of quests or games."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.ink.effects import Signature

WIDTH = 960
HEIGHT = 720
BACKGROUND_Z = -1


class Box(Value):
    """In pixels of the panel, from its top left corner."""

    x: int
    y: int
    width: int = Field(gt=0)
    height: int = Field(gt=0)


@dataclass(frozen=True)
class Figure:
    id: str
    art: bytes = field(repr=False)
    """The canonical SVG or PNG, which fills the box. Clothes have none, being part of their wearer's."""
    box: Box
    z: int
    flipped: bool = False
    rests_on: str | None = None
    signature: Signature = ()
    fallen: bool = False
    sunk: float = 0
    """How much of its height is hidden by what it is in."""
    label: str | None = None
    """How many of it there are, where that is more than are drawn."""
    is_sign: bool = False
    """An emblem, an arrow, the weather or part of a bubble."""


@dataclass(frozen=True)
class Stage:
    figures: tuple[Figure, ...]
    """Without the deleted ones."""
    floor: int
    """The y at which a fallen figure lands."""
    lookalikes: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    """The art of each pronoun's target, which may have left the scene since."""
