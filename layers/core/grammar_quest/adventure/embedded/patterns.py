"""The lexicon's lists of patterns, and how they are found among words.

A list has a name in capitals and entries with commas between them. An entry is a row of terms:

    rope        that word, in any of its forms
    lift|carry  either one
    HUGE        any entry of that list
    whole?      that, or nothing
    ~           the start of a noun phrase, if any: "the big old"
    ...         up to six words of the same clause
    .           the end of a noun phrase, so that "the tower ." is not found in "the tower door"
    ^  $        the start and the end of a clause
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from grammar_quest.adventure.embedded.wording import Words, entries, lexicon_file

FILES = ("grammar.yaml", "eras.yaml", "feats.yaml", "conduct.yaml", "topics.yaml", "belongings.yaml")
LONGEST_GAP = 6
LONGEST_MODIFIERS = 4

Terms = tuple[str, ...]


class Patterns:
    def __init__(self, patterns: Iterable[str]) -> None:
        # Most entries start with a plain word, and are only tried where that word stands.
        self._by_first_word: dict[str, list[Terms]] = defaultdict(list)
        self._others: list[Terms] = []
        for pattern in patterns:
            first, *rest = pattern.split()
            for choice in [first] if first.endswith("?") else first.split("|"):
                if choice.isalnum() and not choice.isupper():
                    self._by_first_word[choice].append(tuple(rest))
                else:
                    self._others.append((choice, *rest))

    def ends(self, words: Words, start: int) -> Iterator[int]:
        """Where each match that begins at `start` ends."""
        if start < len(words):
            for form in dict.fromkeys((words[start].lower, words[start].base)):
                for rest in self._by_first_word.get(form, ()):
                    yield from _ends(rest, words, start + 1)
        for terms in self._others:
            yield from _ends(terms, words, start)

    def starts(self, words: Words, at: int = 0) -> bool:
        return next(self.ends(words, at), None) is not None

    def spans(self, words: Words) -> Iterator[slice]:
        """The longest match from each word that begins one."""
        for start in range(len(words)):
            if end := max(self.ends(words, start), default=0):
                yield slice(start, end)

    def occur_in(self, words: Words) -> bool:
        return any(self.starts(words, at) for at in range(len(words)))


@cache
def named(name: str) -> Patterns:
    return Patterns(entries(lists()[name]))


@cache
def lists() -> dict[str, str]:
    return {name: listing for file in FILES for name, listing in lexicon_file(file).items() if name.isupper()}


def _ends(terms: Terms, words: Words, at: int) -> Iterator[int]:
    if not terms:
        yield at
        return
    for after in _step(terms[0], words, at):
        yield from _ends(terms[1:], words, after)


def _step(term: str, words: Words, at: int) -> Iterable[int]:
    """Every place that matching one term can lead to."""
    is_last = at == len(words) or words[at].is_mark
    match term:
        case "^":
            return [at] if at == 0 or words[at - 1].is_mark else []
        case "$":
            return [at] if is_last else []
        case ".":
            return [at] if is_last or named("AFTER_NOUN").starts(words, at) or _is_adverb(words, at) else []
        case "...":
            return _skip(words, at, LONGEST_GAP, stop=None)
        case "~":
            return _skip(words, at, LONGEST_MODIFIERS, stop=named("LINK"))
    places = [at] if term.endswith("?") else []
    for choice in term.removesuffix("?").split("|"):
        if choice.isupper():
            places += named(choice).ends(words, at)
        elif not is_last and words[at].is_a(choice):
            places.append(at + 1)
    return places


def _skip(words: Words, at: int, most: int, stop: Patterns | None) -> range:
    end = at
    while (
        end < min(len(words), at + most) and not words[end].is_mark and not (stop and stop.starts(words, end))
    ):
        end += 1
    return range(at, end + 1)


def _is_adverb(words: Words, at: int) -> bool:
    return words[at].lower.endswith("ly")
