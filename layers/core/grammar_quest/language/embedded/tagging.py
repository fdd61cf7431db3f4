"""Corrects a sentence by tagging it, applying the edits that are sure enough, and tagging again."""

from collections.abc import Iterable
from functools import cache

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.proposals import WORTH_A_LOOK, Edit, Proposer
from grammar_quest.language.embedded.reader import Reader, Reading
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.strictness import threshold
from grammar_quest.language.embedded.words import is_stop

_MOST_ROUNDS = 5
_REACH = 3
"""Doubts about words this close together may be rival accounts of one fault."""
_ANY_NAME = "sam"


class Tagger:
    """Serves one passage."""

    def __init__(self, reader: Reader, passage: Passage) -> None:
        self._reader = reader
        self._passage = passage
        self._tag = cache(reader.tag)

    def read(self, sentence: Sentence) -> Reading:
        # The model knows no capitals, so it would take a cat called Biscuit for a biscuit.
        words = [
            _ANY_NAME + "'s" * word.endswith("'s") if token.is_name else word
            for token, word in zip(sentence.tokens, sentence.words, strict=True)
        ]
        ended = is_stop(words[-1]) or words[-1] in '",;:'
        return self._tag(tuple(words if ended else [*words, "."]))

    def correct(self, sentence: Sentence) -> Sentence:
        for _ in range(_MOST_ROUNDS):
            reading = self.read(sentence)
            proposer = Proposer(sentence, reading, self._reader, self._passage.tense)
            edits = sorted(proposer.edits(), key=lambda edit: -edit.confidence)
            sure = _compatible(edit for edit in edits if edit.confidence >= self._needed(edit))
            chosen = sure or [edit for edit in edits[:1] if self._settles_rivals(sentence, reading, edit)]
            for edit in sorted(chosen, key=lambda edit: -edit.start):
                sentence = edit.apply(sentence)
            if not chosen or (len(chosen) == len(edits) and not self._passage.tense):
                break
        return sentence

    def _needed(self, edit: Edit) -> float:
        return threshold(edit.fault.reason, self._passage.level)

    def _settles_rivals(self, sentence: Sentence, reading: Reading, edit: Edit) -> bool:
        """Either word of "the cat sleep" may be the wrong one, so neither is sure. One fix clears both."""
        start, end = max(0, edit.start - _REACH), edit.end + _REACH
        before = reading.doubt[start:end].sum()
        if before < self._needed(edit) + 0.1 or edit.confidence < 0.4:
            return False
        changed = edit.apply(sentence)
        after = self.read(changed).doubt[start : end + len(changed) - len(sentence)].sum()
        return bool(before - after >= self._needed(edit) + 0.1 and after < WORTH_A_LOOK)


def _compatible(edits: Iterable[Edit]) -> list[Edit]:
    """The surest edits that are too far apart to bear on each other."""
    chosen: list[Edit] = []
    for edit in edits:
        if all(edit.start > other.end or other.start > edit.end for other in chosen):
            chosen.append(edit)
    return chosen
