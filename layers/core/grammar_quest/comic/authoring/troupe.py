"""Everyone whom a quest has met so far, so that an author's sentence can bring them on stage again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.authoring.format import name_of
from grammar_quest.comic.authoring.strangers import GROUPS, strangers_in
from grammar_quest.comic.depiction.depict import depict
from grammar_quest.comic.edits import Add, Count, Edit, Recolour, Resize
from grammar_quest.comic.quests import Entity, Panel
from grammar_quest.comic.referents import cast_of, referent_of
from grammar_quest.comic.scene import Scene
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading import Reading, Thing
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.reader import read


@dataclass(frozen=True)
class Sketch:
    """An author's sentences, drawn as a learner's would be."""

    reading: Reading
    edits: tuple[Edit, ...]
    undrawn: tuple[str, ...]
    scene: Scene
    """With the edits applied."""


class Troupe:
    def __init__(self, parse: Parser, members: Iterable[Entity]) -> None:
        self._parse = parse
        self._members = {entity.id: entity for entity in members}
        self._known = {key: Actor(entity) for key, entity in self._members.items()}
        self._last_seen: list[str] = []

    def take_stage(self, actors: Sequence[Actor]) -> None:
        """Those of a panel's main picture."""
        self.meet(actors)
        self._last_seen = [actor.id for actor in actors if actor.is_alive] or self._last_seen

    def onlookers(self) -> list[Entity]:
        """Who stays on stage while a sentence names nobody."""
        return [self._known[key].entity for key in self._last_seen]

    def meet(self, actors: Iterable[Actor]) -> None:
        """The latest come first, for a pronoun to find."""
        met = {
            actor.id: Actor(
                self.entity_of(actor),
                count=actor.count,
                is_exact=actor.is_exact,
                colour=actor.colour,
                hair=actor.hair,
                size=actor.size,
                scale=actor.scale,
            )
            for actor in actors
            if not actor.entity.is_background
        }
        self._known = met | {key: actor for key, actor in self._known.items() if key not in met}

    def entity_of(self, actor: Actor) -> Entity:
        """With the words and the size that the manifest's `cast` gives it, and any name it has been given."""
        known = self._known.get(actor.id)
        entity = known.entity if known and known.entity.item == actor.entity.item else actor.entity
        # A prop that comes with a verb, as a spade does with digging, is drawn as the cast has it too.
        member = self._members.get(name_of(actor.id))
        if member and actor.id == entity.item != member.item:
            entity = member.model_copy(update={"id": actor.id})
        words = tuple(dict.fromkeys((*entity.words, *filter(None, [actor.called]))))
        return entity.model_copy(update={"words": words, "is_loose": True})

    def sketch(self, text: str, stage: Panel) -> Sketch:
        sketch = self._sketch(text, stage)
        taken = {actor.entity.item for actor in (*self._known.values(), *sketch.scene.present)}
        strangers = {each.id: each for each in strangers_in(text, sketch.reading, sketch.undrawn, taken)}
        if strangers.keys() <= self._known.keys():
            return sketch
        self._known = strangers | self._known
        return self._sketch(text, stage)

    def _sketch(self, text: str, stage: Panel) -> Sketch:
        scene = Scene.of(stage)
        waiting = {key: actor for key, actor in self._known.items() if key not in scene.actors}
        reading = self._read(text, scene, waiting)
        # "The cat" is still the red one, but "a cat" starts afresh.
        fresh = {key for thing in reading.things if _is_indefinite(thing) for key in thing.ids}
        again = {key: actor for key, actor in waiting.items() if key in reading.named - fresh}
        # An edit can add only what the library has, so an author's own picture is there from the start.
        wings = {
            key: Actor(
                actor.entity,
                count=int(actor.item is None and key in reading.named),
                colour=actor.colour if key in again else None,
            )
            for key, actor in waiting.items()
            if key in reading.named
        }
        scene = replace(scene, actors={**scene.actors, **wings})
        depiction = depict(reading, scene)
        edits = depiction.edits
        if depiction.undrawn:
            edits = (*edits, *_left_out(scene.edited(edits), reading, again.values()))
        edits = (*edits, *_as_before(scene.edited(edits), reading, again.values()))
        return Sketch(reading, edits, depiction.undrawn, scene.edited(edits))

    def _read(self, text: str, scene: Scene, waiting: dict[str, Actor]) -> Reading:
        """ "They" are those of the last panel, if it had several, and not all whom the story has met."""
        reading = read(text, (), _cast(scene, waiting.values()), self._parse)
        meant = {
            key for thing in reading.things if thing.is_pronoun and len(thing.ids) > 1 for key in thing.ids
        }
        named = {key for thing in reading.things if not thing.is_pronoun for key in thing.ids}
        gone = meant - named - {*self._last_seen}
        if not gone or sum(self._known[key].count for key in self._last_seen) < 2:
            return reading
        return read(text, (), _cast(scene, (a for key, a in waiting.items() if key not in gone)), self._parse)


def _is_indefinite(thing: Thing) -> bool:
    return not (thing.is_definite or thing.is_pronoun or thing.head.tag == "NNP")


def _left_out(scene: Scene, reading: Reading, known: Iterable[Actor]) -> Iterator[Add]:
    """Where what they do is withheld, the story's characters still stand there."""
    stated = {key for clause in reading.stated() for thing in clause.things for key in thing.ids}
    for actor in known:
        if actor.item and actor.id in stated and not scene.actors[actor.id].is_present:
            add = Add(entity_id=actor.id, item=actor.item.name, noun=actor.entity.name)
            if scene.admits(add):
                scene = scene.edited([add])
                yield add


def _cast(scene: Scene, waiting: Iterable[Actor]) -> Cast:
    """Those who wait answer only to their own names: after a detective, "a boy" is someone else."""
    cast = cast_of(scene)
    known = (replace(referent_of(actor), loose_names=()) for actor in waiting)
    return Cast(sorted([*cast.present, *known], key=lambda each: each.is_scenery), cast.newcomer)


def _as_before(scene: Scene, reading: Reading, earlier: Iterable[Actor]) -> Iterator[Edit]:
    """The number, hair and size of those who return, where the sentences don't say."""
    has_sizes = any(actor.size for actor in scene.present)
    # "They" and "the class" tell no number, whereas "the cat" is one.
    uncounted = {
        key
        for thing in reading.things
        if thing.head.text.lower() in ("they", "them", "everyone", *GROUPS)
        for key in thing.ids
    }
    for before in earlier:
        actor = scene.actors[before.id]
        if not actor.is_present:
            continue
        if before.count > 1 and (not actor.is_exact or (actor.id in uncounted and actor.count == 1)):
            yield Count(entity_id=actor.id, count=before.count, is_exact=before.is_exact)
        if before.hair and not actor.hair:
            yield Recolour(entity_id=actor.id, colour=before.hair, part="hair")
        if before.size and not has_sizes:
            yield Resize(entity_id=actor.id, size=before.size, scale=before.scale)
