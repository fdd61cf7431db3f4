"""The noun phrases of a parse, with their numbers and qualities."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.reading import Quality, QualityKind, Quantity
from grammar_quest.language.reading.naming import namings
from grammar_quest.language.reading.spans import Spans
from grammar_quest.language.reading.vocabulary import vocabulary

SOME = 3
LARGEST_COUNT = 1_000_000

_MODIFIERS = ("amod", "compound", "nmod")
_ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj", "dative", "attr")
_DEFINITE = ("the", "this", "that", "these", "those", "both", "each", "every")
_EXTREMES = {"big": "huge", "small": "tiny"}


@dataclass(frozen=True, eq=False)
class Phrase:
    """A noun phrase before anyone knows whom it means."""

    parse: Parse
    head: Node
    measure: Node | None
    """The "pair" of "a pair of cats". It stands in the tree where the cats should."""
    called: str | None = None
    """The name that the text gives it."""

    @property
    def anchor(self) -> Node:
        return self.measure or self.head

    @property
    def is_pronoun(self) -> bool:
        words = vocabulary()
        indefinite = words.everybody | words.anybody | words.nobody | {"something", "everything", "one"}
        return not self.head.tag.startswith("NN") or self.head.lemma in indefinite

    @property
    def is_plural(self) -> bool:
        """The parser can take a rare plural, such as "armadillos", for a singular."""
        word, tag = self.head.lower, self.head.tag
        is_rare = tag == "NN" and lexicon().is_a(word, "NNS") and not lexicon().is_a(word, "NN")
        return tag in ("NNS", "NNPS") or is_rare

    @property
    def is_definite(self) -> bool:
        before = self._children("det", "poss")
        is_a_name = self.head.tag == "NNP" and not self.has_article
        return is_a_name or any(node.relation == "poss" or node.lower in _DEFINITE for node in before)

    @property
    def has_article(self) -> bool:
        return bool(self._children("det", "poss", "nummod"))

    @property
    def is_another(self) -> bool:
        return any(node.lemma in vocabulary().other for node in self._children("det", "amod"))

    @property
    def is_denied(self) -> bool:
        """As in "no cat" and "isn't any cake", which speak of one that is there."""
        verb = self.verb
        is_negated = verb is not None and verb.lemma in ("be", "have") and bool(self.parse.child(verb, "neg"))
        is_argument = self.anchor.relation in ("attr", "dobj") and not self.is_definite
        return any(node.lower == "no" for node in self._children("det")) or (is_negated and is_argument)

    @property
    def owner(self) -> Node | None:
        return next(iter(self._children("poss")), None)

    @property
    def colour(self) -> str | None:
        return next(filter(None, (vocabulary().colours.get(node.lower) for node in self.modifiers)), None)

    @property
    def at_most(self) -> int | None:
        """The two of "the two friends", and of "both"."""
        counts = vocabulary().numbers | vocabulary().exact_amounts
        return next(filter(None, (counts.get(node.lemma) for node in self.nodes)), None)

    @cached_property
    def verb(self) -> Node | None:
        return next(
            (node for node in self.parse.ancestors(self.head) if node.tag.startswith(("V", "MD"))), None
        )

    @property
    def preposition(self) -> Node | None:
        return self.parse.head(self.anchor) if self.anchor.relation == "pobj" else None

    @property
    def is_a_place(self) -> bool:
        link = self.preposition
        is_next_to = link is not None and self.parse.head(link).lemma in ("next", "close")
        return is_next_to or (link is not None and link.lemma in vocabulary().place_prepositions)

    def lends_to(self, verb: Node | None) -> bool:
        """Whether it is the subject that a verb with none of its own borrows, as in "sits and eats it"."""
        if verb is None or self.parse.child(verb, "nsubj", "nsubjpass"):
            return False
        return self.anchor.relation == "nsubj" and self.anchor.head == verb.head

    @cached_property
    def modifiers(self) -> list[Node]:
        """With their own, so that "fire engine driver" and "black and white cat" are whole."""
        found = self._children(*_MODIFIERS)
        found += [each for node in found for each in self.parse.children(node, *_MODIFIERS, "conj")]
        return sorted((node for node in found if node.index < self.head.index), key=lambda node: node.index)

    @property
    def nodes(self) -> list[Node]:
        before = self._children("det", "poss", "nummod", "predet")
        return [*before, *self.modifiers, self.anchor, self.head]

    def names(self) -> Iterator[tuple[str, int]]:
        """What it may be a name of, the longest first, and how many of its modifiers that takes up."""
        words = [node.lower for node in self.modifiers]
        singular = lexicon().lemma(self.head.lower, "NNS") if self.is_plural else self.head.lemma
        if self.measure:
            yield f"{self.measure.lemma} of {self.head.lower}", 0
        for taken in range(min(len(words), 3), -1, -1):
            for last in dict.fromkeys((self.head.lower, singular)):
                yield " ".join([*words[len(words) - taken :], last]), taken

    def quantity(self, spans: Spans) -> Quantity | None:
        words = vocabulary()
        for numeral in self._children("nummod") or [self.anchor]:
            figures = [node for node in self.parse.subtree(numeral) if node.index <= numeral.index]
            if numeral.tag == "CD" and (count := _value(figures)) is not None:
                is_exact = count <= LARGEST_COUNT
                return Quantity(**spans.of(*figures), count=min(count, LARGEST_COUNT), is_exact=is_exact)
        for node in (*self._children("det", "predet", "amod"), self.anchor):
            lemma = node.lower if node.lower in words.vague_amounts else node.lemma
            if lemma in words.exact_amounts and (node is not self.head or self.is_pronoun):
                return Quantity(**spans.of(node), count=words.exact_amounts[lemma], is_exact=True)
            if lemma in words.vague_amounts and self.is_plural and node is not self.head:
                return Quantity(**spans.of(node), count=words.vague_amounts[lemma], is_exact=False)
        if self.head.lemma in words.nobody:
            return Quantity(**spans.of(self.head), count=0, is_exact=True)
        return Quantity(**spans.of(self.head), count=SOME, is_exact=False) if self.is_plural else None

    def _children(self, *relations: str) -> list[Node]:
        heads = [self.measure, self.head] if self.measure else [self.head]
        return [child for head in heads for child in self.parse.children(head, *relations)]


def phrases_of(parse: Parse) -> list[Phrase]:
    measures = {found.index: node for node in parse.nodes if (found := _measured(parse, node))}
    names = {each.bearer.index: each.name for each in namings(parse)}
    absorbed = [*measures.values(), *names.values()]
    return [
        Phrase(parse, node, measures.get(node.index), names[node.index].text if node.index in names else None)
        for node in parse.nodes
        if _heads_a_phrase(node) and node not in absorbed and not names_a_side(parse, node)
    ]


def object_of(parse: Parse, node: Node, preposition: str) -> Node | None:
    """The "box" of "the top of the box"."""
    links = (link for link in parse.children(node, "prep") if link.lower == preposition)
    return next(filter(None, (parse.child(link, "pobj") for link in links)), None)


def names_a_side(parse: Parse, node: Node) -> bool:
    """Whether a noun is really part of a preposition, as in "in front of" and "on the left"."""
    if node.lemma not in vocabulary().sides or node.relation != "pobj" or parse.child(node, "poss"):
        return False
    return node.lemma in ("left", "right") or object_of(parse, node, "of") is not None


def quality(parse: Parse, node: Node, spans: Spans) -> Quality:
    """An adverb counts as its adjective, so that "happily" is happy."""
    words = vocabulary()
    forms = (node.lower, node.lemma, lexicon().adjective(node.lower))
    degrees = (each.lemma for each in parse.children(node, "advmod") if each.lemma in ("too", "enough"))
    term = dict(spans.term(node), degree=next(degrees, None))
    for kind, plain in (
        (QualityKind.COLOUR, words.colours),
        (QualityKind.SIZE, {} if node.tag == "RB" else words.sizes),
        (QualityKind.MOOD, words.moods),
    ):
        if value := next((plain[form] for form in forms if form in plain), None):
            stressed = node.tag == "JJS" or any(
                adverb.lemma in ("very", "really", "extremely", "so", "too")
                for adverb in parse.children(node, "advmod")
            )
            return Quality(**term, kind=kind, value=_EXTREMES.get(value, value) if stressed else value)
    return Quality(**term, kind=QualityKind.OTHER, value=node.lower if node.tag[0] == "V" else node.lemma)


def is_amount(node: Node) -> bool:
    words = vocabulary()
    return any(node.lower in each for each in (words.exact_amounts, words.vague_amounts, words.other))


def _heads_a_phrase(node: Node) -> bool:
    if node.tag.startswith("NN"):
        return node.relation not in (*_MODIFIERS, "acomp", "nummod", "quantmod")
    return node.tag in ("PRP", "PRP$") or (node.tag in ("DT", "CD") and node.relation in _ARGUMENTS)


def _measured(parse: Parse, node: Node) -> Node | None:
    """What this word is only an amount of."""
    words, measured = vocabulary(), object_of(parse, node, "of")
    if measured is None or not _heads_a_phrase(measured):
        return None
    amounts = (words.portions, words.exact_amounts, words.vague_amounts)
    is_measure = node.tag == "CD" or any(node.lemma in each for each in amounts)
    is_measure |= node.lemma in words.sides and node.relation != "pobj"
    return measured if is_measure or (node.lemma in words.containers and measured.tag == "NN") else None


def _value(figures: Sequence[Node]) -> int | None:
    """Of "21", "twenty-one" or "two hundred and five"."""
    words, total = vocabulary(), None
    for word in (part for node in figures for part in node.lower.replace(",", "").split("-")):
        if word.isdecimal() or word in words.numbers:
            total = (total or 0) + (int(word[:9]) if word.isdecimal() else words.numbers[word])
        elif word in words.multipliers:
            total = (total or 1) * words.multipliers[word]
    return total
