"""The drawing of any item of the library, in any pose and mood, from whichever source has it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from grammar_quest.art import figure as jointed
from grammar_quest.art.drawing import Drawing
from grammar_quest.art.faces import Expression
from grammar_quest.art.inking import ink
from grammar_quest.art.library import CONTENT, FOLDERS, Item, files, library
from grammar_quest.art.openmoji import openmoji
from grammar_quest.common.errors import NotFoundError


def poses_of(item: Item) -> list[str]:
    drawn = [pose for folder in FOLDERS for pose in files(folder).get(item.name, {}) if pose]
    return sorted({*drawn, *(jointed.poses() if item.is_person else ())})


def drawing_of(item: Item, pose: str | None = None) -> Drawing:
    """As a manifest gets it. A finished drawing comes first, so that a quest keeps its look."""
    if finished := files("drawings").get(item.name, {}).get(pose):
        return _finished(finished)
    return posed(item, (pose,) if pose else ())


@lru_cache(maxsize=256)
def posed(item: Item, poses: Sequence[str] = (), expression: Expression = Expression.CALM) -> Drawing:
    """In the first of these poses that it has. A person combines them."""
    if item.is_person:
        return jointed.figure(item.name, [pose for pose in poses if pose in jointed.poses()], expression)
    if item.is_painted:
        return ink(_text(CONTENT / "unpainted.svg"))
    if item.openmoji:
        return openmoji(item)
    sketches, finished = (files(folder).get(item.name, {}) for folder in FOLDERS)
    pose = next((pose for pose in poses if pose in sketches or pose in finished), None)
    return ink(_text(sketches[pose]), expression) if pose in sketches else _finished(finished[pose])


def svg_of(name: str) -> bytes:
    """Of `name` or `name.pose`."""
    key, _, pose = name.partition(".")
    if key not in library() or (pose and pose not in poses_of(library()[key])):
        raise NotFoundError("no-such-drawing", f"The library has no `{name}`.")
    return drawing_of(library()[key], pose or None).svg


@cache
def _finished(path: Path) -> Drawing:
    return Drawing.of(path.read_bytes())


@cache
def _text(path: Path) -> str:
    return path.read_text("utf-8")
