"""Everything that might be reported as a cast's effect: what the rules read, and what was simply said."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from grammar_quest.spells.embedded import aims, dice, figures, implied, reactions, rulings, saves
from grammar_quest.spells.embedded.accounts import Account, quotation
from grammar_quest.spells.embedded.aftermath import Aftermath, Remark
from grammar_quest.spells.embedded.clauses import passages
from grammar_quest.spells.embedded.mentions import Sentence

FEWEST_WORDS = 3
JUST_BEFORE = 3
FURTHEST = 35
FURTHEST_SHARED = 10
"""The sentences after a spell's name that may be quoted. Fewer, once something else has begun."""


class Kind(StrEnum):
    AIM = "aim"
    RULING = "ruling"
    DECLARATION = "declaration"
    MASTERS_WORD = "master's word"
    CASTERS_WORD = "caster's word"
    ANYONES_WORD = "anyone's word"
    """Of a transcript that names no speakers."""


class Draft(NamedTuple):
    account: Account
    kind: Kind
    source: str
    sentence_number: int

    @property
    def is_aim(self) -> bool:
        return self.kind in (Kind.AIM, Kind.DECLARATION)

    def repeats(self, other: "Draft") -> bool:
        """Two aims, or a ruling and the sentence that it was read from, say one thing twice."""
        shares_words = not {*map(id, self.account.words)}.isdisjoint(map(id, other.account.words))
        return shares_words or (self.is_aim and other.is_aim)


_Found = tuple[Kind, str, Account | None]

_DECLARED, _TRUSTED = "a declared aim", "a trusted rule"
_AIMS: dict[str, Callable[[Aftermath], Iterable[Account | None]]] = {
    _DECLARED: aims.declared,
    "an answer": aims.answered,
    "an afterthought": aims.afterthoughts,
    "a restated aim": aims.restated,
    "the rest of the declaration": aims.rest_of_the_declaration,
    "a lead-in": implied.lead_in,
    "an approach": implied.approaches,
    "the attack it rides on": implied.attacks,
    "a patient": implied.patients,
}
_RULINGS = {
    "a roll": dice.rolled,
    "the dice to roll": dice.to_be_rolled,
    "a hit": rulings.hit,
    "a miss": rulings.miss,
    "a saving throw": saves.outcome,
}
# These are seldom wrong, or too seldom needed to be weighed. Only the first that applies is drafted.
_TRUSTED_RULINGS = (
    rulings.typed_answer,
    reactions.answer_to,
    reactions.too_weak,
    figures.ruled,
    rulings.failure,
    dice.plainly_rolled,
    figures.added,
)


def drafts_of(cast: Aftermath) -> list[Draft]:
    """The whole declaration is a draft only where no rule has cut the aim out of it."""
    aimed = ((Kind.AIM, source, each) for source, read in _AIMS.items() for each in read(cast))
    ruled = ((Kind.RULING, source, read(cast)) for source, read in _RULINGS.items())
    drafts = _distinct((*aimed, *ruled, *_sentences(cast)), cast)
    is_cut_out = any(each.source == _DECLARED for each in drafts)
    return [each for each in drafts if not (is_cut_out and each.kind is Kind.DECLARATION)]


def trusted_drafts_of(cast: Aftermath) -> list[Draft]:
    """An aim and a ruling at most, which are not weighed."""
    aim = next(filter(None, (reactions.countered_by(cast), *aims.corrected(cast))), None)
    ruling = next(filter(None, (read(cast) for read in _TRUSTED_RULINGS)), None)
    return _distinct([(Kind.AIM, _TRUSTED, aim), (Kind.RULING, _TRUSTED, ruling)], cast)


def _distinct(found: Iterable[_Found], cast: Aftermath) -> list[Draft]:
    """Where two have one text, the first stands for both."""
    drafts: dict[str, Draft] = {}
    for kind, source, account in found:
        if account and account.text not in drafts:
            drafts[account.text] = Draft(account, kind, source, cast.table.number_of(account.words[-1]))
    return list(drafts.values())


def _sentences(cast: Aftermath) -> Iterator[_Found]:
    after = (each.sentence for each in cast.remarks if _may_be_about_it(each, cast))
    for sentence in (*after, *cast.lead_up[:JUST_BEFORE], *(each.sentence for each in cast.mentions)):
        if not (voice := _voice(sentence, cast)):
            continue
        for at, words in enumerate(passages(sentence)):
            if len(words) >= FEWEST_WORDS:
                declares = any(word is cast.declared.name[0] for word in words)
                source = "later in a sentence" if at else "a sentence"
                yield Kind.DECLARATION if declares else voice, source, quotation(words)


def _may_be_about_it(remark: Remark, cast: Aftermath) -> bool:
    """In a fight there is always damage nearby, and it looks so much like an effect."""
    if remark.distance > (FURTHEST_SHARED if remark.is_shared else FURTHEST):
        return False
    tells_of_damage = remark.distance > 0 and remark.sentence.shows("a figure of damage")
    return not tells_of_damage or figures.figure_in(remark, cast) is not None


def _voice(sentence: Sentence, cast: Aftermath) -> Kind | None:
    """Questions, conditions and the other players' remarks are not quoted."""
    declares = sentence is cast.declared.sentence
    if (sentence.is_question or sentence.shows("a condition")) and not declares:
        return None
    if sentence.speaker is None:
        return Kind.ANYONES_WORD
    if sentence.speaker == cast.player != cast.table.master:
        return Kind.CASTERS_WORD
    if cast.table.may_be_masters(sentence):
        return Kind.MASTERS_WORD
    return Kind.CASTERS_WORD if declares else None
