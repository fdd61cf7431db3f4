"""Unmentioned Instructions as a model call."""

from dataclasses import dataclass
from pathlib import Path

from grammar_quest.comic.engines import Omission, OmissionRequest, Omissions
from grammar_quest.common.values import Value
from grammar_quest.llm import prompts
from grammar_quest.llm.gateway import Gateway

_PROMPT = Path(__file__).parent / "prompts" / "unmentioned.md"


class Fates(Value):
    instructions: tuple[Omission, ...]


@dataclass(frozen=True)
class HostedUnmentioned:
    gateway: Gateway

    def __call__(self, request: OmissionRequest) -> Omissions:
        left_out = [
            entity.model_dump(include={"id", "description", "role", "rests_on"})
            | {"worst_fate": request.left_out[entity.id]}
            for entity in request.panel.entities
            if entity.id in request.left_out
        ]
        answer = self.gateway.ask(
            "unmentioned",
            system=prompts.render(_PROMPT, level=request.level),
            user=prompts.as_data(panel_context=request.panel.context, left_out=left_out, text=request.text),
            reply=Fates,
            temperature=0.1,
            max_tokens=200 + 50 * len(left_out),
        )
        return Omissions(instructions=answer.value.instructions, engine=answer.model)
