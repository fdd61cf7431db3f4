"""Scene Coverage as a model call."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grammar_quest.comic.coverage import CoverageRequest
from grammar_quest.comic.embedded import coverage as embedded
from grammar_quest.comic.engines import Coverage, Objection
from grammar_quest.common.values import Value
from grammar_quest.language.screening import is_unfit
from grammar_quest.llm import prompts
from grammar_quest.llm.gateway import Gateway

_PROMPT = Path(__file__).parent / "prompts" / "coverage.md"


class CoverageReply(Value):
    covered: tuple[str, ...] = Field(description="Ids of entities.")
    objection: Objection | None
    hint: str | None = Field(max_length=600)


@dataclass(frozen=True)
class HostedCoverage:
    gateway: Gateway

    def __call__(self, request: CoverageRequest) -> Coverage:
        # A word list can't be talked round, so what it finds is not put to the model.
        if is_unfit(request.text):
            return embedded.cover(request)
        panel = request.scene.remaining
        answer = self.gateway.ask(
            "coverage",
            system=prompts.render(_PROMPT, level=request.level, language=request.language),
            user=prompts.as_data(
                panel_context=panel.context,
                question=panel.prompt["en"],
                entities=[
                    entity.model_dump(include={"id", "description", "words", "pronoun"})
                    for entity in panel.entities
                ],
                text=request.text,
            ),
            reply=CoverageReply,
            temperature=0.1,
            max_tokens=500,
        )
        reply = answer.value
        advice = _hint(reply, request)
        return embedded.coverage_of(panel, reply.covered, reply.objection, advice, answer.model)


def _hint(reply: CoverageReply, request: CoverageRequest) -> str | None:
    if reply.objection is None:
        return None
    hint = (reply.hint or "").strip()
    return hint if hint and not is_unfit(hint) else embedded.hint(reply.objection, request)
