"""An entity with all that has happened to it, and what each edit does to one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import reduce

from grammar_quest.art.drawings import drawing_of
from grammar_quest.art.library import Item, Kind, item_called
from grammar_quest.comic.edits import (
    Add,
    Count,
    Damage,
    Dim,
    EntityEdit,
    Mood,
    Name,
    Place,
    Pose,
    Recolour,
    Remove,
    Resize,
)
from grammar_quest.comic.quests import Entity, Role
from grammar_quest.comic.relations import STAYING_PUT, Relation
from grammar_quest.comic.wording import effects_of
from grammar_quest.ink.effects import OMISSION, Band, Effect, Signature, latest
from grammar_quest.ink.stage import BACKGROUND_Z, Box

NEWCOMERS_Z = 100
_WHILE_ACTING = (Relation.BITTEN, Relation.KICKED, Relation.THROWN, Relation.DROPPED, Relation.CHASED)


@dataclass(frozen=True)
class Actor:
    entity: Entity
    arrival: int = 1
    """The panel in which it first appeared."""
    added: bool = False
    """By a sentence, and not by the author."""
    is_staged: bool = False
    """That sentence was the panel's own model answer."""
    last_named: int = 0
    lasts: bool = True
    called: str | None = None
    count: int = 1
    is_exact: bool = True
    colour: str | None = None
    hair: str | None = None
    size: str | None = None
    scale: float = 1
    places: tuple[Place, ...] = ()
    poses: tuple[Pose, ...] = ()
    moods: tuple[str, ...] = ()
    written: tuple[EntityEdit, ...] = ()
    """The panel's own edits of it. They last for that panel, and give way to what a learner says."""
    damage: tuple[Damage, ...] = ()
    """Oldest first."""
    effects: str = ""
    dimmed: bool = False
    deleted: bool = False
    left_out_in: int | None = None
    """The panel whose sentence dimmed or deleted it by not naming it."""

    @property
    def id(self) -> str:
        return self.entity.id

    @property
    def item(self) -> Item | None:
        """None for an author's own picture."""
        return item_called(self.entity.item or "")

    @property
    def is_present(self) -> bool:
        return self.count > 0 and not self.deleted

    def is_a(self, *kinds: str) -> bool:
        return self.item is not None and not {*self.item.words, *self.item.also}.isdisjoint(kinds)

    @property
    def is_person(self) -> bool:
        return self.item.is_person if self.item else self.entity.pronoun in ("he", "she")

    @property
    def is_alive(self) -> bool:
        return self.item.is_alive if self.item else self.is_person

    @property
    def is_loose(self) -> bool:
        """No author's box says where it is."""
        return self.added or self.entity.is_loose

    @property
    def actions(self) -> list[str]:
        return [pose.action for pose in self.poses if not pose.is_object]

    @property
    def is_as_written(self) -> bool:
        """Whether no learner has said anything of it that shows. It may still be damaged."""
        return not self.added and self._looks == self._as_written._looks

    @property
    def written_places(self) -> list[Place]:
        """Those of the panel's own that still hold."""
        return [place for place in self.places if place in self.written]

    @property
    def _looks(self) -> tuple[object, ...]:
        return self.count, self.colour, self.hair, self.size, {*self.places, *self.poses, *self.moods}

    @property
    def _as_written(self) -> "Actor":
        return reduce(lambda actor, edit: actor.edited(edit, 0, {}), self.written, Actor(self.entity))

    @property
    def newest_damage(self) -> list[Damage]:
        """Newest first and, within one turn, gravest first."""
        return sorted(self.damage, key=lambda damage: (-damage.panel, -damage.severity))

    @property
    def signature(self) -> Signature:
        band = Band.STRONG if self.entity.role is Role.ESSENTIAL else Band.MILD
        dimming = (Effect(type=OMISSION, band=band),) if self.dimmed else ()
        return dimming + latest(damage.effect for damage in self.newest_damage)

    def drawn_as(self, item: Item) -> "Actor":
        return replace(self, entity=self.entity.model_copy(update={"item": item.name}))

    def carried_on(self) -> "Actor":
        """As the next panel finds it. Clothes that a learner put on stay on."""
        actor, story = self, self._as_written
        if self.written:
            actor = replace(actor, count=1, is_exact=True) if self.count == story.count else actor
            actor = replace(actor, size=None, scale=1) if self.size == story.size else actor
            actor = replace(actor, colour=None) if self.colour == story.colour else actor
            actor = replace(actor, hair=None) if self.hair == story.hair else actor
        worn = tuple(p for p in self.places if p.relation is Relation.WORN and p not in self.written)
        left_out_in = self.left_out_in if self.deleted else None
        return replace(
            actor, places=worn, poses=(), moods=(), written=(), dimmed=False, left_out_in=left_out_in
        )

    def making_way_for(self, edit: EntityEdit) -> "Actor":
        """Without those of the panel's own places that a learner's edit, of anyone, goes against."""
        gone = [place for place in self.written_places if _displaces(edit, place)]
        return replace(self, places=tuple(p for p in self.places if p not in gone)) if gone else self

    def cast_as(self, entity: Entity) -> "Actor":
        """In a panel whose author put it there."""
        # The story can't go on without its essential entities, so a deleted one comes back, damage and all.
        deleted = self.deleted and entity.role is not Role.ESSENTIAL
        left_out_in = self.left_out_in if deleted else None
        return replace(
            self, entity=entity, added=False, count=self.count or 1, deleted=deleted, left_out_in=left_out_in
        )

    def shows(self, edit: EntityEdit) -> bool:
        """Whether the panel has it so already."""
        is_kept = edit in (*self.places, *self.poses) or (isinstance(edit, Mood) and edit.mood in self.moods)
        return is_kept and edit in self.written

    def edited(self, edit: EntityEdit, panel: int, names: Mapping[str, str]) -> "Actor":
        match edit:
            case Name():
                return replace(self, called=edit.name)
            case Count():
                return replace(self, count=edit.count, is_exact=edit.is_exact)
            case Recolour():
                return replace(self, hair=edit.colour) if edit.part else replace(self, colour=edit.colour)
            case Resize():
                return replace(self, size=edit.size, scale=edit.scale)
            case Place():
                return replace(self, places=(*self.places, edit))
            case Pose():
                rivals = [p for p in self.poses if p.is_object == edit.is_object or p.action == edit.action]
                kept = (pose for pose in self.poses if not (pose in rivals and pose in self.written))
                return replace(self, poses=(*kept, edit))
            case Mood():
                told = self._as_written.moods
                return replace(self, moods=(*(mood for mood in self.moods if mood not in told), edit.mood))
        return self._harmed(edit, panel, names)

    def _harmed(self, edit: EntityEdit, panel: int, names: Mapping[str, str]) -> "Actor":
        match edit:
            case Damage():
                damage = (*self.damage, edit)
                return replace(
                    self, damage=damage, effects=effects_of([each.effect for each in damage], names)
                )
            case Dim():
                return replace(self, dimmed=True, left_out_in=panel)
            case Remove():
                return replace(self, deleted=True, left_out_in=self.left_out_in if edit.mistake_id else panel)
        return self


def _displaces(edit: EntityEdit, place: Place) -> bool:
    if isinstance(edit, Pose):
        return not edit.is_object and place.relation in _WHILE_ACTING and edit.entity_id in place.landmarks
    if not isinstance(edit, Place):
        return False
    # Whatever is looked at or touched stays where it is.
    both_move = {edit.relation, place.relation}.isdisjoint(STAYING_PUT)
    if edit.entity_id == place.entity_id:
        return both_move or edit.landmarks == place.landmarks
    is_turned_round = edit.entity_id in place.landmarks and place.entity_id in edit.landmarks
    takes_its_turn = edit.relation in _WHILE_ACTING and edit.relation is place.relation
    return (is_turned_round and both_move) or (takes_its_turn and edit.landmarks == place.landmarks)


def entity_for(add: Add, item: Item) -> Entity:
    """One of the library's, at its natural size. Staging finds it a place."""
    drawing = drawing_of(item)
    return Entity(
        id=add.entity_id,
        description=item.description,
        words=tuple(dict.fromkeys((add.noun, *item.words, *item.also))),
        pronoun=item.pronoun,
        sprite="",
        box=Box(x=0, y=0, width=round(drawing.width), height=round(drawing.height)),
        z=BACKGROUND_Z if item.kind is Kind.BACKGROUND else NEWCOMERS_Z,
        role=Role.TINY_PROP,
        item=item.name,
    )
