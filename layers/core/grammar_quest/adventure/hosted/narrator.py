"""A hosted narrator. It tells the story in its own words, but can only choose among the story's actions."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from grammar_quest.adventure.engines import MOST_ACTIONS, Narration, NarrationRequest
from grammar_quest.adventure.world import carried, context_of, open_actions, things_in
from grammar_quest.common.values import Value
from grammar_quest.language.screening import is_unfit
from grammar_quest.llm import prompts
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.gateway import Gateway

PROMPT = Path(__file__).parent / "prompts" / "narrator.md"


class NarratorReply(Value):
    actions: list[str] = Field(max_length=MOST_ACTIONS)
    narration: str = Field(min_length=1, max_length=2000)


@dataclass(frozen=True)
class HostedNarrator:
    gateway: Gateway

    def __call__(self, request: NarrationRequest) -> Narration:
        answer = self.gateway.ask(
            "narrator",
            system=prompts.render(PROMPT, level=request.level, most_actions=MOST_ACTIONS),
            user=_brief(request),
            reply=NarratorReply,
            temperature=0.8,
            max_tokens=600,
        )
        reply = answer.value
        # Prose about something that the world won't do would leave the player believing it.
        if not _can_happen(request, reply.actions):
            raise ModelError(Failure.OFF_SCHEMA, self.gateway.model("narrator"), "an action that is not open")
        if is_unfit(reply.narration):
            raise ModelError(Failure.OFF_SCHEMA, self.gateway.model("narrator"), "unfit for a classroom")
        return Narration(text=reply.narration.strip(), actions=tuple(reply.actions), engine=answer.model)


def _brief(request: NarrationRequest) -> str:
    story, world = request.story, request.world
    things = things_in(story, world).values()
    return prompts.as_data(
        premise=story.opening,
        context=context_of(story, world, request.last_narration, request.previous_turn),
        close_up={item.name: item.look for item in (*things, *carried(story, world).values())},
        knows={thing.name: list(thing.answers.values()) for thing in things if thing.answers},
        actions=[
            {
                "id": action_id,
                "example": action.example,
                "what_happens": action.text if world.meets(action) else action.otherwise,
                "ends_scene": world.meets(action) and bool(action.goes or action.wins),
            }
            for action_id, action in open_actions(story, world).items()
        ],
        text=request.text,
    )


def _can_happen(request: NarrationRequest, action_ids: list[str]) -> bool:
    world, is_over = request.world, False
    for action_id in action_ids:
        action = open_actions(request.story, world).get(action_id)
        if action is None or is_over:
            return False
        if world.meets(action):
            world, is_over = world.after(action), bool(action.goes or action.wins)
    return len(set(action_ids)) == len(action_ids)
