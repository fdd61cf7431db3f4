"""What a spell did, in the table's own words: what the caster meant by it, and the game master's ruling."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from grammar_quest.spells.embedded.cues import answers, context, pattern, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word, heard, quoted
from grammar_quest.spells.extractor import Request
from grammar_quest.spells.words import shortened

UNTOLD = "No effect was found in the lines that follow."
RULING_SECONDS = 75
MOST_WORDS = 32
FEWEST_WORDS = 3
LONGEST_QUOTE = 280
TELLING_WORDS = 7
"""Fewer, and the game master is only repeating the name."""
STEM = 5
PROMPT_TURNS = 1
LATER_IS_LESS_LIKELY = 0.1
CONVINCING = 2.5


class Effect(NamedTuple):
    text: str
    words: list[Word]
    """Those that it quotes."""


def effect_of(mention: Mention, sentences: Sequence[Sentence], request: Request, until: int) -> Effect:
    """`until` is the number of the sentence in which the next cast is declared."""
    nearby = answers(mention, sentences, RULING_SECONDS)[: max(until - mention.sentence_number - 1, 0)]
    after = list(
        takewhile(lambda sentence: not sign("the turn passes").search(heard(sentence.words)), nearby)
    )
    quotes = [words for words in (_intent(mention, after), _ruling(mention, after, request)) if words]
    text = " ".join(_as_sentence(words) for words in quotes)
    return Effect(text or UNTOLD, [word for words in quotes for word in words])


def _intent(mention: Mention, after: Sequence[Sentence]) -> list[Word]:
    """The rest of the declaration, or the caster's next sentence where the name ends it."""
    if mention.after(1) and not sign("nothing more").search(context(mention)):
        return mention.name + mention.after(MOST_WORDS)
    own = after[0].words if after and after[0].speaker == mention.sentence.speaker else []
    return own[:MOST_WORDS] if sign("a deed").search(heard(own)) else []


def _ruling(mention: Mention, after: Sequence[Sentence], request: Request) -> list[Word]:
    """A table does several things at once, so saying nothing is better than quoting the wrong one."""
    homebrew = not request.catalog.is_in_srd(mention.spell)
    scored = []
    for turn, (speaker, sentences) in enumerate(groupby(after, lambda sentence: sentence.speaker)):
        for sentence in filter(_is_statement, sentences):
            # Casters roll their own dice, and often say what they come to.
            own_total = speaker == mention.sentence.speaker and sign("a total").search(heard(sentence.words))
            if own_total or request.party.game_master in (None, speaker):
                words = sentence.words[:MOST_WORDS]
                scored.append((_likelihood(mention, words, turn, homebrew), words))
    score, words = max(scored, key=lambda each: each[0], default=(0, []))
    return words if score >= CONVINCING else []


def _likelihood(mention: Mention, words: list[Word], turn: int, homebrew: bool) -> float:
    """How much the words sound like an outcome, and like this spell's. `turn` counts changes of speaker."""
    said, prompt = heard(words), turn <= PROMPT_TURNS
    kinds = {"damage": rules().harmful, "healing": rules().healing}
    can_do = [
        mention.spell in kinds[kind] or (homebrew and prompt) for kind in kinds if sign(kind).search(said)
    ]
    outcomes = sum(bool(pattern(outcome).search(said)) for outcome in rules().outcomes)
    magical = bool(_stems(mention.name) & _stems(words) or sign("magic at work").search(said))
    signs = {
        "it does what this spell does": any(can_do),
        "it does what this spell can't": bool(can_do) and not any(can_do),
        "it speaks of the magic": magical and (outcomes > 0 or len(words) >= TELLING_WORDS),
        "it answers at once": prompt,
        "it answers a typed turn": prompt and mention.segment.start_seconds is None,
        "it tells of a change": outcomes > 0,
        "it tells of several changes": outcomes > 1,
        "it is table talk": bool(sign("table talk").search(said)),
    }
    return sum(rules().rulings[name] for name, holds in signs.items() if holds) - turn * LATER_IS_LESS_LIKELY


def _stems(words: Sequence[Word]) -> set[str]:
    return {word.heard[:STEM] for word in words if len(word.heard) >= STEM}


def _is_statement(sentence: Sentence) -> bool:
    return len(sentence.words) >= FEWEST_WORDS and not sentence.is_question


def _as_sentence(words: list[Word]) -> str:
    text = shortened(quoted(words), LONGEST_QUOTE)
    return (
        text[0].upper() + text[1:] + ("" if text[-1] in ".!?…" else "…" if len(words) >= MOST_WORDS else ".")
    )
