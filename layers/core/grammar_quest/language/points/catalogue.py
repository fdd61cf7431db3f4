"""The grammar points, each read from the file that bears its id."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

from pydantic import Field

from grammar_quest.common import documents
from grammar_quest.common.values import Value
from grammar_quest.language.points.patterns import WordPattern

FOLDER = Path(__file__).parent
TERMS = "_terms.yaml"


class Point(Value):
    id: str
    level: Literal["A1", "A2", "B1", "B2"]
    order: int
    """Its place within its level."""
    title: str
    patterns: tuple[WordPattern, ...] = Field(min_length=1)
    """The ways in which it shows in a parse."""
    examples: tuple[str, ...] = Field(min_length=1)
    counterexamples: tuple[str, ...] = Field(min_length=1)
    """Sentences that look as if they used the point, and don't."""


@cache
def points(folder: Path = FOLDER) -> Mapping[str, Point]:
    """By id, in the order of the course."""
    terms: dict[str, WordPattern] = {}
    for name, written in _read(folder / TERMS).items():
        terms[name] = WordPattern.model_validate(written, context=terms)
    found = [_point(path, terms) for path in folder.glob("[a-z]*.yaml")]
    found.sort(key=lambda point: (point.level, point.order, point.id))
    return MappingProxyType({point.id: point for point in found})


def _point(path: Path, terms: Mapping[str, WordPattern]) -> Point:
    return Point.model_validate({**_read(path), "id": path.stem}, context=terms)


def _read(path: Path) -> Any:
    return documents.read(path.read_bytes(), path.name).data
