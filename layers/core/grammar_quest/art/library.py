"""The catalogue: all that may be drawn, and what a learner may call it. Nothing else reaches a picture."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from grammar_quest.common.values import Value
from grammar_quest.language.words import name_key

CONTENT = Path(__file__).with_name("content")

HANDFUL = 300
"""What has a longer side than this, in pixels, is not held in one hand."""

Folder = Literal["sketches", "drawings"]
FOLDERS: tuple[Folder, ...] = ("sketches", "drawings")
Area = tuple[int, int, int, int]
"""Left, top, width and height, in the drawing's pixels."""


class Kind(StrEnum):
    BACKGROUND = "backgrounds"
    PERSON = "people"
    ANIMAL = "animals"
    THING = "things"


class Part(Value):
    """Something that is visible in a drawing of something else, such as the office's clock."""

    words: tuple[str, ...]
    area: Area
    poses: tuple[str, ...] = ()
    """The finished drawings that show it there, where it is not the plain one."""


class Item(Value):
    """`content/README.md` explains each field."""

    name: str
    kind: Kind
    description: str
    words: tuple[str, ...]
    also: tuple[str, ...] = ()
    pronoun: Literal["he", "she", "it", "they"] = "it"
    floor: float = 93
    surface: float = 0
    worn: Literal["head", "eyes", "neck", "back", "body", "legs", "feet", "hands"] | None = None
    lives: Literal["sky", "wall", "water", "ground"] | None = None
    setting: str | None = None
    indoors: bool = False
    uncountable: bool = False
    edible: bool = False
    risky: bool = False
    parts: tuple[Part, ...] = ()
    openmoji: str | None = None
    size: int | None = None
    faces_left: bool = False
    is_painted: bool = False
    """It has no art until an image model paints it."""

    @property
    def is_person(self) -> bool:
        return self.kind is Kind.PERSON

    @property
    def is_alive(self) -> bool:
        return self.kind in (Kind.PERSON, Kind.ANIMAL)


@cache
def library() -> Mapping[str, Item]:
    """By name. Our own drawings come before OpenMoji's."""
    items: dict[str, Item] = {}
    for path in sorted(
        CONTENT.glob("catalogue/*.yaml"), key=lambda path: ("openmoji" in path.name, path.name)
    ):
        for name, entry in yaml.load(path.read_bytes(), yaml.CSafeLoader).items():
            items.setdefault(name, Item(name=name, kind=Kind(path.name.partition(".")[0]), **entry))
    return items


@cache
def paintable() -> Mapping[str, Item]:
    """The vetted nouns that have no art. They are the only words of a learner's that an image model sees."""
    nouns = (CONTENT / "paintable.txt").read_text("utf-8").splitlines()
    return {
        noun: Item(name=noun, kind=Kind.THING, description=noun, words=(noun,), is_painted=True)
        for noun in nouns
    }


def item_called(name: str) -> Item | None:
    return library().get(name) or paintable().get(name)


def background_named(noun: str) -> Item | None:
    return _by_word(Kind.BACKGROUND).get(name_key(noun))


def named(noun: str) -> Item | None:
    """What is drawn for a noun."""
    return _by_word(Kind.PERSON, Kind.ANIMAL, Kind.THING, Kind.BACKGROUND).get(name_key(noun))


@cache
def _by_word(*kinds: Kind) -> dict[str, Item]:
    """The earlier kind has the word: a real duck comes before a rubber one."""
    items = [item for item in (*library().values(), *paintable().values()) if item.kind in kinds]
    items.sort(key=lambda item: (item.is_painted, item.openmoji is not None, kinds.index(item.kind)))
    return {name_key(word): item for item in reversed(items) for word in item.words}


@cache
def files(folder: Folder) -> Mapping[str, Mapping[str | None, Path]]:
    """By name and then by pose, where `None` is the plain one."""
    found: dict[str, dict[str | None, Path]] = {}
    for path in sorted((CONTENT / folder).glob("*.svg")):
        name, _, pose = path.stem.partition(".")
        found.setdefault(name, {})[pose or None] = path
    return found
