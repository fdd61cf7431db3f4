"""What the dice of a cast came to, where the table only calls out numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from grammar_quest.spells.embedded.accounts import Account
from grammar_quest.spells.embedded.aftermath import Aftermath, Remark
from grammar_quest.spells.embedded.figures import figure_in, value_of
from grammar_quest.spells.embedded.mentions import Sentence
from grammar_quest.spells.embedded.signs import sign

COUNTING = 20
"""The sentences for which a table waits for a sum."""
CORRECTIONS = 9
"""The sentences within which a second figure for damage or healing replaces the first."""
SECOND_THOUGHTS = 5
"""The sentences within which a sum may still be added to or put right."""


class _Sum(NamedTuple):
    figure: int
    remark: Remark
    is_named: bool
    """As damage or healing, and not only called out."""


def rolled(cast: Aftermath) -> Account | None:
    total = _total(cast)
    return total and _told(total, cast)


def plainly_rolled(cast: Aftermath) -> Account | None:
    """A roll that is the only number in the talk."""
    if not (total := _total(cast)):
        return None
    until = total.remark.distance + CORRECTIONS
    said = (each.sentence for each in cast.own[1:] if each.is_first_hand and each.distance <= until)
    return _told(total, cast) if cast.lore.is_known and _numbers_in(said) <= {total.figure} else None


def to_be_rolled(cast: Aftermath) -> Account | None:
    for remark in cast.own if cast.lore.has_amount else ():
        dice = sign("its dice").search(remark.sentence.heard)
        if dice and remark.is_first_hand:
            text = "Heals {} hit points." if cast.lore.heals else "Deals {} damage."
            return Account(text.format(dice[0].strip()), remark.sentence.words)
    return None


def _told(total: _Sum, cast: Aftermath) -> Account:
    text = "Heals {} hit points." if cast.lore.heals else "The roll for damage is {}."
    return Account(text.format(total.figure), total.remark.sentence.words)


def _total(cast: Aftermath) -> _Sum | None:
    """Casters count their dice aloud, so it is the last number, or the last in the run that names one."""
    sums = list(_sums(cast)) if cast.lore.has_amount else []
    named = [each for each in sums if each.is_named]
    together = [each for each in named if 0 <= each.remark.distance - named[0].remark.distance <= CORRECTIONS]
    total = next(reversed(together or sums), None)
    return total if total and _stands(total, cast) else None


def _stands(total: _Sum, cast: Aftermath) -> bool:
    """No other number follows it or, if it is named for what it is, no greater one from the same mouth."""
    at = next(at for at, remark in enumerate(cast.own) if remark is total.remark)
    later = [each.sentence for each in cast.own[at + 1 :][:SECOND_THOUGHTS] if each.is_first_hand]
    later = [each for each in later if not each.is_a_story or each.speaker == cast.player]
    speaker = total.remark.sentence.speaker
    if total.is_named:
        own = (each for each in (total.remark.sentence, *later) if each.speaker == speaker)
        return max(_numbers_in(own), default=0) <= total.figure
    rivals = {each.figure for each in _sums(cast) if each.remark.sentence.speaker != speaker}
    return _numbers_in(later) <= {total.figure} and (not rivals or total.figure in rivals)


def _numbers_in(sentences: Iterable[Sentence]) -> set[int]:
    return {
        value_of(found["figure"]) for each in sentences for found in sign("a number").finditer(each.heard)
    }


@dataclass
class _Ear:
    """Follows which roll the table is waiting for."""

    patience: int
    least: int = 1
    """No sum is smaller than the dice allow."""
    awaits_another: bool = False
    another: int | None = None
    """The DC or the attack roll, which the game master may well repeat."""

    def sum_in(self, sentence: Sentence) -> int | None:
        self.patience -= 1
        if sentence.shows("the dice are called"):
            self.patience, self.awaits_another = COUNTING, False
            if dice := sign("its dice").search(sentence.heard):
                self.least = int(dice["count"]) + (value_of(dice["bonus"]) if dice["bonus"] else 0)
            if sentence.heard.endswith(" plus "):
                self.awaits_another = True
                return None
        elif sentence.shows("another roll"):
            self.awaits_another = True
        if self.awaits_another:
            if sentence.shows("an ordinal"):
                self.awaits_another = False
            elif number := sign("a number").search(sentence.heard):
                self.awaits_another, self.another = False, value_of(number["figure"])
            return None
        roll = sign("a bare roll").search(sentence.heard)
        if not roll or sentence.is_question or (self.patience < 0 and not sentence.shows("a total")):
            return None
        figure = value_of(roll["figure"])
        return figure if figure >= self.least and figure != self.another else None


def _sums(cast: Aftermath) -> Iterator[_Sum]:
    """Healing needs no other roll first, and is often rolled by the one who gets it."""
    ear = _Ear(patience=COUNTING if cast.lore.heals else 0, least=3 if cast.lore.heals else 1)
    interruption = "a check or an attack is called" if cast.lore.heals else "a check is called"
    has_begun = False
    for remark in cast.own:
        sentence = remark.sentence
        if remark.by_master and (has_begun or cast.lore.heals) and sentence.shows(interruption):
            return
        bare, named = ear.sum_in(sentence), figure_in(remark, cast)
        figure = named or bare
        if figure and (remark.is_first_hand or (cast.lore.heals and not has_begun)):
            has_begun = True
            yield _Sum(figure, remark, bool(named))
        elif has_begun and remark.by_master and sentence.is_a_story:
            return  # The dice have been counted.
