"""Phase 2's decisions: what a turn's omissions and mistakes do to the scene."""

from dataclasses import dataclass

from grammar_quest.comic import rules
from grammar_quest.comic.engines import (
    MutationEngine,
    MutationRequest,
    OmissionEngine,
    OmissionRequest,
    Omissions,
)
from grammar_quest.comic.game import DamageDone, Turn
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.scene import Scene
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.levels import Level


@dataclass(frozen=True)
class Damager:
    """Each method takes the scene as the turn found it."""

    levels: dict[Level, LevelRules]
    instruct: OmissionEngine = rules.worst_omissions
    mutate: MutationEngine = lambda _request: None

    def omissions(self, turn: Turn, scene: Scene, level: Level, language: str) -> Omissions:
        left_out = rules.left_out(scene.remaining, turn.coverage.missing, self.levels[level])
        if not left_out or (turn.coverage.answers and self.levels[level].spares_answers):
            return Omissions(instructions=(), engine=EMBEDDED)
        answer = self.instruct(
            OmissionRequest(
                text=turn.text, panel=scene.remaining, level=level, language=language, left_out=left_out
            )
        )
        lawful = rules.lawful_omissions(left_out, answer.instructions)
        return Omissions(instructions=lawful, engine=answer.engine)

    def damage(self, turn: Turn, scene: Scene, level: Level, language: str) -> DamageDone:
        scene = scene.edited(turn.depiction.edits)
        omissions = turn.omissions.instructions if turn.omissions else ()
        request = MutationRequest(
            text=turn.text,
            panel=scene.remaining,
            level=level,
            language=language,
            number=scene.number,
            reading=turn.reading,
            mistakes=turn.mistakes,
            effects={actor.id: actor.effects for actor in scene.present if actor.effects},
            burden=scene.burden,
            unmentioned=tuple(each for each in omissions if scene.actors[each.entity_id].is_present),
        )
        return rules.damage_done(request, self.mutate(request), self.levels[level])
