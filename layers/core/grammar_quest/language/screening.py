"""What word lists can tell: whether a text is English at all, and whether its words are fit for class."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from grammar_quest.common import documents
from grammar_quest.language.safety import Concern
from grammar_quest.language.words import plain

_LISTS = Path(__file__).parent / "wordlists"
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_ONLY_ENGLISH = frozenset(
    {"the", "and", "is", "are", "of", "with", "he", "she", "it", "they", "his", "this", "there", "you"}
)
_LOOKALIKES = str.maketrans("013457@$!|аеіорсух", "oieastasiiaeiopcyx")
_SPELT_OUT = re.compile(r"\b(?:\w[ ._-]){2,}\w\b")
_DISGUISED = re.compile(r"[\w@$]+(?:[*#!|]+[\w@$]+)*\**")
_LONGEST_WORD = 24


def is_english(text: str, names: Iterable[str] = ()) -> bool:
    """True of broken English too: misspelt words, strange names, a word of the learner's own language.

    Each word is evidence for or against, and a tie goes to the learner. `names` count as English.
    """
    text = plain(text)
    letters = [letter for letter in _without_accents(text) if letter.isalpha()]
    if sum(not letter.isascii() for letter in letters) > len(letters) / 3:
        return False
    known = {word for name in names for word in plain(name).lower().split()}
    return sum(_evidence(word, known) for word in _WORD.findall(text)) >= 0


def is_english_word(word: str) -> bool:
    return word.lower() in _english()


def is_unfit(text: str) -> bool:
    """Enough for what the game says. What a learner writes is also read, by `language/safety`."""
    return listed_concern(text) is not None


def listed_concern(text: str) -> Concern | None:
    """The most urgent that the list has a word for. Only whole words count, so Scunthorpe is safe."""
    readings = [_pattern("innocent").sub("-", each) for each in _readings(text)]
    return next((each for each in Concern if any(map(_pattern_of(each).search, readings))), None)


def is_listed(text: str, heading: str) -> bool:
    return any(map(_pattern(heading).search, _readings(text)))


def is_fit_to_suggest(words: str) -> bool:
    """A correction keeps further from the edge than a learner must: it is the game that says the word."""
    return not is_unfit(words) and not _pattern("never_suggested").search(words.lower())


def unmasked(word: str) -> str:
    """The English word behind `k1ll`, `diiie` or another alphabet's lookalikes, if there is one."""
    lower = word.lower()
    if lower in _english() or not re.match(r"[^\W\d]", lower) or not re.search("[a-z]", lower):
        return word
    letters = lower.translate(_LOOKALIKES)
    return next((each for each in _unstretched(letters) if each in _english()), word)


def _readings(text: str) -> set[str]:
    text = _without_accents(text).casefold()
    joined = (re.sub(r"[ ._-]", "", letters) for letters in _SPELT_OUT.findall(text))
    return {
        " ".join(re.findall(r"\w+", text)),
        " ".join(_undisguise(word) for word in _DISGUISED.findall(text)),
        *(word for each in joined for word in (each, each[1:]) if _is_swearing(word)),
    }


def _unstretched(letters: str) -> list[str]:
    return [letters, re.sub(r"(.)\1{2,}", r"\1\1", letters), re.sub(r"(.)\1{2,}", r"\1", letters)]


def _evidence(written: str, names: set[str]) -> float:
    word = written.lower()
    stem = re.sub(r"n't$|'(?:s|m|d|re|ve|ll)$", "", word)
    if word in _ONLY_ENGLISH:
        return 2
    if word in names:
        return 0.5
    if _without_accents(word) in _foreign():
        return -2
    if len(stem) == 1:
        return 1 if written == "I" or stem != word else 0
    if stem in _english() or word.endswith("n't"):
        return 1 if len(stem) > 2 else 0.5
    if written[0].isupper() and not written.isupper():
        return 0
    if word.isascii() and 3 <= len(word) <= _LONGEST_WORD and not _english().isdisjoint(_slips(stem)):
        return 0
    return -1


def _slips(word: str) -> Iterator[str]:
    """Every spelling that is one slip of the finger away."""
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after
            yield before + letter + after[1:]


def _undisguise(word: str) -> str:
    """The swear word behind `sh1t`, `fuuuck` or `f**k`. Any other word stays as it is."""
    if word in _english() or word.isdigit() or len(word) > 2 * _LONGEST_WORD:
        return word
    letters = word.translate(_LOOKALIKES).replace("#", "*")
    readings = _unstretched(letters)
    if "*" in letters:
        masked = re.compile(".".join(map(re.escape, letters.split("*"))))
        readings += filter(masked.fullmatch, _swear_words())
    return next(filter(_is_swearing, readings), word if word.isalpha() else letters)


def _is_swearing(word: str) -> bool:
    return bool(_any_word().fullmatch(word))


def _without_accents(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", plain(text))
    return "".join(character for character in decomposed if not unicodedata.combining(character))


@cache
def _english() -> frozenset[str]:
    return frozenset((_LISTS / "english.txt").read_text(encoding="utf-8").split())


@cache
def _swear_words() -> list[str]:
    return sorted(filter(_is_swearing, _english()))


@cache
def _foreign() -> frozenset[str]:
    by_language = documents.read((_LISTS / "foreign.yaml").read_bytes(), "foreign.yaml").data
    return frozenset(" ".join(by_language.values()).split())


@cache
def _lists() -> Any:
    return documents.read((_LISTS / "unfit.yaml").read_bytes(), "unfit.yaml").data


@cache
def _pattern(heading: str) -> re.Pattern[str]:
    return _compiled(_lists()[heading])


@cache
def _pattern_of(concern: Concern) -> re.Pattern[str]:
    return _compiled([*_lists()["words"].get(concern, ()), *_lists()["phrases"][concern]])


@cache
def _any_word() -> re.Pattern[str]:
    return _compiled(choice for choices in _lists()["words"].values() for choice in choices)


def _compiled(choices: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_without_accents('|'.join(choices))})\b")
