"""How sure the tagger must be before it accuses a learner."""

from math import exp, log

from grammar_quest.language.embedded.reasons import Reason
from grammar_quest.language.levels import Level

_USUAL = 0.8
_AT_B2 = {
    Reason.MISSING_COMMA: 0.97,
    Reason.EXTRA_COMMA: 0.95,
    Reason.COMMA_SPLICE: 0.95,
}
_LENIENCE = {Level.A2: 1.3, Level.B1: 0.6, Level.B2: 0.0, Level.C1: -0.5, Level.C2: -1.2}
"""Added to the log odds of every threshold."""


def threshold(reason: Reason, level: Level) -> float:
    at_b2 = _AT_B2.get(reason, _USUAL)
    return 1 / (1 + exp(-log(at_b2 / (1 - at_b2)) - _LENIENCE[level]))
