"""The clauses of one sentence, from its parse and its things."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.reading import Clause, Force, Place, Quality, Term, Thing, forces
from grammar_quest.language.reading.naming import namings
from grammar_quest.language.reading.phrases import names_a_side, object_of, quality
from grammar_quest.language.reading.predicates import COMPLEMENTS, SUBJECTS, governor_of, is_predicate
from grammar_quest.language.reading.spans import Spans
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.verb_phrase import PARTICIPLES, verb_phrase

_RELATIVES = ("WDT", "WP")


@dataclass(frozen=True)
class Clauses:
    parse: Parse
    things: Mapping[int, Thing]
    """By the index of the node that stands for each in the tree."""
    spans: Spans

    def __iter__(self) -> Iterator[Clause]:
        naming = [each.verb for each in namings(self.parse)]
        for node in (node for node in self.parse.nodes if node not in naming):
            if is_predicate(self.parse, node):
                yield self._clause(node)
                yield from self._results(node)
            elif node.index in self.things:
                yield from self._implied(node)

    def _clause(self, verb: Node) -> Clause:
        parse, phrase = self.parse, verb_phrase(self.parse, verb)
        subjects, objects = self._subjects(verb), self._objects(verb)
        if parse.child(verb, "expl"):
            subjects, objects = (*subjects, *objects), ()
        if self._is_passive(verb):
            subjects, objects = self._things(self._objects_of(verb, "agent")), (*subjects, *objects)
        datives = [parse.child(node, "pobj") or node for node in parse.children(verb, "dative")]
        qualities = self._qualities(verb)
        # "Looks happy" and "is tired" say what somebody is, as "is happy" does.
        is_state = bool(qualities) and (
            qualities[0].start == self.spans.of(verb)["start"]
            or (verb.lemma in vocabulary().linking and bool(parse.child(verb, "acomp", "oprd")))
        )
        if is_state and not subjects:
            subjects, objects = objects, ()
        has_got = verb.lower == "got" and phrase.perfect and phrase.tense is Tense.PRESENT
        force, speaker = self._force(verb)
        is_negative = forces.is_negative(self.parse, verb) or any(map(_is_none, (*subjects, *objects)))
        return Clause(
            **self.spans.of(*self._own_words(verb)),
            verb=self.spans.term(
                verb, *parse.children(verb, "prt"), lemma="be" if is_state else "have" if has_got else None
            ),
            subjects=subjects,
            objects=objects,
            recipients=self._things(datives),
            places=tuple(self._places(verb)),
            qualities=qualities,
            time=forces.time_of(self.parse, verb),
            force=Force.DENIED if is_negative and force is Force.STATED else force,
            speaker=speaker,
            causer=next(iter(self._subjects(parse.head(verb))), None) if self._is_caused(verb) else None,
            is_negative=is_negative,
            is_earlier=forces.is_earlier(self.parse, verb),
            is_later=forces.is_later(parse, verb),
            asks=forces.question_word(parse, self._own_words(verb)) if force is Force.ASKED else None,
            leads_on=forces.leads_on(parse, verb),
        )

    def _results(self, verb: Node) -> Iterator[Clause]:
        """That the door is red, from "paints the door red"."""
        adjectives = [node for node in self.parse.children(verb, "oprd", "acomp") if node.tag[0] == "J"]
        if adjectives and (objects := self._objects(verb)) and verb.lemma != "be":
            qualities = tuple(quality(self.parse, node, self.spans) for node in self._listed(adjectives))
            yield self._implication(adjectives[0], objects, qualities=qualities)

    def _implied(self, noun: Node) -> Iterator[Clause]:
        """That the cat is on the mat, from "the cat on the mat"."""
        places = tuple(self._places(noun))
        after = [node for node in self.parse.children(noun, "amod") if node.index > noun.index]
        if places or after or noun.relation == "ROOT":
            qualities = tuple(quality(self.parse, node, self.spans) for node in after)
            subjects = self._things([noun]) if noun.relation == "ROOT" else (self.things[noun.index],)
            if subjects:
                yield self._implication(noun, subjects, places=places, qualities=qualities)

    def _implication(
        self,
        node: Node,
        subjects: tuple[Thing, ...],
        places: tuple[Place, ...] = (),
        qualities: tuple[Quality, ...] = (),
    ) -> Clause:
        verb = governor_of(self.parse, node)
        force, speaker = self._force(verb) if verb else (Force.STATED, None)
        is_taken_for_granted = node.index in self.things and self.things[node.index].is_definite
        is_negative = bool(verb and forces.is_negative(self.parse, verb) and not is_taken_for_granted)
        is_negative |= any(map(_is_none, subjects))
        return Clause(
            **self.spans.of(*self._own_words(node)),
            verb=Term(**self.spans.of(node), text="", lemma="be", tag="VB"),
            subjects=subjects,
            places=places,
            qualities=qualities,
            time=forces.time_of(self.parse, verb) if verb else None,
            force=Force.DENIED if is_negative and force is Force.STATED else force,
            speaker=speaker,
            is_implied=True,
            is_earlier=bool(verb and forces.is_earlier(self.parse, verb)),
            is_negative=is_negative,
        )

    def _force(self, verb: Node) -> tuple[Force, Thing | None]:
        """With whoever wishes, supposes, asks or reports it."""
        force, source = forces.force_of(self.parse, verb)
        return force, next(iter(self._subjects(source)), None) if source else None

    def _subjects(self, verb: Node) -> tuple[Thing, ...]:
        """Its own, or those that it borrows from the word it depends on."""
        parse, head = self.parse, self.parse.head(verb)
        own = parse.children(verb, *SUBJECTS)
        if verb.relation in ("relcl", "acl") and all(node.tag in _RELATIVES for node in own):
            # In "the cow is the animal that sleeps" it is the cow that sleeps.
            named = parse.child(parse.head(head), "nsubj") if head.relation == "attr" else None
            return self._things([named if named and named.tag[0] == "N" else head], listed=False)
        if own or verb.relation == "ROOT" or parse.child(verb, "expl"):
            return self._things(own)
        governor = governor_of(parse, verb)
        if governor is None:
            return self._things([parse.root])
        if helper := forces.helper_of(parse, governor):
            return self._things([helper])
        words = vocabulary()
        is_directed = verb.relation == "xcomp" and governor.lemma in words.directing
        is_directed |= verb.relation in ("xcomp", "ccomp", "advcl", "oprd") and self._is_perceived(
            governor, verb
        )
        is_directed |= forces.is_prevented(self.parse, verb) or self._is_caused(verb)
        doers = self._objects(governor) if is_directed or parse.child(governor, "expl") else ()
        return doers or self._subjects(governor)

    def _objects(self, verb: Node) -> tuple[Thing, ...]:
        parse = self.parse
        own = [node for node in parse.children(verb, "dobj", "attr", "oprd") if node.tag not in _RELATIVES]
        own = [node for node in own if node is not forces.helper_of(parse, verb)]
        subject = parse.child(verb, *SUBJECTS)
        is_stranded = any(not parse.children(link) for link in parse.children(verb, "prep"))
        if verb.relation == "relcl" and not (own or is_stranded) and subject and subject.tag[0] != "W":
            # In "the cake that she bakes" the cake is baked, but in "the box where she sits" it is not sat.
            is_adverbial = any(node.tag == "WRB" for node in parse.children(verb, "advmod"))
            return () if is_adverbial else self._things([parse.head(verb)], listed=False)
        seen = (each for each in parse.children(verb, "ccomp") if self._is_perceived(verb, each))
        return self._things([*own, *(node for each in seen for node in parse.children(each, *SUBJECTS))])

    def _is_perceived(self, governor: Node, verb: Node) -> bool:
        is_bare = verb.tag in ("VBG", "VB", "VBN", "JJ") and not self.parse.child(
            verb, "aux", "auxpass", "mark"
        )
        return is_bare and governor.lemma in vocabulary().perceiving and verb.index > governor.index

    def _is_passive(self, verb: Node) -> bool:
        is_reduced = verb.relation == "acl" and verb.tag == "VBN"
        return verb_phrase(self.parse, verb).passive or is_reduced or self._is_caused(verb)

    def _is_caused(self, verb: Node) -> bool:
        """The "washed" of "has his car washed"."""
        is_bare = verb.tag in PARTICIPLES and not self.parse.child(verb, "aux", "auxpass", "mark", "dobj")
        return is_bare and verb.relation in COMPLEMENTS and self.parse.head(verb).lemma in ("have", "get")

    def _places(self, head: Node) -> Iterator[Place]:
        parse = self.parse
        for link in self._listed(self._links(head)):
            # "Out of" and "up to" are two prepositions deep.
            inner = None if parse.child(link, "pobj") else parse.child(link, "prep")
            yield from self._place([link, inner] if inner else [link])
        for word in parse.children(head, "advmod", "acomp", "prt", "amod"):
            for link in parse.children(word, "prep"):
                # "Next to" and "away from" are one preposition, and "afraid of" is not.
                yield from self._place(
                    [word, link] if word.tag in ("RB", "RP") or link.lower == "to" else [link]
                )

    def _links(self, head: Node) -> list[Node]:
        """Its prepositions. In "goes to school by bus" it is the going that is by bus, and not the school."""
        parse, own = self.parse, self.parse.children(head, "prep")
        if head.relation == "pobj":
            return [link for link in own if not self._tells_the_means(link)]
        nouns = (noun for link in own for noun in parse.children(link, "pobj"))
        further = (link for noun in nouns for link in parse.children(noun, "prep"))
        return [*own, *filter(self._tells_the_means, further)]

    def _tells_the_means(self, link: Node) -> bool:
        noun = self.parse.child(link, "pobj")
        return link.lemma == "by" and noun is not None and not self.parse.children(noun)

    def _place(self, words: Sequence[Node]) -> Iterator[Place]:
        landmarks, lemma = self.parse.children(words[-1], "pobj"), None
        if landmarks and names_a_side(self.parse, side := landmarks[0]):
            lemma, whole = vocabulary().sides[side.lemma], object_of(self.parse, side, "of")
            words = [*words, side, *self.parse.children(side, "prep")[:1]]
            landmarks = [whole] if whole else []
        things = self._things(landmarks)
        verb = self.parse.head(words[0])
        if not self.parse.children(words[-1]) and verb.relation == "relcl":
            things = self._things([self.parse.head(verb)], listed=False)
        is_measure = any(thing.start <= self.spans.of(words[0])["start"] < thing.end for thing in things)
        if (things or lemma) and not (words[0].lower == "of" and is_measure):
            yield Place(preposition=self.spans.term(*words, lemma=lemma), landmarks=things)

    def _qualities(self, verb: Node) -> tuple[Quality, ...]:
        parse = self.parse
        relations = ("advmod",) if parse.child(verb, "dobj") else ("acomp", "oprd", "advmod")
        words = [node for node in self._listed(parse.children(verb, *relations)) if node.tag[0] in "JRVN"]
        words += self._superlatives(verb)
        found = [quality(parse, node, self.spans) for node in words if node.index not in self.things]
        own = quality(parse, verb, self.spans)
        is_adjective = verb.tag[0] == "J" or (verb.tag == "VBN" and verb.lower in vocabulary().moods)
        return (own, *found) if is_adjective and not parse.child(verb, "dobj") else tuple(found)

    def _superlatives(self, verb: Node) -> list[Node]:
        """Whoever "is the biggest", or "the biggest animal", is big."""
        parse, kinds = self.parse, self._listed(self.parse.children(verb, "attr"))
        before = (node for kind in kinds for node in parse.children(kind, "amod"))
        extremes = (n for n in before if n.tag == "JJS" or any(e.tag == "RBS" for e in parse.children(n)))
        return (
            [] if parse.child(verb, "expl") else [*(each for each in kinds if each.tag[0] == "J"), *extremes]
        )

    def _objects_of(self, verb: Node, relation: str) -> list[Node]:
        links = self.parse.children(verb, relation)
        return [node for link in links for node in self.parse.children(link, "pobj")]

    def _things(self, nodes: Sequence[Node], *, listed: bool = True) -> tuple[Thing, ...]:
        found = self._listed(nodes) if listed else nodes
        return tuple(self.things[node.index] for node in found if node.index in self.things)

    def _listed(self, nodes: Sequence[Node]) -> list[Node]:
        """Each with those that "and" joins to it. In "the umbrella, not the cake" the cake is left out."""
        return [
            each
            for node in nodes
            if not is_predicate(self.parse, node) and not self._is_left_out(node)
            for each in (node, *self._listed(self.parse.children(node, "conj")))
        ]

    def _is_left_out(self, node: Node) -> bool:
        """The parser may hang the "not" of "a cat and not a dog" on the cat."""
        parse, partner = self.parse, self.parse.head(node)
        own = any(word.index < node.index for word in parse.children(node, "neg"))
        between = (word for word in parse.children(partner, "neg") if partner.index < word.index < node.index)
        return node.index in self.things and (own or (node.relation == "conj" and any(between)))

    def _own_words(self, head: Node) -> list[Node]:
        children = (child for child in self.parse.children(head) if not is_predicate(self.parse, child))
        return [head, *(word for child in children for word in self._own_words(child))]


def _is_none(thing: Thing) -> bool:
    return thing.quantity is not None and thing.quantity.count == 0
