"""The signature: what has happened to an entity, in terms that code can draw and compare."""

from collections.abc import Iterable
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


def latest(newest_first: Iterable[Effect]) -> Signature:
    """The newest effect of each type. Repeating a mistake more mildly doesn't soften it."""
    newest: dict[str, Effect] = {}
    for effect in newest_first:
        kept = newest.setdefault(effect.type, effect)
        if effect == kept.model_copy(update={"band": Band.STRONG}):
            newest[kept.type] = effect
    return tuple(newest.values())


def find(signature: Signature, kind: str) -> Effect | None:
    """The newest effect of this type, which is the one that is drawn."""
    return next((effect for effect in signature if effect.type == kind), None)


def is_strong(effect: Effect) -> bool:
    return effect.band is Band.STRONG
