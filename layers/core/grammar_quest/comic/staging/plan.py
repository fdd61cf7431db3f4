"""Who goes with whom: the places of a scene as trees of attachments, and links between the trees."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import actions
from grammar_quest.comic.edits import Place
from grammar_quest.comic.parts import VisiblePart, parts_of, written_parts
from grammar_quest.comic.relations import ALONGSIDE, STAYING_PUT, Relation
from grammar_quest.comic.scene import Scene
from grammar_quest.ink.stage import Box


@dataclass(frozen=True)
class StagePlan:
    actors: Mapping[str, Actor]
    """Those who are there, without the background."""
    scenery: Mapping[str, VisiblePart]
    """Parts of the background, which can be landmarks but never move."""
    attachments: Mapping[str, Place]
    """By actor: the one place that ties it to another, to the scenery, or to the floor, wall or sky."""
    links: tuple[Place, ...]
    water: Box | None
    """Where the background has some to swim in."""
    speakers: frozenset[str | None]
    """Those who have a bubble."""

    @classmethod
    def of(cls, scene: Scene) -> "StagePlan":
        actors = {actor.id: actor for actor in scene.present if not actor.entity.is_background}
        scenery = {key: part for key, part in written_parts(scene).items() if part.owner not in actors}
        known = actors.keys() | scenery.keys()
        places = [p for actor in actors.values() for p in actor.places if known.issuperset(p.landmarks)]
        links = tuple(place for place in places if place.relation in ALONGSIDE)
        # To stand beside something, one has to get down from where the author put one.
        movers = {link.entity_id for link in links if link.relation not in STAYING_PUT}
        movers |= {
            key for key, actor in actors.items() if _takes_off(actor, actors.get(actor.entity.rests_on or ""))
        }
        written = [
            Place(entity_id=key, relation=Relation.ON, landmarks=(support,))
            for key, actor in actors.items()
            if (support := actor.entity.rests_on) and support in actors and key not in movers
        ]
        attachments: dict[str, Place] = {}
        plan = cls(
            actors,
            scenery,
            attachments,
            links,
            _water(scene.background),
            frozenset(bubble.owner for bubble in scene.bubbles),
        )
        for place in (*reversed(places), *written):
            is_loop = any(place.entity_id in plan.supports(key) for key in place.landmarks[:1])
            if place.relation not in ALONGSIDE and not is_loop:
                attachments.setdefault(place.entity_id, place)
        return plan

    def parent(self, key: str) -> str | None:
        landmarks = self.attachments[key].landmarks if key in self.attachments else ()
        return landmarks[0] if landmarks and landmarks[0] in self.actors else None

    def supports(self, key: str) -> Iterator[str]:
        """Itself, what it is attached to, and so on down."""
        yield key
        if parent := self.parent(key):
            yield from self.supports(parent)

    def root(self, key: str) -> str:
        return list(self.supports(key))[-1]

    @property
    def roots(self) -> list[str]:
        return [key for key in self.actors if self.parent(key) is None]

    def attached_to(self, key: str) -> list[Place]:
        return [self.attachments[other] for other in self.actors if self.parent(other) == key]

    def is_where_written(self, key: str) -> bool:
        """Whether the author's box still says where it is, on the floor or on its support."""
        actor, place = self.actors[key], self.attachments.get(key)
        if actor.is_loose:
            return False
        return actor.entity.rests_on is None if place is None else place not in actor.places


def _takes_off(actor: Actor, support: Actor | None) -> bool:
    """A parrot flies off its barrel, but a passenger flies with her rocket."""
    is_carried = support is not None and support.is_a("vehicle")
    return not is_carried and any(actions()[name].is_airborne for name in actor.actions)


def _water(background: Actor) -> Box | None:
    parts = parts_of(background, background.entity.box, flipped=False)
    return next((part.box for part in parts if "water" in part.words and part.box.width > 400), None)
