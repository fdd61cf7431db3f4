"""From a text's `Reading` to its acts: whose words each clause is, and whether it happens."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from grammar_quest.adventure.context import Character
from grammar_quest.adventure.embedded.acts import SELF, Act, Kind, is_self
from grammar_quest.adventure.embedded.knowledge import key, knowledge, terms_in
from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Node, Parse, Parser
from grammar_quest.language.reading import Clause, Force, Reading, Thing
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.reader import read
from grammar_quest.language.verb_phrase import verb_phrase
from grammar_quest.language.words import plain

MOST_ACTS = 12

_LISTENER = frozenset({"you", "your", "yours"})
_DOUBTFUL_MODALS = ("can", "could", "should")
_DOING_LINKS = ("by", "after", "while")
"""An -ing form after any other preposition is not done: "instead of jumping", "about jumping"."""
_BACKGROUND_LINKS = ("before", "because", "until", "since", "although", "once", "case")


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
        self.terms = terms_in(self._text(parse.nodes))
        self.has_doubts = not knowledge().doubts.isdisjoint(self.terms)

    def acts(self) -> Iterator[Act]:
        told = [clause for clause in self.clauses if self._is_narrated(clause)]
        speaking = next(filter(self._is_speaking, told), None)
        done = [clause for clause in told if self._is_done(clause)]
        if speaking is None and self._is_addressed(told):
            yield self._utterance(Kind.SPEECH, self.clauses)
            # In "Sorry, Marta, I go north" and "Let's go, Pip" the hero does go.
            done = [each for each in done if self._is_under_way(each) and not self._has_you(each)]
        elif speaking is None and not done:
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
        is_to_you = self._has_you(clause) and clause.verb.lemma not in ("say", "shout", "whisper")
        return is_reported and bool(clause.subjects) and self._is_meant(clause) and not is_to_you

    def _is_addressed(self, told: Sequence[Clause]) -> bool:
        if '"' in plain(self._text(self.parse.nodes)):
            return not told
        is_an_order = any(not each.subjects and any(map(is_self, each.recipients)) for each in told)
        return is_an_order or bool(self.words & (_LISTENER | knowledge().courtesies) or self._called())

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

    def _is_under_way(self, clause: Clause) -> bool:
        verb = self._verb(clause)
        if self.parse.head(verb).lemma == "let" and self.words & {"'s", "us"}:
            return True
        return "VBP" in (verb.tag, self.parse.head(verb).tag if verb.relation == "conj" else "")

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
        is_doubted = self.has_doubts or self._text(self.parse.nodes).endswith("?")
        is_put_off = {"will", "later"} <= self.words
        return clause.force is Force.STATED and not (is_doubted or is_put_off or self._is_not_now(clause))

    def _is_not_now(self, clause: Clause) -> bool:
        """A memory, a habit or a plan. The past tense alone is none: many players tell their turns in it."""
        verb, known = self._verb(clause), knowledge()
        head = self.parse.head(verb)
        if verb.relation == "xcomp" and head.lower == "used" and not self.parse.child(head, "dobj"):
            return True
        leaders = [verb, head] if verb.relation in ("xcomp", "conj") else [verb]
        adverbials = (each for node in leaders for each in self.parse.children(node, "advmod", "npadvmod"))
        times = {term for each in adverbials for term in terms_in(self._text(self._own(each)))}
        if clause.time is Tense.PAST and "when i was" in self.terms:
            return True
        is_over = clause.time is Tense.PAST or verb.tag == "VBN"
        return bool(
            times & known.other_times or (is_over and times & known.bygone and "at once" not in times)
        )

    def _is_done(self, clause: Clause) -> bool:
        verb, terms = self._verb(clause), self._deed(clause).terms
        is_a_state = verb.lemma in knowledge().states and terms.isdisjoint({"a look", "my way"})
        is_a_state |= verb.tag[0] == "J" or (clause.verb.lemma == "be" and verb.lemma in ("look", "sound"))
        is_a_quest = verb.tag == "VBG" and not terms.isdisjoint({"look for", "search for"})
        leader = self.parse.head(verb) if verb.relation == "xcomp" else verb
        is_possible = verb_phrase(self.parse, leader).modal in _DOUBTFUL_MODALS
        completions = [each for each in self.parse.children(verb, "xcomp", "ccomp") if each.tag[0] == "V"]
        is_a_lead = clause.leads_on and any(
            self._verb(each) in completions and self._is_narrated(each) for each in self.clauses
        )
        is_idle = is_a_state or is_a_quest or is_possible or is_a_lead or self._is_only_named(verb)
        return self._is_meant(clause) and not is_idle and not self._is_speaking(clause)

    def _is_only_named(self, verb: Node) -> bool:
        """Such as the jump of "afraid to jump", "consider jumping" and "before I jump"."""
        head, known = self.parse.head(verb), knowledge()
        marks = {node.lemma for node in self.parse.children(verb, "mark", "advmod")}
        match verb.relation:
            case "pcomp":
                return head.lemma not in _DOING_LINKS
            case "xcomp" | "ccomp":
                return head.tag[0] == "J" or head.lemma in known.states - known.resolving - {"have", "need"}
            case "advcl":
                is_to_come = "when" in marks and "will" in self.words
                return is_to_come or head.lemma == "be" or not marks.isdisjoint(_BACKGROUND_LINKS)
            case "conj":
                return (
                    not self.parse.child(verb, "nsubj") and head.tag[0] == "V" and self._is_only_named(head)
                )
        return verb.relation in ("csubj", "nsubj")

    def _is_a_thought(self) -> bool:
        """A question about what one may do is a request, and one about what one should do is not."""
        modals = {verb_phrase(self.parse, self._verb(clause)).modal for clause in self.clauses}
        doings = [each for each in self.clauses if each.verb.lemma not in knowledge().states]
        doings = [each for each in doings if each.verb.lemma not in ("look", "search")]
        infinitives = [each for each in doings if self.parse.nodes[self._verb(each).index - 1].tag == "TO"]
        if self._is_question(self.clauses):
            is_weighed = infinitives and modals.isdisjoint({"can", "may", "could"})
            return bool(is_weighed or "if" in self.words or modals & {"should", "shall", "would", "must"})
        is_refused = infinitives and self.words & {"no", "not", "n't", "never", "too"}
        return bool(is_refused) or any(
            each.force is Force.SUPPOSED or self._is_narrated(each) for each in doings
        )

    def _is_question(self, clauses: Sequence[Clause]) -> bool:
        return "?" in self.words or any(c.force is Force.ASKED or c.verb.lemma == "ask" for c in clauses)

    # The acts

    def _deed(self, clause: Clause) -> Act:
        verb = self._verb(clause)
        own = self._own(verb)
        words = [node for node in own if node.index >= verb.index]
        things = tuple(thing for thing in self.things if self.nodes[thing.head.start] in words)
        text = " ".join([verb.lemma, self._text(words[1:])]).strip()
        heads = {thing: self.nodes[thing.head.start] for thing in self.things}
        links = {
            thing: self.parse.head(head).lower for thing, head in heads.items() if head.relation == "pobj"
        }
        using = (each for each in self.clauses if each.verb.lemma == "use" and each is not clause)
        tools = [thing for each in using for thing in each.objects]
        tools += [thing for thing in self.things if links.get(thing) == "with" and heads[thing] in own]
        is_wanted = clause.force is Force.WISHED and self.parse.head(verb).lemma != "decide"
        return Act(
            Kind.DEED,
            text,
            things,
            (clause,),
            verb.lemma if clause.verb.lemma == "be" else clause.verb.lemma,
            sentence=self._text(self.parse.nodes),
            links={thing: links[thing] for thing in things if thing in links},
            tools=tuple(tools),
            results=self._results(),
            is_aim=is_wanted,
        )

    def _results(self) -> tuple[Clause, ...]:
        others = (each for each in self.clauses if not (each.is_negative or self._is_narrated(each)))
        marks = {each: self.parse.child(self._verb(each), "mark") for each in others}
        is_caused = not self.words.isdisjoint({"so", "make", "and", "tell", "ask"})
        return tuple(
            each
            for each, mark in marks.items()
            if is_caused and (mark is None or mark.lemma in ("that", "so"))
        )

    def _speech(self, speaking: Clause, clauses: Sequence[Clause]) -> Act:
        hearers = [*speaking.recipients, *self._deed(speaking).after("to", "at", "with")]
        if speaking.verb.lemma not in ("say", "shout", "whisper", "explain", "guess"):
            hearers += speaking.objects
        # In "I tell the goat to charge" the parser may take the goat for a subject.
        if speaking.verb.lemma in ("tell", "ask") and not hearers:
            hearers += [thing for thing in self.things if thing.start == speaking.verb.end + 1]
        said = self._utterance(Kind.SPEECH, clauses)
        tools = self._deed(speaking).tools
        addressee = said.addressee or _nouns(hearers[:1])
        orders = tuple(
            each for each in self._results() if self._verb(each).relation == "xcomp" or "so" in self.words
        )
        return replace(said, verb=speaking.verb.lemma, addressee=addressee, results=orders, tools=tools)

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
        is_doubted = (self.has_doubts or self.words & {"if", "would"}) and not self._has_you(clause)
        is_about_others = clause.force is Force.ASKED and self.words.isdisjoint({*_LISTENER, "ask"})
        modal = verb_phrase(self.parse, self._verb(clause)).modal
        is_weighed = modal == "should" or (modal in ("could", "would") and "but" in self.words)
        is_weighed |= any(mark.lemma == "if" for mark in self.parse.children(self._verb(clause), "mark"))
        is_idle = is_doubted or is_about_others or self._is_not_now(clause)
        if (
            clause.is_negative
            or clause.asks
            or is_idle
            or (is_weighed and any(map(is_self, clause.subjects)))
        ):
            return None
        deed, verb, known = replace(self._deed(clause), is_aim=True), clause.verb.lemma, knowledge()
        if any(map(is_self, clause.subjects)):
            if verb == "have":
                return _giving(deed, clause.objects) if "for you" in deed.terms else None
            is_for_you = "you" in deed.terms or ("your" in deed.terms and clause.force is not Force.ASKED)
            return deed if is_for_you and verb not in known.states else None
        if verb == "be":
            is_presented = self.words & {"here", "yours"} or "for you" in deed.terms
            return (
                _giving(deed, (*clause.subjects, *clause.objects))
                if is_presented and "?" not in self.words
                else None
            )
        # "Do you have a light?" offers none, where "You can have a light" does.
        is_ownership = verb == "have" and clause.subjects and not modal
        return _giving(deed, clause.objects) if verb in known.receiving and not is_ownership else None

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
