"""What a spell did, in the table's own words: what the caster meant by it, and how it came out."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from grammar_quest.spells.embedded.cues import answers, context, pattern, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word, heard, quoted
from grammar_quest.spells.extractor import Request
from grammar_quest.spells.words import shortened

UNTOLD = "No effect was found in the lines that follow."
RULING_SECONDS = 100
AFTERTHOUGHTS = 4
"""The sentences within which a caster may still be adding to the declaration."""
MOST_WORDS = 40
LONGEST_QUOTE = 280
STEM = 5
"""Words that agree in this many letters are taken for the same."""
LATER_IS_LESS_LIKELY = 0.05
CONVINCING = 3.2
PLAUSIBLE = 1.2

_LOOSE_END = re.compile(r",? (?:and|but|so)\W*$")


class Effect(NamedTuple):
    text: str
    words: list[Word]
    """Those that it quotes."""


def effect_of(mention: Mention, sentences: Sequence[Sentence], request: Request, until: int) -> Effect:
    """`until` is the number of the sentence in which the next cast is declared."""
    nearby = answers(mention, sentences, RULING_SECONDS)[: max(until - mention.sentence_number - 1, 0)]
    after = list(takewhile(lambda each: not sign("the turn passes").search(each.heard), nearby))
    aim = _aim(mention, after)
    score, ruling = max(_rulings(mention, after, request), key=lambda each: each[0], default=(0, []))
    # A table does several things at once, so a doubtful ruling is only better than nothing at all.
    if score < (CONVINCING if aim else PLAUSIBLE) or ruling == aim:
        ruling = []
    return Effect(" ".join(map(_as_sentence, filter(None, (aim, ruling)))) or UNTOLD, aim + ruling)


def _aim(mention: Mention, after: Sequence[Sentence]) -> list[Word]:
    """The rest of the declaration or, where the name ends it, what the caster goes on to say."""
    if not sign("nothing more").search(context(mention)):
        return mention.name + mention.after(MOST_WORDS)
    own = (each.words for each in after[:AFTERTHOUGHTS] if each.speaker == mention.sentence.speaker)
    return next((words[:MOST_WORDS] for words in own if sign("an aim").search(heard(words))), [])


def _rulings(mention: Mention, after: Sequence[Sentence], request: Request) -> list[tuple[float, list[Word]]]:
    """The sentences that may tell the outcome, each with a score."""
    homebrew = not request.catalog.is_in_srd(mention.spell)
    scored = []
    for turn, (speaker, sentences) in enumerate(groupby(after, lambda sentence: sentence.speaker)):
        for words in (sentence.words[:MOST_WORDS] for sentence in sentences if not sentence.is_question):
            # Casters roll their own dice, and often say what they come to.
            own_total = speaker == mention.sentence.speaker and sign("a total").search(heard(words))
            if own_total or request.party.game_master in (None, speaker):
                signs = _signs(mention, words, at_once=turn <= 1, homebrew=homebrew)
                score = sum(rules().rulings[name] for name, holds in signs.items() if holds)
                scored.append((score - turn * LATER_IS_LESS_LIKELY, words))
    return scored


def _signs(mention: Mention, words: list[Word], *, at_once: bool, homebrew: bool) -> dict[str, bool]:
    said = heard(words)
    harmful, healing = rules().harmful, rules().healing
    kinds = {"damage": harmful, "healing": healing, "a bare total": harmful | healing}
    can_do = [mention.spell in kinds[k] or (homebrew and at_once) for k in kinds if sign(k).search(said)]
    changes = sum(bool(pattern(outcome).search(said)) for outcome in rules().outcomes)
    verdict = bool(sign("a verdict").search(said))
    telling = bool(changes or verdict or sign("a full sentence").search(said))
    typed = mention.segment.start_seconds is None or words[0].segment.speaker == "Narrator"
    magical = _stems(mention.name) & _stems(words) or sign("magic at work").search(said)
    return {
        "it does what this spell does": any(can_do),
        "it does what this spell can't": bool(can_do) and not any(can_do),
        "it gives a verdict": verdict,
        "it speaks of the magic": bool(magical) and telling,
        "it speaks of the target": bool(_stems(mention.after(MOST_WORDS)) & _stems(words)) and at_once,
        "it answers at once": at_once and telling,
        "it answers a typed turn": at_once and typed,
        "it tells of a change": changes > 0,
        "it tells of several changes": changes > 1,
        "it is table talk": bool(sign("table talk").search(said)),
    }


def _stems(words: Sequence[Word]) -> set[str]:
    return {word.heard[:STEM] for word in words if len(word.heard) >= STEM}


def _as_sentence(words: list[Word]) -> str:
    text = shortened(_LOOSE_END.sub("", quoted(words)), LONGEST_QUOTE)
    ending = "" if text[-1] in ".!?…" else "…" if len(words) >= MOST_WORDS else "."
    return text[0].upper() + text[1:] + ending
