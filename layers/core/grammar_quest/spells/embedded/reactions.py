"""Counterspell, the one spell whose target is someone else's, and usually said before it."""

from itertools import chain

from grammar_quest.spells.embedded.accounts import Account, quotation
from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.clauses import passage
from grammar_quest.spells.embedded.mentions import Mention
from grammar_quest.spells.embedded.signs import sign

COUNTERSPELL = "Counterspell"
JUST_BEFORE = 6
BEFORE = 15
AFTER = 25
"""The sentences around a Counterspell within which its target may be named."""


def countered_by(cast: Aftermath) -> Account | None:
    """The spell that a Counterspell answers or, where nobody names it, how its casting was told."""
    if cast.declared.spell != COUNTERSPELL:
        return None
    rivals = _rivals(cast)
    sure = (each for each in rivals if each.shows("it is being cast"))
    told = (each for each in cast.lead_up[:JUST_BEFORE] if each.speaker == cast.table.master != cast.player)
    castings = (passage(each.words, sign("a spell is coming")) for each in told if not each.is_question)
    accounts = chain(
        map(_against, sure),
        (quotation(words, after="Counterspell against this: ") for words in castings),
        (_against(each) for each in rivals if cast.table.lore(each.spell).is_resisted),
    )
    return next(filter(None, accounts), None)


def _rivals(cast: Aftermath) -> list[Mention]:
    """The spells that others name before it, the nearest first, and then those after."""
    at = cast.declared.sentence_number
    others = [each for each in cast.table.mentions if each.speaker != cast.player]
    before = [each for each in others if at - BEFORE <= each.sentence_number < at]
    before = [each for each in before if each.spell != COUNTERSPELL or each.shows("someone else acts")]
    after = [
        each for each in others if at < each.sentence_number <= at + AFTER and each.spell != COUNTERSPELL
    ]
    return [*reversed(before), *after]


def _against(rival: Mention) -> Account:
    return Account(f"Counterspell against {rival.spell}.", rival.name)


def too_weak(cast: Aftermath) -> Account | None:
    said = cast.own if cast.declared.spell == COUNTERSPELL else []
    verdicts = (each.sentence for each in said if each.by_master and not each.sentence.is_question)
    failures = (each for each in verdicts if each.shows("too weak") and not each.shows("a supposition"))
    return next((Account("It fails.", sentence.words) for sentence in failures), None)


def answer_to(cast: Aftermath) -> Account | None:
    """That someone meets this cast with a Counterspell."""
    at = cast.declared.sentence_number
    following = (cast.declarations[n] for n in range(at + 1, at + 1 + BEFORE) if n in cast.declarations)
    other = next(following, None)
    if other and other.spell == COUNTERSPELL and other.speaker != cast.player:
        return Account("It is met with a Counterspell.", other.name)
    return None
