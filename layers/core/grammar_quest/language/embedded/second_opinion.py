"""The tagger knows what learners get wrong, and the plain language model knows more English.

The weights come from logistic regressions on faults put into the clean text that is kept for tuning.
"""

from math import log

from grammar_quest.language.embedded.edits import shifted
from grammar_quest.language.embedded.runtime import Chances
from grammar_quest.language.embedded.tags import SMALL_WORDS

SURE = 0.95
"""A confidence past which a second opinion is not worth its time."""

# What the language model makes of a fix that is as often right as wrong, in log probability.
EVEN_LEAD_OF_A_PREPOSITION = 3.8
EVEN_LEAD_OF_A_VERB = 2.8
EVEN_FIT = -1.3

_TAGGER, _LANGUAGE_MODEL = 0.6, 0.5


def revised(confidence: float, surplus: float) -> float:
    """`surplus` is how far the language model's opinion passes the even one."""
    confidence = min(max(confidence, 1e-4), 1 - 1e-4)
    return shifted(0.5, _TAGGER * log(confidence / (1 - confidence)) + _LANGUAGE_MODEL * surplus)


def best_of_both(chances: Chances, fits: dict[str, float]) -> str:
    return max(fits, key=lambda word: log(chances[SMALL_WORDS.index(word)] + 1e-9) + fits[word])
