"""A turn played outside any game: nothing is stored, and every text finds the panel fresh."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from PIL.Image import Image

from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.presenter import entity_views, turn_view
from grammar_quest.comic.quests import QuestPackage
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.comic.stages import empty_stage
from grammar_quest.comic.staging.stage import boxes, staged
from grammar_quest.comic.views import EntityView, TurnView
from grammar_quest.common.errors import InvalidError
from grammar_quest.ink.painter import inked
from grammar_quest.ink.stage import Stage
from grammar_quest.language.levels import Level


@dataclass(frozen=True)
class SandboxTurn:
    turn: TurnView
    entities: tuple[EntityView, ...]
    scene: Scene


@dataclass(frozen=True)
class Sandbox:
    marker: Marker
    damager: Damager
    scene: Scene
    names: Sequence[str] = ()
    art: Mapping[str, bytes] = field(default_factory=dict)

    @classmethod
    def of_quest(cls, marker: Marker, damager: Damager, package: QuestPackage, number: int) -> "Sandbox":
        quest = package.quest
        if number > len(quest.panels):
            raise InvalidError(
                "no-such-panel", f"{quest.meta.id} has {len(quest.panels)} panels, not {number}."
            )
        return cls(marker, damager, as_written(quest)[number - 1], quest.names, package.art)

    @classmethod
    def of_answers(cls, marker: Marker, damager: Damager, answers: Sequence[str]) -> "Sandbox":
        """With none, the stage is empty."""
        panel = marker.staged_from(answers, empty_stage()) if answers else empty_stage()
        return cls(marker, damager, Scene.of(panel))

    def play(self, text: str, level: Level, language: str = "en") -> SandboxTurn:
        turn = self.marker.mark(text, self.scene, Writer(level, language, self.names))
        if turn.accepted:
            turn = turn.model_copy(
                update={"omissions": self.damager.omissions(turn, self.scene, level, language)}
            )
            turn = turn.model_copy(update={"damage": self.damager.damage(turn, self.scene, level, language)})
        scene = self.scene.after(turn)
        entities = entity_views(scene, boxes(staged(scene, None)), lambda _panel: turn)
        return SandboxTurn(turn_view(turn, language), entities, scene)

    def stage(self, trial: SandboxTurn) -> Stage:
        return staged(trial.scene, self.art.__getitem__)

    def picture(self, trial: SandboxTurn) -> Image:
        return inked(self.stage(trial))
