"""A text's sentences, without padding, and whether one of them puts right a mistake in another."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import pairwise

from grammar_quest.common.values import digest
from grammar_quest.language.mistakes import Mistake, corrected
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.words import Word, sentences_of, words_of

LEAST_KEPT = 0.5
"""The share of a sentence's letters that are still there, if the next is a repair and no replacement."""


@dataclass(frozen=True)
class Sentence:
    tokens: list[Word]
    mistakes: list[Mistake]

    @cached_property
    def words(self) -> list[str]:
        """In lower case. Left out are a row of numbers after its first, and whatever is said again."""
        written = [token.text.casefold() for token in self.tokens if token.text[0].isalnum()]
        if all(map(_is_a_number, written)):
            return []
        kept, phrases = written[:1], set()
        for place, (before, word) in enumerate(pairwise(written), 1):
            phrase = tuple(written[max(0, place - 2) : place + 1])
            if not (word == before or phrase in phrases or (_is_a_number(word) and _is_a_number(before))):
                kept.append(word)
            phrases.add(phrase)
        return kept

    @property
    def fingerprint(self) -> str:
        """The same whatever its capitals, its punctuation, its figures and a number at its end."""
        words = [word for word in self.words if word[0].isalpha()]
        return digest(" ".join(words[:-1] if words and _is_a_number(words[-1]) else words))[:10]

    def repairs(self, mistake: Mistake, faulty: "Sentence") -> bool:
        """It still says that, the place has changed without being cut out, and it is not marked there."""
        at_stake = _words_in(f"{mistake.fragment} {mistake.correction}")
        fixes = _words_in(" ".join(each.correction for each in faulty.mistakes))
        said, says = set(faulty.words), set(self.words)
        kept = (said & says) | {word for word in said if _has_one_like({word}, says & fixes)}
        return (
            _letters(kept) >= LEAST_KEPT * _letters(said)
            and faulty.around(mistake) not in self.spelt
            and (not at_stake or _has_one_like(at_stake, says))
            and not any(_is_at(mark, mistake, at_stake) for mark in self.mistakes)
        )

    @property
    def spelt(self) -> str:
        return f" ^ {' '.join(token.text for token in self.tokens)} $ "

    def around(self, mistake: Mistake) -> str:
        """The part of `spelt` from the word before the mistake to the word after it."""
        before = ["^", *(token.text for token in self.tokens if token.end <= mistake.start)]
        after = [*(token.text for token in self.tokens if token.start >= mistake.end), "$"]
        under = [t.text for t in self.tokens if t.end > mistake.start and t.start < mistake.end]
        return f" {' '.join([before[-1], *under, after[0]])} "


def sentences(text: str, mistakes: Sequence[Mistake] = ()) -> list[Sentence]:
    found = [Sentence(tokens, []) for tokens in sentences_of(text)]
    for mistake in mistakes if found else ():
        holder = next((each for each in found if mistake.start < each.tokens[-1].end), found[-1])
        holder.mistakes.append(mistake)
    return found


def fingerprints(text: str, mistakes: Sequence[Mistake]) -> set[str]:
    """Of its sentences as they were typed and as they were corrected. Writing either again shows nothing."""
    return {each.fingerprint for version in {text, corrected(text, mistakes)} for each in sentences(version)}


def _is_at(mark: Mistake, mistake: Mistake, at_stake: set[str]) -> bool:
    """A slip of spelling or a capital on the same word doesn't undo a repair of its grammar."""
    if mark.type is not mistake.type and not (mark.type.is_of_grammar and mistake.type.is_of_grammar):
        return False
    return _has_one_like(at_stake, _words_in(mark.fragment)) if at_stake else mark.type is mistake.type


def _has_one_like(wanted: set[str], words: set[str]) -> bool:
    return any(get_close_matches(word, [each for each in words if each[0] == word[0]]) for word in wanted)


def _words_in(text: str) -> set[str]:
    return {word.text.casefold() for word in words_of(text) if word.text[0].isalnum()}


def _letters(words: set[str]) -> int:
    return sum(map(len, words))


def _is_a_number(word: str) -> bool:
    return word[0].isdigit() or word in vocabulary().numbers
