"""Scene Coverage as a model call."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grammar_quest.comic.embedded import coverage as embedded
from grammar_quest.comic.engines import Coverage, Description, Objection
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

    def __call__(self, description: Description) -> Coverage:
        # A word list can't be talked round, so what it finds is not put to the model.
        if is_unfit(description.text):
            return embedded.cover(description)
        panel = description.panel
        answer = self.gateway.ask(
            "coverage",
            system=prompts.render(_PROMPT, level=description.level, language=description.language),
            user=prompts.as_data(
                panel_context=panel.context,
                question=panel.prompt["en"],
                entities=[
                    entity.model_dump(include={"id", "description", "words", "pronoun"})
                    for entity in panel.entities
                ],
                text=description.text,
            ),
            reply=CoverageReply,
            temperature=0.1,
            max_tokens=500,
        )
        reading = answer.value
        advice = _hint(reading, description)
        return embedded.coverage_of(panel, reading.covered, reading.objection, advice, answer.model)


def _hint(reading: CoverageReply, description: Description) -> str | None:
    if reading.objection is None:
        return None
    hint = (reading.hint or "").strip()
    return hint if hint and not is_unfit(hint) else embedded.hint(reading.objection, description)
