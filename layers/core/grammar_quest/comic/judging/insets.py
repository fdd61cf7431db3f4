"""Frames and bubbles: each is a small picture of its own, whose facts hold for its own time or force."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations

from grammar_quest.comic.edits import SPOKEN, Bubble, Edit
from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import BE, Event, Finding, events_of, keys
from grammar_quest.comic.judging.facts import Facts, Inset
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.language.analysis import Tense
from grammar_quest.language.reading import Clause, Force, Reading, Thing
from grammar_quest.language.reading.vocabulary import vocabulary

Read = Callable[[str, Scene], Reading]


def with_insets(facts: Facts, read: Read) -> Facts:
    """Shares the story out between the main picture and its insets."""
    scene, panel = facts.scene, facts.scene.panel
    if not (panel.is_seen and (panel.earlier or scene.bubbles)):
        return facts
    readings = (*facts.answers, facts.setting)
    drawn = Facts(scene, [read(panel.picture, scene)] if panel.picture else [], Reading())
    insets, elsewhere = [], set[Clause]()

    def add(inner: Facts, belongs: Callable[[Event, Reading], bool], bubble: Bubble | None = None) -> None:
        told = [(each, [e.clause for e in events_of(each) if belongs(e, each)]) for each in readings]
        story = [restated(Reading(clauses=tuple(clauses)), inner.scene) for _, clauses in told]
        insets.append(Inset(Facts(inner.scene, [*inner.answers, *story], Reading()), bubble))
        elsewhere.update(clause for _, clauses in told for clause in clauses)

    for frame in panel.earlier:
        inner = _own_facts(frame.text, frame.edits, read)

        def is_framed(event: Event, reading: Reading, inner: Facts = inner) -> bool:
            return may_be_earlier(event, reading) and _shows(inner, event) and not _shows(drawn, event)

        add(inner, is_framed)
    for bubble in scene.bubbles:

        def is_in_it(event: Event, _reading: Reading, bubble: Bubble = bubble) -> bool:
            return suits(bubble, event) and is_owners(bubble, event)

        add(_own_facts(bubble.text, bubble.edits, read), is_in_it, bubble)
    return Facts(scene, facts.answers, facts.setting, insets, elsewhere)


def may_be_earlier(event: Event, reading: Reading) -> bool:
    clause = event.clause
    has_gone_on = "present_perfect_continuous" in reading.points and clause.verb.tag in ("VBG", "VB")
    is_a_fact = event.is_stated or event.is_denied
    return is_a_fact and (clause.is_earlier or clause.time is Tense.PAST or has_gone_on)


def out_of_order(events: Sequence[Event], facts: Facts) -> Iterator[Finding]:
    """What is said to have come first is in the second frame, and what followed it is in the first."""
    frames = [each.facts for each in facts.insets if each.bubble is None]
    shown = [
        (event, [n for n, frame in enumerate(frames) if _shows(frame, event)])
        for event in events
        if event.is_stated and event.name != BE
    ]
    for (first, its_frames), (second, later_frames) in permutations(shown, 2):
        one, other = first.clause, second.clause
        comes_first = not one.is_later and (other.is_later or (one.is_earlier and not other.is_earlier))
        if comes_first and its_frames and later_frames and min(its_frames) > max(later_frames):
            yield one.verb, UntrueKind.ACTION
            return


def is_regretted(event: Event) -> bool:
    """To wish or suppose that it had not happened is to say that it did."""
    clause = event.clause
    return clause.force in (Force.WISHED, Force.SUPPOSED) and clause.is_negative and clause.is_earlier


def suits(bubble: Bubble, event: Event) -> bool:
    """A thought holds what is wished or supposed, and speech what is asked or reported."""
    return not (event.is_stated or event.is_denied) and bubble.is_spoken == (event.clause.force in SPOKEN)


def is_owners(bubble: Bubble, event: Event) -> bool:
    speaker = event.clause.speaker
    return not (bubble.owner and speaker and speaker.ids) or bubble.owner in speaker.ids


def tells(facts: Facts, event: Event) -> bool:
    """Whether they have such a deed, whoever does it, or say where or how the same thing is."""
    deed = event.host or event
    return any(
        told.is_like(deed) and (told.name != BE or keys(told.doers) & keys(deed.doers))
        for told in facts.story
    )


def restated(reading: Reading, scene: Scene, *, affirmed: bool = False) -> Reading:
    """As plain statements about that scene, whose figures the reader took for newcomers or for nobody."""
    figures = {word.lower(): actor.id for actor in reversed(scene.present) for word in actor.entity.words}
    figures |= {actor.entity.pronoun: actor.id for actor in reversed(scene.present) if actor.is_person}

    def thing(each: Thing) -> Thing:
        is_there = bool(each.ids) and all(key in scene.actors for key in each.ids)
        word = each.head.text.lower()
        name = vocabulary().pronouns.get(word, word) if each.is_pronoun else each.noun.lower()
        namesake = figures.get(name) if each.is_new or not each.ids else None
        ids = each.ids if is_there else (namesake,) if namesake else None
        return each.model_copy(update={"ids": ids, "is_new": False}) if ids else each

    def things(some: Iterable[Thing]) -> tuple[Thing, ...]:
        return tuple(map(thing, some))

    def clause(each: Clause) -> Clause:
        places = tuple(p.model_copy(update={"landmarks": things(p.landmarks)}) for p in each.places)
        parts = {name: things(getattr(each, name)) for name in ("subjects", "objects", "recipients")}
        is_negative = each.is_negative and not affirmed
        force = {"force": Force.DENIED if is_negative else Force.STATED, "is_negative": is_negative}
        return each.model_copy(update={**parts, **force, "places": places, "time": None, "is_earlier": False})

    return Reading(things=things(reading.things), clauses=tuple(map(clause, reading.clauses)))


def _shows(facts: Facts, event: Event) -> bool:
    """Whether they have such a deed, by the same doer."""
    deed = event.host or event
    [clause] = restated(Reading(clauses=(deed.clause,)), facts.scene).clauses
    told = facts.events_by(keys(clause.subjects)) if clause.subjects else facts.story
    return any(each.is_like(deed) for each in told)


def _own_facts(text: str, edits: Sequence[Edit], read: Read) -> Facts:
    scene = Scene.of(empty_stage().model_copy(update={"context": text, "edits": tuple(edits)}))
    return Facts(scene, [restated(read(text, scene), scene)] if text else [], Reading())
