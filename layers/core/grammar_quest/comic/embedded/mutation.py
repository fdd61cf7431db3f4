"""The Mutation Engine and Unmentioned Instructions that need no key."""

from collections.abc import Mapping

from grammar_quest.comic.blame import Blame
from grammar_quest.comic.engines import (
    ApplyResponse,
    Change,
    MutationRequest,
    Omission,
    OmissionRequest,
    Omissions,
    SceneState,
)
from grammar_quest.comic.levels import GRAVE_SEVERITY, LEVELS, LevelRules
from grammar_quest.comic.rules import enforce
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import MistakeType

_DESTROYS_ESSENCE = {
    MistakeType.ARTICLE,
    MistakeType.PRONOUN,
    MistakeType.WORD_CHOICE,
    MistakeType.SPELLING,
    MistakeType.FRAGMENT,
}
"""These take away what a thing is. The others change its age, place, size or number."""


def unmentioned(request: OmissionRequest) -> Omissions:
    worst = tuple(Omission(entity_id=entity_id, fate=fate) for entity_id, fate in request.left_out.items())
    return Omissions(instructions=worst, engine=EMBEDDED)


def mutate(request: MutationRequest, levels: Mapping[Level, LevelRules] = LEVELS) -> ApplyResponse:
    """Names whose essence is destroyed, and leaves the wording to the rules' templates."""
    blame = Blame(request.text, request.panel)
    destroyed = tuple(
        Change(game_entity_id=blame.victim(mistake).id, edit_instruction="", effects="", deleted=True)
        for mistake in request.mistakes
        if mistake.type in _DESTROYS_ESSENCE and mistake.severity > GRAVE_SEVERITY
    )
    verdict = ApplyResponse(changes=destroyed, scene_state=SceneState.NORMAL, narration="", engine=EMBEDDED)
    return enforce(request, verdict, levels[request.level])
