"""Who cast it: the speaker, unless the sentence is about someone else."""

import re
from collections.abc import Sequence

from grammar_quest.spells.embedded.cues import WORDS_BEFORE, context, rules, sign
from grammar_quest.spells.embedded.mentions import Mention, Sentence, Word, quoted
from grammar_quest.spells.extractor import UNKNOWN_CASTER
from grammar_quest.spells.roster import Party
from grammar_quest.spells.words import as_heard

SENTENCES_BACK = 12
PRONOUN_REACH = 2
TURN_REACH = 80
LONGEST_SUBJECT = 3

_ARTICLES = {"the", "a", "an"}
_CLITIC = re.compile(r"['’](?:s|ll)$")


def caster_of(mention: Mention, sentences: Sequence[Sentence], party: Party) -> str:
    """A player's name, which the normalizer turns into their character's, or the subject as it was said."""
    speaker, around = mention.sentence.speaker, context(mention)
    if sign("I act").search(around):
        return speaker or UNKNOWN_CASTER
    if speaker and speaker == party.game_master and sign("said to a player").search(around):
        return _addressed(mention, sentences, party) or UNKNOWN_CASTER
    if not sign("someone else acts").search(around):
        return speaker or UNKNOWN_CASTER
    subject = _named(_subject(mention)) or _antecedent(mention, sentences)
    if not subject and speaker != party.game_master:
        subject = _whose_turn(mention, sentences)
    return subject or speaker or UNKNOWN_CASTER


def _addressed(mention: Mention, sentences: Sequence[Sentence], party: Party) -> str | None:
    """The character whom the game master calls by name, or else the player who spoke last."""
    speakers = [each.speaker for each in _before(mention, sentences, SENTENCES_BACK)[::-1] if each.speaker]
    players = [name for name in speakers if name != party.game_master and " and " not in name.lower()]
    names = {as_heard(name): name for name in (*party.characters.values(), *players)}
    called = [names[word.heard] for word in mention.before(WORDS_BEFORE) if word.heard in names]
    return next(iter(called[:1] + players), None)


def _subject(mention: Mention) -> list[Word]:
    """The words just before the verb or, after an "and", those that open the sentence."""
    around, before = context(mention), mention.before(WORDS_BEFORE)
    verb = sign("the verb").search(around)
    assert verb, "Everything in that pattern but the name is optional."
    if verb[0].startswith("and "):
        return _opening_noun(mention.sentence.words)
    return _closing_noun(before[: around[: verb.start()].count(" ")])


def _antecedent(mention: Mention, sentences: Sequence[Sentence]) -> str | None:
    """Whom the speaker last made the subject of a sentence."""
    earlier = [*_before(mention, sentences, PRONOUN_REACH), mention.sentence]
    own = (sentence for sentence in reversed(earlier) if sentence.speaker == mention.sentence.speaker)
    return next(filter(None, (_named(_opening_noun(sentence.words)) for sentence in own)), None)


def _whose_turn(mention: Mention, sentences: Sequence[Sentence]) -> str | None:
    """A player who says "she casts" is running an absent friend's character, whose turn was called."""
    for sentence in reversed(_before(mention, sentences, TURN_REACH)):
        if call := sign("a turn is called").search(sentence.heard):
            last_word = sentence.heard[: call.end(call.lastindex or 0)].count(" ")
            return _named(_closing_noun(sentence.words[: last_word + 1]))
    return None


def _before(mention: Mention, sentences: Sequence[Sentence], most: int) -> Sequence[Sentence]:
    return sentences[max(mention.sentence_number - most, 0) : mention.sentence_number]


def _named(words: list[Word]) -> str | None:
    if (
        not words
        or words[-1].heard in _ARTICLES
        or any(word.heard in rules().stand_ins or word.heard in rules().openers for word in words)
    ):
        return None
    subject = _CLITIC.sub("", quoted(words).rstrip(".!?"))
    return subject[:1].upper() + subject[1:]


def _closing_noun(words: list[Word]) -> list[Word]:
    last = words[-LONGEST_SUBJECT:]
    starts = [at for at, word in enumerate(last) if word.heard in _ARTICLES]
    if starts:
        return last[starts[-1] :]
    has_title = len(last) > 1 and last[-2].written.istitle() and last[-2].written.strip().isalpha()
    return last[-2:] if has_title and last[-2].heard not in rules().openers else last[-1:]


def _opening_noun(words: list[Word]) -> list[Word]:
    """Up to the first verb, which ends in "s" in a sentence such as "The hag cackles and casts"."""
    words = [word for word in words[:WORDS_BEFORE] if word.heard not in rules().openers]
    shortest = 2 if words and words[0].heard in _ARTICLES else 1
    verbs = (
        at for at, word in enumerate(words) if shortest <= at <= LONGEST_SUBJECT and word.heard[-1] == "s"
    )
    return words[: next(verbs, 0)]
