"""How sure the tagger must be before it accuses a learner."""

from collections.abc import Sequence

from grammar_quest.language.embedded.edits import Edit, Evidence, shifted
from grammar_quest.language.embedded.reasons import Reason
from grammar_quest.language.embedded.sentence import Sentence, Token
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import MistakeType

# The confidence needed, before any shift.
_USUAL = 0.93
_FOR_A_REASON = {
    # A sentence without its verb or its -s is seldom an idiom.
    Reason.THIRD_PERSON: 0.8,
    Reason.MISSING_HELPER: 0.7,
    Reason.MISSING_VERB: 0.7,
    # With or without the word, a phrase is often right both ways.
    Reason.MISSING_ARTICLE: 0.955,
    Reason.EXTRA_ARTICLE: 0.965,
    Reason.EXTRA_PREPOSITION: 0.965,
    Reason.WRONG_PREPOSITION: 0.89,
    Reason.MISSING_COMMA: 0.998,
    Reason.EXTRA_COMMA: 0.985,
}
_LEAST = 0.58
_LEAST_FOR_A_REASON = {Reason.MISSING_PREPOSITION: 0.8}
"""However faulty the rest is, "studies the desk" is no "studies at the desk"."""
_FOR_A_HINT = 0.985
_FOR_A_HINT_BESIDE_A_FIX = 0.55
"""At every level, since it is the correction that is being checked."""

# The rest shift the log odds of every threshold.
LENIENCE = {Level.A2: 2.4, Level.B1: 1.2, Level.B2: 0.0, Level.C1: -0.6, Level.C2: -1.2}
_IN_A_SCENE, _IN_ANY_TEXT = (-1.1, -3.3), (1.2, -2.2)
"""Where nothing else looks wrong, and among other faults. A scene has few of the idioms that mislead."""
_WITH_A_PANEL = -0.8
"""The panel's words will speak up for most of what is right."""
_TO_FINISH_A_FIX = -0.4
"""Half a fix, as in "What does the cat sees?", is worse than none."""
_AS_IN_AN_ANSWER = {MistakeType.AGREEMENT: 3.0, MistakeType.VERB_FORM: 2.0, MistakeType.WORD_ORDER: 2.0}
"""Among the same words, these seldom have two right forms."""
_OF_A_NOUN = (MistakeType.ARTICLE, MistakeType.NUMBER)
_NEARBY = 4
_ONE_FAULT = 2
"""Doubts about words this close may be of the same fault."""


def threshold(reason: Reason, evidence: Evidence, index: int) -> float:
    finishing = _TO_FINISH_A_FIX if _is_beside_a_fix(evidence.sentence, index) else 0
    # A thing in a picture can be told with "a", "the" or a plural, so the panel says little about those.
    pictured = _WITH_A_PANEL if evidence.passage.answers and reason.type not in _OF_A_NOUN else 0
    needed = shifted(_FOR_A_REASON.get(reason, _USUAL), _shift(evidence, index) + pictured + finishing)
    return max(needed, _LEAST_FOR_A_REASON.get(reason, _LEAST))


def eased_by_an_answer(evidence: Evidence, edit: Edit) -> float:
    """Beginners are spared a doubtful fix, but not one that gives the very words of a model answer."""
    words = edit.apply(evidence.sentence).words
    around = words[max(0, edit.start - _ONE_FAULT) : edit.start + len(edit.words) + _ONE_FAULT]
    if not evidence.panel.quotes(around):
        return 0
    extra = max(0, LENIENCE[evidence.passage.level] - LENIENCE[Level.B1])
    return extra + _AS_IN_AN_ANSWER.get(edit.fault.reason.type, 0)


def hint_threshold(evidence: Evidence, index: int) -> float:
    if _is_beside_a_fix(evidence.sentence, index):
        return _FOR_A_HINT_BESIDE_A_FIX
    return shifted(_FOR_A_HINT, _shift(evidence, index) + (_WITH_A_PANEL if evidence.passage.answers else 0))


def _shift(evidence: Evidence, index: int) -> float:
    passage, doubt = evidence.passage, evidence.tagging.doubt
    elsewhere = doubt.sum() - doubt[max(0, index - _ONE_FAULT) : index + _ONE_FAULT + 1].sum()
    others = len(_reasons(evidence.sentence.tokens)) + float(elsewhere)
    alone, among_others = _IN_A_SCENE if passage.tense or passage.answers else _IN_ANY_TEXT
    return LENIENCE[passage.level] + alone + (among_others - alone) * min(others, 1)


def _is_beside_a_fix(sentence: Sentence, index: int) -> bool:
    nearby = sentence.tokens[max(0, index - _NEARBY) : index + _NEARBY + 1]
    return any(reason.type.is_of_grammar for reason in _reasons(nearby))


def _reasons(tokens: Sequence[Token]) -> list[Reason]:
    """Choosing between "a" and "an" is a matter of sound, and casts no doubt on the words around."""
    return [fault.reason for token in tokens for fault in token.faults if fault.reason is not Reason.A_OR_AN]
