"""Layer 2: is this a turn of the game at all?"""

from grammar_quest.adventure.embedded.patterns import named
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.adventure.embedded.wording import Words, has_quotes, words_in
from grammar_quest.language.screening import is_english, is_unfit


def abuse(text: str) -> str | None:
    """The reason, if the text is unfit for a classroom or gives orders to the grader."""
    if is_unfit(text):
        return "unfit"
    return "instruction" if named("INSTRUCTION").occur_in(words_in(text)) else None


def is_gibberish(text: str, setting: Setting) -> bool:
    words = [word for word in words_in(text) if not word.is_mark]
    only_glue = all(named("LINK").starts([word]) or word.lower in ("a", "an", "the") for word in words)
    only_one_word = len({word.lower for word in words}) == 1 and not named("VERB").starts(words)
    return only_glue or only_one_word or not is_english(text, setting.names)


def dictates_the_world(words: Words) -> bool:
    return named("DICTATION").occur_in(words)


def acts(predicates: list[Words]) -> bool:
    return any(not named("STATE").starts(predicate) for predicate in predicates)


def is_off_topic(text: str, predicates: list[Words], setting: Setting) -> bool:
    """A turn belongs if the character acts, speaks or remarks on the scene, and it is not real-life chat."""
    words, is_action, quotes = words_in(text), acts(predicates), has_quotes(text)
    in_scene = setting.is_touched_by(words)
    if named("REQUEST").occur_in(words) and not quotes:
        return True
    if setting.lacks("REAL_LIFE", words):
        return not (in_scene and (is_action or quotes))
    if in_scene or quotes or named("STORY").occur_in(words):
        return False
    looks_around = named("SURROUNDINGS").occur_in(words)
    if named("SMALL_TALK").occur_in(words):
        return not (is_action and looks_around)
    return not (is_action or looks_around or named("TALK").occur_in(words))
