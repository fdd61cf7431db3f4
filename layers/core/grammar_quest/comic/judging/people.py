"""Owners, pronouns and others that point at the wrong person."""

from collections.abc import Iterator

from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import Event, Finding, keys
from grammar_quest.comic.judging.facts import Facts
from grammar_quest.language.reading import Thing
from grammar_quest.language.reading.vocabulary import vocabulary


def owners(event: Event, facts: Facts) -> Iterator[Finding]:
    """A model answer names another owner. Whose "his" is can seldom be told for sure."""
    told = [thing for each in facts.answered for thing in each.clause.things]
    for thing in event.clause.things:
        known = keys(filter(None, (_named_owner(each) for each in told if keys([each]) == keys([thing]))))
        if known and (owner := _named_owner(thing)) and owner.ids and known.isdisjoint(facts.meant([owner])):
            yield owner, UntrueKind.ACTOR


def causers(event: Event, facts: Facts) -> Iterator[Finding]:
    """A model answer has it done for somebody else."""
    known = keys(filter(None, (each.clause.causer for each in facts.answered if each.is_like(event))))
    if known and (causer := event.clause.causer) and causer.ids and known.isdisjoint(facts.meant([causer])):
        yield causer, UntrueKind.ACTOR


def genders(event: Event, facts: Facts) -> Iterator[Finding]:
    """A "he" where there is only a queen. A nurse or a dog could be either."""
    words = vocabulary()
    scenes = (facts.scene, *(inset.facts.scene for inset in facts.insets))
    living = [actor for scene in scenes for actor in scene.present if actor.is_alive]
    if facts.picture is None or not living:
        return
    for thing in (*event.clause.things, *(each.owner for each in event.clause.things if each.owner)):
        pronoun = words.pronouns.get(thing.head.text.lower())
        others = keys(each for each in event.objects if not each.is_pronoun)
        # The dog that "he" washes is not he.
        possible = [actor for actor in living if actor.is_person or actor.id not in others] or living
        if pronoun in ("he", "she") and all(
            actor.entity.item in words.gendered and actor.entity.pronoun != pronoun for actor in possible
        ):
            yield thing, UntrueKind.ACTOR


def _named_owner(thing: Thing) -> Thing | None:
    return thing.owner if thing.owner and not thing.owner.is_pronoun else None
