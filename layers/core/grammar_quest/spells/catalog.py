"""The spells that may be named: the SRD's list, and overlays from sourcebooks and homebrew."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from grammar_quest.common import documents
from grammar_quest.common.errors import InvalidError
from grammar_quest.common.values import Value, digest
from grammar_quest.spells.words import as_heard, fold

CONTENT = Path(__file__).parent / "content"
LONGEST_NAME = 80
MOST_SPELLS = 2000
MOST_ALIASES = 20


def _tidy(name: str) -> str:
    if not as_heard(name):
        raise ValueError("a spell's name needs a letter or a digit")
    return " ".join(name.split())


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_tidy)]


class Entry(Value):
    """A new spell, or more aliases for one that an earlier source has."""

    name: Name
    aliases: tuple[Name, ...] = Field((), max_length=MOST_ALIASES)

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, written: Any) -> Any:
        return {"name": written} if isinstance(written, str) else written


class Overlay(Value):
    name: str = Field(min_length=1, max_length=255)
    attribution: str | None = None
    spells: tuple[Entry, ...] = Field(max_length=MOST_SPELLS)


class Spelling(Value):
    """One name of a spell, and the source that brought it."""

    written: str
    spell: str
    source: str

    def __str__(self) -> str:
        role = "a spell" if self.written == self.spell else f'an alias of "{self.spell}"'
        return f"{role} in {self.source}"


class Catalog:
    """The effective catalog. The first source to name a spell decides how it is written."""

    def __init__(self, sources: Sequence[Overlay]) -> None:
        self.sources = tuple(sources)
        self._spellings: dict[str, Spelling] = {}
        conflicts = [conflict for source in sources for conflict in self._add(source)]
        if conflicts:
            raise InvalidError("catalog-conflict", "\n".join(conflicts[: documents.MOST_FAULTS_SHOWN]))
        self.names = tuple(sorted({spelling.spell for spelling in self.spellings}))
        self.digest = digest(*sorted(f"{key}\n{found.spell}" for key, found in self._spellings.items()))

    @property
    def spellings(self) -> Iterable[Spelling]:
        return self._spellings.values()

    def find(self, name: str) -> Spelling | None:
        return self._spellings.get(fold(name))

    def is_in_srd(self, spell: str) -> bool:
        return self._spellings[fold(spell)].source == self.sources[0].name

    def _add(self, source: Overlay) -> list[str]:
        conflicts, listed = [], set()
        for entry in source.spells:
            if fold(entry.name) in listed:
                conflicts.append(f'"{entry.name}" is listed twice in {source.name}.')
            listed.add(fold(entry.name))
            known = self.find(entry.name)
            spell = known.spell if known and fold(known.spell) == fold(entry.name) else entry.name
            for written in (spell, *entry.aliases):
                claim = Spelling(written=written, spell=spell, source=source.name)
                first = self._spellings.setdefault(fold(written), claim)
                if first.spell != spell:
                    conflicts.append(f'"{written}" is {first}, and {claim}.')
        return conflicts


def effective_catalog(overlays: Sequence[Overlay] = (), *, wizards_names: bool = True) -> Catalog:
    bundled = ("srd-5.1.yaml", "wizards-names.yaml") if wizards_names else ("srd-5.1.yaml",)
    return Catalog([*map(_bundled, bundled), *overlays])


def read_overlay(data: bytes, name: str) -> Overlay:
    """Reads YAML or JSON. An overlay without a name of its own goes by its file's."""
    document = documents.read(data, name)
    if isinstance(document.data, list):
        lines = {("spells", *location): line for location, line in document.lines.items()}
        document = documents.Document(name, {"spells": document.data}, lines)
    if isinstance(document.data, dict):
        document.data.setdefault("name", name)
    return document.parse(Overlay)


@cache
def _bundled(name: str) -> Overlay:
    return read_overlay((CONTENT / name).read_bytes(), name)
