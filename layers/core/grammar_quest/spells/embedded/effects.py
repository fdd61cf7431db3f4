"""What a spell did, in the table's own words: what the caster meant by it, and how it came out."""

import re
from collections.abc import Sequence, Set
from typing import NamedTuple

from grammar_quest.spells.embedded.aims import aim_of
from grammar_quest.spells.embedded.clues import NEARBY, Clues
from grammar_quest.spells.embedded.cues import answers, context, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word, mentions_in, quoted
from grammar_quest.spells.embedded.rulings import Hearing
from grammar_quest.spells.extractor import Request
from grammar_quest.spells.words import shortened

UNTOLD = "No effect was found in the lines that follow."
RULING_SECONDS = 150
REACTION_SENTENCES = 10
LONGEST_QUOTE = 280

_LOOSE_END = re.compile(r"(?:,? (?:and|but|so|the)\.?)*[\s,;:\"–—-]*$")


class Effect(NamedTuple):
    text: str
    words: list[Word]
    """Those that it rests on."""


def effect_of(
    named: Sequence[Mention], sentences: Sequence[Sentence], request: Request, stops: Set[int]
) -> Effect:
    """`named` is the declaration, then each time that the table comes back to the spell after a digression.

    `stops` are the numbers of the sentences that declare other casts.
    """
    declared, master = named[0], request.party.game_master
    threads = [_thread(mention, sentences, stops) for mention in named]
    returns = [mention.sentence_number for mention in named[1:]]
    talk = [sentences[number] for number in sorted(set(returns).union(*threads))]
    hearing = Hearing(declared, talk, master, is_homebrew=not request.catalog.is_in_srd(declared.spell))
    aim = _countered(declared, sentences, request) or _quotation(
        aim_of(named, [sentences[number] for number in threads[0]], master)
    )
    ruling = _quotation(hearing.ruling(has_aim=aim is not None))
    if aim and ruling and any(word is aim.words[0] for word in ruling.words):
        aim = None
    parts = [part for part in (aim, ruling) if part]
    if parts:
        return Effect(" ".join(part.text for part in parts), [word for part in parts for word in part.words])
    at = declared.sentence_number
    clues = Clues(declared, sentences[max(at - NEARBY, 0) : at], talk, master)
    return _quotation(clues.best()) or _healing_roll(declared, talk) or Effect(UNTOLD, [])


def _healing_roll(declared: Mention, talk: Sequence[Sentence]) -> Effect | None:
    """Healing needs no roll to hit, so the last bare number from the caster is the amount."""
    if declared.spell not in rules().healing:
        return None
    for sentence in reversed(talk[:NEARBY]):
        roll = sign("a bare roll").search(sentence.heard)
        if roll and sentence.speaker == declared.sentence.speaker and not sentence.is_question:
            return Effect(f"The roll for healing was {roll[1]}.", sentence.words)
    return None


def _thread(mention: Mention, sentences: Sequence[Sentence], stops: Set[int]) -> range:
    """The numbers of the sentences that follow it, until the table moves on."""
    first = mention.sentence_number + 1
    following = answers(mention, sentences, RULING_SECONDS)
    for number, sentence in enumerate(following, first):
        if number in stops or sign("the turn passes").search(sentence.heard):
            return range(first, number)
    return range(first, first + len(following))


def _countered(declared: Mention, sentences: Sequence[Sentence], request: Request) -> Effect | None:
    """Counterspell is the one spell whose target is named by someone else, and usually before it."""
    if declared.spell != "Counterspell":
        return None
    at = declared.sentence_number
    before = list(mentions_in(sentences[max(at - REACTION_SENTENCES, 0) : at], request.catalog))
    after = mentions_in(sentences[at + 1 : at + 1 + REACTION_SENTENCES], request.catalog)
    for other in (*reversed(before), *(each for each in after if each.spell != declared.spell)):
        is_cast = sign("it is being cast").search(context(other))
        if is_cast and other.sentence.speaker != declared.sentence.speaker:
            return Effect(f"Counterspell against {other.spell}.", other.name)
    return None


def _quotation(words: list[Word]) -> Effect | None:
    text = shortened(_LOOSE_END.sub("", quoted(words)), LONGEST_QUOTE)
    if not text:
        return None
    return Effect(text[0].upper() + text[1:] + ("" if text[-1] in ".!?…" else "."), words)
