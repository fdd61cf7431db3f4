"""Weighs the words around a spell's name, by the rules in `cues.yaml`."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Literal

from grammar_quest import documents
from grammar_quest.spells.embedded.mentions import Mention, Sentence, heard
from grammar_quest.spells.words import as_heard
from grammar_quest.values import Value

RULES = Path(__file__).with_name("cues.yaml")
ANSWER_SECONDS = 45
MOST_ANSWERS = 90
SECOND_THOUGHTS = 3
"""The sentences within which a player may take a cast back."""
WORDS_BEFORE = 12
WORDS_AFTER = 7


class Cue(Value):
    weight: int
    pattern: str
    said_by: Literal["game master", "player"] | None = None


class Result(Value):
    pattern: str
    of: frozenset[str]


class Rules(Value):
    threshold: int
    phrases: dict[str, str]
    declarations: dict[str, Cue]
    modifiers: dict[str, Cue]
    circumstances: dict[str, int]
    everyday: tuple[str, ...]
    everyday_needs: str
    signs: dict[str, str]
    openers: frozenset[str]
    stand_ins: frozenset[str]
    empty_words: frozenset[str]
    damage: dict[str, frozenset[str]]
    healing: frozenset[str]
    resisted: frozenset[str]
    results: dict[str, Result]

    def harms(self, spell: str) -> list[str]:
        """The kinds of damage that it deals."""
        return [kind for kind, spells in self.damage.items() if spell in spells]

    def has_amount(self, spell: str) -> bool:
        return spell in self.healing or bool(self.harms(spell))


@cache
def rules() -> Rules:
    return documents.read(RULES.read_bytes(), RULES.name).parse(Rules)


@cache
def pattern(written: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{_spelled_out(written)})")


def sign(name: str) -> re.Pattern[str]:
    return pattern(rules().signs[name])


def context(mention: Mention) -> str:
    """The words around the name, as the patterns expect them."""
    return f"{heard(mention.before(WORDS_BEFORE))}@ {heard(mention.after(WORDS_AFTER))}"


def answers(
    mention: Mention, sentences: Sequence[Sentence], seconds: float = ANSWER_SECONDS
) -> list[Sentence]:
    """What is said in the moments after it."""
    following = sentences[mention.sentence_number + 1 : mention.sentence_number + 1 + MOST_ANSWERS]
    return [sentence for sentence in following if sentence.clock - mention.segment.clock <= seconds]


def weigh(mention: Mention, repeats: Sequence[Mention], after: Sequence[Sentence], master: str | None) -> int:
    """`repeats` are the mentions of the same spell that follow it, and `after` its answers."""
    around = context(mention)
    if _is_everyday(mention) and not pattern(rules().everyday_needs).search(around):
        return 0
    role = master and ("game master" if mention.sentence.speaker == master else "player")

    def weights(cues: dict[str, Cue]) -> list[int]:
        apt = (cue for cue in cues.values() if cue.said_by in (None, role))
        return [cue.weight for cue in apt if pattern(cue.pattern).search(around)]

    circumstances = _circumstances(mention, repeats, after, master)
    return (
        max(weights(rules().declarations), default=0)
        + sum(weights(rules().modifiers))
        + sum(rules().circumstances[name] for name, holds in circumstances.items() if holds)
    )


def _circumstances(
    mention: Mention, repeats: Sequence[Mention], after: Sequence[Sentence], master: str | None
) -> dict[str, bool]:
    """Where the transcript names no speakers, any of them may be the game master."""
    speaker = mention.sentence.speaker
    by_master = master is not None and speaker == master
    echoes = {
        repeat.sentence.speaker
        for repeat in repeats
        if repeat.segment.clock - mention.segment.clock <= ANSWER_SECONDS
        and (speaker is None or repeat.sentence.speaker != speaker)
    }

    def says(who: str | None, name: str, sentences: Sequence[Sentence]) -> bool:
        return any(sign(name).search(each.heard) for each in sentences if each.speaker == who)

    alone = bool(sign("the name alone").search(context(mention)))
    own_turn = list(takewhile(lambda sentence: sentence.speaker == speaker, after[:SECOND_THOUGHTS]))
    return {
        "a question": mention.sentence.is_question,
        "the name alone as a question": alone and mention.sentence.is_question,
        "the name alone as a shout": alone and "!" in mention.name[-1].written,
        "the game master's own words": by_master,
        "the game master repeats the name": master in echoes,
        "another player repeats the name": bool(echoes) and master not in echoes,
        "the game master calls for dice": not by_master and says(master, "dice", after),
        "it is taken back": says(speaker, "second thoughts", own_turn),
        "it is not allowed": not by_master and says(master, "a refusal", after[:1]),
    }


def _is_everyday(mention: Mention) -> bool:
    return as_heard(heard(mention.name)) in _everyday()


@cache
def _everyday() -> frozenset[str]:
    return frozenset(map(as_heard, rules().everyday))


def _spelled_out(written: str) -> str:
    return re.sub(r"[A-Z]+", lambda name: _spelled_out(rules().phrases[name[0]]), written.replace("\n", ""))
