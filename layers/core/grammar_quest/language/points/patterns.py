"""Patterns over a parse, as the grammar points' files write them, and their matcher.

A pattern describes one word and, through further patterns, the words around it. All that it says must hold.
Where a field takes several values, spaces part them and any one will do. This is "is going to" and a verb:

    word: going
    verb: {continuous: yes}
    with: [{relation: xcomp, tag: VB, mark: yes}]

The name of a term in `_terms.yaml` can stand wherever a pattern can.
"""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.verb_phrase import VerbPhrase, verb_phrase

Tag = Literal[
    "CC", "CD", "DT", "EX", "IN", "JJ", "JJR", "JJS", "MD", "NN", "NNP", "NNPS", "NNS", "PDT", "POS", "PRP",
    "PRP$", "RB", "RBR", "RBS", "RP", "TO", "UH", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$",
    "WRB", "``", "''", ",", ".",
]  # fmt: skip
Relation = Literal[
    "ROOT", "acl", "acomp", "advcl", "advmod", "agent", "amod", "appos", "attr", "aux", "auxpass", "case",
    "cc", "ccomp", "compound", "conj", "csubj", "dative", "dep", "det", "dobj", "expl", "intj", "mark", "neg",
    "nmod", "npadvmod", "nsubj", "nsubjpass", "nummod", "oprd", "parataxis", "pcomp", "pobj", "poss",
    "preconj", "predet", "prep", "prt", "punct", "quantmod", "relcl", "xcomp",
]  # fmt: skip

SPACED = BeforeValidator(lambda values: values.split() if isinstance(values, str) else values)
Words = Annotated[frozenset[str], SPACED]
Key = tuple[str, str]
"""A field and a value, under which patterns are indexed."""
ANY_VERB, ANY_WORD = ("verb", ""), ("", "")


class VerbPattern(Value):
    """What the word's `VerbPhrase` must be. `none` is the lack of a tense or a modal, and `{}` any verb."""

    tense: Annotated[frozenset[Tense | Literal["none"]], SPACED] = frozenset()
    modal: Words = frozenset()
    perfect: bool | None = None
    continuous: bool | None = None
    passive: bool | None = None
    negated: bool | None = None
    question: bool | None = None

    def fits(self, phrase: VerbPhrase) -> bool:
        return (
            (not self.tense or (phrase.tense or "none") in self.tense)
            and (not self.modal or (phrase.modal or "none") in self.modal)
            and self.perfect in (None, phrase.perfect)
            and self.continuous in (None, phrase.continuous)
            and self.passive in (None, phrase.passive)
            and self.negated in (None, phrase.negated)
            and self.question in (None, phrase.question)
        )


class WordPattern(Value):
    lemma: Words = frozenset()
    word: Words = frozenset()
    """As it is written, in lower case."""
    ending: Annotated[tuple[str, ...], SPACED] = ()
    tag: Annotated[frozenset[Tag], SPACED] = frozenset()
    relation: Annotated[frozenset[Relation], SPACED] = frozenset()
    side: Literal["before", "after"] | None = None
    """Of its head."""
    verb: VerbPattern | None = None

    head: "WordPattern | None" = None
    previous: "WordPattern | None" = None
    next: "WordPattern | None" = None
    with_: tuple["WordPattern", ...] = Field((), alias="with")
    """Each fits some word that depends on this one."""
    without: tuple["WordPattern", ...] = ()
    """None fits any word that depends on this one."""

    is_: "WordPattern | None" = Field(None, alias="is")
    """It fits this word too."""
    either: tuple["WordPattern", ...] = ()
    """At least one fits this word too."""
    unless: tuple["WordPattern", ...] = ()
    """None fits this word."""

    mark: bool = False
    """The word is among those that make the point. So are its auxiliaries, if `verb` is given."""

    @model_validator(mode="before")
    @classmethod
    def _look_up_term(cls, written: Any, info: ValidationInfo) -> Any:
        if not isinstance(written, str):
            return written
        if written not in (terms := info.context or {}):
            raise ValueError(f"`{written}` is not a term")
        return {"is": terms[written]}

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set - {"mark"}:
            raise ValueError("This pattern would fit every word")
        return self

    def always_marks(self) -> bool:
        required = (self.is_, self.head, self.previous, self.next, *self.with_)
        return (
            self.mark
            or any(pattern.always_marks() for pattern in required if pattern)
            or (bool(self.either) and all(pattern.always_marks() for pattern in self.either))
        )

    def index_keys(self) -> list[Key]:
        """Every word that fits has one of these."""
        for field in ("word", "lemma", "tag", "relation"):
            if values := getattr(self, field):
                return [(field, value) for value in values]
        return [ANY_VERB if self.verb else ANY_WORD]


class Matcher:
    """Tries patterns on the words of one sentence."""

    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        self._children = [parse.children(node) for node in parse.nodes]
        self._phrases = {
            node.index: verb_phrase(parse, node)
            for node in parse.nodes
            if node.tag.startswith(("VB", "MD")) and node.relation not in ("aux", "auxpass")
        }

    def index_keys(self, node: Node) -> list[Key]:
        own = [("word", node.lower), ("lemma", node.lemma), ("tag", node.tag), ("relation", node.relation)]
        return [*own, ANY_WORD, ANY_VERB] if node.index in self._phrases else [*own, ANY_WORD]

    def match(self, pattern: WordPattern, node: Node) -> list[Node] | None:
        """The marked words, or None if the pattern doesn't fit."""
        if not self._fits_alone(pattern, node):
            return None
        marked = []
        for options, candidates in self._demands(pattern, node):
            if (found := self._first(options, candidates)) is None:
                return None
            marked += found
        if pattern.unless and self._first(pattern.unless, [node]) is not None:
            return None
        if pattern.without and self._first(pattern.without, self._children[node.index]) is not None:
            return None
        if pattern.mark:
            marked += [node, *(self._phrases[node.index].auxiliaries if pattern.verb else ())]
        return marked

    def _fits_alone(self, pattern: WordPattern, node: Node) -> bool:
        return (
            (not pattern.lemma or node.lemma in pattern.lemma)
            and (not pattern.tag or node.tag in pattern.tag)
            and (not pattern.relation or node.relation in pattern.relation)
            and (not pattern.word or node.lower in pattern.word)
            and (not pattern.ending or node.lower.endswith(pattern.ending))
            and (not pattern.side or (pattern.side == "before") == (node.index < node.head))
            and (
                not pattern.verb
                or (node.index in self._phrases and pattern.verb.fits(self._phrases[node.index]))
            )
        )

    def _demands(
        self, pattern: WordPattern, node: Node
    ) -> Iterable[tuple[Iterable[WordPattern], Iterable[Node]]]:
        """Patterns and words, in pairs. In each pair, one of the patterns must fit one of the words."""
        nodes, index = self._parse.nodes, node.index
        if pattern.is_:
            yield [pattern.is_], [node]
        if pattern.head:
            yield [pattern.head], [nodes[node.head]] if node.head != index else []
        if pattern.previous:
            yield [pattern.previous], nodes[:index][-1:]
        if pattern.next:
            yield [pattern.next], nodes[index + 1 : index + 2]
        for dependant in pattern.with_:
            yield [dependant], self._children[index]
        if pattern.either:
            yield pattern.either, [node]

    def _first(self, patterns: Iterable[WordPattern], nodes: Iterable[Node]) -> list[Node] | None:
        for pattern in patterns:
            for node in nodes:
                if (marked := self.match(pattern, node)) is not None:
                    return marked
        return None
