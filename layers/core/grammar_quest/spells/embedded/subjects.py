"""Casters who are named and do not speak: a monster, or the character of an absent friend."""

import re
from collections.abc import Iterator

from grammar_quest.spells.embedded.clauses import MOST_WORDS, clauses, opens_with, without_opening
from grammar_quest.spells.embedded.mentions import WORDS_BEFORE, Mention, Sentence, Word, quoted
from grammar_quest.spells.embedded.signs import pattern, sign, vocabulary
from grammar_quest.spells.embedded.table import Table
from grammar_quest.spells.words import as_heard

PRONOUN_REACH = 2
PLAN_REACH = 30
TURN_REACH = 80
LONGEST_SUBJECT = 3

_ARTICLES = {"the", "a", "an"}
_CLITIC = re.compile(r"['’](?:s|ll)$")


def subject_of(mention: Mention, table: Table) -> str | None:
    """Of "the hag casts" or "she casts"."""
    return (
        _named(_set_off(mention.before(MOST_WORDS)), table)
        or _named(_subject(mention), table)
        or _antecedent(mention, table)
        or _last_to_act(mention, table)
        or _whose_turn(mention, table)
        or _whose_turn_ends(mention, table)
        or _last_played(mention, table)
        or _last_subject(mention, table)
    )


def addressed(mention: Mention, table: Table) -> str | None:
    """Whom the game master calls by name before saying "you"."""
    before = mention.before(WORDS_BEFORE)
    characters = {as_heard(name): name for name in table.party.characters.values()}
    known = (characters[word.heard] for word in before if word.heard in characters)
    words = _without_openers(mention.sentence.words)
    is_called = words and words[0].written.endswith(", ") and opens_with("you are called", words[1:])
    return next(known, _named(words[:1], table) if is_called else None)


def stood_in_for(player: str | None, mention: Mention, table: Table) -> str | None:
    """A player who runs an absent friend's character says "Dorn will", but also "I cast" on Dorn's turn."""
    character = player and table.on_turn(mention) == player and _whose_turn(mention, table)
    if not character:
        return None
    acts = pattern(f"{as_heard(character)}s? ACTS ")
    is_theirs = any(each.speaker == player and acts.search(each.heard) for each in table.sentences)
    return character if is_theirs else None


def _whose_turn(mention: Mention, table: Table) -> str | None:
    calls = (_noun_in("a turn is called", each) for each in _this_turn(mention, table, TURN_REACH))
    return _named(next(filter(None, calls), []), table)


def _whose_turn_ends(mention: Mention, table: Table) -> str | None:
    """A game master who says only "she" may still close with "That ends the hag's turn"."""
    if any(each.shows("out of turn") for each in (mention.sentence, *table.before(mention, PRONOUN_REACH))):
        return None
    own = (each for each in table.after(mention, TURN_REACH) if each.speaker == table.master)
    end = next((each for each in own if each.shows("the turn passes")), None)
    return _named(_noun_in("a turn is closed", end), table) if end else None


def _last_to_act(mention: Mention, table: Table) -> str | None:
    """Whom the speaker last said to be going to do something."""
    own = (each for each in _this_turn(mention, table, PLAN_REACH) if each.speaker == mention.speaker)
    plans = (each for each in own if each.shows("someone is going to"))
    names = (_named(_set_off(each.words) or _noun_in("someone is going to", each), table) for each in plans)
    return next(filter(None, names), None)


def _this_turn(mention: Mention, table: Table, most: int) -> Iterator[Sentence]:
    """Back from the mention to the sentence in which the turn passed."""
    for sentence in (mention.sentence, *table.before(mention, most)):
        yield sentence
        if sentence.shows("the turn passes"):
            return


def _noun_in(name: str, sentence: Sentence) -> list[Word]:
    """The noun that ends with the last group of a sign."""
    found = sign(name).search(sentence.heard)
    if not found:
        return []
    return _closing_noun(sentence.words[: sentence.heard[: found.end(found.lastindex or 0)].count(" ") + 1])


def _set_off(words: list[Word]) -> list[Word]:
    """The subject of "The hag, who has had enough, is going to"."""
    first, *rest = clauses(without_opening("a false start", words)) or [[]]
    is_described = rest and opens_with("a description", rest[0])
    return first if is_described and len(first) <= LONGEST_SUBJECT else []


def _last_played(mention: Mention, table: Table) -> str | None:
    """A player runs one other character at most, but a game master runs many."""
    if mention.speaker in (table.master, None):
        return None
    own = (each for each in table.mentions if each.speaker == mention.speaker)
    theirs = (each for each in own if each.shows("someone else acts"))
    return next(filter(None, (_named(_subject(each), table) for each in theirs)), None)


def _last_subject(mention: Mention, table: Table) -> str | None:
    """Further back than an antecedent may be, only a name will do."""
    own = (each for each in _this_turn(mention, table, PLAN_REACH) if each.speaker == mention.speaker)
    nouns = (_opening_noun(sentence.words) for sentence in own)
    return _named(next((noun for noun in nouns if len(noun) == 1 and table.names.appear_in(noun)), []), table)


def _subject(mention: Mention) -> list[Word]:
    """The words just before the verb or, after an "and", those that open the sentence."""
    around, before = mention.context, mention.before(WORDS_BEFORE)
    verb = sign("the verb").search(around)
    assert verb, "Everything in that pattern but the name is optional."
    if verb[0].startswith("and "):
        return _opening_noun(mention.sentence.words)
    return _closing_noun(before[: around[: verb.start()].count(" ")])


def _antecedent(mention: Mention, table: Table) -> str | None:
    """Whom the speaker last made the subject of a sentence."""
    own = (each for each in _this_turn(mention, table, PRONOUN_REACH) if each.speaker == mention.speaker)
    return next(filter(None, (_named(_opening_noun(sentence.words), table) for sentence in own)), None)


def _named(words: list[Word], table: Table) -> str | None:
    said = {word.heard for word in words}
    if not words or words[-1].heard in _ARTICLES or said & (vocabulary().stand_ins | vocabulary().openers):
        return None
    if words[0].heard not in _ARTICLES and not table.names.may_include(words[-1]):
        return None
    subject = _CLITIC.sub("", quoted(words).rstrip(".!?"))
    return subject[:1].upper() + subject[1:]


def _closing_noun(words: list[Word]) -> list[Word]:
    last = words[-LONGEST_SUBJECT:]
    starts = [at for at, word in enumerate(last) if word.heard in _ARTICLES]
    if starts:
        return last[starts[-1] :]
    has_title = len(last) > 1 and last[-2].written.istitle() and last[-2].written.strip().isalpha()
    return last[-2:] if has_title and last[-2].heard not in vocabulary().openers else last[-1:]


def _opening_noun(words: list[Word]) -> list[Word]:
    """Up to the first verb, which ends in "s" in a sentence such as "The hag cackles and casts"."""
    words = _without_openers(words)
    shortest = 2 if words and words[0].heard in _ARTICLES else 1
    verbs = (
        at for at, word in enumerate(words) if shortest <= at <= LONGEST_SUBJECT and word.heard[-1] == "s"
    )
    return words[: next(verbs, 0)]


def _without_openers(words: list[Word]) -> list[Word]:
    return [word for word in words[:WORDS_BEFORE] if word.heard not in vocabulary().openers]
