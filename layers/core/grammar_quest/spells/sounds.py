"""The ways in which players say the catalog's spells: by name, by nickname, or with an "s" more or less."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from pydantic import RootModel

from grammar_quest.common import documents
from grammar_quest.spells.catalog import CONTENT, Catalog
from grammar_quest.spells.words import as_heard, fold

NICKNAMES = CONTENT / "nicknames.yaml"
MOST_WORDS = 5


@lru_cache(maxsize=2)
def sounds_of(catalog: Catalog) -> dict[str, str]:
    """Spells by each way of saying them, in letters and digits only. A catalog name wins over a nickname."""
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


def is_named_in(text: str, spell: str, catalog: Catalog) -> bool:
    """Whether the text has any of the ways of saying that spell."""
    heard = as_heard(text)
    return any(sound in heard for sound, its_spell in sounds_of(catalog).items() if its_spell == spell)


def count_names(text: str, catalog: Catalog) -> int:
    """A quick count of spells' names in the text. It includes everyday uses, as of "light"."""
    sounds = sounds_of(catalog)
    words = re.findall(r"[^\W_]+", fold(text).replace("'", ""))
    runs = (zip(*(words[at:] for at in range(length)), strict=False) for length in range(1, MOST_WORDS + 1))
    return sum(sum(map(sounds.__contains__, map("".join, run))) for run in runs)
