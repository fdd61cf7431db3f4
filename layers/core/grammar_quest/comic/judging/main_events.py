"""What a sentence has to tell, to answer a panel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grammar_quest.comic.judging.events import BE, Event, events_of, keys, named_in
from grammar_quest.comic.judging.facts import Facts, is_a_detail
from grammar_quest.comic.quests import Role
from grammar_quest.language.reading import Reading, Span, Thing
from grammar_quest.language.reading.vocabulary import vocabulary


@dataclass(frozen=True)
class MainEvent:
    answer: str
    words: tuple[Span, ...]
    """Those of the answer that tell this event and no other."""
    event: Event
    named: frozenset[str]
    needed: frozenset[str]
    """Whom a sentence must name besides the doer, to tell it."""

    def needed_in(self, event: Event) -> frozenset[str]:
        """What it is "bigger than" or "too big for" can go without saying, but can't be something else."""
        unsaid = {"than", "for", "of"} - {place.preposition.lemma for place in event.clause.places}
        places = self.event.clause.places if self.event.clause.qualities else ()
        return self.needed - keys(t for p in places if p.preposition.lemma in unsaid for t in p.landmarks)

    def in_the_words_of(self, reading: Reading) -> str:
        """Everyone is called what the learner calls them, or a lady would be taken for another person."""
        nouns = (thing for thing in reversed(reading.things) if not (thing.is_pronoun or is_a_detail(thing)))
        called = {thing.ids: thing.head.text for thing in nouns if thing.ids}
        letters = list(self.answer)
        for thing in self.event.clause.things:
            if thing.ids in called and not thing.is_pronoun:
                start, end = thing.head.start, thing.head.end
                letters[start:end] = [called[thing.ids], *[""] * (end - start - 1)]
        words = " ".join("".join(letters[span.start : span.end]) for span in self.words)
        return f"{words[:1].upper()}{words[1:]}."


def main_events(facts: Facts) -> Iterator[MainEvent]:
    """Of each model answer, the events that name the most essential entities."""
    essential = {entity.id for entity in facts.scene.panel.entities if entity.role is Role.ESSENTIAL}
    for answer, reading in zip(facts.scene.panel.answers, facts.answers, strict=True):
        events = events_of(reading)
        weighed = [
            (event, (*_rank(event, answer, facts), len(essential & named_in(event, events))))
            for event in events
            if event.host is None
        ]
        for event, weight in weighed:
            if weight == max(each for _, each in weighed):
                named, words = named_in(event, events), _words(event, events, answer)
                goals = named if event.name == BE else named & essential
                needed = _objects(event, facts) if event.objects or event.deed.figurative else goals
                yield MainEvent(answer, words, event, named, needed - keys(event.doers))


def _rank(event: Event, answer: str, facts: Facts) -> tuple[bool, ...]:
    """First comes what the prompt leaves to the learner, such as which one it is.

    Then what a bubble holds before who is told it, what a frame shows, what is stated, and a result before
    its condition.
    """
    words = answer[event.clause.start : event.clause.end].lower().rstrip(".,!?")
    opening = words.partition(" ")[0]
    prompt = facts.scene.panel.prompt["en"]
    return (
        words not in prompt.lower(),
        not ("Which " in prompt and any(_is_loosely_named(each, facts) for each in event.objects)),
        not (event.clause.leads_on and facts.scene.bubbles),
        event.is_stated and event.clause in facts.elsewhere,
        event.is_stated and event.name != "want",
        not (facts.insets and opening in vocabulary().conditions),
    )


def _is_loosely_named(thing: Thing, facts: Facts) -> bool:
    """Of a farmer and a postman, "the man" doesn't tell which."""
    return all(actor.entity.name != thing.noun for actor in facts.scene.present)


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
