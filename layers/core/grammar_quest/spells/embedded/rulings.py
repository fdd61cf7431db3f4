"""How a cast came out. A table does several things at once, so a ruling must show its tie to this cast."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from grammar_quest.spells.embedded.clauses import (
    MOST_WORDS,
    breaks_off,
    clauses,
    matched,
    opens_with,
    without_opening,
)
from grammar_quest.spells.embedded.cues import pattern, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word, heard

AT_ONCE = 6
"""The game master's sentences that count as the answer to a declaration."""
SOON = 14
"""Those within which a ruling needs no figure to be believed."""
SHORTEST_STEM = 4
STEM = 5
"""Words that agree in this many letters are taken for the same."""
ENOUGH_WORDS = 7
"""A passage this long makes sense without the clause before it."""


@dataclass(frozen=True)
class Hearing:
    """A declaration, and what was said until the table moved on."""

    declared: Mention
    thread: Sequence[Sentence]
    master: str | None
    is_homebrew: bool

    def ruling(self, *, has_aim: bool) -> list[Word]:
        """The surest first. A doubtful ruling is only better than nothing at all."""
        sure = chain(self._typed_answer(), self._amounts(), self._verdicts(), self._results(SOON))
        doubtful = () if has_aim else chain(self._results(len(self.thread)), self._hints())
        return next(filter(None, chain(sure, doubtful)), [])

    def _statements(self, *speakers: str | None) -> list[Sentence]:
        return [
            each
            for each in self.thread
            if not each.is_question and (self.master is None or each.speaker in (self.master, *speakers))
        ]

    def _typed_answer(self) -> Iterator[list[Word]]:
        """In a typed game nobody talks across a turn, so the next line answers it."""
        for sentence in self._statements()[:1]:
            is_typed = self.declared.segment.start_seconds is None or sentence.speaker == "Narrator"
            if is_typed and sentence is self.thread[0] and not sign("table talk").search(sentence.heard):
                yield sentence.words[:MOST_WORDS]

    def _amounts(self) -> Iterator[list[Word]]:
        """Casters roll their own dice, and often say what they come to. The game master's figure is final."""
        spell, caster = self.declared.spell, self.declared.sentence.speaker
        candidates = self._statements() + self._statements(caster)
        if spell in rules().healing:
            amount, foreign = "an amount healed", "damage "
        elif kinds := rules().harms(spell):
            amount, foreign = "an amount of damage", f"(?!{'|'.join(kinds)})HARM damage "
        elif self.is_homebrew:
            amount, foreign, candidates = "an amount of damage", "heal", self._statements()[:1]
        else:
            return
        for sentence in candidates:
            hurts_caster = caster != self.master and sign("you are hurt").search(sentence.heard)
            if not hurts_caster and not pattern(foreign).search(sentence.heard):
                yield passage(sentence, rules().signs[amount])

    def _verdicts(self) -> Iterator[list[Word]]:
        can_be_resisted = self.declared.spell in rules().resisted or rules().harms(self.declared.spell)
        for sentence in self._statements()[:SOON]:
            yield passage(sentence, rules().signs["a failed spell"])
        for sentence in reversed(self._statements()[:SOON] if can_be_resisted else []):
            yield passage(sentence, rules().signs["a saving throw"])

    def _results(self, within: int) -> Iterator[list[Word]]:
        for sentence in self._statements()[:within]:
            for result in rules().results.values():
                if self.declared.spell in result.of and sign("a full sentence").search(sentence.heard):
                    yield passage(sentence, result.pattern)

    def _hints(self) -> Iterator[list[Word]]:
        """A change told in the words of the spell's name or of magic, or else the dice that were rolled."""
        names = [word.heard[:STEM] for word in self.declared.name if len(word.heard) >= SHORTEST_STEM]
        ties = [(rf"{name}\w* ", SOON) for name in names] + [(rules().signs["magic at work"], AT_ONCE)]
        for tie, within in ties:
            passages = (passage(sentence, tie) for sentence in self._statements()[:within])
            yield from (words for words in passages if sign("a change").search(heard(words)))
        if rules().has_amount(self.declared.spell):
            for sentence in self._statements(self.declared.sentence.speaker):
                yield matched("its dice", sentence.words)


def passage(sentence: Sentence, tie: str) -> list[Word]:
    """The clause that has the tie, with as much of its sentence around it as is free of table talk."""
    if not pattern(tie).search(sentence.heard):
        return []
    parts = clauses(sentence.words)
    at = next((at for at, part in enumerate(parts) if pattern(tie).search(heard(part))), None)
    if at is None or not _fits([], parts[at][:MOST_WORDS]):
        return []
    words = parts[at][:MOST_WORDS]
    for part in reversed(parts[:at]):
        if len(words) >= ENOUGH_WORDS or not _fits(words, part):
            break
        words = part + words
    for part in parts[at + 1 :]:
        if not _fits(words, part):
            break
        words = words + part
    words = without_opening("a false start", words)
    is_preamble = opens_with("a preamble", words) and len(clauses(words)) == 1
    return [] if is_preamble else words


def _fits(words: list[Word], part: list[Word]) -> bool:
    is_talk = breaks_off(part) or sign("table talk").search(heard(part))
    return len(words) + len(part) <= MOST_WORDS and not is_talk
