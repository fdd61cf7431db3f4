"""An adventure as its author writes it. `docs/adventures.md` describes every field."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from grammar_quest.adventure.context import Character, Era, Name
from grammar_quest.common.values import Value, digest
from grammar_quest.language.levels import Level
from grammar_quest.language.screening import is_english_word
from grammar_quest.language.words import plain

T = TypeVar("T")

_UNTOLD = ("id", "needs", "unless", "gains", "loses", "goes", "inventory", "when", "words", "art", "rests_on")
"""Ids, and the ways to ask for something, among which an author may list a common misspelling."""


def _listed(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _plain_id(given: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,39}", given):
        raise ValueError(f"`{given}` should be an id of up to 40 small letters, digits and hyphens")
    return given


Id = Annotated[str, AfterValidator(_plain_id)]
Telling = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1200)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed), Field(max_length=50)]
"""A list, whose brackets may be left out around a single entry."""


class Conditional(Value):
    """Conditions name items and facts. A fact is any other name that an action `gains`."""

    needs: Several[Id] = ()
    unless: Several[Id] = ()


class Item(Value):
    name: Name
    words: Several[Name] = ()
    look: Telling
    art: Name | None = None
    """The library's word for its drawing, perhaps after a colour, or `none`."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.words)


class Thing(Item, Conditional):
    """Someone or something in a scene."""

    here: Telling | None = None
    """A sentence of the scene's description, for as long as the conditions hold."""
    alive: bool = False
    rests_on: Id | None = None
    """Another thing of the scene, on which it is drawn."""
    answers: dict[Name, Telling] = Field({}, max_length=50)
    """What it says about a topic, which is written like a `when` without its verb."""


class Action(Conditional):
    when: Several[Name] = Field(min_length=1)
    """Ways to ask for it, such as `give cake|bread`."""
    example: Name
    text: Telling
    otherwise: Telling | None = None
    """Told instead, with no effect, while something that it `needs` is missing."""
    hint: Telling | None = None
    gains: Several[Id] = ()
    loses: Several[Id] = ()
    hp: int = Field(0, ge=-100, le=100)
    goes: Id | None = None
    wins: Name | None = None
    """The title of the ending."""

    @property
    def changes(self) -> bool:
        return bool(self.gains or self.loses or self.hp or self.goes or self.wins)


class Scene(Value):
    name: Name
    text: Telling
    art: Name | None = None
    """The library's word for its background."""
    things: dict[Id, Thing] = Field({}, max_length=30)
    actions: dict[Id, Action] = Field(min_length=1, max_length=60)


class Story(Value):
    format: Literal["1"] = "1"
    id: Id
    title: Name
    summary: Telling
    level: Level = Level.B1
    era: Era = Era.MEDIEVAL
    character: Character
    art: Name = "explorer"
    """The library's word for the hero's drawing."""
    weather: Literal["night", "rain", "snow", "fog", "storm"] | None = None
    """It is drawn out of doors, until the story is won."""
    opening: Telling
    waking: Telling = "Everything goes dark. When you wake up, you are back where you came in."
    items: dict[Id, Item] = Field({}, max_length=100)
    inventory: Several[Id] = ()
    things: dict[Id, Thing] = Field({}, max_length=30)
    """Companions, who are in every scene for as long as their conditions hold."""
    actions: dict[Id, Action] = Field({}, max_length=60)
    """Possible in every scene."""
    scenes: dict[Id, Scene] = Field(min_length=1, max_length=100)
    """The story starts in the first."""

    @cached_property
    def version(self) -> str:
        return digest(self.model_dump_json())

    @cached_property
    def own_words(self) -> tuple[str, ...]:
        """Those that a player may read in it, and no dictionary has."""
        words = re.findall(r"(?<![\w'])[^\W\d_]{3,}+(?!'t)", plain(" ".join(_told(self.model_dump()))))
        return tuple(sorted({word for word in words if not is_english_word(word)}))


def _told(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, dict):
        yield from (text for key, value in part.items() if key not in _UNTOLD for text in _told(value))
    elif isinstance(part, tuple):
        yield from (text for each in part for text in _told(each))
