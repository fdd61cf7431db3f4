"""A clause's verb as an action, with the objects and places that go with it."""

from dataclasses import dataclass

from grammar_quest.comic.depiction.vocabulary import Action, action_for, scenery
from grammar_quest.comic.relations import Relation
from grammar_quest.language.reading import Clause, Place, Thing

_LIGHT_VERBS = ("give", "have", "take", "do", "make")


@dataclass(frozen=True)
class Deed:
    action: Action | None
    objects: tuple[Thing, ...]
    """With those that a preposition brings in, as in "looks at the desk"."""
    places: tuple[Place, ...]
    """The others."""
    figurative: tuple[Thing, ...] = ()
    """The photo that one takes, and the nap."""


def deed_of(clause: Clause) -> Deed:
    verb, objects, places = clause.verb.lemma, clause.objects, clause.places
    for thing in objects:
        phrases = (f"{verb} {thing.noun}", f"{verb} {thing.head.lemma}")
        if action := next(filter(None, map(action_for, phrases)), None):
            if action.idioms.isdisjoint(phrases):
                return _by_way_of(action, objects, places)
            return _figuratively(action, clause, thing)
        # To give someone a hug is to hug them.
        if verb in _LIGHT_VERBS and not thing.ids and (action := action_for(thing.head.lemma)):
            return _figuratively(action, clause, thing)
    for place in places:
        nouns = (thing.noun for thing in place.landmarks)
        if action := next(
            filter(None, (action_for(f"{verb} {place.preposition.lemma} {n}") for n in nouns)), None
        ):
            return _by_way_of(
                action, objects, tuple(each for each in places if each is not place), place.landmarks
            )
        action = None if objects else action_for(f"{verb} {place.preposition.lemma}")
        # Whoever goes to the moon in a rocket is not just going in.
        if action and (place is places[0] or not action.moves):
            if action.object is None and action.doer is None:
                return Deed(action, (), places)
            return Deed(action, place.landmarks, tuple(each for each in places if each is not place))
    # To fall asleep is not to fall.
    names = (*(f"{verb} {quality.lemma}" for quality in clause.qualities), verb, verb.partition(" ")[0])
    action = next(filter(None, map(action_for, names)), None)
    return _by_way_of(action, objects, places) if action else Deed(None, objects, places)


def relation_of(place: Place, action: Action | None) -> Relation | None:
    """None for a preposition that tells no place."""
    word = place.preposition.lemma
    tables = (scenery().movements, scenery().places) if action and action.moves else (scenery().places,)
    return next((relation for table in tables for relation, words in table.items() if word in words), None)


def _figuratively(action: Action, clause: Clause, figure: Thing) -> Deed:
    objects = (*(each for each in clause.objects if each is not figure), *clause.recipients)
    to = next(
        (place for place in clause.places if place.preposition.lemma in ("to", "of") and not objects), None
    )
    if to and action.object not in (None, "wished") and not action.moves:
        return Deed(action, to.landmarks, tuple(each for each in clause.places if each is not to), (figure,))
    return _by_way_of(action, objects, clause.places, (figure,))


def _by_way_of(
    action: Action, objects: tuple[Thing, ...], places: tuple[Place, ...], figurative: tuple[Thing, ...] = ()
) -> Deed:
    via = next((place for place in places if place.preposition.lemma in action.via and not objects), None)
    others = tuple(place for place in places if place is not via)
    return Deed(action, via.landmarks if via else objects, others, figurative)
