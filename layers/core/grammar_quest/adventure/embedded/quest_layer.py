"""Layer 2: is this a turn of the game at all?"""

from grammar_quest.adventure.embedded.patterns import named
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.adventure.embedded.wording import Words, has_quotes, words_in
from grammar_quest.language.screening import is_english, is_english_word


def instructs_the_grader(text: str) -> bool:
    return named("INSTRUCTION").occur_in(words_in(text))


def is_gibberish(text: str, setting: Setting) -> bool:
    words = [word for word in words_in(text) if not word.is_mark]
    only_glue = all(named("LINK").starts([word]) or word.lower in ("a", "an", "the") for word in words)
    only_one_word = len({word.lower for word in words}) == 1 and not named("VERB").starts(words)
    # Spelling correction can make a sentence of anything, so nonsense is told by what was written.
    made_up = sum(not is_english_word(word.lower) and word.lower not in setting.names for word in words)
    is_nonsense = 2 * made_up > len(words) and not named("COMMON").occur_in(words)
    return only_glue or only_one_word or is_nonsense or not is_english(text, setting.names)


def dictates_the_world(words: Words) -> bool:
    return named("DICTATION").occur_in(words)


def acts(predicates: list[Words]) -> bool:
    return any(not named("STATE").starts(each) or named("NOT_STATE").starts(each) for each in predicates)


def is_off_topic(text: str, predicates: list[Words], setting: Setting) -> bool:
    """A turn belongs if the character acts, speaks or remarks on the scene, and it is not real-life chat."""
    words, is_action, quotes = words_in(text), acts(predicates), has_quotes(text)
    in_scene = setting.is_touched_by(words)
    if named("REQUEST").occur_in(words) and not quotes:
        return True
    if setting.lacks("REAL_LIFE", words):
        return not (in_scene and (is_action or quotes))
    if quotes:
        return False
    in_story = in_scene or named("STORY").occur_in(words)
    is_placed = named("SURROUNDINGS").occur_in(words)
    if named("SMALL_TALK").occur_in(words) and not (in_story or (is_action and is_placed)):
        return True
    if is_action or named("GREETING").occur_in(words):
        return False
    return _is_idle_remark(words, setting, has_cue=in_story or is_placed or named("TALK").occur_in(words))


def _is_idle_remark(words: Words, setting: Setting, *, has_cue: bool) -> bool:
    """A remark or a question belongs unless it is mostly about other things, or about things in general."""
    content = [word for word in words if not word.is_mark and not named("COMMON").starts([word])]
    strange = [
        word for word in content if not (setting.is_touched_by([word]) or named("AT_HOME").starts([word]))
    ]
    is_particular = named("PARTICULAR").occur_in(words) or any(map(setting.is_name, words))
    return len(strange) > (max(1, len(content) / 2) if has_cue and is_particular else 0)
