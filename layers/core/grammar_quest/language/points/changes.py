"""What a correction really changed. A mistake's span often takes in a neighbour that stays as it was."""

import re
from collections import Counter
from dataclasses import dataclass

from grammar_quest.language.mistakes import Mistake, MistakeType

_TOKEN = re.compile(r"[\w'’]+|\S")


@dataclass(frozen=True)
class Change:
    type: MistakeType
    removed: frozenset[str]
    """In lower case."""
    added: frozenset[str]
    spans: tuple[tuple[int, int], ...]
    """Of the words put in or moved, within the correction. A deletion has one empty span, at the gap."""

    @property
    def is_deletion(self) -> bool:
        return bool(self.removed) and not self.added

    @property
    def is_only_punctuation(self) -> bool:
        changed = "".join(self.removed | self.added)
        return bool(changed) and not any(letter.isalpha() for letter in changed)


def change_of(mistake: Mistake) -> Change | None:
    """None if the words stay as they were, or if one was merely written twice."""
    tokens = list(_TOKEN.finditer(mistake.correction))
    old, new = _words(mistake.fragment), _words(mistake.correction)
    if old == new:
        return None
    removed, added = frozenset(Counter(old) - Counter(new)), frozenset(Counter(new) - Counter(old))
    first = _shared(old, new)
    last = _shared(old[first:][::-1], new[first:][::-1])
    middle = range(first, len(new) - last)
    if added:
        spans = tuple(tokens[index].span() for index in middle if new[index] in added)
        return Change(mistake.type, removed, added, spans)
    if not removed:
        spans = tuple(tokens[index].span() for index in _moved(old, new, middle))
        return Change(MistakeType.WORD_ORDER, removed, added, spans)
    if removed <= {*new[:first][-1:], *new[first : first + 1]}:
        return None
    gap = tokens[first - 1].end() if first else 0
    return Change(mistake.type, removed, added, ((gap, gap),))


def _words(text: str) -> list[str]:
    return [token.lower().replace("’", "'") for token in _TOKEN.findall(text)]


def _shared(one: list[str], other: list[str]) -> int:
    """How many words they open with alike."""
    differing = (index for index, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def _moved(old: list[str], new: list[str], middle: range) -> range:
    """Where two runs of words changed places, the shorter one is taken to have moved."""
    before, after = old[middle.start : middle.stop], new[middle.start : middle.stop]
    for cut in range(1, len(middle)):
        if after[cut:] + after[:cut] == before and 2 * cut != len(middle):
            return min(middle[:cut], middle[cut:], key=len)
    return middle
