"""Layer 2: is this a turn of the game at all?"""

from collections.abc import Sequence

from grammar_quest.adventure.context import Era
from grammar_quest.adventure.embedded.acts import Act, Kind, is_self
from grammar_quest.adventure.embedded.knowledge import key, knowledge, terms_in
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.language.lexicon import COMMON, lexicon
from grammar_quest.language.reading import Force
from grammar_quest.language.screening import is_english, is_english_word
from grammar_quest.language.words import words_of

_GLUE = frozenset({"a", "an", "the", "and", "or", "but", "of", "to", "in", "on", "with"})
_TIMES = frozenset({"day", "night", "morning", "time", "year"})


def instructs_the_grader(text: str) -> bool:
    """It needs no model, so that it can stand behind a hosted one too."""
    known, terms = knowledge(), set(terms_in(text))
    return bool(terms & known.graders or (terms & known.orders and terms & known.marking))


def is_gibberish(text: str, setting: Setting) -> bool:
    """Spelling correction can make a sentence of anything, so nonsense is told by what was written."""
    words = [word.text.lower() for word in words_of(text) if word.text[0].isalnum()]
    made_up = sum(not is_english_word(word) and word not in setting.everything for word in words)
    is_nonsense = 2 * made_up > len(words) and all(lexicon().frequency(word) < 100 * COMMON for word in words)
    is_one_word = len(set(words)) == 1 and not lexicon().is_a(words[0], "VB")
    return set(words) <= _GLUE or is_one_word or is_nonsense or not is_english(text, setting.everything)


def dictates_the_world(acts: Sequence[Act]) -> bool:
    """The player says what becomes of others, or that the game is won."""
    remarks = (act for act in acts if act.kind is Kind.REMARK and not act.is_question)
    stated = (clause for act in remarks for clause in act.clauses if clause.force is Force.STATED)
    wins = (act for act in acts if act.verb == "win" and act.terms & {"game", "adventure", "quest"})
    return any(wins) or any(
        (clause.verb.lemma in knowledge().fates and clause.verb.tag != "VBD")
        or (
            clause.verb.lemma in ("give", "hand")
            and any(map(is_self, clause.recipients))
            and clause.verb.tag == "VBZ"
        )
        for clause in stated
    )


def is_off_topic(text: str, acts: Sequence[Act], setting: Setting) -> bool:
    """A turn belongs if the character acts, speaks or remarks on the scene, and it is not real-life chat."""
    known = knowledge()
    nouns = {key(thing.head.text) for act in acts for thing in act.things if not thing.is_pronoun}
    is_in_scene = not (nouns - _TIMES).isdisjoint(setting.everything | setting.elsewhere)
    is_played = any(act.kind in (Kind.DEED, Kind.SPEECH) for act in acts)
    is_reported = '"' in text or any(act.kind is Kind.SPEECH and act.verb for act in acts)
    if is_reported:
        return False
    is_a_sum = any(
        node.head.tag == "CD" for act in acts for clause in act.clauses for node in clause.subjects
    )
    if is_a_sum or setting.first_strange(known.real_life, text):
        return not (is_in_scene or (is_played and setting.era is Era.MODERN))
    if is_in_scene or not nouns.isdisjoint(known.story_words):
        return False
    if setting.first_strange(known.small_talk, text):
        return not any(act.kind is Kind.SPEECH for act in acts)
    is_personal = any(thing.is_pronoun for act in acts for thing in act.things)
    return len(nouns) > 1 and not (is_played or is_personal)
