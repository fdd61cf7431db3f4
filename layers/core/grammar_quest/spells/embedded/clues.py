"""The looser evidence of an effect, for a cast that has neither a plain aim nor a ruling."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from grammar_quest.spells.embedded.aims import to_the_point
from grammar_quest.spells.embedded.clauses import (
    MOST_WORDS,
    clauses,
    onwards_from,
    opens_with,
    without_opening,
)
from grammar_quest.spells.embedded.cues import pattern, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word, heard
from grammar_quest.spells.embedded.rulings import passage

NEARBY = 12
"""The sentences on either side of a declaration that may be about it."""
JUST_BEFORE = 4
FIRST_ANSWERS = 4
"""The game master's sentences in which a narration of the cast may begin."""
NARRATION_WORDS = 8


@dataclass(frozen=True)
class Clues:
    declared: Mention
    before: Sequence[Sentence]
    thread: Sequence[Sentence]
    master: str | None

    def best(self) -> list[Word]:
        aims = chain(self._agreed_aims(), self._purposes(), self._proposals(), self._approaches())
        return next(filter(None, chain(aims, self._narrations())), [])

    def _is_casters(self, sentence: Sentence) -> bool:
        return sentence.speaker == self.declared.sentence.speaker

    def _agreed_aims(self) -> Iterator[list[Word]]:
        """Someone asks "On yourself?" and the caster agrees, or asks "On whom?" and is told."""
        for asked, answer in pairwise(self.thread[:NEARBY]):
            if self._is_casters(asked) or not asked.is_question or not self._is_casters(answer):
                continue
            question = without_opening("a false start", asked.words[:MOST_WORDS])
            if opens_with("a proposed aim", question) and opens_with("assent", answer.words):
                yield question + answer.words[:1]
            elif sign("where or whom").search(asked.heard) and not answer.is_question:
                yield to_the_point(without_opening("a false start", answer.words[:MOST_WORDS]))

    def _purposes(self) -> Iterator[list[Word]]:
        """A target or a purpose that comes only after an aside."""
        own = [each.words for each in self.thread[:NEARBY] if self._is_casters(each) and not each.is_question]
        for words in (self.declared.after(MOST_WORDS), *own):
            if opens_with("another action", without_opening("a false start", words)):
                return
            yield to_the_point(onwards_from("a purpose", words[:MOST_WORDS]))
            for clause in clauses(words[:MOST_WORDS]):
                if opens_with("a proposed aim", clause):
                    yield to_the_point(clause)

    def _proposals(self) -> Iterator[list[Word]]:
        """After "Can I cast Haste on Dorn?", the declaration need not say on whom."""
        tie = f"({heard(self.declared.name)}|{rules().signs['casting it']})(?={rules().signs['a target']})"
        for sentence in filter(self._is_casters, (*self.thread[:NEARBY], *reversed(self.before))):
            if found := pattern(tie).search(sentence.heard):
                start = sentence.heard[: found.end()].count(" ")
                yield to_the_point(sentence.words[start : start + MOST_WORDS])

    def _approaches(self) -> Iterator[list[Word]]:
        """In "I run over to Dorn. I cast Cure Wounds", the target has a sentence of its own."""
        last = reversed(self.before[-JUST_BEFORE:])
        own = [each.words for each in last if self._is_casters(each) and not each.is_question]
        lead_up = self.declared.before(MOST_WORDS)
        verb = onwards_from("the verb to come", lead_up)
        for words in (lead_up[: len(lead_up) - len(verb)], *own):
            for name in ("a turn towards someone", "a purpose"):
                yield to_the_point(onwards_from(name, words[-MOST_WORDS:]))

    def _narrations(self) -> Iterator[list[Word]]:
        """The game master's first answers, where they tell of the casting or name the spell."""
        answers = [each for each in self.thread[:NEARBY] if each.speaker == self.master][:FIRST_ANSWERS]
        statements = [each for each in answers if not each.is_question]
        ties = (rules().signs["the casting is told"], heard(self.declared.name))
        for at, sentence in enumerate(statements):
            for tie in (tie for tie in ties if pattern(tie).search(sentence.heard)):
                words = passage(sentence, tie)
                if len(words) >= NARRATION_WORDS and not opens_with("a preamble", clauses(words)[-1]):
                    yield words
                # "You finish the spell." leaves what happens to the next sentence.
                for sequel in statements[at + 1 : at + 2]:
                    if sign("a full sentence").search(sequel.heard):
                        yield passage(sequel, rules().signs["a change"])
