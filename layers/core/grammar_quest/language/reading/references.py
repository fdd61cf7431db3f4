"""Whom each noun phrase means.

Names are settled first, then looser words and descriptions, and pronouns last, since each kind chooses
among those whom the surer kinds have left.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from rapidfuzz.distance import OSA

from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.parse import Node
from grammar_quest.language.reading.cast import Cast, Referent
from grammar_quest.language.reading.phrases import Phrase
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.words import name_key

PRONOUNS = {
    form: forms[0]
    for forms in map(
        str.split,
        (
            "he him his himself",
            "she her hers herself",
            "it its itself",
            "they them their theirs themselves",
            "i me my mine myself",
            "we us our ours ourselves",
            "you your yours yourself yourselves",
        ),
    )
    for form in forms
}
SPEAKERS = ("i", "we", "you")
_STAND_INS = {"he": "man", "she": "woman", "they": "person", "i": "child", "we": "child", "you": "child"}
"""Who arrives for a pronoun that fits nobody."""


@dataclass(frozen=True)
class Reference:
    referents: tuple[Referent, ...] = ()
    name: str | None = None
    modifiers_in_name: int = 0
    is_new: bool = False


def resolve(phrases: Sequence[Phrase], cast: Cast) -> dict[Phrase, Reference]:
    return _Resolution(phrases, cast).references


class _Resolution:
    def __init__(self, phrases: Sequence[Phrase], cast: Cast) -> None:
        self.references: dict[Phrase, Reference] = {}
        self._phrases = phrases
        self._cast = cast
        self._newcomers: list[Referent] = []
        nouns = [phrase for phrase in phrases if not phrase.is_pronoun]
        self._settle(nouns, self._by_name)
        self._settle(nouns, self._by_loose_name)
        self._settle([phrase for phrase in nouns if not self._is_a_role(phrase)], self._as_newcomer)
        self._settle(phrases, lambda each: self._by_pronoun(each) if each.is_pronoun else self._by_role(each))
        self._settle(nouns, lambda each: self._as_newcomer(each) or self._by_near_spelling(each))
        self._settle(phrases, lambda _phrase: Reference())

    def _settle(self, phrases: Iterable[Phrase], find: Callable[[Phrase], Reference | None]) -> None:
        for phrase in phrases:
            if phrase not in self.references and (reference := find(phrase)):
                self.references[phrase] = reference

    def _by_name(self, phrase: Phrase) -> Reference | None:
        return self._among(self._cast.present, phrase, lambda each: each.keys)

    def _by_loose_name(self, phrase: Phrase) -> Reference | None:
        """In "The detective talks to the man", the man is not the detective."""
        others = [each for each in self._cast.present if each not in self._beside(phrase)]
        if phrase.is_plural and phrase.is_definite and len(kin := self._called(phrase, others)) > 1:
            return Reference(tuple(kin), phrase.head.lemma)
        return self._among(others, phrase, lambda each: each.loose_keys)

    def _as_newcomer(self, phrase: Phrase) -> Reference | None:
        others = [each for each in self._newcomers if each not in self._beside(phrase)]
        if phrase.is_definite and (known := self._among(others, phrase, lambda r: r.keys | r.loose_keys)):
            return replace(known, is_new=True)
        for name, taken in phrase.names():
            kind = self._cast.newcomer(name_key(name))
            # Grandma is a grandmother, but Rose is no flower.
            is_a_name = phrase.head.tag == "NNP" and phrase.head.index > 0 and not phrase.has_article
            if kind and (kind.is_person or kind.is_scenery or not is_a_name):
                return Reference((self._arrival(kind, _colour(phrase)),), name, taken, is_new=True)
        return None

    def _among(
        self, referents: Sequence[Referent], phrase: Phrase, keys: Callable[[Referent], frozenset[str]]
    ) -> Reference | None:
        for name, taken in phrase.names():
            if fitting := [each for each in referents if name_key(name) in keys(each)]:
                chosen = self._choose(fitting, phrase)
                return Reference(chosen, name, taken) if chosen else None
            # "A toy car" is a thing of its own, though there is a car.
            if self._cast.newcomer(name_key(name)) and (taken or phrase.measure):
                return None
        return None

    def _choose(self, fitting: Sequence[Referent], phrase: Phrase) -> tuple[Referent, ...]:
        """Nobody, if the phrase brings in another of their kind."""
        colour, named = _colour(phrase), self._named()
        if phrase.is_plural and phrase.is_definite and not colour:
            return tuple(each for each in fitting if not each.is_scenery) or (fitting[0],)
        if phrase.is_another:
            return tuple(fitting[1:2]) if phrase.is_definite else ()
        if colour and (alike := [each for each in fitting if each.colour == colour]):
            return (alike[0],)
        free = [each for each in fitting if each not in named and not (colour and each.colour)]
        if not phrase.is_definite:
            # "A cat" introduces one, unless it is the author's cat that the writer has only now noticed.
            free = [each for each in free if not each.is_added]
        if free or not phrase.is_definite:
            return tuple(free[:1])
        # "The black cat chases the white cat" has two cats, and "The cat licks the cat's paw" has one.
        apart = colour and any(_colour(other) not in (None, colour) for other in self._naming(fitting[0]))
        return () if apart else (fitting[0],)

    def _is_a_role(self, phrase: Phrase) -> bool:
        return phrase.head.lemma in vocabulary().roles

    def _by_role(self, phrase: Phrase) -> Reference | None:
        """Such as "her new friend", "the visitor" or "the two friends"."""
        if not (self._is_a_role(phrase) and (phrase.is_definite or self._anyone_arrives())):
            return None
        taken = self._beside(phrase)
        living = [each for each in self._cast.present if each.is_alive and each not in taken]
        if phrase.is_plural or phrase.head.lemma in ("pair", "couple", "duo"):
            return Reference(tuple(living[: _at_most(phrase)])) if len(living) > 1 else None
        strangers = [each for each in living if each not in self._named()]
        return Reference((max(strangers, key=lambda each: each.arrival),)) if strangers else None

    def _anyone_arrives(self) -> bool:
        """Whether "a visitor" has an obvious meaning: somebody came later than the others."""
        return len({each.arrival for each in self._cast.present if each.is_alive}) > 1

    def _by_pronoun(self, phrase: Phrase) -> Reference | None:
        words, word = vocabulary(), phrase.head.lower
        living = [each for each in self._company() if each.is_alive and each not in self._beside(phrase)]
        if word in words.everybody:
            return self._reference(living[: _at_most(phrase)]) or self._stand_in("they")
        if word in words.anybody:
            return self._reference([e for e in living if e not in self._named()][:1]) or self._stand_in("he")
        if (pronoun := PRONOUNS.get(word)) is None:
            return None
        if pronoun in SPEAKERS:
            return self._speaker(phrase, pronoun)
        if word.endswith(("self", "selves")):
            return self._reference(self._beside(phrase)[:1])
        if pronoun == "they":
            return self._several(phrase, living)
        return self._one(phrase, pronoun)

    def _one(self, phrase: Phrase, pronoun: str) -> Reference | None:
        is_owner = phrase.head.relation == "poss"
        barred = [] if is_owner else self._beside(phrase)
        before = [each for _, found in self._before(phrase) for each in found if each not in barred]
        if pronoun == "it":
            # With nothing before it, "it" is more often the weather than a thing.
            things = [each for each in before if not each.is_person]
            return self._reference(sorted(things, key=lambda each: each.pronoun != "it")[:1])
        free = [*before, *(each for each in self._company() if each not in barred)]
        fitting = [each for each in free if each.pronoun == pronoun]
        # An animal, or a person of no stated sex, is the next best.
        fitting += [each for each in free if each.is_alive and each.pronoun not in ("he", "she")]
        if fitting or is_owner:
            return self._reference((fitting or [each for each in free if each.is_alive])[:1])
        return self._reference([each for each in free if each.is_alive][:1]) or self._stand_in(pronoun)

    def _several(self, phrase: Phrase, living: Sequence[Referent]) -> Reference | None:
        barred = [] if phrase.head.relation == "poss" else self._beside(phrase)
        before = [(other, found) for other, found in self._before(phrase) if found[0] not in barred]
        for other, found in before:
            if other.is_plural or len(found) > 1:
                return self._reference(found)
        named = list(dict.fromkeys(each for _, found in before for each in found))
        alive = [each for each in named if each.is_alive]
        plural = [each for each in self._cast.present if each.pronoun == "they" and each not in barred]
        for group in (alive, living, named):
            if len(group) > 1:
                return self._reference(group[: _at_most(phrase)])
        return self._reference(plural[:1] or living) or self._stand_in("they")

    def _speaker(self, phrase: Phrase, pronoun: str) -> Reference | None:
        """The writer and the reader are no part of the story, so a stock child stands in for each."""
        for other, reference in self.references.items():
            if PRONOUNS.get(other.head.lower) == pronoun and reference.referents:
                return reference
        return None if phrase.head.relation == "poss" else self._stand_in(pronoun)

    def _stand_in(self, pronoun: str) -> Reference | None:
        kind = self._cast.newcomer(_STAND_INS[pronoun])
        if kind is None:
            return None
        if pronoun in SPEAKERS:
            kind = replace(kind, id=f"{kind.id}-{pronoun}")
        known = next(
            (each for each in self._cast.present if each.id == kind.id and pronoun in SPEAKERS), None
        )
        return Reference((known or self._arrival(kind, None),), _STAND_INS[pronoun], is_new=known is None)

    def _by_near_spelling(self, phrase: Phrase) -> Reference | None:
        """For a slip that the analyzer let pass. A real word is taken at its word: `deck` is no desk."""
        word = phrase.head.lemma
        if len(word) < 3 or phrase.head.lower in lexicon():
            return None
        slips = 1 if len(word) <= 5 else 2 if len(word) <= 8 else 3
        for each in self._cast.present:
            if any(OSA.distance(word, key) <= slips for key in each.keys):
                return Reference((each,), each.names[0])
        return None

    def _arrival(self, kind: Referent, colour: str | None) -> Referent:
        taken = {each.id for each in (*self._cast.present, *self._newcomers)}
        ids = (kind.id if number == 1 else f"{kind.id}-{number}" for number in count(1))
        self._newcomers.append(replace(kind, id=next(i for i in ids if i not in taken), colour=colour))
        return self._newcomers[-1]

    def _reference(self, referents: Sequence[Referent]) -> Reference | None:
        return Reference(tuple(referents), is_new=referents[0] in self._newcomers) if referents else None

    def _called(self, phrase: Phrase, referents: Sequence[Referent]) -> list[Referent]:
        return [each for each in referents if phrase.head.lemma in each.loose_keys and not each.is_scenery]

    def _company(self) -> list[Referent]:
        return [each for each in (*self._cast.present, *self._newcomers) if not each.is_scenery]

    def _named(self) -> list[Referent]:
        return [each for reference in self.references.values() for each in reference.referents]

    def _naming(self, referent: Referent) -> list[Phrase]:
        return [phrase for phrase, reference in self.references.items() if referent in reference.referents]

    def _before(self, phrase: Phrase) -> list[tuple[Phrase, list[Referent]]]:
        """Those whom a pronoun here can look back to: the nearest sentence first, and in it the subjects."""
        earlier = reversed(self._phrases[: self._phrases.index(phrase)])
        subjects_first = phrase.head.lower not in ("it", "them")
        ranked = sorted(
            earlier,
            key=lambda each: (
                -each.parse.nodes[0].start,
                subjects_first and not each.anchor.relation.startswith("nsubj"),
                each.anchor.relation == "pobj" and phrase.anchor.relation != "pobj",
            ),
        )
        meant = ((each, self.references.get(each, Reference()).referents) for each in ranked)
        found = ((each, [one for one in referents if not one.is_scenery]) for each, referents in meant)
        return [(each, referents) for each, referents in found if referents]

    def _beside(self, phrase: Phrase) -> list[Referent]:
        """Those whom the same clause names otherwise, and whom this phrase therefore doesn't mean."""
        verb = _verb_of(phrase)
        return [
            each
            for other, reference in self.references.items()
            if other.parse is phrase.parse and (_verb_of(other) is verb or _is_doer(other, verb))
            if other.head.relation != "poss" or other.head is phrase.owner
            for each in reference.referents
        ]


def _verb_of(phrase: Phrase) -> Node | None:
    return next((node for node in phrase.parse.ancestors(phrase.head) if node.tag.startswith("V")), None)


def _is_doer(phrase: Phrase, verb: Node | None) -> bool:
    """Whether it is the subject that a verb with none of its own borrows, as in "sits and eats it"."""
    borrows = verb is not None and not phrase.parse.child(verb, "nsubj", "nsubjpass")
    return bool(verb and borrows and phrase.anchor.relation == "nsubj" and phrase.anchor.head == verb.head)


def _colour(phrase: Phrase) -> str | None:
    return next(filter(None, (vocabulary().colours.get(node.lower) for node in phrase.modifiers)), None)


def _at_most(phrase: Phrase) -> int | None:
    words = vocabulary()
    counts = ((words.numbers | words.exact_amounts).get(node.lemma) for node in phrase.nodes)
    return next(filter(None, counts), None)
