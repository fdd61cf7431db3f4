"""Whether a sentence tells a panel's main event: exactly, or else by the odds."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import log
from pathlib import Path

from grammar_quest.comic.judging.events import BE, Event, events_of, keys
from grammar_quest.comic.judging.facts import Facts, is_a_detail, item_of
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.judging.picture import Picture
from grammar_quest.comic.quests import Role
from grammar_quest.common.values import Value
from grammar_quest.language.models import Inference
from grammar_quest.language.reading import Reading, Span, Thing

WEIGHTS = Path(__file__).with_name("weights.json")
MOST_HYPOTHESES = 2
_DOUBT = 0.0025
"""To be surer than this tells no more."""


@dataclass(frozen=True)
class MainEvent:
    answer: str
    words: tuple[Span, ...]
    """Those of the answer that tell this event and no other."""
    event: Event
    named: frozenset[str]
    needed: frozenset[str]
    """Whom a sentence must name besides the doer, to tell it."""


@dataclass(frozen=True)
class Doubt:
    """No model answer settles the sentence."""

    hypotheses: tuple[str, ...]
    """The nearest main events in words, for the entailment model."""


def features(inferences: Sequence[Inference]) -> tuple[float, float]:
    """The log odds that the sentence entails one of the hypotheses, and that it contradicts them all."""
    entails, contradicts = max(i.entails for i in inferences), min(i.contradicts for i in inferences)
    return _log_odds(entails), _log_odds(contradicts)


def _log_odds(chance: float) -> float:
    bounded = min(max(chance, _DOUBT), 1 - _DOUBT)
    return log(bounded / (1 - bounded))


class Weights(Value):
    """A logistic regression on `features`, from `python -m training judge`."""

    coefficients: tuple[float, ...]
    threshold: float

    def accepts(self, evidence: Sequence[float]) -> bool:
        return sum(a * b for a, b in zip(self.coefficients, evidence, strict=True)) >= self.threshold


@cache
def fitted_weights() -> Weights:
    return Weights.model_validate_json(WEIGHTS.read_bytes())


def compare(reading: Reading, facts: Facts) -> bool | Doubt:
    events = [event for event in events_of(reading) if not event.is_denied]
    mains = list(main_events(facts))
    if any(_tells(event, main, events, facts) for event in events for main in mains):
        return True
    nearness = [(_nearness(reading, events, main, facts), main) for main in mains]
    nearest = [main for score, main in sorted(nearness, key=lambda pair: -pair[0]) if score]
    hypotheses = tuple(dict.fromkeys(_hypothesis(main, reading) for main in nearest))
    return Doubt(hypotheses[:MOST_HYPOTHESES]) if hypotheses else False


def main_events(facts: Facts) -> Iterator[MainEvent]:
    """Of each model answer, the events that name the most essential entities."""
    essential = {entity.id for entity in facts.scene.panel.entities if entity.role is Role.ESSENTIAL}
    for answer, reading in zip(facts.scene.panel.answers, facts.answers, strict=True):
        events = events_of(reading)
        weighed = [
            (event, (event.is_stated and event.name != "want", len(essential & _named(event, events))))
            for event in events
            if event.host is None
        ]
        for event, weight in weighed:
            if weight == max(each for _, each in weighed):
                named, words = _named(event, events), _words(event, events, answer)
                goals = named if event.name == BE else named & essential
                needed = _objects(event, facts) if event.objects or event.deed.figurative else goals
                yield MainEvent(answer, words, event, named, needed - keys(event.doers))


def _objects(event: Event, facts: Facts) -> frozenset[str]:
    """Under a picture, "digs" tells "digs a hole". Without one, "teaches" doesn't tell "gives a lesson"."""
    if facts.picture is None:
        return keys(event.deed.figurative or event.objects)
    return keys(event.objects) - {event.deed.action and event.deed.action.prop}


def _words(event: Event, events: Sequence[Event], answer: str) -> tuple[Span, ...]:
    own = [each.clause for each in events if event in (each, each.host)]
    if len(own) == len(events):
        return (Span(start=0, end=len(answer.rstrip(".!"))),)
    borrowed = [doer for doer in event.doers if not event.clause.overlaps(doer.start, doer.end)]
    spans = [each for c in own for each in (c.verb, *c.things, *c.qualities) if each not in borrowed]
    parts = (part for part in (borrowed, spans) if part)
    return tuple(Span(start=min(s.start for s in part), end=max(s.end for s in part)) for part in parts)


def _named(event: Event, events: Sequence[Event]) -> frozenset[str]:
    things = _things(event, events)
    return keys([*things, *(thing.owner for thing in things if thing.owner and not thing.ids)])


def _things(event: Event, events: Sequence[Event]) -> list[Thing]:
    return [thing for each in events if event in (each, each.host) for thing in each.clause.things]


def _tells(event: Event, main: MainEvent, events: Sequence[Event], facts: Facts) -> bool:
    told = main.event
    if event.clause.force is not told.clause.force or (
        told.name == BE and _qualities(told) - _qualities(event)
    ):
        return False
    named = keys(t for t in _things(event, events) if t not in event.doers and not _is_vaguer(t, main))
    is_same = event.name == told.name and main.needed <= named and not _has_other_recipient(event, told)
    if is_same and _has_doer(event, main, facts):
        return True
    return facts.picture is not None and _retells(event, main, events, facts.picture)


def _has_other_recipient(event: Event, told: Event) -> bool:
    own, other = (keys(each.targets) - keys(each.objects) for each in (event, told))
    return bool(own and other) and own.isdisjoint(other)


def _is_vaguer(thing: Thing, main: MainEvent) -> bool:
    """As "the animal" is for a horse."""
    return is_a_detail(thing) and all(thing.noun != each.noun for each in main.event.clause.things)


def _retells(event: Event, main: MainEvent, events: Sequence[Event], picture: Picture) -> bool:
    """Other words can be trusted where there is a picture, since what it contradicts is found anyway."""
    told, words = main.event, knowledge()
    named = keys(thing for each in events for thing in each.clause.things)
    named |= {support for key in named for support in picture.supports(key)}
    is_by_doer = bool(keys(event.doers) & keys(told.doers))
    if (
        is_by_doer
        and event.moves
        and told.moves
        and told.targets
        and keys(told.targets) <= keys(event.targets)
    ):
        return True
    # To say where the dog is, is to say what was found.
    here, beside = _named(event, events), main.named - keys(told.doers)
    if (
        words.is_paraphrase(told.name, "find")
        and here & keys(told.objects)
        and here & beside - keys(told.objects)
    ):
        return True
    is_alike = event.is_like(told) if named & beside else words.is_paraphrase(event.name, told.name)
    return is_by_doer and is_alike and main.needed <= named


def _qualities(event: Event) -> set[str]:
    return {quality.value for quality in event.clause.qualities if not quality.is_adverb}


def _has_doer(event: Event, main: MainEvent, facts: Facts) -> bool:
    """Where nobody saw a picture, "the postman" may be "the man"."""
    is_passive = not event.doers and bool(event.objects)
    if keys(event.doers) & keys(main.event.doers) or not main.event.doers or is_passive:
        return True
    strangers = _pronouns(doer for doer in event.doers if doer.is_new)
    return facts.picture is None and bool(strangers & _pronouns(main.event.doers))


def _pronouns(things: Iterable[Thing]) -> set[str]:
    return {item.pronoun for item in map(item_of, things) if item and item.is_person}


def _nearness(reading: Reading, events: Sequence[Event], main: MainEvent, facts: Facts) -> float:
    """Up to a point each for its doer, its action and those whom it names."""
    is_plain = facts.picture and all(thing.ids and not thing.is_new for thing in reading.things)
    if is_plain and main.needed and main.needed.isdisjoint(keys(reading.things)):
        return 0  # None of its words can be another name for what it leaves out.
    wanted = main.needed | keys(main.event.doers)
    actions = (
        knowledge().is_paraphrase(each.name, main.event.name) + each.is_like(main.event) for each in events
    )
    return (
        any(_has_doer(event, main, facts) for event in events)
        + max(actions, default=0) / 2
        + len(wanted & keys(reading.things)) / max(1, len(wanted))
    )


def _hypothesis(main: MainEvent, reading: Reading) -> str:
    """With everyone called what the learner calls them, since the model takes a lady for another person."""
    called = {
        thing.ids: thing.head.text
        for thing in reversed(reading.things)
        if not (thing.is_pronoun or is_a_detail(thing))
    }
    letters = list(main.answer)
    for thing in main.event.clause.things:
        if thing.ids and thing.ids in called and not thing.is_pronoun:
            start, end = thing.head.start, thing.head.end
            letters[start:end] = [called[thing.ids], *[""] * (end - start - 1)]
    words = " ".join("".join(letters[span.start : span.end]) for span in main.words)
    return f"{words[:1].upper()}{words[1:]}."
