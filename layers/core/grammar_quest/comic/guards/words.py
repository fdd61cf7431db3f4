"""Texts of which the harmless words could still act out the rest."""

from grammar_quest.art.library import named
from grammar_quest.comic.depiction.deeds import Deed, deed_of
from grammar_quest.comic.guards.care import care
from grammar_quest.language.reading import Reading, Thing
from grammar_quest.language.reading.vocabulary import vocabulary


def is_harmless(reading: Reading) -> bool:
    """Whether it is free of forbidden words."""
    deeds = [deed_of(clause) for clause in reading.clauses]
    owned = {thing.head.lemma for thing in reading.things if thing.owner}
    words = {thing.head.lemma for thing in reading.things}
    words |= {
        clause.verb.lemma.split()[0]
        for clause, deed in zip(reading.clauses, deeds, strict=True)
        if not deed.figurative
    }
    words |= {each.lemma for thing in reading.things for each in thing.qualities}
    words |= {each.text.lower() for clause in reading.clauses for each in clause.qualities}
    is_clean = words.isdisjoint(care().forbidden) and owned.isdisjoint(care().forbidden_if_owned)
    return is_clean and not any(_mocks_for_a_trait(each) or _picks_on_a_group(each) for each in deeds)


def _mocks_for_a_trait(deed: Deed) -> bool:
    """As in "laughs at the blind man", whether or not the trait can be drawn."""
    people = (thing for thing in deed.objects if (item := named(thing.noun)) and item.is_person)
    return bool(deed.action and deed.action.name in care().mockery and any(each.qualities for each in people))


def _picks_on_a_group(deed: Deed) -> bool:
    aims = (each for place in deed.places if place.preposition.lemma == "at" for each in place.landmarks)
    targets = [*deed.objects, *aims, *(each.owner for each in deed.objects if each.owner)]
    return bool(deed.action and deed.action.name not in care().kindly and any(map(_is_of_a_group, targets)))


def _is_of_a_group(thing: Thing) -> bool:
    item = named(thing.noun)
    traits = [each.lemma for each in thing.qualities] if item and item.is_person else []
    is_named = thing.head.lemma in care().groups and thing.head.lemma not in vocabulary().colours
    return is_named or not care().groups.isdisjoint(traits)
