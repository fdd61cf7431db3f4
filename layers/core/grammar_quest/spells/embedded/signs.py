"""The named patterns and word lists of `signs.yaml`."""

import re
from functools import cache, lru_cache
from pathlib import Path

from grammar_quest.common import documents
from grammar_quest.common.values import Value

SIGNS = Path(__file__).with_name("signs.yaml")
SHORTEST_STEM = 4
MOST_REPEATS = 16


class Vocabulary(Value):
    phrases: dict[str, str]
    signs: dict[str, str]
    numbers: dict[str, int]
    openers: frozenset[str]
    stand_ins: frozenset[str]
    empty_words: frozenset[str]
    weighed_anywhere: tuple[str, ...]
    weighed_at_the_start: tuple[str, ...]
    idle_words: frozenset[str]


@cache
def vocabulary() -> Vocabulary:
    return documents.read(SIGNS.read_bytes(), SIGNS.name).parse(Vocabulary)


@cache
def sign(name: str) -> re.Pattern[str]:
    return pattern(vocabulary().signs[name])


@lru_cache(maxsize=1024)
def pattern(written: str) -> re.Pattern[str]:
    """Repeats are bounded, since some runs of words can be matched in exponentially many ways."""
    bounded = _spelled_out(written).replace(")*", f"){{0,{MOST_REPEATS}}}")
    return re.compile(rf"(?<!\w)(?:{bounded})")


@lru_cache(maxsize=512)
def stems(beginnings: tuple[str, ...]) -> re.Pattern[str]:
    """Those too short to be stems must stand whole."""
    return pattern(
        "|".join(each if len(each) >= SHORTEST_STEM else f"{each} " for each in beginnings) or "(?!)"
    )


def _spelled_out(written: str) -> str:
    phrases = vocabulary().phrases
    return re.sub(r"(?<!\(\?)[A-Z]+", lambda name: _spelled_out(phrases[name[0]]), written.replace("\n", ""))
