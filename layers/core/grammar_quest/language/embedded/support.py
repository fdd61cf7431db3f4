"""How much the picture and its model answers speak for an edit, or against it."""

from grammar_quest.language.embedded.edits import Edit, Evidence
from grammar_quest.language.embedded.reasons import Reason
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.language.words import listed

# In log odds.
_ECHOED = 1.5
_AGAINST_THE_PANEL = -5.0
_MAYBE_MEANT = -1.0
_NEVER = -30.0
"""No confidence can make up for it."""

_PLACES = listed("in on at under behind above below over near beside inside into onto")
_TO_THE_LANDMARK = 3


def panel_support(evidence: Evidence, edit: Edit) -> float:
    panel, sentence, fault = evidence.panel, evidence.sentence, edit.fault
    another_place = fault.written in _PLACES and fault.meant in _PLACES and fault.written != "at"
    # A dog in the bench is drawn in the bench, and it is for the judge to say that it isn't so.
    if another_place and panel.things.intersection(sentence.words[edit.end :][:_TO_THE_LANDMARK]):
        return _NEVER
    if fault.reason is Reason.NEEDS_PAST and evidence.is_past_unlikely(edit.start):
        return _AGAINST_THE_PANEL
    if fault.reason is Reason.MISSING_HELPER and panel.quotes(sentence.words[: edit.end + 1]):
        return _AGAINST_THE_PANEL
    # Whether "clues" are "the clues" depends on what went before.
    plural = lexicon().form(fault.written, "NN") not in (None, fault.written)
    if fault.reason is Reason.MISSING_ARTICLE and plural:
        return 2 * _MAYBE_MEANT
    gain = panel.echoes(edit.apply(sentence).words) - panel.echoes(sentence.words) if panel.phrases else 0
    if gain > 0:
        return 0 if fault.reason.type is MistakeType.ARTICLE else _ECHOED
    if gain < 0 and fault.reason.type in (MistakeType.PREPOSITION, MistakeType.ARTICLE):
        return _AGAINST_THE_PANEL
    return _MAYBE_MEANT if another_place and panel.things else 0
