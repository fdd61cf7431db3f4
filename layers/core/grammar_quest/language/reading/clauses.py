"""The clauses of one sentence, from its parse and its things."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.reading import Clause, Force, Place, Quality, Term, Thing
from grammar_quest.language.reading.phrases import names_a_side, object_of, quality
from grammar_quest.language.reading.spans import Spans
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.verb_phrase import verb_phrase

_SUBJECTS = ("nsubj", "nsubjpass")
_COMPLEMENTS = ("ccomp", "xcomp", "pcomp")
_CLAUSAL = ("ROOT", "conj", "advcl", "relcl", "acl", "parataxis", "csubj", "dep", *_COMPLEMENTS)
_RELATIVES = ("WDT", "WP")


@dataclass(frozen=True)
class Clauses:
    parse: Parse
    things: Mapping[int, Thing]
    """By the index of the node that stands for each in the tree."""
    spans: Spans

    def __iter__(self) -> Iterator[Clause]:
        for node in self.parse.nodes:
            if self._is_predicate(node):
                yield self._clause(node)
                yield from self._results(node)
            elif node.index in self.things:
                yield from self._implied(node)

    def _is_predicate(self, node: Node) -> bool:
        """A verb, or the "happy" of "makes the cat happy"."""
        is_verb = node.tag.startswith("VB") and node.relation in _CLAUSAL
        return is_verb or (node.relation == "ccomp" and bool(self.parse.child(node, *_SUBJECTS)))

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
        is_negative = self._is_negative(verb) or any(map(_is_none, (*subjects, *objects)))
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
            time=self._time(verb),
            force=Force.DENIED if is_negative and force is Force.STATED else force,
            speaker=speaker,
            is_negative=is_negative,
            is_earlier=self._is_earlier(verb),
            leads_on=self._leads_on(verb) or (phrase.modal is None and self._is_a_hedge(verb)),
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
            yield self._implication(noun, subjects, places=places, qualities=qualities)

    def _implication(
        self,
        node: Node,
        subjects: tuple[Thing, ...],
        places: tuple[Place, ...] = (),
        qualities: tuple[Quality, ...] = (),
    ) -> Clause:
        verb = next(filter(self._is_predicate, self.parse.ancestors(node)), None)
        force, speaker = self._force(verb) if verb else (Force.STATED, None)
        is_taken_for_granted = node.index in self.things and subjects[0].is_definite
        is_negative = bool(verb and self._is_negative(verb) and not is_taken_for_granted)
        is_negative |= any(map(_is_none, subjects))
        return Clause(
            **self.spans.of(*self._own_words(node)),
            verb=Term(**self.spans.of(node), text="", lemma="be", tag="VB"),
            subjects=subjects,
            places=places,
            qualities=qualities,
            time=self._time(verb) if verb else None,
            force=Force.DENIED if is_negative and force is Force.STATED else force,
            speaker=speaker,
            is_implied=True,
            is_earlier=bool(verb and self._is_earlier(verb)),
            is_negative=is_negative,
        )

    # Who takes part

    def _subjects(self, verb: Node) -> tuple[Thing, ...]:
        """Its own, or those that it borrows from the word it depends on."""
        parse, head = self.parse, self.parse.head(verb)
        own = parse.children(verb, *_SUBJECTS)
        if verb.relation in ("relcl", "acl") and all(node.tag in _RELATIVES for node in own):
            return self._things([head], listed=False)
        if own or verb.relation == "ROOT" or parse.child(verb, "expl"):
            return self._things(own)
        governor = next(filter(self._is_predicate, parse.ancestors(verb)), None)
        if governor is None:
            return self._things([parse.root])
        words = vocabulary()
        is_directed = verb.relation == "xcomp" and governor.lemma in words.directing
        is_directed |= verb.relation in ("xcomp", "advcl", "oprd") and self._is_perceived(governor, verb)
        is_directed |= self._is_prevented(verb)
        doers = self._objects(governor) if is_directed or parse.child(governor, "expl") else ()
        return doers or self._subjects(governor)

    def _objects(self, verb: Node) -> tuple[Thing, ...]:
        parse = self.parse
        own = [node for node in parse.children(verb, "dobj", "attr", "oprd") if node.tag not in _RELATIVES]
        subject = parse.child(verb, *_SUBJECTS)
        is_stranded = any(not parse.children(link) for link in parse.children(verb, "prep"))
        if verb.relation == "relcl" and not (own or is_stranded) and subject and subject.tag[0] != "W":
            # In "the cake that she bakes" the cake is baked, but in "the box where she sits" it is not sat.
            is_adverbial = any(node.tag == "WRB" for node in parse.children(verb, "advmod"))
            return () if is_adverbial else self._things([parse.head(verb)], listed=False)
        seen = (each for each in parse.children(verb, "ccomp") if self._is_perceived(verb, each))
        return self._things([*own, *(node for each in seen for node in parse.children(each, *_SUBJECTS))])

    def _is_perceived(self, governor: Node, verb: Node) -> bool:
        is_bare = verb.tag in ("VBG", "VB", "VBN", "JJ") and not self.parse.child(
            verb, "aux", "auxpass", "mark"
        )
        return is_bare and governor.lemma in vocabulary().perceiving and verb.index > governor.index

    def _is_prevented(self, verb: Node) -> bool:
        """The "taking" of "stops him from taking it"."""
        link = self.parse.head(verb)
        return link.lemma == "from" and self.parse.head(link).lemma in vocabulary().preventing

    def _is_passive(self, verb: Node) -> bool:
        return verb_phrase(self.parse, verb).passive or (verb.relation == "acl" and verb.tag == "VBN")

    def _places(self, head: Node) -> Iterator[Place]:
        parse = self.parse
        for link in self._listed(parse.children(head, "prep")):
            # "Out of" and "up to" are two prepositions deep.
            inner = None if parse.child(link, "pobj") else parse.child(link, "prep")
            yield from self._place([link, inner] if inner else [link])
        for word in parse.children(head, "advmod", "acomp", "prt", "amod"):
            for link in parse.children(word, "prep"):
                # "Next to" and "away from" are one preposition, and "afraid of" is not.
                yield from self._place(
                    [word, link] if word.tag in ("RB", "RP") or link.lower == "to" else [link]
                )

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
        found = [quality(parse, node, self.spans) for node in words if node.index not in self.things]
        own = quality(parse, verb, self.spans)
        is_adjective = verb.tag[0] == "J" or (verb.tag == "VBN" and verb.lower in vocabulary().moods)
        return (own, *found) if is_adjective and not parse.child(verb, "dobj") else tuple(found)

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
            if not self._is_predicate(node)
            and not (node.index in self.things and self.parse.child(node, "neg"))
            for each in (node, *self._listed(self.parse.children(node, "conj")))
        ]

    def _own_words(self, head: Node) -> list[Node]:
        children = (child for child in self.parse.children(head) if not self._is_predicate(child))
        return [head, *(word for child in children for word in self._own_words(child))]

    # Time and force

    def _time(self, verb: Node) -> Tense | None:
        parse, governor = self.parse, self.parse.head(verb)
        if verb.relation == "xcomp" and governor.lower == "going" and self._time(governor) is Tense.PRESENT:
            return Tense.FUTURE
        tenses = (verb_phrase(parse, node).tense for node in (verb, *parse.ancestors(verb)))
        return next(filter(None, tenses), None)

    def _force(self, verb: Node) -> tuple[Force, Thing | None]:
        """With whoever wishes, supposes, asks or reports it."""
        parse, words, phrase = self.parse, vocabulary(), verb_phrase(self.parse, verb)
        governor = next(filter(self._is_predicate, parse.ancestors(verb)), None)
        if governor and (given := self._force_given(governor, verb)) not in (None, Force.DENIED):
            speaker = next(iter(self._subjects(governor)), None)
            return Force.ASKED if phrase.question else given or Force.STATED, speaker
        if governor and self._is_a_purpose(verb, governor):
            return Force.WISHED, next(iter(self._subjects(governor)), None)
        if phrase.question:
            return Force.ASKED, None
        conditions = (verb, *parse.children(verb, "advcl"))
        if any(
            mark.lemma in words.conditions for node in conditions for mark in parse.children(node, "mark")
        ):
            return Force.SUPPOSED, None
        if phrase.modal in words.doubtful_modals and not self._would_like(verb):
            return Force.SUPPOSED, None
        if governor is None:
            return Force.STATED, None
        force, speaker = self._force(governor)
        # "If the cat that is on the mat sings" still has a cat on the mat.
        stands_alone = verb.relation == "conj" and parse.child(verb, *_SUBJECTS) and speaker is None
        return (Force.STATED, None) if stands_alone else (force, speaker)

    def _is_a_purpose(self, verb: Node, governor: Node) -> bool:
        """As in "runs to catch it" and "so that she can fly", but not "is surprised to find it"."""
        parse = self.parse
        is_infinitive = any(node.tag == "TO" for node in parse.children(verb, "aux"))
        is_so_that = [node.lemma for node in parse.children(verb, "mark")] == ["so", "that"]
        is_felt = governor.lemma == "be" or governor.lower in vocabulary().moods
        return verb.relation == "advcl" and (is_so_that or (is_infinitive and not is_felt))

    def _is_earlier(self, verb: Node) -> bool:
        parse = self.parse
        marks = [*parse.children(verb, "mark"), *([parse.head(verb)] if verb.relation == "pcomp" else [])]
        is_a_cause = any(mark.lemma in vocabulary().causes for mark in marks)
        phrase = verb_phrase(parse, verb)
        is_over = phrase.perfect and not phrase.continuous and verb.lower != "got"
        governor = next(filter(self._is_predicate, parse.ancestors(verb)), None)
        return (
            is_a_cause
            or is_over
            or bool(governor and verb.relation in _COMPLEMENTS and self._is_earlier(governor))
        )

    def _force_given(self, governor: Node, verb: Node) -> Force | None:
        if verb.relation not in _COMPLEMENTS or self._is_a_hedge(governor):
            return None
        return Force.WISHED if self._would_like(governor) else vocabulary().forces.get(governor.lemma)

    def _would_like(self, verb: Node) -> bool:
        return verb.lemma in ("like", "love", "prefer") and verb_phrase(self.parse, verb).modal == "would"

    def _is_a_hedge(self, verb: Node) -> bool:
        """ "I think" and "we can see" are the writer's way into the picture, and no part of it."""
        subject = self.parse.child(verb, "nsubj")
        is_writer = subject is not None and subject.lower in ("i", "we", "you")
        return is_writer and verb.lemma in ("think", "guess", "believe", "suppose", "see", "notice")

    def _is_negative(self, verb: Node) -> bool:
        """Refusing and preventing deny the verb that they lead to, unless they are denied themselves."""
        governor = next(filter(self._is_predicate, self.parse.ancestors(verb)), None)
        is_prevented = self._is_prevented(verb)
        if governor is None or not (verb.relation == "xcomp" or is_prevented):
            return verb_phrase(self.parse, verb).negated
        is_refused = is_prevented or self._force_given(governor, verb) is Force.DENIED
        return verb_phrase(self.parse, verb).negated or is_refused != self._is_negative(governor)

    def _leads_on(self, verb: Node) -> bool:
        words, complement = vocabulary(), self.parse.child(verb, "xcomp", "ccomp")
        leads = verb.lemma in words.leading or verb.lemma in words.forces or self._would_like(verb)
        return complement is not None and leads and not self.parse.child(verb, "acomp", "attr")


def _is_none(thing: Thing) -> bool:
    return thing.quantity is not None and thing.quantity.count == 0
