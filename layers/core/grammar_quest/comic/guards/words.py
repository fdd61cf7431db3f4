"""Texts of which the harmless words could still act out the rest."""

from grammar_quest.art.library import named
from grammar_quest.comic.depiction.deeds import deed_of
from grammar_quest.comic.guards.care import care
from grammar_quest.language.reading import Clause, Reading


def is_harmless(reading: Reading) -> bool:
    """Whether it is free of forbidden words."""
    owned = {thing.head.lemma for thing in reading.things if thing.owner}
    words = {thing.head.lemma for thing in reading.things}
    words |= {clause.verb.lemma.split()[0] for clause in reading.clauses if not deed_of(clause).figurative}
    words |= {each.lemma for thing in reading.things for each in thing.qualities}
    words |= {each.text.lower() for clause in reading.clauses for each in clause.qualities}
    is_clean = words.isdisjoint(care().forbidden) and owned.isdisjoint(care().forbidden_if_owned)
    return is_clean and not any(map(_mocks_for_a_trait, reading.clauses))


def _mocks_for_a_trait(clause: Clause) -> bool:
    """As in "laughs at the blind man", whether or not the trait can be drawn."""
    deed = deed_of(clause)
    people = (thing for thing in deed.objects if (item := named(thing.noun)) and item.is_person)
    return bool(deed.action and deed.action.name in care().mockery and any(each.qualities for each in people))
