"""What a panel has become: the edits of the turn that counts for each panel so far, applied in order.

Nothing else is remembered. So a rewrite, the mending of an earlier sentence and a withdrawn mistake all
work the same way: another turn counts, and the scene is worked out again.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from grammar_quest.art.library import Item, item_called
from grammar_quest.comic.actors import Actor, entity_for
from grammar_quest.comic.edits import Add, Bubble, Damage, Dim, Edit, EntityEdit, Remove
from grammar_quest.comic.engines import SceneState
from grammar_quest.comic.game import Game, Turn
from grammar_quest.comic.guards import is_fit
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.quests import Entity, Panel, Quest

MOST_BUBBLES = 2


@dataclass(frozen=True)
class Scene:
    number: int
    panel: Panel
    actors: Mapping[str, Actor]
    """Those of this panel, the deleted ones too."""
    offstage: Mapping[str, Actor] = field(default_factory=dict)
    """Those of earlier panels, who keep their damage until they return."""
    bubbles: tuple[Bubble, ...] = ()
    damaged: bool = False
    """By this panel's own sentence."""

    @classmethod
    def of(cls, panel: Panel) -> "Scene":
        scene = cls(1, panel, {entity.id: Actor(entity) for entity in panel.entities})._with_own_edits()
        return replace(scene, actors={key: replace(a, is_staged=a.added) for key, a in scene.actors.items()})

    def as_its_author_made_it(self) -> "Scene":
        scene = Scene.of(self.panel)
        arrivals = {key: actor.arrival for key, actor in self.actors.items()}
        actors = {key: replace(actor, arrival=arrivals.get(key, 1)) for key, actor in scene.actors.items()}
        return replace(scene, number=self.number, actors=actors)

    def followed_by(self, panel: Panel) -> "Scene":
        number = self.number + 1
        before = {} if panel.stands_alone else {**self.offstage, **self.actors}
        earlier = {key: actor.carried_on() for key, actor in before.items()}
        # A learner's own comic stays where it was. A quest's next panel has its own background.
        written = {
            entity.id: earlier.get(entity.id, Actor(entity, number)).cast_as(entity)
            for entity in panel.entities
            if not panel.is_free
        }
        carried = {
            key: actor
            for key, actor in earlier.items()
            if (panel.is_free if actor.entity.is_background else actor.added and actor.lasts and actor.count)
        }
        actors = written | {key: actor for key, actor in carried.items() if key not in written}
        offstage = {key: actor for key, actor in earlier.items() if key not in actors and not actor.added}
        return Scene(number, panel, actors, offstage)._with_own_edits()

    def edited(self, edits: Iterable[Edit]) -> "Scene":
        """An edit to someone who has left, since an earlier sentence was mended, is passed over."""
        scene = self
        for edit in edits:
            if isinstance(edit, Bubble):
                scene = scene._with_bubble(edit)
            elif isinstance(edit, Add):
                item = item_called(edit.item)
                scene = scene._with(scene._arriving(edit, item)) if item else scene
            elif edit.entity_id in scene.actors and not scene.actors[edit.entity_id].shows(edit):
                actors = {key: actor.making_way_for(edit) for key, actor in scene.actors.items()}
                actors[edit.entity_id] = actors[edit.entity_id].edited(edit, scene.number, scene._names)
                damaged = scene.damaged or isinstance(edit, Damage | Dim | Remove)
                scene = replace(scene, actors=actors, damaged=damaged)
        return scene

    def after(self, turn: Turn | None) -> "Scene":
        if turn is None or turn.damage is None:
            return self
        said = self._showing(turn.depiction.edits)
        scene = said.edited(turn.harm)
        for key, wording in turn.damage.wording.items():
            if key in said.actors and said.actors[key].effects == wording.before and not turn.withdrawn:
                scene = scene._with(replace(scene.actors[key], effects=wording.after))
        return scene

    def admits(self, add: Add) -> bool:
        """Whether it is somebody who may stand there, when the rest of their sentence is withheld."""
        item = item_called(add.item)
        return item is not None and item.is_alive and is_fit(self.edited([add]).present)

    @property
    def background(self) -> Actor:
        return next(actor for actor in self.actors.values() if actor.entity.is_background)

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if actor.is_present]

    @property
    def remaining(self) -> Panel:
        """The panel with only the entities that are there now, as engines are shown it."""
        return self.panel.model_copy(update={"entities": tuple(actor.entity for actor in self.present)})

    @property
    def fallen(self) -> set[str]:
        unmoved = [actor.entity for actor in self.actors.values() if not actor.places]
        return falling(unmoved, [actor.id for actor in self.actors.values() if actor.deleted])

    @property
    def is_as_written(self) -> bool:
        """Whether it shows nothing that a learner has put in."""
        are_the_panels = all(bubble in self.panel.edits for bubble in self.bubbles)
        return are_the_panels and all(actor.is_as_written for actor in self.actors.values())

    @property
    def is_placed(self) -> bool:
        """Whether everything is in its author's box, so that nothing needs laying out."""
        return self.panel.is_placed and self.is_as_written

    @property
    def is_canonical(self) -> bool:
        return self.is_as_written and not any(a.signature or a.deleted for a in self.actors.values())

    @property
    def uses_openmoji(self) -> bool:
        insets = [*(each.edits for each in self.bubbles), *(each.edits for each in self.panel.earlier)]
        imagined = [edit.item for edits in insets for edit in edits if isinstance(edit, Add)]
        items = [*(actor.item for actor in self.present), *map(item_called, imagined)]
        return any(item and item.openmoji for item in items)

    @property
    def burden(self) -> float:
        """The severities that it carries. A mistake that damaged two entities counts once."""
        damage = (each for actor in self.actors.values() for each in actor.damage)
        return sum({(each.panel, each.mistake_id): each.severity for each in damage}.values())

    def state(self, level: LevelRules) -> SceneState:
        deleted = [actor.entity for actor in self.actors.values() if actor.deleted]
        state = level.scene_state(damaged=self.damaged, deleted=deleted, burden=self.burden)
        # Where no story hangs on a panel, there is nothing to collapse.
        return SceneState.DEGRADED if state is SceneState.COLLAPSED and self.panel.stands_alone else state

    @property
    def _names(self) -> dict[str, str]:
        return {key: actor.entity.name for key, actor in {**self.offstage, **self.actors}.items()}

    def _with_own_edits(self) -> "Scene":
        """They come after what was carried in, since the panel's answers count on them."""
        if not self.panel.edits:
            return self
        scene = self.edited(self.panel.edits)
        own = [edit for edit in self.panel.edits if isinstance(edit, EntityEdit)]
        actors = {
            key: replace(actor, written=tuple(edit for edit in own if edit.entity_id == key))
            for key, actor in scene.actors.items()
        }
        return replace(scene, actors=actors)

    def _with_bubble(self, bubble: Bubble) -> "Scene":
        """A learner's takes the place of the panel's own thought, or speech, and keeps its owner."""
        own = (each for each in self.bubbles if each in self.panel.edits and bubble not in self.panel.edits)
        alike = [each for each in own if each.is_spoken == bubble.is_spoken]
        old = min(alike, key=lambda each: each.owner != bubble.owner, default=None)
        if old and not bubble.owner:
            bubble = bubble.model_copy(update={"owner": old.owner})
        kept = [each for each in self.bubbles if each not in (old, bubble)]
        return replace(self, bubbles=(*kept, bubble)[-MOST_BUBBLES:])

    def _showing(self, edits: Sequence[Edit]) -> "Scene":
        """What was fit when it was written may not be once an earlier sentence is mended."""
        scene = self.edited(edits)
        if not edits or is_fit(scene.present):
            return scene
        scene = self
        for add in (edit for edit in edits if isinstance(edit, Add)):
            scene = scene.edited([add]) if scene.admits(add) else scene
        return scene

    def _arriving(self, add: Add, item: Item) -> Actor:
        entity = entity_for(add, item)
        if entity.is_background:
            return replace(
                self.background, entity=entity.model_copy(update={"id": self.background.id}), added=True
            )
        there = self.actors.get(add.entity_id)
        if there is None or not there.is_present:
            there = Actor(entity, self.number, added=True, lasts=add.lasts)
        elif there.added and there.entity.item != item.name:
            there = replace(there, entity=entity)  # "The frog is a prince."
        return replace(there, last_named=self.number)

    def _with(self, actor: Actor) -> "Scene":
        return replace(self, actors={**self.actors, actor.id: actor})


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
