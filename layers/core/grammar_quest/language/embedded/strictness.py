"""How sure the tagger must be before it accuses a learner."""

from math import log

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.edits import shifted
from grammar_quest.language.embedded.reasons import Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import MistakeType as Type

_FOR_A_TYPE = {
    Type.ARTICLE: 0.84,
    Type.TENSE: 0.8,
    Type.AGREEMENT: 0.7,
    Type.NUMBER: 0.75,
    Type.PREPOSITION: 0.78,
    Type.WORD_ORDER: 0.7,
    Type.VERB_FORM: 0.72,
    Type.PRONOUN: 0.65,
    Type.WORD_CHOICE: 0.78,
    Type.SPELLING: 0.7,
    Type.PUNCTUATION: 0.8,
    Type.FRAGMENT: 0.78,
    Type.RUN_ON: 0.7,
}
"""The confidence needed at B2, in a sentence of the usual length. Capitals are left to rules."""
_FOR_A_REASON = {
    # With or without the article, a noun is often right both ways.
    Reason.EXTRA_ARTICLE: 0.91,
    Reason.EXTRA_WORD: 0.9,
    Reason.WRONG_PREPOSITION: 0.68,
    Reason.MISSING_COMMA: 0.97,
    Reason.EXTRA_COMMA: 0.9,
    Reason.COMMA_SPLICE: 0.85,
}

# The rest shift the log odds of every threshold.
LENIENCE = {Level.A2: 2.6, Level.B1: 0.8, Level.B2: 0.0, Level.C1: -0.4, Level.C2: -0.9}
_IN_A_SCENE = -0.6
"""A description of a picture is plain prose, without the idioms that make most false alarms."""
_AFTER_A_MISTAKE = -0.7
"""A sentence with one mistake is likely to have another."""
_SHORT, _USUAL_LENGTH = 11, 14
_FOR_LENGTH = 0.6
"""The tagger is overconfident in long sentences, of which it has seen few."""


_TO_FINISH_A_FIX = -1.5
"""Half a fix, as in "What does the cat sees?", is worse than none."""
_NEARBY = 4
_OF_ONE_WORD = (Type.SPELLING, Type.CAPITALIZATION, Type.PUNCTUATION)
_FOR_A_HINT, _FOR_A_HINT_BESIDE_A_FIX = 0.93, 0.7


def threshold(reason: Reason, passage: Passage, sentence: Sentence, index: int) -> float:
    shift = _shift(passage, sentence)
    if _is_beside_a_fix(sentence, index):
        shift += _TO_FINISH_A_FIX
    elif any(token.faults for token in sentence.tokens):
        shift += _AFTER_A_MISTAKE
    return shifted(_FOR_A_REASON.get(reason) or _FOR_A_TYPE[reason.type], shift)


def hint_threshold(passage: Passage, sentence: Sentence, index: int) -> float:
    """The doubt about a word that earns a hint. A correction is checked as strictly at every level."""
    if _is_beside_a_fix(sentence, index):
        return _FOR_A_HINT_BESIDE_A_FIX
    return shifted(_FOR_A_HINT, _shift(passage, sentence))


def _shift(passage: Passage, sentence: Sentence) -> float:
    for_length = _FOR_LENGTH * log(max(len(sentence), _SHORT) / _USUAL_LENGTH)
    return LENIENCE[passage.level] + (_IN_A_SCENE if passage.tense or passage.answers else 0) + for_length


def _is_beside_a_fix(sentence: Sentence, index: int) -> bool:
    nearby = sentence.tokens[max(0, index - _NEARBY) : index + _NEARBY + 1]
    return any(fault.reason.type not in _OF_ONE_WORD for token in nearby for fault in token.faults)
