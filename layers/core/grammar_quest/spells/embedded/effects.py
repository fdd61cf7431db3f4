"""What a spell did, in the table's own words: what the caster meant by it, and how it came out."""

import re
from collections.abc import Sequence, Set
from itertools import groupby
from typing import NamedTuple

from grammar_quest.spells.embedded.cues import answers, context, pattern, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word, heard, quoted
from grammar_quest.spells.extractor import Request
from grammar_quest.spells.words import shortened

UNTOLD = "No effect was found in the lines that follow."
RULING_SECONDS = 150
AFTERTHOUGHTS = 4
"""The sentences within which a caster may still be adding to the declaration."""
MOST_WORDS = 40
LONGEST_QUOTE = 280
STEM = 5
"""Words that agree in this many letters are taken for the same."""
LATER_IS_LESS_LIKELY = 0.05
AFTER_A_DIGRESSION = 10
"""Counts as this many changes of speaker."""
CONVINCING = 3.2
PLAUSIBLE = 1.6

_LOOSE_END = re.compile(r",? (?:and|but|so)\W*$")


class Effect(NamedTuple):
    text: str
    words: list[Word]
    """Those that it quotes."""


def effect_of(
    named: Sequence[Mention], sentences: Sequence[Sentence], request: Request, stops: Set[int]
) -> Effect:
    """`named` is the declaration, then each time that the table comes back to the spell after a digression.

    `stops` are the numbers of the sentences that declare other casts.
    """
    declared, *later = named
    threads = [_thread(mention, sentences, stops) for mention in named]
    aims = [_aim(declared, threads[0]), *(_aim(each, []) for each in later if _has_target(each))]
    aim = next(filter(None, aims), [])
    rulings = _rulings(declared, threads[0], request, first_turn=0)
    for mention, thread in zip(later, threads[1:], strict=True):
        rulings += _rulings(declared, [mention.sentence, *thread], request, first_turn=AFTER_A_DIGRESSION)
    score, ruling = max(rulings, key=lambda each: each[0], default=(0, []))
    # A table does several things at once, so a doubtful ruling is only better than nothing at all.
    if score < (CONVINCING if aim else PLAUSIBLE):
        ruling = []
    if ruling and any(word is aim[0] for word in ruling if aim):
        aim = []
    return Effect(" ".join(map(_as_sentence, filter(None, (aim, ruling)))) or UNTOLD, aim + ruling)


def _thread(mention: Mention, sentences: Sequence[Sentence], stops: Set[int]) -> list[Sentence]:
    """What follows it, until the table moves on."""
    thread = []
    for number, sentence in enumerate(
        answers(mention, sentences, RULING_SECONDS), mention.sentence_number + 1
    ):
        if number in stops or sign("the turn passes").search(sentence.heard):
            break
        thread.append(sentence)
    return thread


def _has_target(mention: Mention) -> bool:
    by_name = any(word.written.istitle() and len(word.heard) > 2 for word in mention.after(1))
    return by_name or bool(sign("a target").search(context(mention)))


def _aim(mention: Mention, after: Sequence[Sentence]) -> list[Word]:
    """The rest of the declaration or, where the name ends it, what the caster goes on to say."""
    if not sign("nothing more").search(context(mention)):
        return mention.name + mention.after(MOST_WORDS)
    own = (each.words for each in after[:AFTERTHOUGHTS] if each.speaker == mention.sentence.speaker)
    return next((words[:MOST_WORDS] for words in own if sign("an aim").search(heard(words))), [])


def _rulings(
    mention: Mention, after: Sequence[Sentence], request: Request, first_turn: int
) -> list[tuple[float, list[Word]]]:
    """The sentences that may tell the outcome, each with a score."""
    homebrew = not request.catalog.is_in_srd(mention.spell)
    by_player = request.party.game_master not in (None, mention.sentence.speaker)
    scored = []
    for turn, (speaker, sentences) in enumerate(
        groupby(after, lambda sentence: sentence.speaker), first_turn
    ):
        for words in (sentence.words[:MOST_WORDS] for sentence in sentences if not sentence.is_question):
            # Casters roll their own dice, and often say what they come to.
            own_total = speaker == mention.sentence.speaker and sign("a total").search(heard(words))
            if own_total or request.party.game_master in (None, speaker):
                signs = _signs(mention, words, at_once=turn <= 1, homebrew=homebrew, by_player=by_player)
                score = sum(rules().rulings[name] for name, holds in signs.items() if holds)
                scored.append((score - turn * LATER_IS_LESS_LIKELY, words))
    return scored


def _signs(
    mention: Mention, words: list[Word], *, at_once: bool, homebrew: bool, by_player: bool
) -> dict[str, bool]:
    said = heard(words)
    harmful, healing = rules().harmful, rules().healing
    kinds = {"damage": harmful, "healing": healing, "a bare total": harmful | healing}
    can_do = [mention.spell in kinds[k] or (homebrew and at_once) for k in kinds if sign(k).search(said)]
    changes = sum(bool(pattern(outcome).search(said)) for outcome in rules().outcomes)
    verdict = bool(sign("a verdict").search(said))
    telling = bool(changes or verdict or sign("a full sentence").search(said))
    typed = mention.segment.start_seconds is None or words[0].segment.speaker == "Narrator"
    magical = bool(_stems(mention.name) & _stems(words) or sign("magic at work").search(said))
    return {
        "it does what this spell does": any(can_do),
        "it does what this spell can't": bool(can_do) and not any(can_do),
        "it hurts the caster": by_player and bool(sign("you are hurt").search(said)),
        "it names the dice": mention.spell in harmful | healing and bool(sign("its dice").search(said)),
        "it gives a verdict": verdict,
        "it speaks of the magic": magical and telling,
        "it speaks of the target": bool(_stems(mention.after(MOST_WORDS)) & _stems(words)) and at_once,
        "it answers at once": at_once and telling,
        "it answers a typed turn": at_once and typed,
        "it tells of a change": changes > 0
        and (magical or at_once or mention.spell not in harmful | healing),
        "it tells of several changes": changes > 1,
        "it is table talk": bool(sign("table talk").search(said)),
    }


def _stems(words: Sequence[Word]) -> set[str]:
    return {word.heard[:STEM] for word in words if len(word.heard) >= STEM}


def _as_sentence(words: list[Word]) -> str:
    text = shortened(_LOOSE_END.sub("", quoted(words)), LONGEST_QUOTE)
    ending = "" if text[-1] in ".!?…" else "…" if len(words) >= MOST_WORDS else "."
    return text[0].upper() + text[1:] + ending
