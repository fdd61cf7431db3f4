"""Whether a cast took hold: a hit, a miss, or a spell that came to nothing."""

from grammar_quest.spells.embedded import dice
from grammar_quest.spells.embedded.accounts import Account, quotation
from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.clauses import MOST_WORDS, passage
from grammar_quest.spells.embedded.mentions import Sentence, heard
from grammar_quest.spells.embedded.signs import pattern, sign


def failure(cast: Aftermath) -> Account | None:
    told = (
        passage(each.sentence.words, sign("a failed spell")) for each in cast.statements if each.by_master
    )
    said = (each for each in cast.mentions if each.speaker == cast.table.master)
    by_name = (each for each in said if each.shows("it fails by name") and not each.sentence.is_question)
    named = (passage(each.sentence.words, pattern(heard(each.name))) for each in by_name)
    return quotation(next(filter(None, told), [])) or quotation(next(named, []))


def miss(cast: Aftermath) -> Account | None:
    """A spell of several bolts has not missed while one of them hits."""
    verdicts = _verdicts_on_the_attack(cast)
    bolts = verdicts if cast.lore.is_volley else verdicts[:1]
    missed = bolts and not any(each.shows("a hit") for each in bolts)
    return Account("The attack misses.", verdicts[0].words) if missed else None


def hit(cast: Aftermath) -> Account | None:
    """Only the first verdict is sure to be on this cast, and a roll for damage says more than it does."""
    first = next(iter(_verdicts_on_the_attack(cast)), None)
    if first and first.shows("a hit") and not dice.rolled(cast):
        return Account("The attack hits.", first.words)
    return None


def _verdicts_on_the_attack(cast: Aftermath) -> list[Sentence]:
    """A caster's word is good for a miss, but not for a hit."""
    return [
        each.sentence
        for each in (cast.statements if cast.lore.is_attack else ())
        if each.sentence.shows("a miss") or (each.by_master and each.sentence.shows("a hit"))
    ]


def typed_answer(cast: Aftermath) -> Account | None:
    """In a typed game nobody talks across a turn, so the next line answers it."""
    for remark in cast.own[1:2]:
        sentence = remark.sentence
        is_typed = cast.table.is_typed or sentence.speaker == "Narrator"
        is_talk = sentence.is_question or sentence.shows("table talk") or sentence.shows("a bare nod")
        if is_typed and remark.by_master and not is_talk:
            return quotation(sentence.words[:MOST_WORDS])
    return None
