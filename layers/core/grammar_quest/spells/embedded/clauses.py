"""Cuts speech into clauses, so that a quotation can stop where the chatter starts."""

import re
from collections.abc import Sequence

from grammar_quest.spells.embedded.cues import sign
from grammar_quest.spells.embedded.mentions import Word, heard

MOST_WORDS = 40

_PAUSE = re.compile(r"(?:[,;:–—]|--| -|\.\.\.|…)\W*$")
_BREAK = re.compile(r"(?:[–—]|--| -)\W*$")


def clauses(words: Sequence[Word]) -> list[list[Word]]:
    """Without punctuation, the words that join clauses still show where one begins."""
    found: list[list[Word]] = []
    for at, word in enumerate(words):
        if not at or _PAUSE.search(words[at - 1].written) or opens_with("a new clause", words[at : at + 3]):
            found.append([])
        found[-1].append(word)
    return found


def opens_with(name: str, words: Sequence[Word]) -> bool:
    return bool(sign(name).match(heard(words)))


def without_opening(name: str, words: list[Word]) -> list[Word]:
    opening = sign(name).match(heard(words))
    return words[opening[0].count(" ") :] if opening else words


def matched(name: str, words: Sequence[Word]) -> list[Word]:
    """The words in which a sign is first found."""
    found = sign(name).search(heard(words))
    if not found:
        return []
    start = found.string[: found.start()].count(" ")
    return list(words[start : start + found[0].count(" ")])


def onwards_from(name: str, words: Sequence[Word]) -> list[Word]:
    """The words from where a sign is first found."""
    found = sign(name).search(heard(words))
    return list(words[found.string[: found.start()].count(" ") :]) if found else []


def breaks_off(clause: Sequence[Word]) -> bool:
    return bool(_BREAK.search(clause[-1].written))
