"""What the embedded engines know of words: plain lists, from the files of `lexicon/`."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BeforeValidator

from grammar_quest.adventure.context import Era
from grammar_quest.common.values import Value
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.words import plain, words_of

LEXICON = Path(__file__).with_name("lexicon")
LONGEST_NAME = 4
"""In words."""


def terms_in(text: str) -> dict[str, str]:
    """Every run of words that could be a name, under its `key`, with its spelling in the text."""
    words = _words(text)
    keys = [_singular(word) for word in words]
    runs = [slice(at, at + length) for at in range(len(words)) for length in range(LONGEST_NAME, 0, -1)]
    return {" ".join(keys[run]): " ".join(words[run]) for run in runs}


@lru_cache(maxsize=10_000)
def key(name: str) -> str:
    """In small letters and the singular."""
    return " ".join(map(_singular, _words(name)))


def _words(text: str) -> list[str]:
    words = words_of(plain(text).replace("-", " ").replace("_", " "))
    return [word.text.removesuffix("'s") for word in words if word.text[0].isalnum()]


@lru_cache(maxsize=10_000)
def _singular(word: str) -> str:
    word = word.lower()
    is_plural = lexicon().is_a(word, "NNS") and not lexicon().is_a(word, "NN")
    return lexicon().lemma(word, "NNS") if is_plural and len(word) > 3 else word


def _names(listed: str | list[str]) -> set[str]:
    return {key(name) for name in (listed if isinstance(listed, str) else ",".join(listed)).split(",")}


Names = Annotated[frozenset[str], BeforeValidator(_names)]


class Feat(Value):
    """A kind of deed, by the roles in its clause. It must have one of each list that is given."""

    verbs: Names = frozenset()
    objects: Names = frozenset()
    own: bool = False
    """The object is the hero's own."""
    alone: bool = False
    """There is no object."""
    after: Names = frozenset()
    landmarks: Names = frozenset()
    """One of these follows one of the prepositions of `after`."""
    words: Names = frozenset()
    but_not: Names = frozenset()
    """Verbs with which it is harmless."""
    unless: Names = frozenset()
    """Words that show an innocent sense."""
    granted_by: Names = frozenset()
    """Words of the context that make it possible."""


class Knowledge(Value):
    inventions: dict[Era, Names]
    signs: dict[Era, Names]

    real_life: Names
    small_talk: Names
    """They mark a remark as chat, unless it is about the scene."""
    story_words: Names
    """They are at home in any adventure."""
    meta: Names
    graders: Names
    """Only somebody who speaks to the grader says these."""
    orders: Names
    marking: Names
    """With one of `orders`, these speak to the grader too."""

    gear: Names
    """What must be at hand to be used, besides all that the art library can draw."""
    kinds: tuple[Names, ...]
    """Any word of one kind stands for the rest."""
    assumed: Names
    """What anyone carries, or finds anywhere."""
    body: Names
    abstract: Names
    sky: Names
    huge: Names
    moving: Names
    """Lifeless things that may well move."""
    vehicles: Names
    magic: Names
    any_spell: Names
    casters: Names
    harmless: Names
    honest: Names
    kind: Names

    speaking: Names
    states: Names
    """Verbs that do nothing."""
    resolving: Names
    """A player who wants or decides to do a thing does it."""
    receiving: Names
    """With "my lantern" as their object and someone else as their subject, these make an offer."""
    using: Names
    """Verbs whose object must be at hand."""
    seeking: Names
    """Verbs whose object need not be."""
    giving: Names
    """Their object must be at hand, even if it is in no list."""
    admiring: Names
    """All that can be done to the `sky`."""
    marvels: Names
    stirring: Names
    """What no lifeless thing does at the hero's bidding."""
    cheating: Names
    hurting: Names
    fates: Names
    """What a player may not decide for others."""

    courtesies: Names
    """They are said to somebody."""
    doubts: Names
    other_times: Names
    """A deed that they date is not done now."""
    bygone: Names
    """The same, of a deed in the past or the perfect."""

    beyond_anyone: tuple[Feat, ...]
    beyond_mortals: tuple[Feat, ...]

    verbs: dict[str, Names]
    replies: dict[str, tuple[str, ...]]


@cache
def knowledge() -> Knowledge:
    files = {path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in LEXICON.glob("*.yaml")}
    lists = files["eras"] | files["topics"] | files["kinds"]
    return Knowledge(**lists, verbs=files["verbs"], replies=files["replies"])
