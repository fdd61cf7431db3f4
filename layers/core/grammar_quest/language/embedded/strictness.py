"""How sure the tagger must be before it accuses a learner."""

from grammar_quest.language.embedded.edits import shifted
from grammar_quest.language.embedded.reasons import Reason
from grammar_quest.language.levels import Level

_USUAL = 0.7
_AT_B2 = {
    Reason.WRONG_WORD: 0.85,
    Reason.MISSING_COMMA: 0.97,
    Reason.EXTRA_COMMA: 0.9,
    Reason.COMMA_SPLICE: 0.9,
}
# These two shift the log odds of every threshold.
_LENIENCE = {Level.A2: 1.3, Level.B1: 0.6, Level.B2: 0.0, Level.C1: -0.4, Level.C2: -0.9}
_AFTER_A_MISTAKE = -0.5
"""A sentence with one mistake is likely to have another."""


def threshold(reason: Reason, level: Level, *, after_a_mistake: bool) -> float:
    return shifted(_AT_B2.get(reason, _USUAL), _LENIENCE[level] + _AFTER_A_MISTAKE * after_a_mistake)
