"""What a text says: who does what to whom, and where. `reader.read` works it out from a parse."""

from collections.abc import Iterator
from enum import StrEnum

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Tense


class Span(Value):
    """In code points of the text as it was typed. A corrected word has the span of its mistake."""

    start: int
    end: int

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


class Term(Span):
    """A word as it was meant, or a few that act as one, such as "in front of" and "picks up"."""

    text: str
    lemma: str
    tag: str
    """The Penn Treebank tag of its first word."""


class QualityKind(StrEnum):
    COLOUR = "colour"
    SIZE = "size"
    MOOD = "mood"
    OTHER = "other"


class Quality(Term):
    kind: QualityKind
    value: str
    """The plain word for it: `red` for crimson, `huge` for "very big"."""
    degree: str | None = None
    """`too` or `enough`."""

    @property
    def is_adverb(self) -> bool:
        return self.tag.startswith("RB")


class Quantity(Span):
    count: int
    is_exact: bool
    """False for a bare plural, "some" and "many", whose count is only a likely one."""


class Thing(Span):
    """A noun phrase or a pronoun, without whatever follows its noun."""

    head: Term
    noun: str
    """The longest known name that ends in the head, such as `fire engine`. Otherwise the head's lemma."""
    ids: tuple[str, ...] = ()
    """Whom it means: members of the cast, or a newcomer under a fresh id. Empty if nobody can be told."""
    is_new: bool = False
    is_pronoun: bool = False
    is_definite: bool = False
    called: str | None = None
    """The name that the text gives it: the Luna of "a cat called Luna"."""
    quantity: Quantity | None = None
    qualities: tuple[Quality, ...] = ()
    owner: "Thing | None" = None

    @property
    def is_writer(self) -> bool:
        """Or the reader: I, we or you."""
        return self.head.text.lower() in ("i", "we", "you")


class Place(Value):
    """A prepositional phrase, whether or not it tells a place."""

    preposition: Term
    landmarks: tuple[Thing, ...] = ()


class Force(StrEnum):
    STATED = "stated"
    DENIED = "denied"
    ASKED = "asked"
    WISHED = "wished"
    SUPPOSED = "supposed"
    REPORTED = "reported"


class Clause(Span):
    """A passive one is turned round, so that its subjects are those who act."""

    verb: Term
    """Its lemma is `be` where the verb is only implied, as in "the cat on the mat"."""
    subjects: tuple[Thing, ...] = ()
    objects: tuple[Thing, ...] = ()
    recipients: tuple[Thing, ...] = ()
    places: tuple[Place, ...] = ()
    qualities: tuple[Quality, ...] = ()
    """Of its subjects, from adjectives and adverbs alike."""
    time: Tense | None = None
    force: Force = Force.STATED
    speaker: Thing | None = None
    """Who wishes, supposes, asks or reports it."""
    causer: Thing | None = None
    """Who has it done."""
    is_implied: bool = False
    is_negative: bool = False
    """True of what is denied, and of "He says that it is not there"."""
    is_earlier: bool = False
    """It is over by the time of the main event, or is given as its cause."""
    is_later: bool = False
    """The main event is said to come before it."""
    asks: str | None = None
    """What a question wants to know, such as `where` or `how many`. None where it wants a yes or a no."""
    leads_on: bool = False
    """It only introduces another clause, as "tries" does in "tries to jump"."""

    @property
    def things(self) -> tuple[Thing, ...]:
        landmarks = (landmark for place in self.places for landmark in place.landmarks)
        return (*self.subjects, *self.objects, *self.recipients, *landmarks)


class Reading(Value):
    things: tuple[Thing, ...] = ()
    clauses: tuple[Clause, ...] = ()
    """Both in reading order."""
    points: tuple[str, ...] = ()
    """The grammar points that the text uses rightly."""
    linking_words: tuple[str, ...] = ()
    """In small letters."""

    @property
    def named(self) -> set[str]:
        return {each for thing in self.things for each in thing.ids}

    def stated(self) -> Iterator[Clause]:
        return (clause for clause in self.clauses if clause.force is Force.STATED)
