"""One chunk of a transcript, prepared for the rules: its sentences, its spells' names and its speakers."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from grammar_quest.spells.catalog import Catalog
from grammar_quest.spells.embedded.lore import HOMEBREW, Lore, lore_of
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word
from grammar_quest.spells.embedded.names import Names
from grammar_quest.spells.roster import Party

TURN_REACH = 60
FEWEST_NODS = 5
SENTENCES_A_NOD = 10

_CHORUS = {"and", "&", "all"}


@dataclass(frozen=True)
class Table:
    sentences: Sequence[Sentence]
    mentions: Sequence[Mention]
    party: Party
    catalog: Catalog

    @property
    def master(self) -> str | None:
        return self.party.game_master

    @cached_property
    def names(self) -> Names:
        return Names(self.sentences, self.mentions)

    @cached_property
    def is_typed(self) -> bool:
        """Whether the game was typed. A log was, unless it is full of "Okay" and "Oh, no", as speech is."""
        segments = [each.words[0].segment for each in self.sentences]
        if all(each.medium == "chat" for each in segments):
            return True
        nods = sum(len(each.words) <= 2 for each in self.sentences)
        is_spoken = nods >= max(FEWEST_NODS, len(self.sentences) / SENTENCES_A_NOD)
        is_recorded = any(each.medium == "recording" and each.start_seconds is not None for each in segments)
        return not (is_spoken or is_recorded)

    def before(self, mention: Mention, most: int) -> Sequence[Sentence]:
        """The sentences before the mention, the nearest first."""
        return self.sentences[max(mention.sentence_number - most, 0) : mention.sentence_number][::-1]

    def after(self, mention: Mention, most: int) -> Sequence[Sentence]:
        return self.sentences[mention.sentence_number + 1 : mention.sentence_number + 1 + most]

    def number_of(self, word: Word) -> int:
        """The number of the sentence that the word is in."""
        first = bisect_left(
            self.sentences, word.segment.number, key=lambda each: each.words[-1].segment.number
        )
        return next(n for n in count(first) if any(each is word for each in self.sentences[n].words))

    def may_be_masters(self, sentence: Sentence) -> bool:
        return self.master in (None, sentence.speaker)

    def lore(self, spell: str) -> Lore:
        return lore_of(spell) if self.catalog.is_in_srd(spell) else HOMEBREW

    def on_turn(self, mention: Mention) -> str | None:
        """Whose turn it is: the first player to speak since the game master last passed the turn on."""
        since = [mention.sentence]
        for sentence in self.before(mention, TURN_REACH):
            if sentence.speaker == self.master and sentence.shows("the turn passes"):
                return self.first_player(reversed(since))
            since.append(sentence)
        return None

    def first_player(self, sentences: Iterable[Sentence]) -> str | None:
        speakers = (each.speaker for each in sentences)
        return next((name for name in speakers if name and self.is_player(name)), None)

    def is_player(self, name: str) -> bool:
        """Whether it names one player, and not the game master or a chorus ("ALL", "Ana and Bo")."""
        return name != self.master and _CHORUS.isdisjoint(name.lower().split())
