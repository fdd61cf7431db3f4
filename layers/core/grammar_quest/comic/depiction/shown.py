"""What an author's picture shows already, going by its model answers. Saying that changes nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from grammar_quest.comic.depiction.deeds import deed_of, relation_of
from grammar_quest.comic.relations import Relation
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Clause, Force, Place, Quality, Reading, Thing
from grammar_quest.language.words import words_of


@dataclass(frozen=True)
class Shown:
    nouns: Collection[str] = ()
    """Drawn as part of something else, or not worth drawing: the biscuit in the mouse's paws."""
    qualities: Collection[tuple[str, str]] = ()
    deeds: Sequence[tuple[str, frozenset[str], frozenset[str]]] = ()
    """The action, its doers, and everyone whom the clause names."""
    places: Collection[tuple[str, Relation, str]] = ()
    phrases: Collection[tuple[frozenset[str], str, frozenset[str]]] = ()
    """A clause's subjects and objects, one of its prepositions, and that one's landmarks."""
    asides: Collection[tuple[Force, str]] = ()
    """The force and the verb of each clause that is only wished or reported."""

    @classmethod
    def by(cls, answers: Sequence[Reading], prompt: str = "") -> "Shown":
        things = [thing for answer in answers for thing in answer.things]
        clauses = [(clause, deed_of(clause)) for answer in answers for clause in answer.stated()]
        qualities = {(key, each.value) for thing in things for key in thing.ids for each in thing.qualities}
        qualities |= {(key, q.value) for c, _ in clauses for key in _ids(c.subjects) for q in c.qualities}
        return cls(
            nouns={thing.noun for thing in things}
            | {lexicon().lemma(w.text, "NNS") for w in words_of(prompt)},
            qualities=qualities,
            phrases={_phrase(clause, place) for clause, _ in clauses for place in clause.places},
            asides={(clause.force, clause.verb.lemma) for answer in answers for clause in answer.clauses},
            deeds=[(d.action.name, _ids(c.subjects), _ids(c.things)) for c, d in clauses if d.action],
            places={
                (key, relation, landmark)
                for clause, deed in clauses
                for place in clause.places
                if (relation := relation_of(place, deed.action))
                for key in _ids(deed.objects if deed.action and deed.action.locates_object else ())
                or _ids(clause.subjects)
                for landmark in _ids(place.landmarks)
            },
        )

    def has_quality(self, key: str, quality: Quality) -> bool:
        return (key, quality.value) in self.qualities

    def has_phrase(self, clause: Clause, place: Place) -> bool:
        is_about_the_picture = not any(each.is_new and each.noun not in self.nouns for each in clause.things)
        return is_about_the_picture and _phrase(clause, place) in self.phrases

    def has_aside(self, clause: Clause) -> bool:
        """A purpose that a model answer gives, as in "to get her map back", needs no bubble."""
        return (clause.force, clause.verb.lemma) in self.asides and not any(
            each.is_new for each in clause.things
        )

    def has_deed(self, action: str, doers: Collection[str], objects: Collection[str]) -> bool:
        return any(
            action == name and own.issuperset(doers) and named.issuperset(objects)
            for name, own, named in self.deeds
        )


def _phrase(clause: Clause, place: Place) -> tuple[frozenset[str], str, frozenset[str]]:
    landmarks = [each if each.ids else each.owner or each for each in place.landmarks]
    return _ids((*clause.subjects, *clause.objects)), place.preposition.lemma, _ids(landmarks)


def _ids(things: Sequence[Thing]) -> frozenset[str]:
    return frozenset(key for thing in things for key in thing.ids)
