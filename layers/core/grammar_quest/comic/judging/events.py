"""A reading's clauses in the form in which they are compared: who does what to what, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from grammar_quest.comic.depiction.deeds import Deed, deed_of
from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.language.reading import Clause, Force, Reading, Span, Thing

BE = "be"

Finding = tuple[Span, UntrueKind]


@dataclass(frozen=True)
class Event:
    clause: Clause
    deed: Deed
    host: "Event | None" = None
    """For "the cat on the mat", the event in which the cat takes part."""

    @property
    def name(self) -> str:
        """Its action's, or else its verb."""
        return self.deed.action.name if self.deed.action else self.clause.verb.lemma

    @property
    def doers(self) -> tuple[Thing, ...]:
        return self.clause.subjects

    @property
    def objects(self) -> tuple[Thing, ...]:
        return self.deed.objects

    @property
    def targets(self) -> tuple[Thing, ...]:
        """Those whom it is done to, or aimed at."""
        aims = (place for place in self.deed.places if place.preposition.lemma in ("to", "at", "after"))
        return (*self.objects, *self.clause.recipients, *(thing for aim in aims for thing in aim.landmarks))

    @property
    def moves(self) -> bool:
        return bool(self.deed.action and self.deed.action.moves)

    @property
    def is_stated(self) -> bool:
        return self.clause.force is Force.STATED

    @property
    def is_denied(self) -> bool:
        return self.clause.force is Force.DENIED

    @property
    def is_a_question(self) -> bool:
        """The writer's own, and not one that they report."""
        return self.clause.force is Force.ASKED and self.clause.speaker is None

    def is_like(self, other: "Event") -> bool:
        return knowledge().is_like(self.name, [other.name])


def events_of(reading: Reading) -> list[Event]:
    """A "tries to" is no event of its own, but "tells the chef that" is."""
    own = (c for c in reading.clauses if not c.is_implied and (c.objects or c.recipients or not c.leads_on))
    told = [Event(clause, deed_of(clause)) for clause in own]
    implied = [Event(c, deed_of(c), _host(c, told)) for c in reading.clauses if c.is_implied]
    return [*told, *implied]


def amounts_in(events: Iterable[Event]) -> list[Thing]:
    """Such as the mountain of "a mountain of gold"."""
    return [
        thing
        for event in events
        if event.clause.is_implied and any(place.preposition.lemma == "of" for place in event.clause.places)
        for thing in event.doers
    ]


def keys(things: Iterable[Thing]) -> frozenset[str]:
    """Whom they mean. A noun that means nobody stands for itself."""
    return frozenset(key for thing in things for key in thing.ids or (thing.noun,))


def things_in(event: Event, events: Iterable[Event]) -> list[Thing]:
    """With the mat of "sees the cat on the mat"."""
    return [thing for each in events if event in (each, each.host) for thing in each.clause.things]


def named_in(event: Event, events: Iterable[Event]) -> frozenset[str]:
    """With the chef of "on the chef's head"."""
    things = things_in(event, events)
    return keys([*things, *(thing.owner for thing in things if thing.owner and not thing.ids)])


def _host(implied: Clause, told: Iterable[Event]) -> Event | None:
    return next((event for event in told if set(event.clause.things) & set(implied.subjects)), None)
