"""Whether a text is only a model answer, badly typed or badly put together."""

from collections.abc import Iterable

from rapidfuzz.distance import OSA

from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.screening import is_english_word
from grammar_quest.language.words import is_stop, listed, words_of

_SMALL_WORDS = listed("the and too are was were has had have will been she for with from into onto")
_OF_REAL_PEOPLE = listed("i me my we us u ur")


def echoed(text: str, answers: Iterable[str]) -> str | None:
    """The answer whose words it has, in their order and with none besides. Small words may differ."""
    written = _words(text)
    return next((answer for answer in answers if _echoes(written, _words(answer))), None)


def _echoes(written: list[str], answer: list[str]) -> bool:
    wanted = [word for word in answer if not _is_small(word)]
    small = [word for word in answer if _is_small(word)]
    found = 0
    for word in written:
        if found < len(wanted) and _stands_for(word, wanted[found]):
            found += 1
        elif not (_is_small(word) or any(_stands_for(word, each) for each in small)):
            return False
    return 0 < found == len(wanted)


def _stands_for(word: str, meant: str) -> bool:
    """A real word is taken at its word: "die" is no slip for "dive"."""
    is_a_slip = OSA.distance(word, meant) <= 1 + len(meant) // 6 and not is_english_word(word)
    return word == meant or is_a_slip or word in lexicon().forms(meant)


def _is_small(word: str) -> bool:
    return word in _SMALL_WORDS or (len(word) < 3 and word not in _OF_REAL_PEOPLE)


def _words(text: str) -> list[str]:
    return [word.text.lower() for word in words_of(text) if word.text != "," and not is_stop(word.text)]
