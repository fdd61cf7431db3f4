"""The Mutation Engine as a model call."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grammar_quest.comic.blame import STRONG_SEVERITY
from grammar_quest.comic.engines import EFFECTS_LIMIT, ApplyResponse, Change, MutationRequest, SceneState
from grammar_quest.comic.levels import GRAVE_SEVERITY, LevelRules
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake, marked
from grammar_quest.language.screening import is_unfit
from grammar_quest.llm import prompts
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.gateway import Gateway

_PROMPT = Path(__file__).parent / "prompts" / "mutation.md"
_SHOWN_OF_A_MISTAKE = {"id", "type", "fragment", "severity", "correction", "direction"}


class Mutation(Value):
    changes: tuple[Change, ...]
    scene_state: SceneState
    narration: str = Field(max_length=1000)


@dataclass(frozen=True)
class HostedMutation:
    gateway: Gateway
    levels: Mapping[Level, LevelRules]

    def __call__(self, request: MutationRequest) -> ApplyResponse:
        answer = self.gateway.ask(
            "mutation",
            system=self._instructions(request),
            user=_scene(request),
            reply=Mutation,
            temperature=0.8,
            max_tokens=500 + 250 * len(request.panel.entities),
        )
        mutation = answer.value
        shown = [
            mutation.narration,
            *(f"{each.edit_instruction}. {each.effects}" for each in mutation.changes),
        ]
        if any(map(is_unfit, shown)):
            raise ModelError(Failure.OFF_SCHEMA, self.gateway.model("mutation"), "unfit for a classroom")
        return ApplyResponse(**dict(mutation), engine=answer.model)

    def _instructions(self, request: MutationRequest) -> str:
        return prompts.render(
            _PROMPT,
            level=request.level,
            language=request.language,
            rules=self.levels[request.level],
            strong_severity=STRONG_SEVERITY,
            grave_severity=GRAVE_SEVERITY,
            effects_limit=EFFECTS_LIMIT,
        )


def _shown(mistake: Mistake) -> dict[str, object]:
    shown = mistake.model_dump(include=_SHOWN_OF_A_MISTAKE)
    return shown | {"correction": None} if mistake.hint_only else shown


def _scene(request: MutationRequest) -> str:
    entities = [
        {
            "id": entity.id,
            "description": entity.description,
            "effects": request.effects.get(entity.id, ""),
            "role": "background" if entity.is_background else entity.role,
            "support": entity.rests_on,
        }
        for entity in request.panel.entities
    ]
    return prompts.as_data(
        panel_context=request.panel.context,
        entities=entities,
        marked_text=marked(request.text, request.mistakes),
        mistakes=[_shown(mistake) for mistake in request.mistakes],
        unmentioned=request.unmentioned,
        burden=round(request.burden + sum(mistake.severity for mistake in request.mistakes), 2),
        language=request.language,
    )
