"""Edits: the one form in which a turn changes a panel. A scene is a panel with its edits applied."""

from typing import Annotated, Literal

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.ink.effects import Effect


class EntityEdit(Value):
    entity_id: str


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


Edit = Annotated[Damage | Dim | Remove, Field(discriminator="kind")]
