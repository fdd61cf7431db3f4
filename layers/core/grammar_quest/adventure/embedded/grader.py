"""The grader that needs no key: the analyzer for grammar, and the turn's acts for the other two layers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grammar_quest.adventure.embedded import feats, narrative_layer, quest_layer
from grammar_quest.adventure.embedded.acts import Act, Kind
from grammar_quest.adventure.embedded.hearing import acts_in
from grammar_quest.adventure.embedded.knowledge import knowledge
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.adventure.engines import PHRASES, Attempt, Category, Objection, Verdict
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.analysis import Analyzer, Passage
from grammar_quest.language.mistakes import Mistake, corrected
from grammar_quest.language.parse import Parser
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
    parser: Parser

    def __call__(self, attempt: Attempt) -> Verdict:
        mistakes = self.analyzer(passage_of(attempt)).mistakes
        return Verdict(
            mistakes=mistakes, objections=objections(attempt, self.parser, mistakes), engine=EMBEDDED
        )


def passage_of(attempt: Attempt) -> Passage:
    """A game is free to make words up, and the analyzer must not take them for misspellings."""
    context, character = attempt.context, attempt.context.character
    made_up = (word for word in attempt.cast if len(word) > 1 and not is_english_word(word.lower()))
    names = {
        *attempt.names,
        *made_up,
        *(character.name or "").split(),
        *character.spells,
        *(context.inventory or ()),
    }
    return Passage(
        text=attempt.text, level=attempt.level, names=tuple(sorted(names)), language=attempt.language
    )


def objections(attempt: Attempt, parser: Parser, mistakes: Sequence[Mistake] = ()) -> tuple[Objection, ...]:
    if quest_layer.instructs_the_grader(attempt.text):
        return (objection("instruction", attempt.language),)
    meant, setting = corrected(attempt.text, mistakes), Setting(attempt)
    acts = acts_in(meant, attempt.context.character, parser)
    reasons = [*_faults_in_the_turn(attempt.text, meant, acts, setting), *_faults_in_deeds(acts, setting)]
    return tuple(objection(reason, attempt.language, words) for reason, words in reasons)


def objection(reason: str, language: str, words: str = "") -> Objection:
    return Objection(
        category=CATEGORIES[reason],
        explanation=PHRASES.say(language, f"why.{reason}", words=words),
        suggestion=None if reason in _WITHOUT_SUGGESTION else PHRASES.say(language, f"instead.{reason}"),
    )


def _faults_in_the_turn(
    written: str, meant: str, acts: Sequence[Act], setting: Setting
) -> Iterator[tuple[str, str]]:
    # Spelling correction finds "smartfone", but may also turn "wifi" into "wife".
    too_new = narrative_layer.anachronism(f"{written} {meant}", acts, setting)
    is_meta = setting.first_strange(knowledge().meta, f"{written} {meant}")
    if too_new and any(act.kind is Kind.DEED or act.verb for act in acts):
        yield "anachronism", too_new
    elif quest_layer.is_gibberish(written, setting):
        yield "gibberish", ""
    elif quest_layer.dictates_the_world(acts):
        yield "dictation", ""
    elif not is_meta and quest_layer.is_off_topic(meant, acts, setting):
        yield "off_topic", ""
    elif too_new:
        yield "anachronism", too_new
    if is_meta:
        yield "meta_gaming", ""


def _faults_in_deeds(acts: Sequence[Act], setting: Setting) -> Iterator[tuple[str, str]]:
    deeds = [act for act in acts if act.kind is Kind.DEED]
    if any(feats.breaks_physics(act, setting) for act in acts):
        yield "physics", ""
    elif any(feats.lacks_power(act, setting) for act in acts):
        yield "no_power", ""
    elif item := narrative_layer.missing_item(acts, setting):
        yield "no_item", item
    if any(narrative_layer.is_out_of_character(deed, setting) for deed in deeds):
        yield "out_of_character", ""
