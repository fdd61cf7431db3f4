"""What a grader knows about the game in which a turn is played."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import Field, StringConstraints, model_validator

from grammar_quest.common.values import Value

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000)]


class Era(StrEnum):
    """In order: each has all that the earlier ones had."""

    MEDIEVAL = "medieval"
    GUNPOWDER = "gunpowder"
    INDUSTRIAL = "industrial"
    MODERN = "modern"
    FUTURE = "future"

    @classmethod
    def _missing_(cls, value: object) -> "Era | None":
        return next((era for era in cls if era == str(value).strip().lower()), None)


class Character(Value):
    name: Name | None = None
    description: Prose = Field("", description="Who they are, what they can do and what they stand for.")
    spells: tuple[Name, ...] = Field((), max_length=100, description="If given, they know no others.")

    @model_validator(mode="before")
    @classmethod
    def _from_description(cls, given: Any) -> Any:
        return {"description": given} if isinstance(given, str) else given


class Context(Value):
    location: Prose = ""
    scene: Prose = Field("", description="Who and what is there.")
    character: Character = Field(Character(), description="A plain string is taken as the description.")
    inventory: tuple[Name, ...] | None = Field(
        None, max_length=200, description="If absent, it is not checked."
    )
    era: Era | None = Field(None, description="If absent, the earliest that has all that the context names.")
    last_narration: Prose = Field("", description="What the player was told last.")
    previous_turn: Prose | None = Field(
        None, description="The last accepted turn, which may not be repeated."
    )

    @model_validator(mode="before")
    @classmethod
    def _as_people_write_it(cls, given: Any) -> Any:
        """A field may be left empty, and the inventory written as "rope, key"."""
        if not isinstance(given, dict):
            return given
        fields = {
            name: value for name, value in given.items() if value is not None or name not in cls.model_fields
        }
        if isinstance(listed := fields.get("inventory"), str):
            fields["inventory"] = [item for item in listed.split(",") if item.strip()]
        return fields
