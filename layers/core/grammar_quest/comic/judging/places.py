"""Places that the story or the picture contradicts."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.comic.depiction.deeds import relation_of
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import BE, Event, Finding, keys
from grammar_quest.comic.judging.facts import Facts, is_a_detail, item_of
from grammar_quest.comic.judging.geometry import WHOLE, stands
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.judging.picture import BANDS, Band, Picture
from grammar_quest.comic.relations import Relation
from grammar_quest.language.reading import Place, Span, Thing

_RESTING = {Relation.ON, Relation.IN, Relation.UNDER}
_EXCLUSIVE = {*_RESTING, Relation.BEHIND, Relation.IN_FRONT, Relation.BESIDE}
_ARRIVED = {Relation.INTO: Relation.IN, Relation.ONTO: Relation.ON}
_WAYS = {Relation.TO, Relation.FROM}
_OTHER_PATHS = {
    Relation.OVER: {
        Relation.IN,
        Relation.ON,
        Relation.UNDER,
        Relation.THROUGH,
        Relation.AROUND,
        Relation.FROM,
    },
    Relation.AROUND: {
        Relation.IN,
        Relation.ON,
        Relation.UNDER,
        Relation.THROUGH,
        Relation.ACROSS,
        Relation.UP,
    },
    Relation.UP: {Relation.DOWN, Relation.UNDER, Relation.FROM},
    Relation.UNDER: {Relation.ACROSS, Relation.DOWN},
    Relation.FROM: {Relation.IN, Relation.ON},
}
"""Ways of passing one landmark that no picture could be taken for both of, either way round."""


@dataclass(frozen=True)
class Location:
    """That one of `things` stands in a relation to `landmark`."""

    event: Event
    span: Span
    things: tuple[Thing, ...]
    relation: Relation
    landmark: Thing
    band: Band | None
    """Of the landmark, for "on his head"."""


def places(event: Event, facts: Facts) -> Iterator[Finding]:
    for where in _locations(event):
        told = _told_relations(where, facts)
        is_elsewhere = _goes_elsewhere if where.relation in _WAYS else _is_elsewhere
        if _takes_another_path(where, told) or is_elsewhere(where, told, facts):
            yield where.span, UntrueKind.PLACE


def denied_places(event: Event, facts: Facts) -> Iterator[Finding]:
    """It denies just the place that a model answer gives."""
    if event.name == BE and len(event.doers) == 1 and not event.doers[0].qualities:
        for where in _locations(event):
            if where.relation in _told_relations(where, facts):
                yield where.span, UntrueKind.PLACE


def _locations(event: Event) -> Iterator[Location]:
    for place in event.clause.places:
        relation = _relation(place, event)
        for landmark in place.landmarks:
            item, spot = item_of(landmark), _spot(landmark)
            whole = landmark.owner if spot else landmark
            is_worn = item and item.worn and relation is Relation.IN and not landmark.owner
            is_a_means = item and item.uncountable and not landmark.is_definite
            if relation and whole and not (is_worn or is_a_means):
                span = Span(start=min(place.preposition.start, landmark.start), end=landmark.end)
                band = BANDS.get(spot, WHOLE) if spot else None
                things = _located(event, place, relation)
                yield Location(event.host or event, span, things, relation, whole, band)


def _spot(landmark: Thing) -> str | None:
    """Where it is on its owner, if it is part of their body or their clothes."""
    item = item_of(landmark)
    if landmark.is_new and item and item.worn:
        return item.worn
    is_on_them = landmark.is_new and landmark.owner and landmark.noun in knowledge().details
    return scenery().body.get(landmark.noun, "body" if is_on_them else None)


def _relation(place: Place, event: Event) -> Relation | None:
    """Whoever watches from a mast is on it."""
    relation = relation_of(place, event.deed.action)
    is_loose = not knowledge().loose_places.isdisjoint(place.preposition.text.lower().split())
    is_a_path = event.moves and relation in (Relation.OVER, Relation.UP, Relation.DOWN)
    if relation is None or (is_loose and not is_a_path):
        return None
    if relation is Relation.FROM and not event.moves:
        return Relation.ON if event.name in ("look", "see") else None
    return _ARRIVED.get(relation, relation)


def _located(event: Event, place: Place, relation: Relation) -> tuple[Thing, ...]:
    """Where a sentence could be giving the doer's place or the object's, it is either."""
    host = event.host or event
    objects = event.doers if event.host else tuple(t for t in event.objects if t not in place.landmarks)
    before = () if event.host else event.clause.places[: event.clause.places.index(place)]
    last = before[-1].landmarks if before and before[-1].preposition.lemma in ("about", "to") else ()
    if relation in _RESTING and place.preposition.lemma != "from":
        if last and not event.moves:
            return last
        is_set_apart = event.host and not set(objects) & set(host.objects)
        if objects and (is_set_apart or host.name in knowledge().locating):
            return objects
    return (*host.doers, *objects, *last)


def _has_placed_object(where: Location, facts: Facts) -> bool:
    objects = keys(where.event.objects) - keys([where.landmark])
    return bool(facts.picture and objects & facts.picture.areas.keys())


def _told_relations(where: Location, facts: Facts) -> set[Relation]:
    """Those in which the model answers have the same thing, or the same deed, and the same landmark."""
    things, landmark, event = facts.meant(where.things), facts.meant([where.landmark]), where.event

    def is_same_deed(other: Event) -> bool:
        is_alike = event.name != BE and event.is_like(other) and not _has_placed_object(where, facts)
        return is_alike and bool(keys(event.doers) & keys(other.doers))

    return {
        told.relation
        for each in facts.answered
        for told in _locations(each)
        if landmark & keys([told.landmark]) and told.band == where.band
        if things & keys(told.things) or is_same_deed(told.event)
    }


def _takes_another_path(where: Location, told: set[Relation]) -> bool:
    def clashes(path: Relation) -> bool:
        return path in _OTHER_PATHS.get(where.relation, ()) or where.relation in _OTHER_PATHS.get(path, ())

    return where.event.moves and bool(told) and all(map(clashes, told))


def _is_elsewhere(where: Location, told: set[Relation], facts: Facts) -> bool:
    picture, words = facts.picture, knowledge()
    if where.relation in (Relation.OVER, Relation.UP, Relation.DOWN):
        return False  # Boxes tell nothing of a path.
    is_either = where.landmark.noun in words.on_or_in and {where.relation, *told} == {
        Relation.ON,
        Relation.IN,
    }
    if where.relation in told or is_either or where.landmark.noun in words.surroundings:
        return False
    if picture is None and _is_turned_round(where, facts):
        return True
    is_vague = where.landmark.is_pronoun or is_a_detail(where.landmark)
    if where.relation in _EXCLUSIVE and told & _EXCLUSIVE and not is_vague:
        return True
    if picture is None or _is_idiom(where, facts):
        return False
    things = facts.meant(where.things) & picture.areas.keys()
    if (
        where.relation is Relation.IN
        and where.landmark.noun in words.details
        and any(map(picture.supports, things))
    ):
        return False  # The water is the bath's.
    landmarks = _landmarks(where, facts, picture)
    verdicts = {stands(a, where.relation, b, picture, where.band) for a in things for b in landmarks - {a}}
    return verdicts == {False}


def _is_turned_round(where: Location, facts: Facts) -> bool:
    """The table is on the cat."""
    return where.relation in _RESTING and any(
        told.relation is where.relation
        and keys(told.things) == keys([where.landmark])
        and keys([told.landmark]) == keys(where.things)
        for event in facts.answered
        for told in _locations(event)
    )


def _landmarks(where: Location, facts: Facts, picture: Picture) -> frozenset[str]:
    """A beach is also "the sea", but whoever is in the sea is in that part of it."""
    meant, background = facts.meant([where.landmark]), facts.scene.background
    is_loose = background.item and where.landmark.noun in background.item.also
    parts = frozenset(meant & picture.parts.keys())
    return parts if parts and is_loose and where.relation is Relation.IN else meant


def _is_idiom(where: Location, facts: Facts) -> bool:
    """Whoever works on a rocket, looks into a chest or lands on the moon is not there."""
    event = where.event
    if where.relation not in (Relation.ON, Relation.IN) or _has_placed_object(where, facts):
        return False
    is_dealt_with = facts.meant([where.landmark]) & facts.dealt_with(facts.meant(event.doers))
    return bool(is_dealt_with) and event.name not in (BE, *knowledge().postures)


def _goes_elsewhere(where: Location, told: set[Relation], facts: Facts) -> bool:
    """Against the story's way, or to something else in the picture than the story's goal."""
    if not where.event.moves or where.relation in told:
        return False
    if told & _WAYS:
        return True
    landmark, journeys = facts.meant([where.landmark]), facts.events_by(facts.meant(where.event.doers))
    ways = (way for each in journeys if each.moves for way in _locations(each))
    goals = keys(way.landmark for way in ways if way.relation is Relation.TO)
    is_in_sight = facts.picture and landmark <= facts.picture.areas.keys() and where.landmark.noun != "sky"
    return bool(where.relation is Relation.TO and goals and is_in_sight and not landmark & goals)
