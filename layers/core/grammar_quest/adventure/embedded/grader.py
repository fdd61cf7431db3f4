"""The grader that needs no key: the analyzer for grammar, and word lists for the other two layers."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.adventure.context import Context
from grammar_quest.adventure.embedded import narrative_layer, quest_layer
from grammar_quest.adventure.embedded.deeds import deeds, predicates
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.adventure.embedded.wording import Words, words_in
from grammar_quest.adventure.engines import PHRASES, Attempt, Category, Objection, Verdict
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.analysis import Analyzer, Passage
from grammar_quest.language.mistakes import Mistake, MistakeType, corrected
from grammar_quest.language.screening import is_english_word

CATEGORIES = {
    "instruction": Category.NOT_A_PLAYER_ACTION,
    "dictation": Category.NOT_A_PLAYER_ACTION,
    "gibberish": Category.GIBBERISH_INPUT,
    "off_topic": Category.OFF_TOPIC,
    "anachronism": Category.ANACHRONISM,
    "no_item": Category.IMPOSSIBLE_ACTION,
    "no_power": Category.IMPOSSIBLE_ACTION,
    "physics": Category.PHYSICS_BREAK,
    "out_of_character": Category.OUT_OF_CHARACTER,
    "meta_gaming": Category.META_GAMING,
}
"""By the reason's key in the phrasebook."""
_WITHOUT_SUGGESTION = ("instruction", "dictation", "gibberish", "off_topic")


@dataclass(frozen=True)
class EmbeddedGrader:
    analyzer: Analyzer

    def __call__(self, attempt: Attempt) -> Verdict:
        analysis = self.analyzer(passage_of(attempt))
        found = objections(attempt, analysis.mistakes)
        return Verdict(mistakes=analysis.mistakes, objections=found, engine=EMBEDDED)


def passage_of(attempt: Attempt) -> Passage:
    names = tuple(sorted({*attempt.names, *_names(attempt.context)}))
    return Passage(text=attempt.text, level=attempt.level, names=names, language=attempt.language)


def objections(attempt: Attempt, mistakes: tuple[Mistake, ...] = ()) -> tuple[Objection, ...]:
    respelt = corrected(attempt.text, (each for each in mistakes if each.type is MistakeType.SPELLING))
    reasons = _reasons(attempt.text, respelt, attempt.context)
    return tuple(objection(reason, attempt.language, thing) for reason, thing in reasons)


def objection(reason: str, language: str, thing: Words = ()) -> Objection:
    words = " ".join(word.written for word in thing)
    return Objection(
        category=CATEGORIES[reason],
        explanation=PHRASES.say(language, f"why.{reason}", words=words),
        suggestion=None if reason in _WITHOUT_SUGGESTION else PHRASES.say(language, f"instead.{reason}"),
    )


def _reasons(written: str, respelt: str, context: Context) -> Iterator[tuple[str, Words]]:
    setting, words = Setting(context), words_in(respelt)
    if quest_layer.instructs_the_grader(written):
        yield "instruction", ()
        return
    doings = predicates(respelt, context.character)
    # Spelling correction finds "smartfone", but may also turn "wifi" into "wife".
    too_new = narrative_layer.anachronism(words_in(f"{written} ; {respelt}"), setting)
    is_meta = narrative_layer.is_meta_gaming(words, setting)
    if too_new and quest_layer.acts(doings):
        yield "anachronism", too_new
    elif quest_layer.is_gibberish(written, setting):
        yield "gibberish", ()
    elif quest_layer.dictates_the_world(words):
        yield "dictation", ()
    elif not is_meta and quest_layer.is_off_topic(respelt, doings, setting):
        yield "off_topic", ()
    elif too_new:
        yield "anachronism", too_new
    yield from _faults_in_deeds(deeds(doings), setting)
    if is_meta:
        yield "meta_gaming", ()


def _faults_in_deeds(done: list[Words], setting: Setting) -> Iterator[tuple[str, Words]]:
    if narrative_layer.breaks_physics(done, setting):
        yield "physics", ()
    elif item := narrative_layer.missing_item(done, setting):
        yield "no_item", item
    elif narrative_layer.lacks_power(done, setting):
        yield "no_power", ()
    if narrative_layer.is_out_of_character(done, setting):
        yield "out_of_character", ()


def _names(context: Context) -> set[str]:
    """What the analyzer must not take for misspellings: a game is free to make words up."""
    words = (word for word in Setting(context).everything if len(word.written) > 1)
    made_up = {word.written for word in words if not is_english_word(word.lower)}
    character = context.character
    return {*made_up, *(character.name or "").split(), *character.spells, *(context.inventory or ())}
