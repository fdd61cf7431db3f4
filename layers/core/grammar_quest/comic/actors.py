"""An entity with all that has happened to it, and what each edit does to one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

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
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.wording import effects_of
from grammar_quest.ink.effects import OMISSION, Band, Effect, Signature, latest
from grammar_quest.ink.stage import BACKGROUND_Z, Box

NEWCOMERS_Z = 100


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
    staged_poses: tuple[Pose, ...] = ()
    moods: tuple[str, ...] = ()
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
    def doings(self) -> tuple[Pose, ...]:
        return self.poses or self.staged_poses

    @property
    def actions(self) -> list[str]:
        return [pose.action for pose in self.doings if not pose.is_object]

    @property
    def is_as_written(self) -> bool:
        """Whether no sentence has said anything of it that shows. It may still be damaged."""
        changed = self.colour or self.hair or self.size or self.places or self.poses or self.moods
        return not (changed or self.added) and self.count == 1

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
        """As the next panel finds it. Clothes stay on."""
        worn = tuple(place for place in self.places if place.relation is Relation.WORN)
        left_out_in = self.left_out_in if self.deleted else None
        return replace(self, places=worn, poses=(), moods=(), dimmed=False, left_out_in=left_out_in)

    def cast_as(self, entity: Entity) -> "Actor":
        """In a panel whose author put it there."""
        # The story can't go on without its essential entities, so a deleted one comes back, damage and all.
        deleted = self.deleted and entity.role is not Role.ESSENTIAL
        left_out_in = self.left_out_in if deleted else None
        return replace(
            self, entity=entity, added=False, count=self.count or 1, deleted=deleted, left_out_in=left_out_in
        )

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
                return replace(self, poses=(*self.poses, edit))
            case Mood():
                return replace(self, moods=(*self.moods, edit.mood))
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
