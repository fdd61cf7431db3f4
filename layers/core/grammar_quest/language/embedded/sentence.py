"""A sentence that is being corrected, and that remembers which characters each change belongs to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from grammar_quest.language.embedded.reasons import Fault
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.words import Word


@dataclass(frozen=True)
class Token:
    text: str
    start: int
    end: int
    """The span as submitted. Tokens that came out of one change share it."""
    faults: tuple[Fault, ...] = ()
    is_name: bool = False
    settled: bool = False
    """The tagger has changed it, and may not change it again."""
    doubt: Fault | None = None
    """What seems to be wrong with it still, after every change."""


@dataclass(frozen=True)
class Change:
    start: int
    end: int
    correction: str
    faults: tuple[Fault, ...]
    doubt: Fault | None
    """With one, the correction is not to be trusted."""


@dataclass(frozen=True)
class Sentence:
    tokens: tuple[Token, ...]
    is_shouted: bool
    """Written all in capitals, which then say nothing about names."""
    starts_quoted: bool
    """An earlier sentence opened a quotation."""

    @classmethod
    def of(cls, words: Sequence[Word], names: frozenset[str], *, starts_quoted: bool) -> "Sentence":
        tokens = (Token(w.text, w.start, w.end, is_name=w.text.removesuffix("'s") in names) for w in words)
        is_shouted = len(words) > 2 and "".join(w.text for w in words).isupper()
        return cls(tuple(tokens), is_shouted, starts_quoted)

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, index: int) -> str:
        """A word in lower case, and nothing beyond either end."""
        return self.tokens[index].text.lower() if 0 <= index < len(self) else ""

    @property
    def words(self) -> list[str]:
        return [token.text.lower() for token in self.tokens]

    @property
    def ended(self) -> list[str]:
        """The words as the model is used to them, with a mark at the end."""
        return [*self.words, "."] if self.is_word(len(self) - 1) else self.words

    def is_word(self, index: int) -> bool:
        return self[index][:1].isalnum()

    def opens(self, index: int) -> bool:
        """Whether a capital here may be for the start of a sentence or a quotation."""
        return not self.is_word(index - 1) and self[index - 1] not in (",", ";")

    def looks_like_name(self, index: int) -> bool:
        text = self.tokens[index].text
        capital = text[0].isupper() and not self.opens(index) and not _is_first_person(text)
        return self.tokens[index].is_name or (capital and not self.is_shouted)

    def is_quoted(self, index: int) -> bool:
        return (self.words[:index].count('"') + self.starts_quoted) % 2 == 1

    def respell(self, index: int, text: str, fault: Fault | None) -> "Sentence":
        """Changes one word and nothing else, not even to keep a capital."""
        token = self.tokens[index]
        faults = (*token.faults, fault) if fault else token.faults
        return self._splice(index, index + 1, [replace(token, text=text, faults=faults)])

    def doubt(self, index: int, fault: Fault) -> "Sentence":
        """Marks a word as wrong. A change that the tagger made beside it is then part of the same fault."""
        start = index - (index > 0 and self.tokens[index - 1].settled)
        end = index + 1 + (index + 1 < len(self) and self.tokens[index + 1].settled)
        return self._splice(start, end, [replace(token, doubt=fault) for token in self.tokens[start:end]])

    def as_one(self, start: int, end: int) -> "Sentence":
        """Has the changes to these tokens reported as one mistake."""
        return self._splice(start, end, self.tokens[start:end])

    def spelt_out(self) -> tuple[str, list[int]]:
        """As one text, and the index of the token to which each of its characters belongs."""
        texts = [token.text for token in self.tokens]
        return " ".join(texts), [index for index, text in enumerate(texts) for _ in text + " "]

    def rewrite(
        self, start: int, end: int, words: Sequence[str | int], fault: Fault, *, settle: bool = True
    ) -> "Sentence":
        """Puts new words, and old ones by their index, in place of the tokens from `start` to `end`."""
        if not words:
            # A deletion takes in a neighbour, so that the learner sees what is left.
            if self.is_word(start) and self.is_word(end):
                return self.rewrite(start, end + 1, [end], fault)
            return self.rewrite(start - 1, end, [start - 1], fault) if start else self
        first = self.tokens[start]
        new = [
            self.tokens[word]
            if isinstance(word, int)
            else Token(word, first.start, first.end, settled=settle)
            for word in words
        ]
        if self.is_shouted:
            new = [replace(token, text=token.text.upper()) for token in new]
        elif first.text[0].isupper() and new[0] is not first:
            new = self._hand_over_capital(start, new)
        faults = (*(earlier for token in self.tokens[start:end] for earlier in token.faults), fault)
        new = [replace(token, faults=() if index else faults) for index, token in enumerate(new)]
        return self._splice(start, end, new)

    def changes(self, text: str) -> Iterator[Change]:
        for (start, end), group in groupby(self.tokens, lambda token: (token.start, token.end)):
            tokens = list(group)
            faults = tuple(fault for token in tokens for fault in token.faults)
            doubt = next((token.doubt for token in tokens if token.doubt), None)
            if faults or doubt:
                correction = _spaced([token.text for token in tokens])
                apostrophe = "’" if "’" in text[start:end] else "'"
                yield Change(start, end, correction.replace("'", apostrophe), faults, doubt)

    def _hand_over_capital(self, start: int, new: list[Token]) -> list[Token]:
        """The capital that opened the sentence goes to whichever word opens it now."""
        first, word = self.tokens[start], self[start].removesuffix("'s")
        if not self.opens(start) and (_is_first_person(first.text) or first in new):
            return new
        ordinary = word in lexicon() and not lexicon().capitalized(word) and word != "i"
        if ordinary and not first.is_name and first.text == capitalize(self[start]):
            new = [replace(token, text=self[start]) if token is first else token for token in new]
        return [replace(new[0], text=capitalize(new[0].text)), *new[1:]]

    def _splice(self, start: int, end: int, new: Sequence[Token]) -> "Sentence":
        low, high = self.tokens[start].start, self.tokens[end - 1].end
        inside = [replace(token, start=low, end=high) for token in new]
        tokens = (
            replace(token, start=low, end=high) if low <= token.start and token.end <= high else token
            for token in (*self.tokens[:start], *inside, *self.tokens[end:])
        )
        return replace(self, tokens=tuple(tokens))


def capitalize(text: str) -> str:
    return text[:1].upper() + text[1:]


def _is_first_person(text: str) -> bool:
    return text.partition("'")[0] in ("I", "Im", "Ive")


def _spaced(words: list[str]) -> str:
    return re.sub(r" (?=[.,;:!?])", "", " ".join(words))
