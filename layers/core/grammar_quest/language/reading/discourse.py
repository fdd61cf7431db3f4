"""What is known so far of whom a text's phrases mean."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from grammar_quest.language.parse import Node
from grammar_quest.language.reading.cast import Cast, Referent
from grammar_quest.language.reading.phrases import Phrase


@dataclass(frozen=True)
class Reference:
    referents: tuple[Referent, ...] = ()
    name: str | None = None
    """The words by which it found them, where they were a name."""
    modifiers_in_name: int = 0


@dataclass
class Discourse:
    phrases: Sequence[Phrase]
    cast: Cast
    references: dict[Phrase, Reference] = field(default_factory=dict)
    newcomers: list[Referent] = field(default_factory=list)

    def introduce(self, kind: Referent, colour: str | None = None, called: str | None = None) -> Referent:
        taken = {each.id for each in (*self.cast.present, *self.newcomers)}
        ids = (kind.id if number == 1 else f"{kind.id}-{number}" for number in count(1))
        key, names = next(key for key in ids if key not in taken), [*kind.names, *filter(None, [called])]
        self.newcomers.append(replace(kind, id=key, names=names, colour=colour))
        return self.newcomers[-1]

    def company(self) -> list[Referent]:
        """All whom a pronoun could stand for."""
        return [each for each in (*self.cast.present, *self.newcomers) if not each.is_scenery]

    def meant_by(self, phrase: Phrase | None) -> tuple[Referent, ...]:
        return self.references[phrase].referents if phrase in self.references else ()

    def named(self) -> list[Referent]:
        return [each for reference in self.references.values() for each in reference.referents]

    def naming(self, referent: Referent) -> list[Phrase]:
        return [phrase for phrase, reference in self.references.items() if referent in reference.referents]

    def owner_of(self, phrase: Phrase) -> Phrase | None:
        return self._at(phrase.owner)

    def equal_of(self, phrase: Phrase) -> Phrase | None:
        """The other side of "is", or of an apposition."""
        parse, node = phrase.parse, phrase.anchor
        head = parse.head(node)
        if node.relation == "appos":
            return self._at(head)
        if head.lemma == "be" and node.relation in ("nsubj", "attr"):
            return self._at(parse.child(head, "attr" if node.relation == "nsubj" else "nsubj"))
        return self._at(parse.child(node, "appos"))

    def beside(self, phrase: Phrase) -> list[Referent]:
        """Those whom the same clause names otherwise, and whom this phrase therefore doesn't mean."""
        verb, equal = phrase.verb, self.equal_of(phrase)
        return [
            each
            for other, reference in self.references.items()
            if other.parse is phrase.parse
            and other is not equal
            and (other.verb is verb or other.lends_to(verb))
            if other.head.relation != "poss" or other.head is phrase.owner
            for each in reference.referents
        ]

    def before(self, phrase: Phrase) -> list[Phrase]:
        """Where a pronoun looks back to, the likeliest first."""
        earlier = [
            each for each in reversed(self.phrases[: self.phrases.index(phrase)]) if self.meant_by(each)
        ]
        prefers_subjects = phrase.head.lower not in ("it", "them")
        return sorted(
            (each for each in earlier if not self.meant_by(each)[0].is_scenery),
            key=lambda each: (
                -each.parse.nodes[0].start,
                prefers_subjects and not each.anchor.relation.startswith("nsubj"),
                phrase.is_a_place and phrase.head.lower == "it" and self.meant_by(each)[0].is_alive,
                each.preposition is not None,
            ),
        )

    def _at(self, node: Node | None) -> Phrase | None:
        return next((phrase for phrase in self.phrases if phrase.anchor is node), None)
