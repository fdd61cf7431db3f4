"""What the caster meant by a spell: its target, its place or its purpose."""

from collections.abc import Iterator
from itertools import takewhile

from grammar_quest.spells.embedded.accounts import Account, quotation
from grammar_quest.spells.embedded.aftermath import Aftermath
from grammar_quest.spells.embedded.clauses import (
    MOST_WORDS,
    clauses,
    onwards_from,
    opens_with,
    plainly,
    to_the_point,
    without_opening,
)
from grammar_quest.spells.embedded.mentions import Mention, Word, heard
from grammar_quest.spells.embedded.signs import sign

AFTERTHOUGHTS = 8
"""The sentences within which a caster may still be adding to the declaration."""
SCRAPS = 2

Aims = Iterator[Account | None]


def rest_of_the_declaration(cast: Aftermath) -> Aims:
    """Whatever the caster says straight after the name, though nothing shows it to be an aim."""
    rest = to_the_point(cast.declared.after(MOST_WORDS)) if cast.declared.speaker == cast.player else []
    yield _named(cast.declared, rest)


def corrected(cast: Aftermath) -> Aims:
    """In "I cast Haste on Dorn. No, on Wren"."""
    for remark in cast.own[1 : 1 + AFTERTHOUGHTS]:
        words = plainly(remark.sentence)
        if remark.by_caster and not remark.sentence.is_question and remark.sentence.shows("another target"):
            yield _added(cast, to_the_point(onwards_from("a place", words)))


def declared(cast: Aftermath) -> Aims:
    """In "I cast Haste on Dorn" and "I cast Haste, oh wait, yes, on Dorn"."""
    rest = cast.declared.after(MOST_WORDS)
    point = to_the_point(rest)
    if opens_with("a target", point) or (cast.declared.speaker == cast.player and _is_aimed(point, cast)):
        yield _named(cast.declared, point)
    for clause in takewhile(lambda each: not sign("another action").search(heard(each)), clauses(rest)[1:]):
        if opens_with("an aim", clause):
            yield _added(cast, to_the_point(clause))


def _is_aimed(words: list[Word], cast: Aftermath) -> bool:
    """A thing is a target only where no pause parts it from the name."""
    return (
        bool(sign("whom or what for").search(heard(words)))
        or cast.table.names.appear_in(words)
        or (opens_with("a thing", words) and "," not in cast.declared.name[-1].written)
        or (opens_with("a further step", words) and not cast.lore.is_quiet)
    )


def answered(cast: Aftermath) -> Aims:
    """Someone asks "On yourself?" and the caster agrees, or asks "On whom?" and is told."""
    for asked, answer in cast.exchanges():
        if asked.distance > AFTERTHOUGHTS:
            continue
        question, reply = plainly(asked.sentence), plainly(answer.sentence)
        if asked.sentence.shows("where or whom") and not answer.sentence.is_question:
            yield _added(cast, to_the_point(reply))
        elif opens_with("a proposed aim", question) and opens_with("assent", answer.sentence.words):
            proposal = _added(cast, to_the_point(question))
            yield proposal and proposal._replace(words=proposal.words + answer.sentence.words[:1])


def afterthoughts(cast: Aftermath) -> Aims:
    """A scrap such as "On the left." needs to come at once, and a whole sentence need not."""
    own = (each for each in cast.own if each.by_caster and 0 < each.distance <= AFTERTHOUGHTS)
    for at, remark in enumerate(each for each in own if not each.sentence.is_question):
        words = without_opening("bookkeeping", plainly(remark.sentence))
        if at < SCRAPS and opens_with("an aim", words):
            yield _added(cast, to_the_point(words))
        elif opens_with("a placing", words) or opens_with("a purpose", words):
            yield quotation(to_the_point(without_opening("a run-up", words)))


def restated(cast: Aftermath) -> Aims:
    """Any other mention may say on whom, as "Can I cast Haste on Dorn?" does."""
    for mention in cast.mentions:
        rest = to_the_point(mention.after(MOST_WORDS))
        if mention is cast.declared or mention.speaker not in (cast.player, cast.table.master):
            continue
        if mention.shows("the name is a subject"):
            continue
        is_verb = mention.shows("the name is a verb") and opens_with("an object", rest)
        goes_on = mention.speaker == cast.player and mention.shows("I act") and _is_aimed(rest, cast)
        if is_verb or goes_on or opens_with("a target", rest) or mention.shows("it is in place"):
            yield _named(mention, rest)


def _named(mention: Mention, rest: list[Word]) -> Account | None:
    return quotation(mention.name + rest) if rest else None


def _added(cast: Aftermath, words: list[Word]) -> Account | None:
    """What is said apart from the name gets the name before it."""
    return quotation(words, after=cast.declared.written + (" " if opens_with("an aim", words) else ": "))
