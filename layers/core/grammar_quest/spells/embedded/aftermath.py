"""The talk that belongs to one cast. A table does several things at once, so little of it is sure to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

from grammar_quest.spells.embedded.cues import answers
from grammar_quest.spells.embedded.lore import Lore
from grammar_quest.spells.embedded.mentions import Mention, Sentence
from grammar_quest.spells.embedded.signs import SHORTEST_STEM, stems
from grammar_quest.spells.embedded.table import Table

RULING_SECONDS = 150
VERDICT_REACH = 28
"""The first-hand sentences within which a verdict is taken to be on this cast."""
LEAD_UP = 12
"""The sentences before a declaration that may be about it."""


@dataclass(frozen=True)
class Remark:
    sentence: Sentence
    by_master: bool
    """Where the transcript names no speakers, any of them may be the game master."""
    by_caster: bool
    distance: int
    """In sentences, since the spell was last named."""
    is_shared: bool
    """Something else has been declared meanwhile, and it may be about that."""

    @property
    def is_first_hand(self) -> bool:
        return self.by_master or self.by_caster


@dataclass(frozen=True)
class Aftermath:
    declared: Mention
    player: str | None
    """Who speaks for the caster."""
    mentions: Sequence[Mention]
    """All the talk of this cast by name, in order."""
    table: Table
    declarations: Mapping[int, Mention]
    """Those of all casts, by the number of their sentence."""

    @cached_property
    def lore(self) -> Lore:
        return self.table.lore(self.declared.spell)

    @cached_property
    def results(self) -> re.Pattern[str]:
        """The words of the spell's lore and of its name."""
        name = self.declared.name
        own = [word.heard for word in name if len(word.heard) >= SHORTEST_STEM]
        return stems((*self.lore.told, *own) or (name[0].heard,))

    @cached_property
    def lead_up(self) -> Sequence[Sentence]:
        """What was said since the last cast, the nearest first."""
        at = self.declared.sentence_number
        since = max((number + 1 for number in self.declarations if number < at), default=0)
        return self.table.before(self.declared, min(LEAD_UP, at - since))

    @cached_property
    def remarks(self) -> list[Remark]:
        """From the declaration, and each return to it by the caster or the master, until they move on."""
        first = self.declared.sentence_number
        returns = {
            each.sentence_number: each
            for each in self.mentions
            if each.sentence_number > first and each.speaker in (self.player, self.table.master)
        }
        starts = [self.declared, *returns.values()]
        ends = [*returns, len(self.table.sentences)]
        return list(chain.from_iterable(map(self._thread, starts, ends)))

    @cached_property
    def own(self) -> list[Remark]:
        return [remark for remark in self.remarks if not remark.is_shared]

    @cached_property
    def statements(self) -> list[Remark]:
        """What the game master and the caster go on to say for a fact."""
        said = [each for each in self.own[1:] if each.is_first_hand][:VERDICT_REACH]
        return [
            each for each in said if not (each.sentence.is_question or each.sentence.shows("a supposition"))
        ]

    def exchanges(self) -> Iterator[tuple[Remark, Remark]]:
        """Each question from someone else that the caster answers."""
        for asked, answer in pairwise(self.own):
            if asked.sentence.is_question and not asked.by_caster and answer.by_caster:
                yield asked, answer

    def _thread(self, start: Mention, end: int) -> Iterator[Remark]:
        first = start.sentence_number
        thread = [start.sentence, *answers(start, self.table, RULING_SECONDS)][: end - first]
        is_shared = False
        for number, sentence in enumerate(thread, first):
            by_master, by_caster = self.table.may_be_masters(sentence), sentence.speaker == self.player
            if number > first:
                if self._has_rival(number) or (by_master and sentence.shows("the turn passes")):
                    return
                is_shared = is_shared or number in self._digressions or self._moves_on(sentence)
            yield Remark(sentence, by_master, by_caster, number - first, is_shared)

    def _moves_on(self, sentence: Sentence) -> bool:
        by_master, by_caster = self.table.may_be_masters(sentence), sentence.speaker == self.player
        if not (by_master or by_caster):
            return not sentence.is_question and sentence.shows("another player acts") and self.lore.harms
        return (by_caster and sentence.shows("the caster moves on")) or (
            by_master and (sentence.shows("something else begins") or self._is_a_call(sentence))
        )

    def _is_a_call(self, sentence: Sentence) -> bool:
        """A name and no more, as in "Okay, Dorn, go"."""
        is_bare = sentence.shows("a word alone") and not sentence.is_question
        return is_bare and self.table.names.appear_in(sentence.words)

    def _has_rival(self, number: int) -> bool:
        """Whether that sentence declares a spell whose result could not be told from this one's."""
        if (other := self.declarations.get(number)) is None:
            return False
        return other.spell == self.declared.spell or self.lore.rivals(self.table.lore(other.spell))

    @cached_property
    def _digressions(self) -> set[int]:
        """The sentences that declare other casts, or in which the caster weighs another spell with dice."""
        own = (each for each in self.table.mentions if each.speaker == self.player)
        others = (each for each in own if each.spell != self.declared.spell)
        weighed = (each.sentence_number for each in others if self.table.lore(each.spell).has_amount)
        return {*self.declarations, *weighed}
