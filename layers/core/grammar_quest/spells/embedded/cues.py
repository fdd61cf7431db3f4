"""Weighs the words around a spell's name, by the rules in `cues.yaml`."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Literal

from grammar_quest.common import documents
from grammar_quest.common.values import Value
from grammar_quest.spells.embedded.clauses import clauses
from grammar_quest.spells.embedded.mentions import WORDS_AFTER, WORDS_BEFORE, Mention, Sentence, heard
from grammar_quest.spells.embedded.signs import pattern, sign
from grammar_quest.spells.embedded.table import Table
from grammar_quest.spells.embedded.uptake import masters_answer, uptake
from grammar_quest.spells.words import as_heard

RULES = Path(__file__).with_name("cues.yaml")
ANSWER_SECONDS = 45
MOST_ANSWERS = 90
SECOND_THOUGHTS = 3
"""The sentences within which a player may take a cast back."""
HAGGLING = 16


class Cue(Value):
    weight: int
    pattern: str
    said_by: Literal["game master", "player"] | None = None


class Rules(Value):
    threshold: int
    called_out: int
    declarations: dict[str, Cue]
    modifiers: dict[str, Cue]
    circumstances: dict[str, int]
    everyday: tuple[str, ...]
    everyday_needs: str


@cache
def rules() -> Rules:
    return documents.read(RULES.read_bytes(), RULES.name).parse(Rules)


def answers(mention: Mention, table: Table, seconds: float = ANSWER_SECONDS) -> list[Sentence]:
    """What is said in the moments after it."""
    until = mention.segment.clock + seconds
    return list(takewhile(lambda sentence: sentence.clock <= until, table.after(mention, MOST_ANSWERS)))


def means_the_spell(mention: Mention) -> bool:
    """ "Light!" does, and "light the torch" does not."""
    return not _is_everyday(mention) or mention.shows("the name alone") or mention.shows("the name is aimed")


def weigh(mention: Mention, repeats: Sequence[Mention], table: Table) -> int:
    """`repeats` are the mentions of the same spell that follow it."""
    if _is_everyday(mention):
        return 0
    role = table.master and ("game master" if mention.speaker == table.master else "player")

    def weights(cues: dict[str, Cue]) -> list[int]:
        apt = (cue for cue in cues.values() if cue.said_by in (None, role))
        return [cue.weight for cue in apt if pattern(cue.pattern).search(mention.context)]

    declaration = max(weights(rules().declarations), default=0)
    if _is_called_out(mention):
        declaration = max(declaration, rules().called_out)
    after = answers(mention, table)
    circumstances = _circumstances(mention, repeats, after, table.master)
    is_meant = mention.shows("a request") or not mention.sentence.is_question
    if declaration and is_meant and role != "game master":
        circumstances |= uptake(mention, after, table)
    if is_meant and role == "player":
        circumstances |= {"a player's own words": True} | masters_answer(mention, after, table)
    found = (rules().circumstances[name] for name, holds in circumstances.items() if holds)
    return declaration + sum(weights(rules().modifiers)) + sum(found)


def _circumstances(
    mention: Mention, repeats: Sequence[Mention], after: Sequence[Sentence], master: str | None
) -> dict[str, bool]:
    """Where the transcript names no speakers, any of them may be the game master."""
    speaker, is_question = mention.speaker, mention.sentence.is_question
    by_master = master is not None and speaker == master
    soon = [each for each in repeats if each.segment.clock - mention.segment.clock <= ANSWER_SECONDS]
    echoes = {each.speaker for each in soon if speaker is None or each.speaker != speaker}
    insists = any(each.shows("outright") for each in soon)
    alone = mention.shows("the name alone")
    at_once, haggling = after[:SECOND_THOUGHTS], after[:HAGGLING]
    own_turn = list(takewhile(lambda sentence: sentence.speaker == speaker, at_once))

    def says(who: str | None, name: str, sentences: Sequence[Sentence]) -> bool:
        return any(each.shows(name) for each in sentences if each.speaker == who)

    return {
        "a question": is_question,
        "the name alone as a question": alone and is_question,
        "the name alone as a shout": alone and "!" in mention.name[-1].written,
        "the game master's own words": by_master,
        "the game master repeats the name": master in echoes,
        "another player repeats the name": bool(echoes) and master not in echoes,
        "the game master calls for dice": not by_master and says(master, "dice", after),
        "it is taken back": says(speaker, "second thoughts", own_turn),
        "the caster thinks again": not (by_master or insists) and says(speaker, "a change of mind", haggling),
        "it is not allowed": not by_master and says(master, "a refusal", at_once),
        "it is asked for and allowed": mention.shows("a request") and says(master, "consent", at_once),
    }


def _is_called_out(mention: Mention) -> bool:
    """As in "Bonus action, Fireball, on the well"."""
    lead_up = clauses(mention.before(WORDS_BEFORE) + mention.name[:1])[-1][:-1]
    rest = clauses(mention.name[-1:] + mention.after(WORDS_AFTER))[0][1:]
    return bool(sign("a call").match(f"{heard(lead_up)}@ {heard(rest)}"))


def _is_everyday(mention: Mention) -> bool:
    is_common_word = as_heard(heard(mention.name)) in _everyday()
    return is_common_word and not pattern(rules().everyday_needs).search(mention.context)


@cache
def _everyday() -> frozenset[str]:
    return frozenset(map(as_heard, rules().everyday))
