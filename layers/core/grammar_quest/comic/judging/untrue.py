"""The words of a sentence that its panel contradicts. When in doubt, it says nothing."""

from collections.abc import Iterable, Iterator, Sequence

from grammar_quest.comic.engines import Untrue, UntrueKind
from grammar_quest.comic.judging.actions import (
    actors,
    denials,
    opposites,
    rival_actions,
    states,
    unshown_actions,
)
from grammar_quest.comic.judging.clocks import wrong_days, wrong_times
from grammar_quest.comic.judging.events import Event, Finding, amounts_in, events_of, keys
from grammar_quest.comic.judging.facts import Facts
from grammar_quest.comic.judging.insets import (
    is_owners,
    is_regretted,
    may_be_earlier,
    out_of_order,
    restated,
    suits,
    tells,
)
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.judging.looks import colours, numbers, sizes
from grammar_quest.comic.judging.people import causers, genders, owners
from grammar_quest.comic.judging.places import denied_places, places
from grammar_quest.comic.judging.things import absent, denied_things, replaced
from grammar_quest.comic.judging.weather import weathers
from grammar_quest.language.analysis import Tense
from grammar_quest.language.reading import Reading, Span


def untrue(text: str, reading: Reading, facts: Facts) -> tuple[Untrue, ...]:
    """In reading order. Of two findings about the same words, the first stands."""
    events = events_of(reading)
    found: list[Untrue] = []

    def add(findings: Iterable[Finding]) -> None:
        for span, kind in findings:
            if not any(other.overlaps(span.start, span.end) for other in found):
                found.append(Untrue(start=span.start, end=span.end, kind=kind))

    add(
        (
            *wrong_times(text, facts.scene.panel),
            *wrong_days(text, reading, facts),
            *out_of_order(events, facts),
        )
    )
    for index, event in enumerate(events):
        own = (
            _in_its_picture(index, text, reading, facts) if facts.insets else _findings(event, events, facts)
        )
        add(each for each in own if not _is_excused(each, event, events, text))
        add(genders(event, facts))
        if not _is_of_another_time(event, events, facts):
            add(weathers(event, facts))
    return tuple(sorted(found, key=lambda each: each.start))


def _in_its_picture(index: int, text: str, reading: Reading, facts: Facts) -> list[Finding]:
    """Holds an event against the pictures of its own time or force. One that bears it out is enough."""
    events = events_of(reading)
    event, verb = events[index], (events[index].host or events[index]).clause.verb
    frames = [each.facts for each in facts.insets if each.bubble is None]
    bubbles = [
        (each.bubble, each.facts) for each in facts.insets if each.bubble and suits(each.bubble, event)
    ]
    is_regret = bool(frames) and is_regretted(event)

    def within(picture: Facts) -> list[Event]:
        return events_of(restated(reading, picture.scene, affirmed=is_regret))

    def telling(pictures: Iterable[Facts]) -> list[Facts]:
        return [each for each in pictures if tells(each, within(each)[index])]

    def fewest(pictures: Iterable[Facts]) -> list[Finding]:
        found = [list(_findings(within(each)[index], within(each), each)) for each in pictures]
        return sorted(found, key=len)[0] if found else []

    if is_regret:
        return fewest(telling(frames))
    if bubbles:
        # One may wish or say more than a bubble has room for, so only a deed that it shows is compared.
        own = telling(inner for bubble, inner in bubbles if is_owners(bubble, event))
        speaker = event.clause.speaker
        is_anothers = not own and telling(inner for _, inner in bubbles)
        return [(speaker, UntrueKind.ACTOR)] if speaker and is_anothers else fewest(own)
    thoughts = [each.facts for each in facts.insets if each.bubble and not each.bubble.is_spoken]
    if event.is_stated and event.clause.time is Tense.FUTURE and (plans := telling(thoughts)):
        return fewest(plans)
    if thoughts and "deduction" in reading.points:  # A guess may be of what the bubble shows.
        found = (fewest(thoughts), list(_findings(event, events, facts)))
        return min(found, key=len)
    # The analyzer may have put a verb that told of a frame into the panel's tense.
    is_retold = event.is_stated and text[verb.start : verb.end] != verb.text
    if frames and (may_be_earlier(event, reading) or is_retold):
        return fewest(telling([*frames, facts]) or [*frames, facts])
    return list(_findings(event, events, facts))


def _findings(event: Event, events: Sequence[Event], facts: Facts) -> Iterator[Finding]:
    if _is_of_another_time(event, events, facts):
        if event.is_stated and event.name in knowledge().making:
            yield from (*colours(event, facts), *sizes(event, facts))  # What was made is there to see.
        return
    if event.is_denied:
        yield from (*denials(event, facts), *denied_places(event, facts))
        # "There is no cup on the floor" denies only the place.
        if not any(other.host is event for other in events):
            yield from denied_things(event, facts)
    if event.is_a_question and event.clause.asks:
        yield from colours(event, facts)  # It takes for granted all but what it asks.
    if not event.is_stated:
        return
    is_a_step = _is_a_step(event, events, facts)
    unshown = [] if is_a_step else unshown_actions(event, facts)
    # Somebody else's deed is one fault, and not two.
    yield from list(actors(event, facts)) or (*rival_actions(event, facts), *unshown)
    if not (is_a_step and event.moves):
        yield from absent(event, facts)
    for rule in (numbers, colours, sizes, states, opposites, places, replaced, owners, causers):
        yield from rule(event, facts)


def _is_of_another_time(event: Event, events: Sequence[Event], facts: Facts) -> bool:
    """A cause, or what came before or is still to come. A whole sentence in the past is only a slip."""
    tense, time = facts.scene.panel.bound_tense, event.clause.time
    if event.clause.is_earlier:
        # Where the panel asks why, a cause that is going on now is in the picture.
        is_going_on = time is Tense.PRESENT and event.clause.verb.tag != "VBN"
        return not (is_going_on and any(told.clause.is_earlier for told in facts.answered))
    if tense is None or time in (None, tense, Tense.PRESENT):
        return False
    return time is Tense.FUTURE or any(each.clause.time is tense for each in events)


def _is_a_step(event: Event, events: Sequence[Event], facts: Facts) -> bool:
    """Its doer does the story's deed as well, so this may be what they do just before or after."""

    def is_told(each: Event) -> bool:
        return any(each.is_like(told) for told in facts.answered if keys(told.doers) & keys(each.doers))

    deeds = (each for each in events if knowledge().attitudes.isdisjoint({each.name, each.clause.verb.lemma}))
    others = (each for each in deeds if keys(each.doers) & keys(event.doers))
    return not is_told(event) and any(map(is_told, others))


def _is_excused(finding: Finding, event: Event, events: Sequence[Event], text: str) -> bool:
    span, kind = finding
    if kind is UntrueKind.THING:
        return span in amounts_in(events)
    return kind is UntrueKind.PLACE and _has_corrected_preposition(span, event, text)


def _has_corrected_preposition(span: Span, event: Event, text: str) -> bool:
    """The learner is not to answer for a word that they didn't write."""
    words = (place.preposition for place in event.clause.places if place.preposition.start == span.start)
    return any(not text[word.start :].lower().startswith(word.text.lower().split()[0]) for word in words)
