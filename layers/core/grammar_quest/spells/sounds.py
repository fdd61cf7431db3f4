"""How the catalog's spells sound at a table, which is looser with names than a book."""

from collections.abc import Iterator
from functools import cache, lru_cache

from pydantic import RootModel

from grammar_quest.common import documents
from grammar_quest.spells.catalog import CONTENT, Catalog
from grammar_quest.spells.words import as_heard

NICKNAMES = CONTENT / "nicknames.yaml"


@lru_cache(maxsize=2)
def sounds_of(catalog: Catalog) -> dict[str, str]:
    """The spell that each sound means. A name in the catalog goes before any slip or nickname."""
    exact = {as_heard(each.written): each.spell for each in catalog.spellings}
    slips = {slip: each.spell for each in catalog.spellings for slip in _slips(each.written)}
    short = {as_heard(name): spell for spell, names in nicknames().items() for name in names}
    return slips | short | exact


@cache
def nicknames() -> dict[str, list[str]]:
    return documents.read(NICKNAMES.read_bytes(), NICKNAMES.name).parse(RootModel[dict[str, list[str]]]).root


def _slips(name: str) -> Iterator[str]:
    """With an "s" more or less, as in "Magic Missiles" and "Hunter Mark"."""
    words = [as_heard(word) for word in name.split()]
    for at, word in enumerate(words if len(words) > 1 else ()):
        slip = word[:-1] if word.endswith("s") else f"{word}s"
        yield "".join([*words[:at], slip, *words[at + 1 :]])
