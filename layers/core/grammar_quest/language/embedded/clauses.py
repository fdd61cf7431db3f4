"""A clause, as far as its time goes."""

from dataclasses import dataclass
from functools import cached_property

from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.verb_phrase import SUBJECTS, VerbPhrase, verb_phrase
from grammar_quest.language.words import listed

_STATES = listed(
    "be have own belong contain consist cost weigh fit matter depend exist seem live like love hate prefer "
    "adore want wish hope need know believe think suppose understand remember mean agree mind plan intend"
)
_LINKING = listed("look sound smell taste feel")
_REPORTING = listed(
    "say tell ask reply answer explain promise warn order advise admit announce claim report wonder suggest "
    "shout whisper remind complain insist beg refuse offer decide"
)
_TIMES = listed(
    "yesterday ago tomorrow today tonight now nowadays soon later earlier once already before always usually "
    "often never sometimes rarely seldom ever normally generally twice still yet just someday recently "
    "morning afternoon evening night day week weekend month year century spring summer autumn winter "
    "monday tuesday wednesday thursday friday saturday sunday midnight noon o'clock birthday christmas "
    "january february march april may june july august september october november december "
    "minute hour moment future past"
)
_PERIODS = listed("night week weekend month year spring summer autumn winter")
_UNDATING = listed("since from until till than of for about by like as")
"""After these, a word of time does not say when the verb happens."""
_STORY_TIME = listed("one that")
"""As in "one day" and "that night", which are the story's own time."""


@dataclass(frozen=True)
class FiniteClause:
    parse: Parse
    verb: Node

    @cached_property
    def phrase(self) -> VerbPhrase:
        return verb_phrase(self.parse, self.verb)

    @property
    def operator(self) -> Node:
        """The word that carries the tense."""
        return (*self.phrase.auxiliaries, self.verb)[0]

    @cached_property
    def tense(self) -> Tense | None:
        if self.verb.lower == "going" and self.phrase.tense is Tense.PRESENT and self.has("xcomp"):
            return Tense.FUTURE
        return self.phrase.tense

    @property
    def is_main(self) -> bool:
        head = self.parse.head(self.verb)
        beside = self.verb.relation == "ccomp" and self.verb.index < head.index and not self.is_quoted
        joined = beside or self.verb.relation in ("conj", "parataxis") or self.turns_the_time
        return head is self.verb or (joined and FiniteClause(self.parse, head).is_main)

    @property
    def turns_the_time(self) -> bool:
        """Whether it opens with "so" or "but", which may turn from one time to another."""
        subject = self.parse.child(self.verb, *SUBJECTS)
        start = self.parse.subtree(subject)[0].index if subject else self.operator.index
        return any(node.lower in ("so", "but") for node in self.parse.nodes[max(1, start - 2) : start])

    @property
    def is_of_i(self) -> bool:
        subject = self.parse.child(self.verb, *SUBJECTS)
        if subject is None and self.verb.relation == "conj":
            return FiniteClause(self.parse, self.parse.head(self.verb)).is_of_i
        return subject is not None and subject.lower == "i" and not self.parse.child(subject, "conj")

    @property
    def is_plain(self) -> bool:
        return not (self.phrase.continuous or self.phrase.perfect)

    @property
    def is_a_state(self) -> bool:
        if self.phrase.passive and not self.phrase.continuous:
            return not self.has("agent")
        got = self.verb.lower == "got" and self.phrase.perfect
        linked = self.verb.lemma in _LINKING and self.has("acomp")
        return got or linked or (self.verb.lemma in _STATES and not self.phrase.continuous)

    @property
    def gist(self) -> tuple[str, ...]:
        return self.verb.lemma, *(node.lemma for node in self.parse.children(self.verb, "acomp", "attr"))

    @cached_property
    def times(self) -> list[Node]:
        """Its words of time. After "and", those that stand before the first verb count too."""
        adverbials = self.parse.children(self.verb, "advmod", "npadvmod", "prep", "neg")
        words = [node for each in adverbials for node in self.parse.subtree(each) if self._tells_time(node)]
        head = self.parse.head(self.verb)
        if words or self.verb.relation != "conj" or head is self.verb:
            return words
        return [node for node in FiniteClause(self.parse, head).times if node.index < head.index]

    @property
    def stated(self) -> Tense | None:
        """The tense that its words of time call for."""
        for node in self.times:
            if any(word.lower in _UNDATING for word in self.parse.ancestors(node)):
                continue
            modifiers = (
                {each.lower for each in self.parse.children(node)} if node.lemma in _PERIODS else set()
            )
            if node.lower in ("yesterday", "ago") or modifiers == {"last"}:
                return Tense.PAST
            if node.lower == "tomorrow" or modifiers == {"next"}:
                return Tense.FUTURE
        return None

    @property
    def has_its_own_time(self) -> bool:
        phrase, below = (
            self.phrase,
            [FiniteClause(self.parse, each) for each in self.parse.children(self.verb, "advcl")],
        )
        subject = self.parse.child(self.verb, "nsubj")
        general = (
            subject and subject.tag == "NNS" and not self.parse.children(subject, "det", "poss", "nummod")
        )
        return bool(
            self.times
            or phrase.modal not in (None, "will")
            or (phrase.perfect and (phrase.continuous or phrase.tense is not Tense.PRESENT))
            or (self.verb.lemma in _REPORTING and self.has("ccomp", "xcomp"))
            or (general and self.is_plain and self.tense is Tense.PRESENT)
            or any(clause.is_a_state and clause.opens_with("when", "whenever") for clause in below)
        )

    def opens_with(self, *words: str) -> bool:
        return any(node.lower in words for node in self.parse.children(self.verb, "mark", "advmod"))

    @property
    def is_quoted(self) -> bool:
        return sum(node.text == '"' for node in self.parse.nodes[: self.verb.index]) % 2 == 1

    def has(self, *relations: str) -> bool:
        return self.parse.child(self.verb, *relations) is not None

    def _tells_time(self, node: Node) -> bool:
        of_the_story = any(each.lower in _STORY_TIME for each in self.parse.children(node))
        year = node.tag == "CD" and len(node.text) == 4 and node.text.isdigit()
        of_a_noun = node.relation == "poss"
        return year or node.lower == "since" or (node.lemma in _TIMES and not of_the_story and not of_a_noun)


def clauses_of(parse: Parse) -> list[FiniteClause]:
    """The finite ones, outside quotations."""
    verbs = (node for node in parse.nodes if node.tag[:2] == "VB" and node.relation not in ("aux", "auxpass"))
    return [each for verb in verbs if (each := FiniteClause(parse, verb)).tense and not each.is_quoted]
