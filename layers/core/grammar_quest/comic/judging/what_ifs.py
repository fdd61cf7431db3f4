"""Wishes and suppositions. A story leaves room for many more of them than its model answers can list."""

from grammar_quest.comic.judging.events import BE, Event, events_of, keys
from grammar_quest.comic.judging.facts import Facts, is_a_detail, item_of
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.language.reading import Force, Reading


def is_a_fair_what_if(reading: Reading, facts: Facts) -> bool:
    """It has the grammar that is asked for, and only rearranges the story. Practice has no story."""
    panel, own = facts.scene.panel, _what_ifs(reading)
    told = [event for answer in facts.answers for event in _what_ifs(answer)]
    if panel.stands_alone or facts.picture is None or set(panel.points).isdisjoint(reading.points):
        return False
    matter = keys(thing for event in told for thing in event.clause.things)
    named = keys(thing for event in own for thing in event.clause.things)
    return len(matter & named) > 1 and all(_keeps_to(told, event, matter) for event in own)


def turns_round(reading: Reading, facts: Facts) -> bool:
    """ "If he had played", where the answers only have "if he hadn't played", or the other way round."""
    told = [event for answer in facts.answers for event in _what_ifs(answer) if event.name != BE]

    def is_reversed(event: Event) -> bool:
        same = [each for each in told if _gist(each) == _gist(event)]
        return bool(same) and all(each.clause.is_negative != event.clause.is_negative for each in same)

    # What he is "too hot" to do is just what he is "not cool enough" to do.
    is_measured = any(quality.degree for clause in reading.clauses for quality in clause.qualities)
    return not is_measured and any(map(is_reversed, _what_ifs(reading)))


def _gist(event: Event) -> tuple[object, ...]:
    return event.name, keys(event.doers), keys(event.objects)


def _what_ifs(reading: Reading) -> list[Event]:
    return [event for event in events_of(reading) if event.clause.force in (Force.WISHED, Force.SUPPOSED)]


def _keeps_to(told: list[Event], event: Event, matter: frozenset[str]) -> bool:
    """It brings in no stranger and no plain deed of its own, and turns none of the answers' deeds round."""
    things = (thing for thing in event.clause.things if item_of(thing) and not is_a_detail(thing))
    if not keys(thing for thing in things if thing.is_new) <= matter:
        return False
    alike = [each for each in told if each.is_like(event) and keys(each.doers) & keys(event.doers)]
    if not alike or event.name == BE:
        return event.name not in knowledge().unmistakable
    return any(
        each.clause.is_negative == event.clause.is_negative
        and keys(event.objects) <= keys(each.clause.things)
        for each in alike
    )
