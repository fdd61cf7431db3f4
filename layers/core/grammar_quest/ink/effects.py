"""The signature: what has happened to an entity, in terms that code can draw and compare."""

from enum import StrEnum
from typing import Final, Literal

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType

OMISSION: Final = "omission"


class Band(StrEnum):
    MILD = "mild"
    STRONG = "strong"


class Effect(Value):
    type: MistakeType | Literal["omission"]
    band: Band
    direction: str | None = None
    """One of the type's `DIRECTIONS`, or for a preposition the one that was written."""
    target: str | None = None
    """The other entity: a preposition's landmark, a pronoun's look, the neighbour in a run-on."""


Signature = tuple[Effect, ...]
"""Newest first and, within one turn, strongest first."""
