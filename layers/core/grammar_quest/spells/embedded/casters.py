"""Who cast it. A whole table shouts the name of a spell, so the speaker need not be the caster."""

from collections import Counter
from typing import NamedTuple

from grammar_quest.spells.embedded.mentions import Mention
from grammar_quest.spells.embedded.subjects import addressed, stood_in_for, subject_of
from grammar_quest.spells.embedded.table import Table
from grammar_quest.spells.extractor import UNKNOWN_CASTER

NEARBY = 12
"""The sentences on either side in which a player's talk of a spell is about this cast."""
ROLL_REACH = 24


class Caster(NamedTuple):
    name: str
    """A player's, which the normalizer turns into their character's, or the subject as it was said."""
    player: str | None
    """Who speaks for them."""


def caster_of(mention: Mention, table: Table) -> Caster:
    speaker = mention.speaker
    by_master = speaker is not None and speaker == table.master
    if mention.shows("someone else acts") and not mention.shows("you act" if by_master else "I act"):
        player, character = speaker, subject_of(mention, table)
    elif not by_master:
        is_theirs = mention.shows("I speak of it") or mention.shows("the name is aimed")
        player = speaker if is_theirs else _likeliest(mention, table)
        character = stood_in_for(player, mention, table)
    elif mention.shows("said to a player") and not mention.shows("I act"):
        player, character = _likeliest(mention, table), addressed(mention, table)
    else:
        player, character = speaker, None
    return Caster(character or player or UNKNOWN_CASTER, player)


def _likeliest(mention: Mention, table: Table) -> str | None:
    """By votes, where the name is only called out or the game master says "you"."""
    same = [each for each in table.mentions if each.spell == mention.spell and each is not mention]
    near = [each for each in same if abs(each.sentence_number - mention.sentence_number) <= NEARBY]
    rolls = [each for each in table.after(mention, ROLL_REACH) if each.shows("a bare roll")]
    ballots: list[tuple[int, set[str | None]]] = [
        (5, {mention.speaker}),
        (4, {each.speaker for each in same if _claims(each) or each.shows("I have it")}),
        (3, {each.speaker for each in near}),
        (3, {table.first_player(rolls)}),
        (2, {table.on_turn(mention)}),
        (1, {each.speaker for each in table.mentions if _claims(each)}),
    ]
    if mention.speaker == table.master:
        ballots.append((2, {table.first_player(table.before(mention, NEARBY))}))
        ballots.append((2, {table.first_player(table.after(mention, NEARBY))}))
    votes: Counter[str | None] = Counter()
    for weight, names in ballots:
        votes.update(dict.fromkeys(sorted(name for name in names if name and table.is_player(name)), weight))
    return max(votes, key=votes.__getitem__, default=None)


def _claims(mention: Mention) -> bool:
    return mention.shows("I act") or (mention.shows("I act later") and not mention.shows("someone else acts"))
