"""What a panel has become: the turn that counts for each panel so far, applied in order.

Nothing else is remembered. So a rewrite, the mending of an earlier sentence and a withdrawn mistake all
work the same way: another turn counts, and the scene is worked out again.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from grammar_quest.comic import rules
from grammar_quest.comic.engines import Fate, SceneState
from grammar_quest.comic.game import Game, Harm, Turn
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.quests import Entity, Panel, Quest, Role
from grammar_quest.comic.wording import effects_of
from grammar_quest.ink.effects import OMISSION, Band, Effect, Signature
from grammar_quest.language.mistakes import Mistake


@dataclass(frozen=True)
class Scar:
    turn: Turn
    mistake: Mistake
    effect: Effect


@dataclass(frozen=True)
class Condition:
    effects: str = ""
    scars: tuple[Scar, ...] = ()
    """Newest first and, within one turn, gravest first."""
    dimmed: bool = False
    deleted: bool = False


@dataclass(frozen=True)
class Scene:
    panel: Panel
    conditions: Mapping[str, Condition]
    damaged: bool = False

    def condition(self, entity: Entity) -> Condition:
        return self.conditions.get(entity.id, Condition())

    def signature(self, entity: Entity) -> Signature:
        condition = self.condition(entity)
        omission = Effect(type=OMISSION, band=Band.STRONG if entity.role is Role.ESSENTIAL else Band.MILD)
        return ((omission,) if condition.dimmed else ()) + _signature(condition.scars)

    @property
    def deleted(self) -> list[Entity]:
        return [entity for entity in self.panel.entities if self.condition(entity).deleted]

    @property
    def remaining(self) -> Panel:
        present = tuple(entity for entity in self.panel.entities if not self.condition(entity).deleted)
        return self.panel.model_copy(update={"entities": present})

    @property
    def fallen(self) -> set[str]:
        return rules.falling(self.panel.entities, [entity.id for entity in self.deleted])

    @property
    def scarred(self) -> list[Entity]:
        return [entity for entity in self.remaining.entities if self.condition(entity).scars]

    @property
    def is_canonical(self) -> bool:
        return all(self.condition(entity) == Condition() for entity in self.panel.entities)

    @property
    def burden(self) -> float:
        """A mistake that scarred two entities counts once."""
        scars = [scar for entity in self.panel.entities for scar in self.condition(entity).scars]
        return sum({(scar.turn.id, scar.mistake.id): scar.mistake.severity for scar in scars}.values())

    def state(self, level: LevelRules) -> SceneState:
        return rules.scene_state(damaged=self.damaged, deleted=self.deleted, burden=self.burden, rules=level)


def on_entering(quest: Quest, game: Game, number: int) -> Scene:
    panel = quest.panels[number - 1]
    earlier = as_told(quest, game, number - 1).conditions if number > 1 else {}
    # The story can't go on without its essential entities, so a deleted one comes back, scars and all.
    needed = {entity.id for entity in panel.entities if entity.role is Role.ESSENTIAL}
    carried = {
        entity_id: replace(condition, dimmed=False, deleted=condition.deleted and entity_id not in needed)
        for entity_id, condition in earlier.items()
    }
    return Scene(panel, carried)


def as_told(quest: Quest, game: Game, number: int) -> Scene:
    scene, turn = on_entering(quest, game, number), game.telling(number)
    if turn is None or turn.outcome is None:
        return scene
    names = {entity.id: entity.name for entity in quest.cast}
    harmed = {
        harm.entity_id: _harmed(scene.conditions.get(harm.entity_id, Condition()), harm, turn, names)
        for harm in turn.outcome.harms
    }
    damaged = bool(turn.mistakes) or any(harm.fate for harm in turn.outcome.harms)
    return Scene(scene.panel, {**scene.conditions, **harmed}, damaged)


def _harmed(before: Condition, harm: Harm, turn: Turn, names: Mapping[str, str]) -> Condition:
    standing = {mistake.id: mistake for mistake in turn.mistakes}
    wounds = [wound for wound in harm.wounds if wound.mistake_id in standing]
    fresh = [Scar(turn, standing[wound.mistake_id], wound.effect) for wound in wounds]
    scars = (*sorted(fresh, key=lambda scar: -scar.mistake.severity), *before.scars)
    # The engine's words describe the past as it was then. Once that is mended, templates take over.
    if before.effects == harm.effects_before and len(wounds) == len(harm.wounds):
        effects = harm.effects
    else:
        effects = effects_of(_signature(scars), names) if wounds else before.effects
    deleted = before.deleted or harm.fate is Fate.DELETE or any(wound.fatal for wound in wounds)
    return Condition(effects, scars, dimmed=harm.fate is Fate.DIM, deleted=deleted)


def _signature(scars: tuple[Scar, ...]) -> Signature:
    """The newest effect of each type. Repeating a mistake more mildly doesn't soften it."""
    newest: dict[str, Effect] = {}
    for scar in scars:
        kept = newest.setdefault(scar.effect.type, scar.effect)
        if scar.effect == kept.model_copy(update={"band": Band.STRONG}):
            newest[kept.type] = scar.effect
    return tuple(newest.values())
