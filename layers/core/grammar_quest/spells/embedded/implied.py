"""What the talk around a cast suggests of its aim, where nobody says it."""

from itertools import chain

from grammar_quest.spells.embedded.accounts import Account, quotation
from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.aims import Aims
from grammar_quest.spells.embedded.clauses import (
    MOST_WORDS,
    clauses,
    onwards_from,
    to_the_point,
    without_opening,
)
from grammar_quest.spells.embedded.mentions import heard
from grammar_quest.spells.embedded.signs import sign

JUST_BEFORE = 4
SOON = 8
HAGGLING = 25


def approaches(cast: Aftermath) -> Aims:
    """In "I run over to Dorn and cast Cure Wounds", the target comes first."""
    lead_up = cast.declared.before(MOST_WORDS)
    verb = onwards_from("the verb to come", lead_up)
    recent = cast.lead_up[:JUST_BEFORE]
    own = [each.words for each in recent if each.speaker == cast.player and not each.is_question]
    for words in (lead_up[: len(lead_up) - len(verb)], *own):
        for name in ("an approach", "a purpose"):
            found = onwards_from(name, words[-MOST_WORDS:])
            yield quotation(to_the_point(without_opening("a false start", found)))


def lead_in(cast: Aftermath) -> Aims:
    """In "I give her a Healing Word", the declaration as a whole has the target."""
    declared = cast.declared
    *earlier, last = clauses(declared.before(MOST_WORDS) + declared.name)
    is_second_half = earlier and last[0].heard == "and"
    words = without_opening("a false start", earlier[-1] + last if is_second_half else last)
    is_named = not cast.lore.harms and cast.table.names.appear_in(words[1 : -len(declared.name)])
    has_target = is_named or sign("a touch").search(heard(words))
    if has_target and cast.declared.speaker == cast.player:
        yield quotation(words)


def attacks(cast: Aftermath) -> Aims:
    for remark in cast.remarks if cast.lore.is_rider else ():
        attack = clauses(onwards_from("an attack", remark.sentence.words)[:MOST_WORDS])
        if attack and remark.by_caster and remark.distance <= HAGGLING:
            yield quotation(attack[0], after=f"{cast.declared.written}, for this attack: ")


def patients(cast: Aftermath) -> Aims:
    """Someone who has just said how hurt they are, or who gives thanks."""
    before = (each for each in cast.lead_up[:JUST_BEFORE] if each.shows("I am hurt"))
    after = (each.sentence for each in cast.own[1 : 1 + SOON] if each.sentence.shows("thanks"))
    for sentence in chain(after, before) if cast.lore.heals else ():
        if (speaker := sentence.speaker) and speaker != cast.player and cast.table.is_player(speaker):
            patient = cast.table.party.character_of(speaker)
            yield Account(f"{cast.declared.spell} on {patient}.", sentence.words)
