"""Poses, builds, people, and what they wear. `content/figure/README.md` explains each field."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Any, Literal

import yaml

from grammar_quest.art.library import CONTENT
from grammar_quest.art.palette import INK
from grammar_quest.common.values import Value

HAIR = "hair"
"""Asked for like a garment, but only ever recoloured."""


class ArmPose(Value):
    elbow: tuple[float, float]
    wrist: tuple[float, float]
    frame: Literal["torso", "head", "shoulder"] = "torso"
    hand: Literal["open", "fist", "flat", "pointing"] = "fist"
    bend: float = 0
    in_front: bool = False


class LegPose(Value):
    thigh: float
    shin: float
    foot: float = 0
    turned_out: bool = False


class Pose(Value):
    legs: tuple[LegPose, LegPose] | None = None
    stretch: float = 1
    seated: bool = False
    planted: bool = False
    room_behind: float = 1
    lean: float = 0
    nod: float = 0
    near: ArmPose | None = None
    far: ArmPose | None = None
    idle_arms: bool = False
    grip: Literal["near", "far", "both"] | None = None


class Build(Value):
    head: float
    torso: float
    girth: float
    leg: float
    limbs: float


class Slot(StrEnum):
    """From the innermost to the outermost."""

    SOCKS = "socks"
    BOTTOM = "bottom"
    TOP = "top"
    OUTER = "outer"
    APRON = "apron"
    ACCESSORY = "accessory"
    BACK = "back"
    FEET = "feet"
    HANDS = "hands"


class Garment(Value):
    kind: str
    slots: tuple[Slot, ...]
    colour: str
    trim: str | None = None
    uncovers: tuple[Slot, ...] = ()
    sleeves: float = 0
    legs: float = 0
    leg_colour: str | None = None
    stripes: bool = False
    shaft: float = 0
    skirt: float = 0
    plain: bool = False
    torso: str = ""
    lap: str = ""
    behind: str = ""
    foot: str = ""

    @property
    def colours(self) -> Mapping[str, str]:
        return {"colour": self.colour, "trim": self.trim or _paler(self.colour)}


class Headpiece(Value):
    """Hair, a beard, glasses or a hat."""

    behind: str = ""
    under: str = ""
    over: str = ""


class Person(Value):
    build: str
    skin: str
    hair: str
    head: tuple[str, ...]
    hat: str | None = None
    hat_colour: str = INK
    wears: Mapping[str, str | None]


class FigureCatalogue(Value):
    poses: Mapping[str, Pose]
    builds: Mapping[str, Build]
    body: Mapping[str, str]
    heads: Mapping[str, Headpiece]
    hats: Mapping[str, Headpiece]
    clothes: Mapping[str, Garment]
    people: Mapping[str, Person]


@cache
def catalogue() -> FigureCatalogue:
    data: dict[str, Any] = {
        path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in CONTENT.glob("figure/*.yaml")
    }
    everyday = {name: {"kind": name, **entry} for name, entry in data.pop("garments").items()}
    costumes = {name: everyday.get(entry["kind"], {}) | entry for name, entry in data.pop("costumes").items()}
    return FigureCatalogue(clothes=everyday | costumes, **data)


def poses() -> tuple[str, ...]:
    return tuple(catalogue().poses)


def people() -> tuple[str, ...]:
    return tuple(catalogue().people)


def garments() -> tuple[str, ...]:
    """All that anyone can be asked to wear, and `hair`."""
    return (*(name for name, garment in catalogue().clothes.items() if garment.kind == name), HAIR)


def _paler(colour: str) -> str:
    return "#" + bytes(round(level + (255 - level) * 0.42) for level in bytes.fromhex(colour[1:])).hex()
