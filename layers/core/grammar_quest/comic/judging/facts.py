"""What is known to be so in a panel: what its story tells, and what its picture shows."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from grammar_quest.art.faces import Expression
from grammar_quest.art.library import Item, Kind, item_called, named
from grammar_quest.comic.depiction.vocabulary import action_for, scenery
from grammar_quest.comic.edits import Bubble
from grammar_quest.comic.judging.events import Event, events_of, keys
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.judging.picture import Picture
from grammar_quest.comic.scene import Scene
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Clause, Force, Quality, QualityKind, Reading, Thing
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.words import words_of


@dataclass(frozen=True)
class Facts:
    scene: Scene
    answers: Sequence[Reading]
    setting: Reading
    """Of the panel's context, its prompt and the sentences that drew it."""
    insets: "Sequence[Inset]" = ()
    elsewhere: Collection[Clause] = ()
    """The clauses of the story that tell what an inset shows, and so are not true of the main picture."""

    @cached_property
    def picture(self) -> Picture | None:
        return Picture(self.scene) if self.scene.panel.is_seen else None

    @cached_property
    def answered(self) -> list[Event]:
        """What the model answers state."""
        return [event for event in self._events(self.answers) if event.is_stated]

    @cached_property
    def story(self) -> list[Event]:
        """What is only wished or reported in it may be so too, unless a bubble holds it."""
        return [
            event
            for event in self._events([*self.answers, self.setting])
            if not event.clause.is_negative and event.clause.force is not Force.ASKED
        ]

    @cached_property
    def items(self) -> set[str]:
        """Those of the library that the story or an entity's description speaks of."""
        panel = self.scene.panel
        texts = [panel.context, panel.prompt["en"], *panel.answers, *(e.description for e in panel.entities)]
        words = [lexicon().lemma(word.text.lower(), "NNS") for word in words_of(" ".join(texts))]
        inset = {actor.entity.item for each in self.insets for actor in each.facts.scene.present}
        inset -= {actor.entity.item for actor in self.scene.present}
        told = [thing.noun for event in self.story for thing in event.clause.things]
        actions = [event.deed.action for event in self.story if event.deed.action]
        told += [name for action in actions for name in (action.prop, action.tool) if name]
        told += ["clock"] if panel.clock or panel.earlier else []
        return ({item.name for item in map(named, words) if item} - inset) | {
            item.name for item in map(named, told) if item
        }

    def meant(self, things: Iterable[Thing]) -> frozenset[str]:
        """All that they could mean: a barrel is either of two, and "he" is any man there."""
        return frozenset(key for thing in things for key in (*keys([thing]), *self._namesakes(thing)))

    def events_by(self, doers: frozenset[str]) -> list[Event]:
        return [event for event in self.story if doers & keys(_sharing(event))]

    def dealt_with(self, doers: frozenset[str]) -> frozenset[str]:
        """Everything that the story names in the same breath as them."""
        return keys(thing for event in self.events_by(doers) for thing in event.clause.things)

    def is_alive(self, meant: frozenset[str]) -> bool:
        return any(actor.is_alive for actor in self.scene.present if actor.id in meant)

    def doings(self, doers: frozenset[str]) -> set[str]:
        """Their actions, moods and states."""
        found = {event.name for event in self.events_by(doers)}
        found |= {doing_of(quality) for quality in self.qualities(doers)}
        if self.picture:
            poses = (actor.entity.pose for key, actor in self.picture.actors.items() if key in doers)
            found |= {doing for pose in poses if pose for doing in _of_pose(pose)}
        return found

    def qualities(self, owners: frozenset[str]) -> list[Quality]:
        """That the story gives them."""
        return [quality for event in self.story for t, quality in qualities_in(event) if owners & keys([t])]

    def _events(self, readings: Iterable[Reading]) -> list[Event]:
        return [e for reading in readings for e in events_of(reading) if e.clause not in self.elsewhere]

    def _namesakes(self, thing: Thing) -> list[str]:
        if self.picture is None or thing.is_new or not thing.ids:
            return []
        entities = [actor.entity for actor in self.scene.present]
        if thing.is_pronoun:
            pronoun = vocabulary().pronouns.get(thing.head.text.lower())
            pets = {a.id for a in self.scene.present if a.is_alive and not a.is_person}
            suits_a_pet = pronoun in ("he", "she")
            fitting = (e for e in entities if e.pronoun == pronoun or (suits_a_pet and e.id in pets))
            return [e.id for e in fitting if not e.is_background]
        # The jar is the one on the table, and not the ones that decorate the shelf.
        is_scenery = any(key in self.picture.parts or self.picture.is_scenery(key) for key in thing.ids)
        parts = [key for key, part in self.picture.parts.items() if is_scenery and thing.noun in part.words]
        return [*(entity.id for entity in entities if thing.noun in entity.words), *parts]


@dataclass(frozen=True)
class Inset:
    """A frame or a bubble. Within it, what it shows is plain fact."""

    facts: Facts
    bubble: Bubble | None = None


def item_of(thing: Thing) -> Item | None:
    """What would be drawn for it."""
    if thing.is_pronoun or not thing.ids:
        return None
    return named(thing.noun) or item_called(thing.ids[0])


def may_be_one(item: Item, other: Item) -> bool:
    """To somebody who saw no picture: a box and a parcel, a man and a postman, the water and a pool."""
    if (item.is_person and other.is_person) or [item.kind, other.kind].count(Kind.BACKGROUND) == 1:
        return True
    shared = {*item.words} & {*other.words, *other.also} | {*item.also} & {*other.words}
    return bool(shared - knowledge().details)


def is_a_detail(thing: Thing) -> bool:
    """A picture may well have it, though nothing says so."""
    lists = (
        knowledge().details,
        knowledge().surroundings,
        scenery().body,
        scenery().surfaces,
        vocabulary().roles,
    )
    return any(noun in words for words in lists for noun in (thing.noun, lexicon().lemma(thing.noun, "NNS")))


def qualities_in(event: Event) -> Iterator[tuple[Thing, Quality]]:
    """Each with the thing that has it."""
    clause = event.clause
    # "The angriest animal" tells of the subject, and not of every animal.
    yield from ((t, each) for t in clause.things for each in t.qualities if each not in clause.qualities)
    if not clause.is_negative:
        yield from (
            (t, quality) for t in clause.subjects for quality in clause.qualities if not quality.is_adverb
        )


def doing_of(quality: Quality) -> str:
    """The plain word for a mood or a state, or the action of a "sleeping" dog."""
    if quality.kind is not QualityKind.OTHER:
        return quality.value
    action = action_for(lexicon().lemma(quality.value, "VBG")) if quality.value.endswith("ing") else None
    return action.name if action else scenery().state_words.get(quality.value, quality.value)


def _of_pose(pose: str) -> list[str]:
    """A pose is named after a mood, an action or a state. An action with a smile is a happy one."""
    if mood := vocabulary().moods.get(pose):
        return [mood]
    if action := action_for(lexicon().lemma(pose, "VBG")):
        return (
            [action.name, "happy"]
            if action.face in (Expression.HAPPY, Expression.LAUGHING)
            else [action.name]
        )
    return [pose]


def _sharing(event: Event) -> list[Thing]:
    """Its doers, and the partner in "dances with the alien"."""
    partners = (t for p in event.deed.places if p.preposition.lemma == "with" for t in p.landmarks)
    return [
        *event.doers,
        *(t for t in partners if not event.objects and (item := item_of(t)) and item.is_alive),
    ]
