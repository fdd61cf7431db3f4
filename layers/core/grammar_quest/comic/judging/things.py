"""Things that aren't there, or that have no such part in the story."""

from collections.abc import Iterator
from operator import eq

from grammar_quest.art.library import Item, Kind
from grammar_quest.comic.depiction.deeds import relation_of
from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import BE, Event, Finding, keys
from grammar_quest.comic.judging.facts import Facts, is_a_detail, item_of, may_be_one
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.relations import Relation
from grammar_quest.language.reading import Thing


def absent(event: Event, facts: Facts) -> Iterator[Finding]:
    """What would be plain to see in the picture, and isn't there."""
    if facts.picture is None:
        return
    earlier = {actor.entity.item for actor in facts.scene.offstage.values()}
    for thing in _on_the_spot(event):
        item = item_of(thing)
        if item and thing.is_new and not is_a_detail(thing):
            is_known = item.name in facts.items or (item.name in earlier and thing in event.objects)
            if not is_known:
                yield thing, _kind(item, is_doer=thing in event.doers)
        elif not thing.ids and thing.noun in knowledge().withheld:
            yield thing, UntrueKind.THING


def denied_things(event: Event, facts: Facts) -> Iterator[Finding]:
    """It says that there is none of what is in plain sight."""
    if (
        facts.picture
        and event.name == BE
        and not (event.clause.places or event.clause.qualities or event.objects)
    ):
        for thing in event.doers:
            is_plain = not (thing.is_definite or thing.is_new or thing.qualities)
            if (
                is_plain
                and not facts.picture.actors.keys().isdisjoint(thing.ids)
                and not event.clause.is_implied
            ):
                yield thing, UntrueKind.THING


def replaced(event: Event, facts: Facts) -> Iterator[Finding]:
    """The story has the same deed, with something else as its object or after the same preposition."""
    if event.name in knowledge().never_replaced:
        return
    named = keys(event.clause.things)
    doers = facts.meant(event.doers)
    is_same = knowledge().is_paraphrase if facts.picture else eq
    deeds = (each for each in facts.events_by(doers) if each.is_stated and is_same(each.name, event.name))
    alike = [_by_preposition(each) for each in deeds]
    for preposition, things in _by_preposition(event).items():
        told = [thing for each in alike for thing in each.get(preposition, ()) if item_of(thing)]
        # One can feed a horse, or feed a carrot to the horse.
        is_moved = facts.picture is None and keys(told) & named
        for thing in things if told and not is_moved else ():
            item, is_dealt_with = item_of(thing), facts.meant([thing]) & facts.dealt_with(doers)
            if item and not is_dealt_with and _is_another(thing, item, told, facts):
                yield thing, _kind(item, is_doer=False)


def _kind(item: Item, *, is_doer: bool) -> UntrueKind:
    if item.kind is Kind.BACKGROUND:
        return UntrueKind.PLACE
    return UntrueKind.ACTOR if item.is_person or (is_doer and item.is_alive) else UntrueKind.THING


def _on_the_spot(event: Event) -> Iterator[Thing]:
    """Those that have to be there for it to be true. What one talks about or comes from need not be."""
    yield from (*event.doers, *event.clause.recipients)
    action = event.deed.action
    if event.name == BE or (action and action.object != "wished" and event.name not in knowledge().from_afar):
        yield from event.objects
    for place in event.deed.places:
        relation = relation_of(place, action)
        is_far = relation in (None, Relation.FROM) or (relation is Relation.TO and event.clause.is_implied)
        preposition = place.preposition.lemma
        if preposition == "with" or not is_far:
            yield from (
                t for t in place.landmarks if f"{preposition} {t.noun}" not in knowledge().figures_of_speech
            )


def _by_preposition(event: Event) -> dict[str, tuple[Thing, ...]]:
    """Its objects have the empty one."""
    landmarks = {place.preposition.lemma: place.landmarks for place in event.deed.places}
    return {"": event.objects, **landmarks}


def _is_another(thing: Thing, item: Item, told: list[Thing], facts: Facts) -> bool:
    meant, picture = facts.meant([thing]), facts.picture
    if thing.is_new and is_a_detail(thing) and not item.worn:
        return False
    if picture is None:
        return thing.is_new and not any(
            is_a_detail(each) or may_be_one(item, item_of(each) or item) for each in told
        )
    if thing.is_new:
        return item.name not in facts.items
    is_near = any(picture.goes_with(key, other) for key in meant for other in keys(told))
    return not is_near and facts.scene.background.id not in meant
