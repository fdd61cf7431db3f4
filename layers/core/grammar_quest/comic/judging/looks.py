"""Numbers, colours and sizes that the story or the picture contradicts."""

from collections.abc import Iterator
from itertools import pairwise

from grammar_quest.art.colouring import colours_of
from grammar_quest.art.drawings import drawing_of
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import BE, Event, Finding, keys
from grammar_quest.comic.judging.facts import Facts, is_a_detail, item_of, qualities_in
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.judging.picture import BANDS, Picture
from grammar_quest.comic.parts import owner_of
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.language.reading import Quality, QualityKind, Thing
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.words import words_of

PERSON = 440
"""About how tall one is, in pixels. Sizes are judged against that."""
_LONGEST = {"tiny": 0.42 * PERSON, "small": PERSON}
_SHORTEST = {"huge": 0.93 * PERSON}
_SMALL, _BIG = {"tiny", "small"}, {"big", "huge"}
_FEW, _MANY = 3, 7
_CLOTHED = ("body", "legs", "feet")
"""What is worn elsewhere is a visible part, or too small to tell."""


def numbers(event: Event, facts: Facts) -> Iterator[Finding]:
    for thing in event.clause.things:
        if thing.quantity is None or not thing.quantity.count or _is_generic(thing, event):
            continue
        if _is_another_amount(thing, facts):
            yield thing, UntrueKind.NUMBER
        if facts.picture and thing.ids and not thing.is_new:
            counts = _seen_counts(thing, facts, facts.picture)
        else:
            counts = _told_counts(thing, facts) if thing.quantity.is_exact else set()
        if counts and (thing.quantity.count not in counts if thing.quantity.is_exact else max(counts) == 1):
            yield thing, UntrueKind.NUMBER


def colours(event: Event, facts: Facts) -> Iterator[Finding]:
    for thing, quality in qualities_in(event):
        if quality.kind is QualityKind.COLOUR:
            seen = _seen_colours(thing, event, facts, facts.picture) if facts.picture else set()
            fair = seen | _told(thing, QualityKind.COLOUR, facts)
            if any(t is thing and each.value in fair for t, each in qualities_in(event)):
                fair |= _trimmings(thing, facts)
            if fair and quality.value not in fair:
                yield quality, UntrueKind.COLOUR


def sizes(event: Event, facts: Facts) -> Iterator[Finding]:
    than = next((place for place in event.clause.places if place.preposition.lemma == "than"), None)
    for thing, quality in qualities_in(event):
        if quality.kind is not QualityKind.SIZE:
            continue
        if than and quality in event.clause.qualities:
            is_untrue = any(_compares_wrongly(thing, quality, other, facts) for other in than.landmarks)
        else:
            is_untrue = _is_another_size(thing, quality.value, facts)
        if is_untrue:
            yield quality, UntrueKind.SIZE


def _is_another_amount(thing: Thing, facts: Facts) -> bool:
    """ "A few" of a crowd, or "a lot" of three. A bare plural, or "some", suits either."""
    said, actors = thing.quantity, _actors(thing, facts)
    if said is None or said.is_exact or said.start == thing.head.start or not actors:
        return False
    count = sum(actor.count for actor in actors)
    is_counted = all(actor.is_exact and not (actor.item and actor.item.uncountable) for actor in actors)
    return (said.count <= _FEW and count > _MANY) or (
        said.count >= _MANY and 1 < count <= _FEW and is_counted
    )


def _is_generic(thing: Thing, event: Event) -> bool:
    """One knight is enough to show that a dragon chases knights, and one drum that it plays the drums."""
    if thing.quantity is None or thing.quantity.is_exact or thing not in event.targets:
        return False
    is_bare = (
        not thing.is_definite and thing.quantity.start == thing.head.start and event.name not in (BE, "have")
    )
    return is_bare or event.clause.verb.lemma == "play"


def _actors(thing: Thing, facts: Facts) -> list[Actor]:
    """Those whom it may mean. Nobody, if it may mean something that is no figure of the picture."""
    picture, meant = facts.picture, facts.meant([thing])
    if picture is None or any(key not in picture.actors or picture.is_scenery(key) for key in meant):
        return []
    return [picture.actors[key] for key in meant]


def _told(thing: Thing, kind: QualityKind, facts: Facts) -> set[str]:
    return {each.value for each in facts.qualities(facts.meant([thing])) if each.kind is kind}


def _seen_counts(thing: Thing, facts: Facts, picture: Picture) -> set[int]:
    """Each number that would be right for it. There is none for what can't be counted."""

    def is_countable(actor: Actor) -> bool:
        is_a_mass = actor.entity.pronoun == "they" or (actor.item and actor.item.uncountable)
        return actor.is_exact and not is_a_mass and not picture.is_damaged(actor.id, MistakeType.NUMBER)

    actors = _actors(thing, facts)
    is_counted = thing.quantity is not None and thing.quantity.is_exact
    is_a_figure = is_counted and any(actor.entity.name == thing.noun for actor in actors)
    is_vague = thing.is_pronoun or (is_a_detail(thing) and not is_a_figure)
    if is_vague or not actors or not all(map(is_countable, actors)):
        return set()
    return {1, sum(actor.count for actor in actors), *(actor.count for actor in actors)}


def _told_counts(thing: Thing, facts: Facts) -> set[int]:
    """By the story, or by a description such as "an alien with three eyes"."""
    told = [t for event in facts.story for t in event.clause.things if keys([t]) == keys([thing])]
    quantities = [each.quantity for each in told if each.noun == thing.noun and facts.picture is None]
    counts = {each.count if each else 1 for each in quantities}
    numbers = vocabulary().numbers
    for actor in facts.scene.present:
        for number, noun in pairwise(words_of(actor.entity.description)):
            if number.text in numbers and lexicon().lemma(noun.text, "NNS") == thing.noun:
                counts.add(numbers[number.text])
    return set() if any(each and not each.is_exact for each in quantities) else counts


def _seen_colours(thing: Thing, event: Event, facts: Facts, picture: Picture) -> set[str]:
    item, meant = item_of(thing), facts.meant([thing])
    if item and thing.is_new and not item.worn:
        # The reader takes "the brown desk" for a second one, once the first has been painted blue.
        alike = (a for a in picture.actors.values() if a.item is item and (thing.is_definite or a.written))
        meant = frozenset(actor.id for actor in alike) or meant
    if item is None or item.worn is None:
        seen = [picture.colours(key) for key in meant]
    elif thing.is_new:
        wearers = _wearers(thing, event, facts, picture) if item.worn in _CLOTHED else set()
        seen = [picture.colours(key, BANDS[item.worn]) for key in wearers]
    else:
        own = {key for key in meant if owner_of(key) in _wearers(thing, event, facts, picture)}
        seen = [picture.colours(key) for key in own or meant]
    if any(actor.is_person for actor in _actors(thing, facts)):
        seen.append(set(knowledge().complexions))
    return set() if None in seen else {colour for each in seen for colour in each or ()}


def _trimmings(thing: Thing, facts: Facts) -> set[str]:
    """An umbrella that is painted green keeps its white stripes."""
    items = (actor.item for actor in _actors(thing, facts) if actor.colour and not actor.is_person)
    return {colour for item in items if item for colour in colours_of(drawing_of(item))}


def _wearers(clothes: Thing, event: Event, facts: Facts, picture: Picture) -> set[str]:
    """In "talks to the man in the coat" it could be anyone's."""
    named = [clothes.owner] if clothes.owner else event.doers if event.name in (BE, "wear") else ()
    return set(filter(picture.is_alive, facts.meant(named))) or set(filter(picture.is_alive, picture.actors))


def _is_another_size(thing: Thing, size: str, facts: Facts) -> bool:
    actors = _actors(thing, facts)
    told = _told(thing, QualityKind.SIZE, facts) | {actor.size for actor in actors if actor.size}
    if told:
        return told.isdisjoint(_SMALL if size in _SMALL else _BIG)
    if facts.picture is None or not actors:
        return False
    if all(actor.is_person for actor in actors):
        return size in ("tiny", "huge")
    areas = [facts.picture.areas.get(actor.id) for actor in actors]
    lengths = [area and max(area.width, area.height) for area in areas]
    return all(each and not _SHORTEST.get(size, 0) <= each <= _LONGEST.get(size, each) for each in lengths)


def _compares_wrongly(thing: Thing, quality: Quality, other: Thing, facts: Facts) -> bool:
    """Only where the one said to be larger is both narrower and lower."""
    areas = facts.picture.areas if facts.picture else {}
    pair = [areas.get(next(iter(each.ids), "")) for each in (thing, other)]
    larger, smaller = pair if quality.value in _BIG else pair[::-1]
    return bool(larger and smaller and larger.width < smaller.width and larger.height < smaller.height)
