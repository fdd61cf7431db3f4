"""What verbs, moods and prepositions look like. Only what the YAML files here list is ever drawn."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from grammar_quest.art.faces import Expression
from grammar_quest.comic.relations import Relation
from grammar_quest.common.values import Value
from grammar_quest.language.reading import Quality, Term
from grammar_quest.language.reading.vocabulary import PlainWords, WordSet


class Look(Value):
    """How somebody looks while they do or feel something."""

    poses: tuple[str, ...] = ()
    """Of the jointed figure. An animal or a thing takes the first that it has a drawing for."""
    face: Expression | None = None
    emblem: str | None = None


class Action(Look):
    name: str
    verbs: WordSet = frozenset()
    """Alone, or with its particle, its preposition or its object: `pick up`, `look for`, `play chess`."""
    idioms: WordSet = frozenset()
    """A verb and an object that is not to be drawn: `take photo`, `talk on phone`."""
    via: WordSet = frozenset()
    """The prepositions that bring in its object, as "at" does for looking."""
    object: Relation | Literal["owned", "wished", "removed"] | None = Relation.TOUCHED
    """Where its object goes. What is owned is worn, held or stands by, as suits it."""
    doer: Relation | None = None
    """Where it puts the doer instead, with the object as the landmark: riding it, or going into it."""
    effect: Look = Look()
    """On its object: a door is open, a vase cracks, a chased cat is scared."""
    prop: str | None = None
    """The object, where the sentence names none: a book for reading."""
    tool: str | None = None
    """What the doer holds, where the sentence names no instrument: a spade for digging."""
    locates_object: bool = False
    """A place tells where the object is or goes, as with putting and finding, and not where the doer is."""
    moves: bool = False
    suits_things: bool = False
    """A thing does it without coming alive: it falls, shines or opens."""
    is_airborne: bool = False
    is_rough: bool = False
    """Slapstick from an animal or a thing, and not for a person to do to anyone."""
    is_intimate: bool = False
    """Kind to an animal, and not for one person to do to another."""
    is_of_food: bool = False
    is_harmful: bool = False
    """Never done to anyone, or to an animal."""
    vanishes: bool = False
    setting: str | None = None


class Scenery(Value):
    places: dict[Relation, WordSet]
    """Prepositions, as they are meant when nothing moves."""
    movements: dict[Relation, WordSet]
    """Prepositions, as they are meant with a verb of moving."""
    moods: dict[str, Look]
    states: dict[str, Look]
    """Other adjectives that show, such as `wet` and `open`."""
    finished_poses: dict[str, Look]
    """For a pose that a quest's drawing has, the nearest that the figure or a sketch can do."""
    state_words: PlainWords
    of_things_only: WordSet
    """States that would be unkind or odd on anyone alive."""
    weather: PlainWords
    hair_colours: WordSet
    """Said of a person, these colour the hair, and not the clothes."""
    night_lights: WordSet
    """In the open sky, these bring the night with them."""
    surfaces: PlainWords
    """What every picture has, and nobody need add: `floor`, `wall` and `sky`."""
    crowds: dict[str, tuple[str, ...]]
    """For a noun of which several are not all alike, the people who are drawn in turn."""
    collectives: dict[str, int]
    """Singular nouns that name several people."""
    shores: dict[str, str]
    """For a background that lies beneath the water, the one that looks across it."""
    dishes: dict[str, str]
    """What an animal is drawn as when it is cooked or eaten."""
    everyones: WordSet
    """The parts of the body that every drawn person has."""
    rarities: dict[str, WordSet]
    """Parts of the body that only these kinds are drawn with."""
    body: PlainWords
    """Parts of the body, by the mark on a drawing that is nearest to each."""


class Unseen(Value):
    """Words that say nothing visible, so that nobody is told they could not be drawn."""

    nouns: WordSet
    verbs: WordSet
    adjectives: WordSet

    def has(self, word: Term) -> bool:
        """By its part of speech, since "push" says nothing visible as a noun, but does as a verb."""
        if isinstance(word, Quality):
            return any(
                form in self.adjectives or form in self.nouns for form in (word.lemma, word.text.lower())
            )
        listed = self.verbs if word.tag.startswith(("V", "MD")) else self.nouns
        return word.lemma in listed or word.lemma.partition(" ")[0] in listed


@cache
def actions() -> dict[str, Action]:
    return {name: Action(name=name, **entry) for name, entry in _load("actions").items()}


def action_for(words: str) -> Action | None:
    return _by_words().get(words)


@cache
def _by_words() -> dict[str, Action]:
    return {words: action for action in actions().values() for words in action.verbs | action.idioms}


@cache
def scenery() -> Scenery:
    return Scenery.model_validate(_load("scenery"))


@cache
def unseen() -> Unseen:
    return Unseen.model_validate(_load("unseen"))


def _load(name: str) -> Any:
    return yaml.load(Path(__file__).with_name(f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
