"""Corrects a sentence by tagging it, applying the edits that are sure enough, and tagging again."""

from collections.abc import Iterable
from functools import lru_cache

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.edits import WORTH_A_LOOK, Edit, Evidence, shifted
from grammar_quest.language.embedded.panel import PanelWords
from grammar_quest.language.embedded.proposals import propose
from grammar_quest.language.embedded.reasons import Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.strictness import LENIENCE, eased_by_an_answer, threshold
from grammar_quest.language.embedded.support import panel_support
from grammar_quest.language.embedded.tagger import Tagging, tag
from grammar_quest.language.lexicon import lexicon

_MOST_ROUNDS = 6
_REACH = 3
"""Doubts about words this close together may be rival accounts of one fault."""
_A_SERIOUS_RIVAL = 0.3
_RIVALS_TRIED = 2
_WITH_RIVALS = 0.85
_ANY_NAME = "sam"

_tag = lru_cache(128)(tag)
"""Each version of a sentence is asked for several times, and a class's corrected ones are often alike."""


class Corrector:
    """Serves one sentence."""

    def __init__(self, passage: Passage, panel: PanelWords) -> None:
        self._passage, self._panel = passage, panel

    def tag(self, sentence: Sentence) -> Tagging:
        words = sentence.ended
        for index in range(len(sentence)):
            if _hides_a_name(sentence, index):
                words[index] = _ANY_NAME + ("'s" if words[index].endswith("'s") else "")
        return _tag(tuple(words))

    def evidence(self, sentence: Sentence) -> Evidence:
        return Evidence(sentence, self.tag(sentence), self._passage, self._panel)

    def correct(self, sentence: Sentence) -> Sentence:
        for _ in range(_MOST_ROUNDS):
            evidence = self.evidence(sentence)
            margins = {edit: edit.confidence - _needed(evidence, edit) for edit in propose(evidence)}
            # Of two edits that are equally sure, the longer one includes the other.
            edits = sorted(margins, key=lambda edit: (-margins[edit], edit.start - edit.end))
            chosen = _compatible(edit for edit in edits if margins[edit] >= 0)
            rivals = (edit for edit in edits[:_RIVALS_TRIED] if self._settles_rivals(evidence, edit))
            if not chosen and (best := next(rivals, None)):
                chosen = [best]
            if not chosen:
                break
            for edit in sorted(chosen, key=lambda edit: -edit.start):
                sentence = edit.apply(sentence)
        return sentence

    def _settles_rivals(self, evidence: Evidence, edit: Edit) -> bool:
        """Either word of "the cat sleep" may be the wrong one, so neither is sure. One fix clears both."""
        sentence, start, end = evidence.sentence, max(0, edit.start - _REACH), edit.end + _REACH
        least = shifted(_WITH_RIVALS, max(0, LENIENCE[self._passage.level]))
        needed = max(_needed(evidence, edit), least)
        before = evidence.tagging.doubt[start:end].sum()
        if before < needed or edit.confidence < _A_SERIOUS_RIVAL:
            return False
        changed = edit.apply(sentence)
        after = self.tag(changed).doubt[start : end + len(changed) - len(sentence)].sum()
        return bool(before - after >= needed and after < WORTH_A_LOOK)


def _needed(evidence: Evidence, edit: Edit) -> float:
    usual = threshold(edit.fault.reason, evidence, edit.start)
    return shifted(usual, -panel_support(evidence, edit) - eased_by_an_answer(evidence, edit))


def _hides_a_name(sentence: Sentence, index: int) -> bool:
    """The model knows no capitals. It takes a cat called Biscuit for a biscuit, and Xiadani for a thing."""
    token, word = sentence.tokens[index], sentence[index].removesuffix("'s")
    if index + 1 < len(sentence) and sentence.looks_like_name(index + 1):
        return False
    if sentence.opens(index):
        return token.is_name or (token.text[0].isupper() and word.isalpha() and word not in lexicon())
    return token.is_name and word in lexicon() and sentence[index - 1] != "the"


def _compatible(edits: Iterable[Edit]) -> list[Edit]:
    """The surest edits that are too far apart to bear on each other."""
    chosen: list[Edit] = []
    for edit in edits:
        apart = all(edit.start > other.end or other.start > edit.end for other in chosen)
        # Of two verbs in different tenses, either can join the other.
        reasons = {each.fault.reason for each in (*chosen, edit)}
        if apart and not {Reason.NEEDS_PAST, Reason.NEEDS_PRESENT} <= reasons:
            chosen.append(edit)
    return chosen
