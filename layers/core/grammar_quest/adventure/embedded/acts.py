"""A turn as a row of acts: what the hero does, what they say, and what they only think about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import islice

from grammar_quest.adventure.context import Character
from grammar_quest.adventure.embedded.knowledge import key, knowledge, terms_in
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.parse import Node, Parse, Parser
from grammar_quest.language.reading import Clause, Force, Reading, Thing
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.reader import read
from grammar_quest.language.verb_phrase import verb_phrase
from grammar_quest.language.words import plain

MOST_ACTS = 12
SELF = frozenset({"i", "we", "me", "us", "my", "our", "myself"})
_LISTENER = frozenset({"you", "your", "yours"})
_COURTESIES = frozenset(
    {"please", "hello", "hi", "hey", "thanks", "sorry", "yes", "goodbye", "bye", "excuse"}
)
_DOUBTS = frozenset({"maybe", "perhaps", "almost", "nearly", "whether"})
_DOUBTFUL_MODALS = ("can", "could", "should")
_DOING_LINKS = ("by", "after", "while", "before")
"""An -ing form after any other preposition is not done: "instead of jumping", "about jumping"."""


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
    tools: tuple[Thing, ...] = ()
    is_aim: bool = False
    """It is what another deed is done for, or is offered to somebody."""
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
    def is_negative(self) -> bool:
        return any(clause.is_negative for clause in self.clauses)

    @cached_property
    def terms(self) -> frozenset[str]:
        terms = terms_in(" ".join([self.text, *(tool.noun for tool in self.tools)]))
        verbs = (lexicon().lemma(term, "VBG") for term in terms if " " not in term)
        return frozenset({*terms, *verbs, *self.implied})

    def after(self, *prepositions: str) -> list[Thing]:
        """The things after any of them. Of "out of" and "up to", the last word counts."""
        places = (place for clause in self.clauses for place in clause.places)
        fitting = (place for place in places if place.preposition.lemma.split()[-1] in prepositions)
        return [thing for place in fitting for thing in place.landmarks]


def is_self(thing: Thing | None) -> bool:
    return thing is not None and thing.head.text.lower() in SELF


def acts_in(text: str, character: Character, parser: Parser) -> list[Act]:
    parses = parser(text)
    reading = read(text, (), Cast(), lambda _text: parses)
    title = (character.name or character.description.partition(",")[0]).split()
    names = frozenset(word.lower() for word in title if word.istitle()) - {"a", "an", "the"}
    acts = (act for parse in parses for act in _Sentence(text, parse, reading, names).acts())
    return list(islice(acts, MOST_ACTS))


class _Sentence:
    def __init__(self, text: str, parse: Parse, reading: Reading, hero: frozenset[str]) -> None:
        self.text, self.parse, self.hero = text, parse, hero
        self.nodes = {node.start: node for node in parse.nodes}
        self.things = [thing for thing in reading.things if thing.head.start in self.nodes]
        self.clauses = [c for c in reading.clauses if c.verb.start in self.nodes and not c.is_implied]
        self.words = {node.lower for node in parse.nodes}

    def acts(self) -> Iterator[Act]:
        told = [clause for clause in self.clauses if self._is_narrated(clause)]
        speaking = next(filter(self._is_speaking, told), None)
        if speaking is None and self._is_addressed(told):
            yield self._utterance(Kind.SPEECH, self.clauses)
            return
        done = [clause for clause in told if self._is_done(clause)]
        if speaking is None and not done:
            yield self._utterance(Kind.THOUGHT if self._is_a_thought() else Kind.REMARK, self.clauses)
        for clause in told:
            if clause is speaking:
                yield self._speech(clause, [each for each in self.clauses if each not in done])
            elif clause in done:
                yield self._deed(clause)

    # Whose words they are

    def _is_narrated(self, clause: Clause) -> bool:
        """Whether it tells what the hero does, and is no part of what they say."""
        verb = self._verb(clause)
        is_quoted = plain(self.text[: verb.start]).count('"') % 2 == 1
        leaders = (each for each in self.parse.ancestors(verb) if each.lemma in knowledge().speaking)
        is_said = verb.relation != "conj" and any(each.index < verb.index for each in leaders)
        if is_quoted or is_said or verb.relation in ("acl", "relcl"):
            return False
        if not clause.subjects:
            return not self.parse.child(verb, "nsubj", "expl", "nsubjpass")
        subjects = {thing.head.text.lower() for thing in clause.subjects}
        return not subjects.isdisjoint({*SELF, *self.hero, "he", "she"})

    def _is_speaking(self, clause: Clause) -> bool:
        is_reported = clause.verb.lemma in knowledge().speaking and not clause.is_negative
        return is_reported and bool(clause.subjects) and self._is_meant(clause) and not self._has_you(clause)

    def _is_addressed(self, told: Sequence[Clause]) -> bool:
        is_an_order = any(not each.subjects and any(map(is_self, each.recipients)) for each in told)
        is_all_quoted = not told and '"' in plain(self._text(self.parse.nodes))
        has_a_cue = not self.words.isdisjoint(_LISTENER | _COURTESIES)
        is_told_around_a_quote = bool(told) and '"' in plain(self._text(self.parse.nodes))
        return not is_told_around_a_quote and (
            is_an_order or is_all_quoted or has_a_cue or bool(self._called())
        )

    def _called(self) -> list[Thing]:
        """The Marta of "Marta, I am hungry"."""
        commas = {node.index for node in self.parse.nodes if node.text == ","}

        def is_called(thing: Thing) -> bool:
            head, first = self.nodes[thing.head.start], self.nodes.get(thing.start)
            is_set_off = head.index + 1 in commas or bool(first and first.index - 1 in commas)
            is_loose = head.relation in ("npadvmod", "appos", "dep", "intj", "nsubj")
            is_a_name = head.tag == "NNP" or not (thing.is_pronoun or self.parse.child(head, "det", "nummod"))
            is_a_subject = head.relation == "nsubj" and head.index + 1 not in commas
            return is_set_off and is_loose and is_a_name and not is_a_subject

        return list(filter(is_called, self.things))

    def _has_you(self, clause: Clause) -> bool:
        return any(node.lower in _LISTENER for node in self._own(self._verb(clause)))

    # Whether it happens

    def _is_meant(self, clause: Clause) -> bool:
        verb = self._verb(clause)
        chain = [verb, *(each for each in self.parse.ancestors(verb) if each.tag[0] == "V")]
        if clause.force is Force.WISHED:
            governor = chain[min(1, len(chain) - 1)]
            is_resolved = governor.lemma in knowledge().resolving and "but" not in self.words
            leader = next((each for each in self.clauses if self._verb(each) is governor), None)
            is_led = leader is not None and leader is not clause and self._is_meant(leader)
            return is_led and not clause.is_negative and (is_resolved or verb.relation == "advcl")
        is_doubted = not self.words.isdisjoint(_DOUBTS) or self._text(self.parse.nodes).endswith("?")
        return clause.force is Force.STATED and not is_doubted

    def _is_done(self, clause: Clause) -> bool:
        verb, known = self._verb(clause), knowledge()
        head = self.parse.head(verb)
        is_a_state = clause.verb.lemma in known.states and "look" not in self._deed(clause).terms
        is_only_named = (
            (verb.relation == "pcomp" and head.lemma not in _DOING_LINKS)
            or (verb.relation in ("xcomp", "ccomp") and head.lemma in known.states - known.resolving)
            or (verb.relation == "xcomp" and head.tag[0] == "J")
            or verb.relation in ("csubj", "nsubj")
        )
        leader = head if verb.relation == "xcomp" else verb
        is_possible = verb_phrase(self.parse, leader).modal in _DOUBTFUL_MODALS
        is_a_lead = clause.leads_on and any(
            self.parse.head(self._verb(each)) is verb and each is not clause and self._is_narrated(each)
            for each in self.clauses
        )
        is_idle = is_a_state or is_only_named or is_possible or is_a_lead
        return self._is_meant(clause) and not is_idle and not self._is_speaking(clause)

    def _is_a_thought(self) -> bool:
        """A question about what one may do is a request, and one about what one should do is not."""
        modals = {verb_phrase(self.parse, self._verb(clause)).modal for clause in self.clauses}
        if self._is_question(self.clauses):
            return "if" in self.words or not modals.isdisjoint({"should", "shall", "would"})
        return any(
            clause.force is Force.SUPPOSED
            or (self._is_narrated(clause) and clause.verb.lemma not in knowledge().states)
            for clause in self.clauses
        )

    def _is_question(self, clauses: Sequence[Clause]) -> bool:
        return "?" in self.words or any(c.force is Force.ASKED or c.verb.lemma == "ask" for c in clauses)

    # The acts

    def _deed(self, clause: Clause) -> Act:
        verb = self._verb(clause)
        words = [node for node in self._own(verb) if node.index >= verb.index]
        things = tuple(thing for thing in self.things if self.nodes[thing.head.start] in words)
        text = " ".join([verb.lemma, self._text(words[1:])]).strip()
        leaders = (c for c in self.clauses if c.verb.lemma == "use" and c is not clause)
        used = [thing for leader in leaders for thing in leader.objects]
        deed = Act(Kind.DEED, text, things, (clause,), clause.verb.lemma, is_aim=verb.relation == "advcl")
        # The parser may hang "with my sword" on the net that is cut.
        links = {thing: self.parse.head(self.nodes[thing.head.start]).lemma for thing in things}
        return replace(deed, tools=(*used, *(thing for thing in things if links[thing] in ("with", "use"))))

    def _speech(self, speaking: Clause, clauses: Sequence[Clause]) -> Act:
        hearers = [*speaking.recipients, *self._deed(speaking).after("to", "at", "with")]
        if speaking.verb.lemma not in ("say", "shout", "whisper", "explain", "guess"):
            hearers += speaking.objects
        # In "I tell the goat to charge" the parser may take the goat for a subject.
        if speaking.verb.lemma in ("tell", "ask") and not hearers:
            hearers += [thing for thing in self.things if thing.start == speaking.verb.end + 1]
        said = self._utterance(Kind.SPEECH, clauses)
        return replace(said, verb=speaking.verb.lemma, addressee=said.addressee or _nouns(hearers[:1]))

    def _utterance(self, kind: Kind, clauses: Sequence[Clause]) -> Act:
        return Act(
            kind,
            self._text(self.parse.nodes),
            tuple(self.things),
            tuple(clauses),
            is_question=self._is_question(clauses),
            addressee=_nouns(self._called()),
            offers=tuple(filter(None, map(self._offer, clauses))) if kind is not Kind.THOUGHT else (),
        )

    def _offer(self, clause: Clause) -> Act | None:
        if clause.is_negative or "if" in self.words or clause.asks:
            return None
        deed, verb = replace(self._deed(clause), is_aim=True), clause.verb.lemma
        if any(map(is_self, clause.subjects)):
            is_for_you = self._has_you(clause) and (clause.force is not Force.ASKED or "you" in deed.terms)
            is_for_you &= verb not in knowledge().states or "for you" in deed.terms
            return (_giving(deed, clause.objects) if verb == "have" else deed) if is_for_you else None
        if verb == "be" and not self.words.isdisjoint(
            {"here", "yours"} | ({"for"} if "you" in self.words else set())
        ):
            return None if self._is_question([clause]) else _giving(deed, (*clause.subjects, *clause.objects))
        is_mine = [
            t for t in clause.objects if is_self(t.owner) or not self.words.isdisjoint(_LISTENER | {"this"})
        ]
        is_asked_of_them = (
            verb == "have" and not verb_phrase(self.parse, self._verb(clause)).modal and clause.subjects
        )
        return _giving(deed, is_mine) if verb in knowledge().receiving and not is_asked_of_them else None

    def _verb(self, clause: Clause) -> Node:
        return self.nodes[clause.verb.start]

    def _own(self, head: Node) -> list[Node]:
        """The words of its clause, with those of any that completes it."""
        verbs = {clause.verb.start for clause in self.clauses}
        children = (
            child
            for child in self.parse.children(head)
            if child.relation not in ("punct", "cc")
            and not (child.start in verbs and child.relation in ("conj", "advcl", "parataxis", "dep"))
        )
        return sorted(
            [head, *(word for child in children for word in self._own(child))], key=lambda n: n.index
        )

    def _text(self, nodes: Sequence[Node]) -> str:
        return self.text[nodes[0].start : nodes[-1].end] if nodes else ""


def _giving(deed: Act, things: Sequence[Thing]) -> Act | None:
    gifts = tuple(thing for thing in things if not thing.is_pronoun) or tuple(things)
    if not gifts:
        return None
    clause = deed.clause.model_copy(update={"objects": gifts, "places": (), "recipients": ()})
    return Act(Kind.DEED, f"give {_nouns(gifts)}", gifts, (clause,), "give", is_aim=True)


def _nouns(things: Sequence[Thing]) -> str:
    return " ".join(key(thing.head.text) for thing in things)
