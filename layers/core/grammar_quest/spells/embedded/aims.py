"""What the caster meant by a spell: its target, its place or its purpose."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from grammar_quest.spells.embedded.clauses import (
    MOST_WORDS,
    breaks_off,
    clauses,
    matched,
    opens_with,
    without_opening,
)
from grammar_quest.spells.embedded.cues import WORDS_BEFORE, context, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word

AFTERTHOUGHTS = 8
"""The sentences within which a caster may still be adding to the declaration."""
HAGGLING = 25


def aim_of(named: Sequence[Mention], thread: Sequence[Sentence], master: str | None) -> list[Word]:
    """`named` is the declaration and the later talk of its spell, and `thread` follows the declaration."""
    return next(filter(None, _aims(named, thread, master)), [])


def _aims(named: Sequence[Mention], thread: Sequence[Sentence], master: str | None) -> Iterator[list[Word]]:
    """The surest first."""
    declared, *later = named
    if rest := to_the_point(declared.after(MOST_WORDS)):
        yield declared.name + rest
    yield _lead_up(declared)
    yield from _afterthoughts(declared, thread, master)
    for mention in later:
        rest = to_the_point(mention.after(MOST_WORDS))
        has_target = opens_with("a target", rest) or sign("the name is a verb").search(context(mention))
        if rest and has_target and mention.sentence.speaker in (declared.sentence.speaker, master):
            yield mention.name + rest
    if not rules().has_amount(declared.spell):
        yield from _wishes(declared, thread)


def _lead_up(declared: Mention) -> list[Word]:
    """In "I touch Dorn and cast Bless", the target comes first."""
    approach = matched("an approach", declared.before(WORDS_BEFORE))
    return approach + declared.name if approach else []


def _afterthoughts(declared: Mention, thread: Sequence[Sentence], master: str | None) -> Iterator[list[Word]]:
    speaker = declared.sentence.speaker
    is_open_ended = not rules().has_amount(declared.spell)
    for previous, sentence in pairwise([declared.sentence, *thread[:AFTERTHOUGHTS]]):
        if sentence.speaker != speaker:
            continue
        words = without_opening("a false start", sentence.words[:MOST_WORDS])
        if opens_with("another action", words):
            return
        was_asked = previous.speaker == master and previous.is_question
        answers = was_asked and sign("where or whom").search(previous.heard)
        goes_on = previous is declared.sentence and is_open_ended and opens_with("a deed", words)
        if (answers or goes_on or opens_with("an aim", words)) and not sentence.is_question:
            yield to_the_point(words)


def _wishes(declared: Mention, thread: Sequence[Sentence]) -> Iterator[list[Word]]:
    """A spell that can do many things is often settled only after some haggling."""
    for sentence in thread[:HAGGLING]:
        words = without_opening("a false start", sentence.words[:MOST_WORDS])
        if sentence.speaker == declared.sentence.speaker and opens_with("a wish", words):
            yield to_the_point(without_opening("a run-up", words))


def to_the_point(words: list[Word]) -> list[Word]:
    """Without the bookkeeping, and up to the first aside. Empty if that leaves nothing to tell."""
    kept: list[Word] = []
    for clause in clauses(without_opening("bookkeeping", words)):
        told = _tells(kept)
        if opens_with("an aside", clause) or (told and opens_with("a further deed", clause)):
            break
        if _tells(without_opening("bookkeeping", clause)):
            kept += clause
        if breaks_off(clause) and _tells(kept):
            break
    return kept if _tells(kept) else []


def _tells(words: Sequence[Word]) -> bool:
    return any(word.heard not in rules().empty_words for word in words)
