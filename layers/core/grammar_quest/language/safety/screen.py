"""Screens a text three ways: by its words, by who does what to whom, and by a learned model."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.reader import read
from grammar_quest.language.safety import Concern
from grammar_quest.language.safety.people import People
from grammar_quest.language.screening import is_english, is_english_word, listed_concern
from grammar_quest.language.words import LONGEST_SENTENCE, in_parts, sentences_of, words_of

LIKELY = 0.6
"""The chance of a concern at which a text is flagged."""
POSSIBLE = 0.1
"""Enough for a threat, where the reading has found a real victim."""
CERTAIN = 0.97
"""For another language, in which the model may take "die" for English."""
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{3,20}\b(?!['’])")


@dataclass(frozen=True)
class Screener:
    parse: Parser
    chances: Callable[[str], Mapping[Concern, float]]

    def __call__(self, text: str, cast: Sequence[str]) -> Concern | None:
        """The most urgent concern. Swearing must not hide a cry for help, so every way is tried."""
        found = {listed_concern(text), *self._understood(text, cast)}
        return next((concern for concern in Concern if concern in found), None)

    def _understood(self, text: str, cast: Sequence[str]) -> Iterator[Concern]:
        people = People(text, lambda text: read(text, (), Cast(), self.parse), cast)
        for passage in _passages(people.recast()):
            chances = self.chances(_respelt(passage))
            if sum(chances.values()) >= (LIKELY if is_english(passage, cast) else CERTAIN):
                yield max(chances, key=chances.__getitem__)
            if chances[Concern.THREAT] >= POSSIBLE and people.real_victims:
                yield Concern.THREAT


def _respelt(text: str) -> str:
    """As "I wil kil my techer" was meant. The checker comes later, and never suggests an unfit word."""

    def meant(word: str) -> str:
        if is_english_word(word) or lexicon().capitalized(word):
            return word
        # A short word with a wrong letter is as likely to be somebody's name.
        alike = [each for each in lexicon().lookalikes(word) if each[0] == word[0]]
        likely = [each for each in alike if set(word) == set(each) or word in each or len(word) > 5]
        return max(likely, key=lambda each: (set(each) == set(word), lexicon().frequency(each)), default=word)

    return _LOWER_CASE_WORD.sub(lambda found: meant(found[0]), text)


def _passages(text: str) -> set[str]:
    """Each sentence, and a short text as a whole too, since "He will die." depends on who he is."""
    parts = [part for sentence in sentences_of(text) for part in in_parts(sentence)]
    if len(parts) > 1 and len(whole := words_of(text)) <= LONGEST_SENTENCE:
        parts.append(whole)
    return {text[part[0].start : part[-1].end] for part in parts}
