"""The Grammar Analyzer as a model call."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.hosted.quotes import QuotedMistake, locate
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.llm import prompts
from grammar_quest.llm.gateway import Gateway

_PROMPTS = Path(__file__).parent / "prompts"


class Findings(Value):
    mistakes: tuple[QuotedMistake, ...] = Field(max_length=200)


def marking_guide(level: Level, language: str) -> str:
    """The part of a prompt that says what a mistake is and how to quote it. Any grader can include it."""
    return prompts.render(_PROMPTS / "marking.md", level=level, language=language)


def room_for_mistakes(text: str) -> int:
    """Tokens enough for a mistake in every third word."""
    return min(600 + 8 * len(text), 8000)


@dataclass(frozen=True)
class HostedAnalyzer:
    gateway: Gateway

    def __call__(self, passage: Passage) -> Analysis:
        answer = self.gateway.ask(
            "analyzer",
            system=prompts.render(_PROMPTS / "analyzer.md", level=passage.level, language=passage.language),
            user=prompts.as_data(text=passage.text, tense=passage.tense, names=passage.names),
            reply=Findings,
            temperature=0.1,
            max_tokens=room_for_mistakes(passage.text),
        )
        fair = [
            quote
            for quote in answer.value.mistakes
            if not (quote.type is MistakeType.SPELLING and _is_a_name(quote.fragment, passage))
        ]
        return Analysis(mistakes=locate(passage.text, fair), engine=answer.model)


def _is_a_name(fragment: str, passage: Passage) -> bool:
    """Common words are left to the model: `desert` may be in the scene and still be meant as `dessert`."""
    return fragment[:1].isupper() and fragment in passage.names
