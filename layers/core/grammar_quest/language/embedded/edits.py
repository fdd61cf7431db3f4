"""An edit, and all that is known about the sentence for which it is proposed."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from grammar_quest.language.analysis import Passage, Tense
from grammar_quest.language.embedded.panel import PanelWords
from grammar_quest.language.embedded.reasons import Fault
from grammar_quest.language.embedded.sentence import Sentence, capitalize
from grammar_quest.language.embedded.tagger import Tagging
from grammar_quest.language.embedded.tags import Action

WORTH_A_LOOK = 0.25
"""The least doubt about a word for which an edit is worked out."""


@dataclass(frozen=True, eq=False)
class Edit:
    start: int
    end: int
    words: Sequence[str | int]
    fault: Fault
    confidence: float

    def apply(self, sentence: Sentence) -> Sentence:
        return sentence.rewrite(self.start, self.end, self.words, self.fault)


@dataclass(frozen=True)
class Evidence:
    sentence: Sentence
    tagging: Tagging
    passage: Passage
    panel: PanelWords

    def doubt(self, index: int) -> float:
        return 1 - self.chance(index, Action.KEEP)

    def chance(self, index: int, *actions: Action) -> float:
        return float(self.tagging.action[index, actions].sum())

    def confidence(self, index: int, *actions: Action, share: float = 1) -> float:
        """That the word is wrong, and that these actions, with the word that has this `share`, mend it."""
        return tempered(self.doubt(index), share * self.chance(index, *actions) / self.doubt(index))

    def is_past_unlikely(self, index: int) -> bool:
        """After a past cause and "so" the tagger expects the past, but the scene dates the result."""
        words = self.sentence.words
        turned = not {"so", "but"}.isdisjoint(words[:index]) and "if" not in words
        return turned and self.passage.tense in (Tense.PRESENT, Tense.FUTURE)

    def swap(self, index: int, fault: Fault, *actions: Action, share: float = 1) -> Edit:
        words = [cased(word) for word in fault.meant.split()]
        return Edit(index, index + 1, words, fault, self.confidence(index, *actions, share=share))


def tempered(doubt: float, share: float) -> float:
    """What is left of a doubt when only a share of it speaks for one fix.

    A fix that is clearly ahead of the others keeps nearly all: the word is wrong either way.
    """
    return doubt * (1 - (1 - share) ** 2)


def shifted(chance: float, log_odds: float) -> float:
    return chance / (chance + (1 - chance) * exp(-log_odds))


def cased(word: str) -> str:
    return capitalize(word) if word in ("i", "i'm") else word
