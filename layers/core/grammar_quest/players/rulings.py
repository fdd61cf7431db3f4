"""What a teacher has ruled right is not marked again in that class."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Tense
from grammar_quest.language.mistakes import Mistake, MistakeType, numbered
from grammar_quest.language.words import Word, is_stop, plain, sentences_of

_QUOTES = ('"', "'")
_REMEMBERED = 1024
"""Texts. Every faulty turn in a class meets all of its rulings."""


class Ruling(Value):
    """A text whose dispute was upheld. It is right but for the marks that the teacher let stand."""

    text: str
    tense: Tense | None = None
    mistakes: tuple[Mistake, ...] = ()


Rulings = Callable[[str], Sequence[Ruling]]
"""Those of a pupil's class, by the pupil's id."""


def not_overruled(
    text: str, tense: Tense | None, mistakes: Sequence[Mistake], rulings: Sequence[Ruling]
) -> tuple[Mistake, ...]:
    if not (mistakes and rulings):
        return tuple(mistakes)
    sentences = _sentences(text)
    words = [word for sentence in sentences for word in sentence]
    for ruling in rulings:
        if ruled := _counterparts(sentences, _sentences(ruling.text)):
            mistakes = [each for each in mistakes if not _is_overruled(each, tense, words, ruled, ruling)]
    return numbered(mistakes)


@dataclass(frozen=True)
class _Word:
    """Its span takes in the quotation marks and the final stop beside it."""

    text: str
    start: int
    end: int
    marks: str
    """What stands between it and the next word."""

    def is_under(self, mistake: Mistake) -> bool:
        return self.start < mistake.end and mistake.start < self.end


@lru_cache(_REMEMBERED)
def _sentences(text: str) -> list[list[_Word]]:
    found = []
    for sentence in sentences_of(text.replace("\n", " ")):
        kept = [word for word in sentence if word.text not in _QUOTES]
        if kept and is_stop(kept[-1].text):
            kept.pop()
        if kept:
            edges = [sentence[0].start, *(word.start for word in kept[1:]), sentence[-1].end]
            found.append([_word(text, *each) for each in zip(kept, edges, edges[1:], strict=False)])
    return found


def _word(text: str, word: Word, start: int, end: int) -> _Word:
    marks = re.sub(r"\s+", " ", plain(text[word.end : end]))
    return _Word(word.text, start, start + len(text[start:end].rstrip()), marks)


def _counterparts(sentences: list[list[_Word]], ruled: list[list[_Word]]) -> dict[_Word, _Word]:
    pairs = ((new, old) for new in sentences for old in ruled if _are_the_same(new, old))
    return {word: other for new, old in pairs for word, other in zip(new, old, strict=True)}


def _are_the_same(first: list[_Word], second: list[_Word]) -> bool:
    """Capitals and the final stop aside, except that a question is not a statement."""
    if [word.text.casefold() for word in first] != [word.text.casefold() for word in second]:
        return False
    stops = [each[-1].marks.strip(" \"'") for each in (first, second)]
    return not all(stops) or ("?" in stops[0]) == ("?" in stops[1])


def _is_overruled(
    mistake: Mistake, tense: Tense | None, words: list[_Word], ruled: dict[_Word, _Word], ruling: Ruling
) -> bool:
    under = [word for word in words if word.is_under(mistake)]
    if not under or any(word not in ruled for word in under):
        return False
    if any(ruled[word].is_under(standing) for word in under for standing in ruling.mistakes):
        return False
    # The teacher saw only their own pupil's capitals and marks, on a panel of one tense.
    match mistake.type:
        case MistakeType.CAPITALIZATION:
            return all(word.text == ruled[word].text for word in under)
        case MistakeType.PUNCTUATION:
            return all(word.marks == ruled[word].marks for word in under)
        case MistakeType.TENSE:
            return tense in (None, ruling.tense)
    return True
