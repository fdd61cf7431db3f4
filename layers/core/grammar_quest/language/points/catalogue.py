"""The grammar points, each read from the file that bears its id."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Literal

from pydantic import Field, ValidationError, field_validator

from grammar_quest.common.documents import Document, DocumentError, explain, read
from grammar_quest.common.values import Value
from grammar_quest.language.points.claims import Claim
from grammar_quest.language.points.patterns import WordPattern
from grammar_quest.language.points.teaching import Example, InEveryLanguage, Practice

FOLDER = Path(__file__).parent
TERMS = "_terms.yaml"


class Point(Value):
    id: str
    level: Literal["A1", "A2", "B1", "B2"]
    order: int
    """Its place within its level."""
    titles: InEveryLanguage
    patterns: tuple[WordPattern, ...] = Field(min_length=1)
    """The ways in which it shows in a parse."""
    examples: tuple[str, ...] = Field(min_length=1)
    counterexamples: tuple[str, ...] = Field(min_length=1)
    """Sentences that look as if they used the point, and don't."""
    mistakes: tuple[Claim, ...] = Field(min_length=1)
    """Those that break the point."""
    rule: InEveryLanguage
    """It follows the explanation of each of those mistakes, so it must be true of them all."""
    contrast: tuple[Example, Example]
    """Two sentences that differ only in the point."""
    practice: Practice

    @property
    def title(self) -> str:
        return self.titles["en"]

    @field_validator("patterns")
    @classmethod
    def _each_marks_a_word(cls, patterns: tuple[WordPattern, ...]) -> tuple[WordPattern, ...]:
        for number, pattern in enumerate(patterns, 1):
            if not pattern.always_marks():
                raise ValueError(f"Pattern {number} marks no word")
        return patterns


@cache
def points(folder: Path = FOLDER) -> Mapping[str, Point]:
    """By id, in the order of the course. Raises `DocumentError` if a file is faulty."""
    terms: dict[str, WordPattern] = {}
    document = _read(folder / TERMS)
    for name, written in document.data.items():
        with _blaming(document, name):
            terms[name] = WordPattern.model_validate(written, context=terms)
    found = [_point(path, terms) for path in folder.glob("[a-z]*.yaml")]
    found.sort(key=lambda point: (point.level, point.order, point.id))
    return MappingProxyType({point.id: point for point in found})


def _point(path: Path, terms: Mapping[str, WordPattern]) -> Point:
    document = _read(path)
    with _blaming(document):
        return Point.model_validate({**document.data, "id": path.stem}, context=terms)


def _read(path: Path) -> Document:
    return read(path.read_bytes(), path.name)


@contextmanager
def _blaming(document: Document, *within: str) -> Iterator[None]:
    """Gives each fault its file and line."""
    try:
        yield
    except ValidationError as error:
        faults = [document.fault((*within, *problem["loc"]), explain(problem)) for problem in error.errors()]
        raise DocumentError(faults) from None
