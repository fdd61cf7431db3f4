"""Reads a corrected sentence again. Where it is still wrong, the place gets a hint and no correction."""

from collections.abc import Iterator

from grammar_quest.language.embedded import diagnosis
from grammar_quest.language.embedded.edits import Edit, Evidence
from grammar_quest.language.embedded.proposals import is_excused
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.strictness import hint_threshold
from grammar_quest.language.embedded.support import panel_support
from grammar_quest.language.embedded.tags import OTHER_WORD, SMALL_WORDS


def recheck(evidence: Evidence) -> Sentence:
    sentence, last = evidence.sentence, -2
    if evidence.panel.has_answer(sentence.words):
        return sentence
    for index, fault in _still_wrong(evidence):
        if index > last + 1:
            sentence = sentence.doubt(index, fault)
        last = index
    return sentence


def _still_wrong(evidence: Evidence) -> Iterator[tuple[int, Fault]]:
    sentence, tagging = evidence.sentence, evidence.tagging
    for index in range(len(sentence)):
        if not sentence.is_word(index) or is_excused(evidence, index):
            continue
        needed = hint_threshold(evidence, index)
        if evidence.doubt(index) > needed:
            fault = diagnosis.suspected(sentence, tagging, index)
            any_other_word = Edit(index, index + 1, [OTHER_WORD], fault, needed)
            # A word that has no look-alike to offer is more likely rare than misspelt.
            if fault.reason is not Reason.LOOKALIKE and panel_support(evidence, any_other_word) >= 0:
                yield index, fault
        elif tagging.gap[index] > needed and (word := SMALL_WORDS[tagging.missing[index].argmax()]) != ",":
            yield index, diagnosis.missing(sentence, tagging, index, word)
