"""What a panel has become: the edits of the turn that counts for each panel so far, applied in order.

Nothing else is remembered. So a rewrite, the mending of an earlier sentence and a withdrawn mistake all
work the same way: another turn counts, and the scene is worked out again.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from grammar_quest.comic.edits import Damage, Dim, Edit, Remove
from grammar_quest.comic.engines import SceneState
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.quests import Entity, Panel, Quest, Role
from grammar_quest.comic.wording import effects_of
from grammar_quest.ink.effects import OMISSION, Band, Effect, Signature, latest


@dataclass(frozen=True)
class Actor:
    """An entity, with all that has happened to it."""

    entity: Entity
    arrival: int = 1
    """The panel in which it first appeared."""
    damage: tuple[Damage, ...] = ()
    """Oldest first."""
    effects: str = ""
    dimmed: bool = False
    deleted: bool = False

    @property
    def id(self) -> str:
        return self.entity.id

    @property
    def newest_damage(self) -> list[Damage]:
        """Newest first and, within one turn, gravest first."""
        return sorted(self.damage, key=lambda damage: (-damage.panel, -damage.severity))

    @property
    def signature(self) -> Signature:
        band = Band.STRONG if self.entity.role is Role.ESSENTIAL else Band.MILD
        dimming = (Effect(type=OMISSION, band=band),) if self.dimmed else ()
        return dimming + latest(damage.effect for damage in self.newest_damage)


@dataclass(frozen=True)
class Scene:
    number: int
    panel: Panel
    actors: Mapping[str, Actor]
    """Those of this panel, the deleted ones too."""
    offstage: Mapping[str, Actor] = field(default_factory=dict)
    """Those of earlier panels, who keep their damage until they return."""
    damaged: bool = False
    """By this panel's own sentence."""

    @classmethod
    def of(cls, panel: Panel, number: int = 1, earlier: Mapping[str, Actor] | None = None) -> "Scene":
        earlier = earlier or {}
        actors = {e.id: _entering(e, earlier.get(e.id, Actor(e, number))) for e in panel.entities}
        return cls(number, panel, actors, {key: actor for key, actor in earlier.items() if key not in actors})

    def followed_by(self, panel: Panel) -> "Scene":
        return Scene.of(panel, self.number + 1, {**self.offstage, **self.actors})

    def edited(self, edits: Iterable[Edit]) -> "Scene":
        actors, damaged = dict(self.actors), self.damaged
        names = {actor.id: actor.entity.name for actor in (*self.offstage.values(), *actors.values())}
        for edit in edits:
            actors[edit.entity_id], damaged = _edited(actors[edit.entity_id], edit, names), True
        return replace(self, actors=actors, damaged=damaged)

    def after(self, turn: Turn | None) -> "Scene":
        if turn is None or turn.damage is None:
            return self
        scene = self.edited(turn.edits)
        reworded = {
            key: replace(scene.actors[key], effects=wording.after)
            for key, wording in turn.damage.wording.items()
            if not turn.withdrawn and self.actors[key].effects == wording.before
        }
        return replace(scene, actors={**scene.actors, **reworded})

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if not actor.deleted]

    @property
    def remaining(self) -> Panel:
        """The panel with only the entities that are still there, as engines are shown it."""
        return self.panel.model_copy(update={"entities": tuple(actor.entity for actor in self.present)})

    @property
    def fallen(self) -> set[str]:
        deleted = [actor.id for actor in self.actors.values() if actor.deleted]
        return falling([actor.entity for actor in self.actors.values()], deleted)

    @property
    def is_canonical(self) -> bool:
        return all(actor == Actor(actor.entity, actor.arrival) for actor in self.actors.values())

    @property
    def burden(self) -> float:
        """The severities that it carries. A mistake that damaged two entities counts once."""
        damage = (each for actor in self.actors.values() for each in actor.damage)
        return sum({(each.panel, each.mistake_id): each.severity for each in damage}.values())

    def state(self, level: LevelRules) -> SceneState:
        deleted = [actor.entity for actor in self.actors.values() if actor.deleted]
        return level.scene_state(damaged=self.damaged, deleted=deleted, burden=self.burden)


def as_written(quest: Quest) -> list[Scene]:
    """Each panel as its author made it."""
    return list(accumulate(quest.panels[1:], Scene.followed_by, initial=Scene.of(quest.panels[0])))


def on_entering(quest: Quest, game: Game, number: int) -> Scene:
    scene = Scene.of(quest.panels[0])
    for panel in quest.panels[1:number]:
        scene = scene.after(game.counted_turn(scene.number)).followed_by(panel)
    return scene


def as_told(quest: Quest, game: Game, number: int) -> Scene:
    return on_entering(quest, game, number).after(game.counted_turn(number))


def falling(entities: Sequence[Entity], deleted: Collection[str]) -> set[str]:
    """Those whose support was deleted or has itself fallen."""
    gone = set(deleted)
    while unsupported := {entity.id for entity in entities if entity.rests_on in gone} - gone:
        gone |= unsupported
    return gone - set(deleted)


def _entering(entity: Entity, before: Actor) -> Actor:
    # The story can't go on without its essential entities, so a deleted one comes back, damage and all.
    deleted = before.deleted and entity.role is not Role.ESSENTIAL
    return replace(before, entity=entity, dimmed=False, deleted=deleted)


def _edited(actor: Actor, edit: Edit, names: Mapping[str, str]) -> Actor:
    match edit:
        case Damage():
            damage = (*actor.damage, edit)
            return replace(actor, damage=damage, effects=effects_of([each.effect for each in damage], names))
        case Dim():
            return replace(actor, dimmed=True)
        case Remove():
            return replace(actor, deleted=True)
