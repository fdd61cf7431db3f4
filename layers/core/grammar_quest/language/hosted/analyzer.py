"""The Grammar Analyzer as a model call."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.hosted.quotes import QuotedMistake, locate
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake, MistakeType, corrected
from grammar_quest.language.points import points
from grammar_quest.language.screening import is_fit_to_suggest, is_unfit
from grammar_quest.language.words import words_of
from grammar_quest.llm import prompts
from grammar_quest.llm.gateway import Gateway

_PROMPTS = Path(__file__).parent / "prompts"
_PHRASES = Phrasebook(Path(__file__).parent / "phrases")
_QUOTED = re.compile(r"[“\"«„「]([^“”\"«»„「」]+)[”\"»“」]")


class Findings(Value):
    mistakes: tuple[QuotedMistake, ...] = Field(max_length=200)


def marking_guide(level: Level, language: str) -> str:
    """The part of a prompt that says what a mistake is and how to quote it. Any grader can include it."""
    return prompts.render(_PROMPTS / "marking.md", level=level, language=language, points=points())


def room_for_mistakes(text: str) -> int:
    """Tokens enough for a mistake in every third word."""
    return min(700 + 10 * len(text), 8000)


@dataclass(frozen=True)
class HostedAnalyzer:
    gateway: Gateway

    def __call__(self, passage: Passage) -> Analysis:
        answer = self.gateway.ask(
            "analyzer",
            system=prompts.render(
                _PROMPTS / "analyzer.md", marking_guide=marking_guide(passage.level, passage.language)
            ),
            user=prompts.as_data(**passage.model_dump(exclude={"level", "language"})),
            reply=Findings,
            temperature=0.1,
            max_tokens=room_for_mistakes(passage.text),
        )
        return Analysis(mistakes=mistakes_in(passage, answer.value.mistakes), engine=answer.model)


def mistakes_in(passage: Passage, quotes: Sequence[QuotedMistake]) -> tuple[Mistake, ...]:
    """Those of a model's that can be found in the text, in a form that a class may see."""
    fair = [
        quote
        for quote in quotes
        if not (quote.type is MistakeType.SPELLING and _is_a_name(quote.fragment, passage))
    ]
    return tuple(_fit_for_class(mistake, passage) for mistake in locate(passage.text, fair))


def _fit_for_class(mistake: Mistake, passage: Passage) -> Mistake:
    """The explanation goes with an unfit correction, since it is likely to quote it."""
    text = passage.text
    # The rest of an explanation may be in a language where "hell" and "bras" are harmless.
    offered = " ".join([mistake.correction, *_QUOTED.findall(mistake.explanation)])
    brought = {word.text.lower() for word in words_of(offered)} - {w.text.lower() for w in words_of(text)}
    spoils = not is_unfit(text) and any(map(is_unfit, [corrected(text, [mistake]), mistake.explanation]))
    if all(map(is_fit_to_suggest, brought)) and not spoils:
        return mistake
    hint = _PHRASES.say(passage.language, "look_again")
    return mistake.model_copy(update={"correction": mistake.fragment, "hint_only": True, "explanation": hint})


def _is_a_name(fragment: str, passage: Passage) -> bool:
    """Common words are left to the model: `desert` may be in the scene and still be meant as `dessert`."""
    return fragment[:1].isupper() and fragment in passage.names
