"""A turn as words that know their dictionary form, and as clauses.

Nothing here parses: learners' sentences defeat parsers, and word lists go a long way.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from grammar_quest.common import documents
from grammar_quest.language.screening import is_english_word
from grammar_quest.language.words import plain

LEXICON = Path(__file__).parent / "lexicon"

_TOKEN = re.compile(r"n't\b|'(?:s|m|re|ve|ll|d)\b|[^\W_]+?(?=n't\b)|[^\W_]+|[.!?,;:()]")
_QUOTED = re.compile(r"\"[^\"]*\"|(?<!\w)'(?:[^']|(?<=\w)'(?=\w))*'(?!\w)")
_CONTRACTIONS = {
    "n't": "not",
    "'m": "am",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "'d": "would",
    "ca": "can",
    "wo": "will",
    "cannot": "not",
    "dont": "not",
    "cant": "not",
}
_JOINERS = frozenset({"and", "then", "but", "so", "because", "while", "until", "before", "after", "when"})
_SHORT_SYLLABLE = re.compile(r"(?:^|qu|[^aeiou])[aeiou][^aeiouwxy]$")


@dataclass(frozen=True, slots=True)
class Word:
    written: str
    lower: str
    base: str

    def is_a(self, word: str) -> bool:
        return word == self.lower or word == self.base

    @property
    def is_mark(self) -> bool:
        return self.lower in ".!?,;:()"


Words = Sequence[Word]


def words_in(text: str) -> tuple[Word, ...]:
    return tuple(_word(token) for token in _TOKEN.findall(plain(text)))


def outside_quotes(text: str) -> str:
    return _QUOTED.sub(",", plain(text))


def has_quotes(text: str) -> bool:
    return bool(_QUOTED.search(plain(text)))


def clauses(words: Words) -> Iterator[Words]:
    start = 0
    for at, word in enumerate(words):
        if word.is_mark or word.lower in _JOINERS:
            if at > start:
                yield words[start:at]
            start = at + 1
    if start < len(words):
        yield words[start:]


@cache
def lexicon_file(name: str) -> Any:
    return documents.read((LEXICON / name).read_bytes(), name).data


def entries(listing: str) -> list[str]:
    return [entry.strip() for entry in listing.split(",")]


@lru_cache(maxsize=20_000)
def _word(token: str) -> Word:
    lower = _CONTRACTIONS.get(token.lower(), token.lower())
    return Word(token, lower, _base(lower))


def _base(word: str) -> str:
    if word.isdecimal():
        # The rules only care whether a number is large.
        return "hundred" if len(word) > 2 else "ten"
    # The dictionary lacks some of what the lexicon lists, such as "smartwatches".
    unlisted = word if is_english_word(word) else re.sub(r"(?<=[cs]h)es$|(?<=\w{3})s$", "", word)
    return _irregular().get(word) or next(filter(is_english_word, _possible_bases(word)), unlisted)


def _possible_bases(word: str) -> list[str]:
    """The likeliest first: `caring` is from `care`, but `singing` is not from `singe`."""
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return [word[:-3] + "y", word[:-1]]
    if word.endswith("s") and not word.endswith(("ss", "us")) and len(word) > 3:
        return [word[:-1], word[:-2]] if word.endswith("es") else [word[:-1]]
    stem = re.sub(r"(?:ing|(?<!e)ed)$", "", word)
    if stem == word or not re.search("[aeiouy].|.[aeiouy]", stem):
        return []
    bases = [stem + "e", stem] if _SHORT_SYLLABLE.search(stem) else [stem, stem + "e"]
    return [*bases, stem[:-1]] if stem[-1] == stem[-2] else bases


@cache
def _irregular() -> dict[str, str]:
    families = (entry.split() for entry in entries(lexicon_file("forms.yaml")["irregular"]))
    return {form: base for base, *forms in families for form in (base, *forms)}
