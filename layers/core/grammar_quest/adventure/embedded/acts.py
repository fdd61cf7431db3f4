"""A turn as a row of acts: what the hero does, what they say, and what they only think about."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from grammar_quest.adventure.embedded.knowledge import key, terms_in
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Clause, Thing

SELF = frozenset({"i", "we", "me", "us", "'s", "my", "our", "myself"})


class Kind(Enum):
    DEED = auto()
    SPEECH = auto()
    """Said to somebody."""
    REMARK = auto()
    """Said, or asked, aloud to nobody in particular."""
    THOUGHT = auto()
    """Denied, supposed or weighed up."""


@dataclass(frozen=True)
class Act:
    kind: Kind
    text: str
    """Of a deed, from its verb on. Of any other act, the whole sentence."""
    things: tuple[Thing, ...]
    clauses: tuple[Clause, ...]
    """A deed has one."""
    verb: str = ""
    """With its particle, as in `pick up`."""
    sentence: str = ""
    links: Mapping[Thing, str] = field(default_factory=dict)
    """The preposition before each thing that has one, whichever word the parser hangs it on."""
    tools: tuple[Thing, ...] = ()
    results: tuple[Clause, ...] = ()
    """What its sentence has others do."""
    is_aim: bool = False
    """It is only wanted or offered, or is what another deed is done for. So it never hurts."""
    is_question: bool = False
    addressee: str = ""
    implied: frozenset[str] = frozenset()
    """The words for whoever an offer is made to."""
    offers: tuple["Act", ...] = ()
    """The deeds in "You can have my lantern" and "Let me mend your pot"."""

    @property
    def clause(self) -> Clause:
        return self.clauses[0]

    @property
    def objects(self) -> set[str]:
        return nouns_of(self.clause.objects)

    @property
    def is_negative(self) -> bool:
        return any(clause.is_negative for clause in self.clauses)

    @cached_property
    def terms(self) -> frozenset[str]:
        terms = terms_in(" ".join([self.text, *(tool.noun for tool in self.tools)]))
        verbs = (lexicon().lemma(term, "VBG") for term in terms if " " not in term)
        return frozenset({*terms, *verbs, *self.implied})

    def after(self, *prepositions: str) -> list[Thing]:
        """Of "out of" and "up to", the last word counts."""
        return [thing for thing, link in self.links.items() if link in prepositions]


def is_self(thing: Thing | None) -> bool:
    return thing is not None and thing.head.text.lower() in SELF


def nouns_of(things: Iterable[Thing]) -> set[str]:
    return {key(thing.head.text) for thing in things if not thing.is_pronoun}
