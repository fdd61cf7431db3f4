"""The classes of words in `vocabulary.yaml`."""

from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BeforeValidator

from grammar_quest.common.values import Value
from grammar_quest.language.reading import Force


def _split(words: str) -> list[str]:
    return words.split(", ")


def _by_word(groups: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in groups.items() for word in _split(words)}


WordSet = Annotated[frozenset[str], BeforeValidator(_split)]
"""Written as one line, with commas."""
PlainWords = Annotated[dict[str, str], BeforeValidator(_by_word)]
"""Written as a line of words under each plain one, and read as the plain word for each."""


class Vocabulary(Value):
    colours: PlainWords
    sizes: PlainWords
    moods: PlainWords
    numbers: dict[str, int]
    multipliers: dict[str, int]
    exact_amounts: dict[str, int]
    vague_amounts: dict[str, int]
    portions: WordSet
    containers: WordSet
    sides: dict[str, str]
    forces: Annotated[dict[str, Force], BeforeValidator(_by_word)]
    directing: WordSet
    perceiving: WordSet
    causing: WordSet
    preventing: WordSet
    causes: WordSet
    leading: WordSet
    liking: WordSet
    naming: WordSet
    hedges: WordSet
    linking: WordSet
    conditions: WordSet
    doubtful_modals: WordSet
    roles: WordSet
    everybody: WordSet
    anybody: WordSet
    nobody: WordSet
    other: WordSet
    pronouns: PlainWords
    gendered: WordSet
    impersonal: WordSet
    place_prepositions: WordSet


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))
