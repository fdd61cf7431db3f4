"""Whether a sentence tells one of a panel's main events, as far as their readings can settle it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from grammar_quest.comic.judging.events import BE, Event, events_of, keys, named_in, things_in
from grammar_quest.comic.judging.facts import Facts, is_a_detail, item_of, qualities_in
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.judging.main_events import MainEvent, main_events
from grammar_quest.comic.judging.picture import Picture
from grammar_quest.comic.judging.what_ifs import is_a_fair_what_if, turns_round
from grammar_quest.language.reading import Clause, Force, Reading, Thing
from grammar_quest.language.reading.reader import LINKING

MOST_HYPOTHESES = 2
_MILDER = {"huge": "big", "tiny": "small"}


@dataclass(frozen=True)
class Doubt:
    """No model answer settles the sentence."""

    hypotheses: tuple[str, ...]
    """The nearest main events in words, for the entailment model."""
    is_open: bool = False
    """The question has many right answers, so the sentence need only not go against these."""


def compare(reading: Reading, facts: Facts) -> bool | Doubt:
    if _has_another_link(reading, facts) or _has_another_aim(reading, facts) or turns_round(reading, facts):
        return False
    events, mains = events_of(reading), list(main_events(facts))
    wordings = [*events, *(each for event in events for each in _other_way_round(event))]
    if any(_tells(event, wordings, main, facts) for event in wordings for main in mains):
        return True
    if any(_is_too_far(events, main.event, facts) for main in mains):
        return False
    mains = [main for main in mains if _may_be_implied(main.event, events, is_seen=facts.picture is not None)]
    is_open = is_a_fair_what_if(reading, facts)
    events = [event for event in events if not event.is_denied]
    nearness = [(_nearness(reading, events, main, facts), main) for main in mains]
    nearest = [main for score, main in sorted(nearness, key=lambda pair: -pair[0]) if score]
    hypotheses = tuple(dict.fromkeys(main.in_the_words_of(reading) for main in nearest))
    return Doubt(hypotheses[:MOST_HYPOTHESES], is_open) if hypotheses else False


def _has_another_link(reading: Reading, facts: Facts) -> bool:
    """A "but" for a "because", where the link is what the panel asks for."""

    def kinds(each: Reading) -> set[str]:
        return {kind for kind, words in knowledge().links.items() if not words.isdisjoint(each.linking_words)}

    told = {kind for answer in facts.answers for kind in kinds(answer)}
    return (
        LINKING in facts.scene.panel.points
        and bool(told and kinds(reading))
        and told.isdisjoint(kinds(reading))
    )


def _has_another_aim(reading: Reading, facts: Facts) -> bool:
    """Too ill to swim, where the answers and their bubble have him too ill to ride."""

    def aims(each: Reading) -> list[Event]:
        is_measured = any(quality.degree for clause in each.clauses for quality in clause.qualities)
        return [event for event in events_of(each) if is_measured and event.clause.force is Force.SUPPOSED]

    told, own = [aim for answer in facts.answers for aim in aims(answer)], aims(reading)
    is_alike = any(
        aim.is_like(other) and not _has_another_object(aim, other) for aim in own for other in told
    )
    return bool(facts.insets and told and own) and not is_alike


def _other_way_round(event: Event) -> Iterator[Event]:
    """What is not big enough is too small, and what is too small is not big enough."""
    clause = event.clause
    degree, other_degree = ("enough", "too") if clause.is_negative else ("too", "enough")
    turned = {Force.STATED: Force.DENIED, Force.DENIED: Force.STATED}.get(clause.force, clause.force)
    for quality in (each for each in clause.qualities if each.degree == degree):
        for opposite in knowledge().opposites_of(_MILDER.get(quality.value, quality.value)):
            qualities = (quality.model_copy(update={"value": opposite, "degree": other_degree}),)
            change = {"qualities": qualities, "is_negative": not clause.is_negative, "force": turned}
            yield replace(event, clause=clause.model_copy(update=change))


def _is_too_far(events: Sequence[Event], told: Event, facts: Facts) -> bool:
    """The entailment model is swayed by like words, but to wash a car is not to steal it."""
    own = [event for event in events if event.host is None]
    if facts.picture is None or len(own) != 1:
        return False
    [event] = own
    stories = (facts.story, *map(events_of, facts.answers), *(inset.facts.story for inset in facts.insets))
    is_untold = not any(event.is_like(each) for story in stories for each in story)
    is_plain = event.name in knowledge().unmistakable and told.deed.action is not None
    return is_plain and is_untold and bool(keys(event.objects) & keys(told.objects))


def _may_be_implied(told: Event, events: Sequence[Event], *, is_seen: bool) -> bool:
    """The entailment model knows nothing of questions, and little of what is denied or wished."""
    says_only_where = all(
        each.name == BE and not (each.clause.qualities or any(qualities_in(each))) for each in events
    )
    if is_seen and says_only_where and told.name == BE and told.clause.qualities:
        return False  # "They are under a sleep" doesn't tell how they are.
    alike = [each for each in events if not each.is_stated and each.is_like(told)]
    strangers = (doer for each in alike for doer in each.doers if doer.is_new and not doer.is_writer)
    has_another_doer = is_seen and bool(keys(strangers) - keys(told.clause.things))
    return not (told.is_a_question or has_another_doer or any(_has_another_object(e, told) for e in alike))


def _tells(event: Event, events: Sequence[Event], main: MainEvent, facts: Facts) -> bool:
    clause, told = event.clause, main.event.clause
    if not _has_its_force(clause, told) or clause.is_negative != told.is_negative:
        return False
    if main.event.is_a_question and not _asks_the_same(event, main.event):
        return False
    if clause.asks == told.asks == "how many":
        return _counts_the_same(event, main.event)
    if not event.is_stated and _has_another_object(event, main.event):
        return False  # No picture is there to contradict it.
    if main.event.is_a_question and told.asks is None and _is_on_the_same_matter(event, events, main.event):
        return True
    if clause.asks == told.asks == "where" and main.event.name == BE:
        return _has_doer(_possibly(event.doers, facts), event, main, facts)  # It may sit or lie there.
    if main.event.name == BE and not _has_its_qualities(event, main.event):
        return False
    is_the_same = _is_the_same(event, events, main, facts) or _is_broader(event, main.event)
    if is_the_same and _has_doer(_possibly(event.doers, facts), event, main, facts):
        return True
    # Other words can be trusted where there is a picture, since what it contradicts is found anyway.
    return facts.picture is not None and (
        _is_alike(event, events, main, facts.picture)
        or _has_the_same_goal(event, main.event)
        or _places_what_is_found(event, events, main)
        or _says_where(event, events, main, facts)
    )


def _has_its_force(clause: Clause, told: Clause) -> bool:
    """ "If only" wishes, and to ask somebody to go is to tell them to."""
    forces = {clause.force, told.force}
    is_an_order = forces == {Force.ASKED, Force.REPORTED} and all(
        each.speaker and each.verb.tag == "VB" for each in (clause, told)
    )
    return len(forces) == 1 or forces == {Force.WISHED, Force.SUPPOSED} or is_an_order


def _is_the_same(event: Event, events: Sequence[Event], main: MainEvent, facts: Facts) -> bool:
    """The same action, object and recipient. "The animal" is too vague for a horse."""
    nouns = {thing.noun for thing in main.event.clause.things}
    others = [thing for thing in things_in(event, events) if thing not in event.doers]
    others += [thing.owner for thing in others if thing.owner and not thing.ids]
    named = _possibly([thing for thing in others if thing.noun in nouns or not is_a_detail(thing)], facts)
    own, told = (keys(each.targets) - keys(each.objects) for each in (event, main.event))
    has_another_recipient = own and told and own.isdisjoint(told)
    return event.name == main.event.name and main.needed_in(event) <= named and not has_another_recipient


def _is_broader(event: Event, told: Event) -> bool:
    """Whoever can't drive can't drive a car, and what is only said or wished may be told in short."""
    is_its_deed = event.name == told.name and told.name not in knowledge().attitudes
    return is_its_deed and not (told.is_stated or event.objects or event.deed.places)


def _has_another_object(event: Event, told: Event) -> bool:
    drawable = (thing for thing in event.objects if item_of(thing))
    own = keys(t for t in drawable if t.noun in knowledge().surroundings or not is_a_detail(t))
    return bool(own and told.objects) and own.isdisjoint(keys(told.clause.things))


def _asks_the_same(event: Event, told: Event) -> bool:
    """Not so "Who is eating?" for "What is he eating?"."""
    wanted = {knowledge().wanted_by(each.clause.asks) for each in (event, told)}
    return len(wanted) == 1 and bool(event.doers) == bool(told.doers)


def _is_on_the_same_matter(event: Event, events: Sequence[Event], told: Event) -> bool:
    """A yes or a no about pizza can be asked for with almost any verb, but not with another deed."""
    matter, named = keys(told.objects), keys(thing for each in events for thing in each.clause.things)
    deeds = knowledge().unmistakable
    is_another_deed = told.name in deeds and any(e.name in deeds and not e.is_like(told) for e in events)
    is_theirs = keys(event.doers) <= matter | keys(told.doers)
    return bool(matter) and matter <= named and is_theirs and not is_another_deed


def _counts_the_same(event: Event, told: Event) -> bool:
    counted = event.objects or event.doers
    return any(map(is_a_detail, counted)) or bool(keys(counted) & keys(told.objects or told.doers))


def _is_alike(event: Event, events: Sequence[Event], main: MainEvent, picture: Picture) -> bool:
    """To look at the crumbs on the desk is to examine the desk."""
    told, named = main.event, keys(thing for each in events for thing in each.clause.things)
    named |= {support for key in named for support in picture.supports(key)}
    has_more_in_common = named & main.named - keys(told.doers)
    is_alike = event.is_like(told) if has_more_in_common else knowledge().is_paraphrase(event.name, told.name)
    is_theirs = _is_agentless(event) or bool(keys(event.doers) & keys(told.doers))
    return is_alike and main.needed <= named and is_theirs


def _is_agentless(event: Event) -> bool:
    return not event.doers and bool(event.objects)


def _has_the_same_goal(event: Event, told: Event) -> bool:
    is_by_its_doer = bool(keys(event.doers) & keys(told.doers))
    return is_by_its_doer and event.moves and told.moves and set() < keys(told.targets) <= keys(event.targets)


def _places_what_is_found(event: Event, events: Sequence[Event], main: MainEvent) -> bool:
    """To say that a dog is on the bench is to say what was found there."""
    named, found = named_in(event, events), keys(main.event.objects)
    landmarks = main.named - found - keys(main.event.doers)
    return knowledge().is_paraphrase(main.event.name, "find") and bool(named & found and named & landmarks)


def _says_where(event: Event, events: Sequence[Event], main: MainEvent, facts: Facts) -> bool:
    """Asked where the cat is, one need not say that it sleeps there."""
    doers = keys(event.doers) & keys(main.event.doers)
    asked = (c for c in facts.setting.clauses if c.force is Force.ASKED and c.verb.lemma == BE)
    is_asked = any(doers & keys(c.subjects) and not (c.objects or c.places) for c in asked)
    landmarks = keys(thing for place in main.event.clause.places for thing in place.landmarks)
    return is_asked and event.name == BE and bool(landmarks & named_in(event, events))


def _has_its_qualities(event: Event, told: Event) -> bool:
    """What is too big is big, but it is not big enough."""
    return all(
        any(
            _MILDER.get(own.value, own.value) == _MILDER.get(wanted.value, wanted.value)
            and (own.degree is None or wanted.degree in (None, own.degree))
            for own in event.clause.qualities
            if not own.is_adverb
        )
        for wanted in told.clause.qualities
        if not wanted.is_adverb
    )


def _has_doer(doers: frozenset[str], event: Event, main: MainEvent, facts: Facts) -> bool:
    """Where nobody saw a picture, "the postman" may be "the man"."""
    if doers & keys(main.event.doers) or not main.event.doers or _is_agentless(event):
        return True
    strangers = _pronouns(doer for doer in event.doers if doer.is_new)
    return facts.picture is None and bool(strangers & _pronouns(main.event.doers))


def _possibly(things: Sequence[Thing], facts: Facts) -> frozenset[str]:
    """A pronoun gets the benefit of the doubt."""
    return keys(things) | facts.meant(thing for thing in things if thing.is_pronoun)


def _pronouns(things: Iterable[Thing]) -> set[str]:
    return {item.pronoun for item in map(item_of, things) if item and item.is_person}


def _nearness(reading: Reading, events: Sequence[Event], main: MainEvent, facts: Facts) -> float:
    """Up to a point each for its doer, its action and those whom it names."""
    told, named = main.event, keys(reading.things)
    is_plain = facts.picture and all(thing.ids and not thing.is_new for thing in reading.things)
    if is_plain and main.needed and main.needed.isdisjoint(named):
        return 0  # None of its words can be another name for what it leaves out.
    wanted = main.needed | keys(told.doers)
    actions = (knowledge().is_paraphrase(event.name, told.name) + event.is_like(told) for event in events)
    has_doer = any(_has_doer(keys(event.doers), event, main, facts) for event in events)
    return has_doer + max(actions, default=0) / 2 + len(wanted & named) / max(1, len(wanted))
