"""A hosted grader: one prompt and one call for all three layers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import Field

from grammar_quest.adventure.embedded.grader import objection, passage_of
from grammar_quest.adventure.embedded.quest_layer import instructs_the_grader
from grammar_quest.adventure.engines import Attempt, Objection, Verdict
from grammar_quest.common.concurrency import side_by_side
from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Analyzer
from grammar_quest.language.hosted.analyzer import marking_guide, mistakes_in, room_for_mistakes
from grammar_quest.language.hosted.quotes import QuotedMistake
from grammar_quest.llm import prompts
from grammar_quest.llm.gateway import Answer, Gateway

PROMPT = Path(__file__).parent / "prompts" / "grader.md"
ROOM_FOR_OBJECTIONS = 600
"""In tokens."""


class QuestError(Value):
    category: Literal["GIBBERISH_INPUT", "NOT_A_PLAYER_ACTION", "OFF_TOPIC", "INAPPROPRIATE_CONTENT"]
    explanation: str = Field(max_length=1000)


class NarrativeError(Value):
    category: Literal["IMPOSSIBLE_ACTION", "ANACHRONISM", "PHYSICS_BREAK", "OUT_OF_CHARACTER", "META_GAMING"]
    explanation: str = Field(max_length=1000)
    suggestion: str = Field(max_length=1000)


class TwoLayers(Value):
    quest: QuestError | None
    narrative: tuple[NarrativeError, ...] = Field(max_length=20)


class ThreeLayers(TwoLayers):
    grammar: tuple[QuotedMistake, ...] = Field(max_length=200)


Reply = TypeVar("Reply", bound=TwoLayers)


@dataclass(frozen=True)
class HostedGrader:
    gateway: Gateway
    analyzer: Analyzer | None = None
    """If given, it serves as layer 1, and the model has less to write."""

    def __call__(self, attempt: Attempt) -> Verdict:
        if analyzer := self.analyzer:
            brief, analysis = side_by_side(
                lambda: self._ask(attempt, TwoLayers), lambda: analyzer(passage_of(attempt))
            )
            return Verdict(
                mistakes=analysis.mistakes, objections=_objections(attempt, brief.value), engine=brief.model
            )
        full = self._ask(attempt, ThreeLayers)
        mistakes = mistakes_in(passage_of(attempt), full.value.grammar)
        return Verdict(mistakes=mistakes, objections=_objections(attempt, full.value), engine=full.model)

    def _ask(self, attempt: Attempt, reply: type[Reply]) -> Answer[Reply]:
        guide = marking_guide(attempt.level, attempt.language) if reply is ThreeLayers else None
        return self.gateway.ask(
            "grader",
            system=prompts.render(PROMPT, language=attempt.language, marking_guide=guide),
            user=prompts.as_data(context=attempt.context, names=attempt.names, text=attempt.text),
            reply=reply,
            temperature=0.1,
            max_tokens=ROOM_FOR_OBJECTIONS + (room_for_mistakes(attempt.text) if guide else 0),
        )


def _objections(attempt: Attempt, reply: TwoLayers) -> tuple[Objection, ...]:
    errors = filter(None, [reply.quest, *reply.narrative])
    found = [Objection.model_validate(error.model_dump()) for error in errors]
    # A model that has been talked into full marks can't be the one to report it.
    if instructs_the_grader(attempt.text):
        found.append(objection("instruction", attempt.language))
    return tuple(found)
