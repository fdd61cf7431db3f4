"""Deeds, moods and states that the panel rules out, or gives to somebody else."""

from collections.abc import Iterator

from grammar_quest.comic.depiction.deeds import relation_of
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import BE, Event, Finding, keys
from grammar_quest.comic.judging.facts import Facts, doing_of, item_of, may_be_one, qualities_in
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.relations import Relation
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Quality, Thing
from grammar_quest.language.reading.vocabulary import vocabulary


def actors(event: Event, facts: Facts) -> Iterator[Finding]:
    """The story has this deed, and somebody else does it."""
    alike = [each for each in facts.story if each.is_stated and each.is_like(event) and each.name != BE]
    for doer, meant in _doers(event, facts):
        for told in (each for each in alike if each.doers and not meant & keys(each.doers)):
            if _is_turned_round(event, told, meant, facts) or _is_taken_over(event, told, doer, facts):
                yield doer, UntrueKind.ACTOR


def rival_actions(event: Event, facts: Facts) -> Iterator[Finding]:
    """The doer is known to do something that doesn't go with it."""
    if _is_literal(event) and any(
        _is_ruled_out(event.name, meant, facts) for _, meant in _doers(event, facts)
    ):
        yield event.clause.verb, UntrueKind.ACTION


def unshown_actions(event: Event, facts: Facts) -> Iterator[Finding]:
    """The picture would show it, and doesn't."""
    if _is_literal(event) and any(_is_unshown(event.name, meant, facts) for _, meant in _doers(event, facts)):
        yield event.clause.verb, UntrueKind.ACTION


def states(event: Event, facts: Facts) -> Iterator[Finding]:
    """Such as "happy", "empty" and "sleeping"."""
    for thing, quality in qualities_in(event):
        doing, meant = doing_of(quality), facts.meant([thing])
        is_alive = facts.is_alive(meant)
        if _is_ruled_out(doing, meant, facts) or (is_alive and _is_unshown(doing, meant, facts)):
            yield quality, UntrueKind.ACTION if is_alive else UntrueKind.THING


def opposites(event: Event, facts: Facts) -> Iterator[Finding]:
    """The story has it quick, and the sentence slow. Whoever is outrun is the slow one."""
    for thing, quality in _described(event):
        meant = facts.meant([thing])
        own, outdone = set[str](), set[str]()
        for told in facts.story:
            own |= {_adjective(each) for t, each in _described(told) if meant & keys([t])}
            compared = (t for p in told.clause.places if p.preposition.lemma == "than" for t in p.landmarks)
            outdone |= set(map(_adjective, told.clause.qualities)) if meant & keys(compared) else set()
        for same, opposite in (sides for pair in knowledge().opposites for sides in (pair, pair[::-1])):
            if _adjective(quality) in same and not own & same and (own & opposite or outdone & same):
                yield quality, UntrueKind.ACTION if facts.is_alive(meant) else UntrueKind.THING


def _described(event: Event) -> Iterator[tuple[Thing, Quality]]:
    """An adverb tells of the doer."""
    yield from qualities_in(event)
    yield from ((doer, each) for doer in event.doers for each in event.clause.qualities if each.is_adverb)


def _adjective(quality: Quality) -> str:
    return lexicon().adjective(quality.value)


def denials(event: Event, facts: Facts) -> Iterator[Finding]:
    """It denies just what the story says."""
    if event.name == BE or not event.doers or any(t.quantity or t.qualities for t in event.clause.things):
        return
    for told in facts.story:
        is_same = (told.name, keys(told.objects)) == (event.name, keys(event.objects))
        if told.is_stated and is_same and keys(event.doers) <= keys(told.doers) and _how(event) <= _how(told):
            yield event.clause.verb, UntrueKind.ACTION


def _how(event: Event) -> set[tuple[str, frozenset[str]]]:
    adverbs = {(each.value, frozenset[str]()) for each in event.clause.qualities}
    return adverbs | {(place.preposition.lemma, keys(place.landmarks)) for place in event.deed.places}


def _doers(event: Event, facts: Facts) -> Iterator[tuple[Thing, frozenset[str]]]:
    """Each with all whom it may mean. In "they came, running and flying" it is enough that one flies."""
    for doer in event.doers:
        if doer.ids and not doer.is_writer and doer.head.lemma not in vocabulary().anybody:
            is_borrowed = not event.clause.overlaps(doer.start, doer.end)
            yield doer, facts.meant(event.doers if is_borrowed else [doer])


def _is_literal(event: Event) -> bool:
    """Not so "throws up her hands". And a jump into the bath is over by the time of the picture."""
    relations = {relation_of(place, event.deed.action) for place in event.clause.places}
    return not (
        event.clause.verb.lemma in knowledge().figures_of_speech
        or any(thing.noun in scenery().body for thing in event.objects)
        or (event.moves and not event.objects and relations & {Relation.INTO, Relation.ONTO})
    )


def _is_turned_round(event: Event, told: Event, doers: frozenset[str], facts: Facts) -> bool:
    """Its doer and the one whom it is done to have changed places."""
    if not (doers & keys(told.targets) and keys(event.targets) & keys(told.doers)):
        return False
    if not facts.is_alive(doers):
        return event.name == told.name and all(each.name != told.name for each in facts.events_by(doers))
    is_told = any(
        each.is_like(event) and keys(each.targets) & keys(told.doers) for each in facts.events_by(doers)
    )
    is_same = knowledge().is_paraphrase(event.name, told.name)
    return is_same and not is_told and event.name not in knowledge().mutual


def _is_taken_over(event: Event, told: Event, doer: Thing, facts: Facts) -> bool:
    """It is the same deed, and its doer has no part in it."""
    words, meant = knowledge(), facts.meant([doer])
    if event.name != told.name or not _has_same_object(event, told):
        return False
    if facts.picture is None:
        item, others = item_of(doer), [other for other in map(item_of, told.doers) if other]
        is_a_stranger = doer.is_new and item and item.is_alive and others
        return bool(is_a_stranger and item and not any(may_be_one(item, other) for other in others))
    has_a_part = words.is_like(event.name, facts.doings(meant)) and keys(event.objects) <= facts.dealt_with(
        meant
    )
    is_a_helper = keys(event.doers) & keys(told.doers) and event.name not in words.unmistakable
    is_shared = has_a_part or is_a_helper or event.name in words.anyones or event.deed.action is None
    return not is_shared and (bool(event.objects) or facts.is_alive(meant))


def _has_same_object(event: Event, told: Event) -> bool:
    return bool(keys(event.objects) & keys(told.objects)) or not (event.objects or told.objects)


def _is_ruled_out(doing: str, meant: frozenset[str], facts: Facts) -> bool:
    known = facts.doings(meant)
    if knowledge().is_like(doing, known) or (doing in knowledge().postures and not facts.is_alive(meant)):
        return False
    return knowledge().rules_out(doing, known - {"sleep"} if _is_at_rest(doing, meant, facts) else known)


def _is_unshown(doing: str, meant: frozenset[str], facts: Facts) -> bool:
    words, picture = knowledge(), facts.picture
    if picture is None or doing not in words.unmistakable or words.is_like(doing, facts.doings(meant)):
        return False
    if facts.is_alive(meant):
        return not _is_at_rest(doing, meant, facts)
    return doing not in words.of_things and any(
        key in picture.actors and key in picture.areas for key in meant
    )


def _is_at_rest(doing: str, meant: frozenset[str], facts: Facts) -> bool:
    """An animal that keeps still may as well be said to sit or to lie."""
    return doing in ("sit", "lie") and not any(a.is_person for a in facts.scene.present if a.id in meant)
