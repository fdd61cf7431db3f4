"""When a verb happens, and whether it is stated, denied, asked, wished, supposed or reported."""

from collections.abc import Iterable

from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.reading import Force
from grammar_quest.language.reading.predicates import COMPLEMENTS, SUBJECTS, governor_of
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.verb_phrase import verb_phrase


def time_of(parse: Parse, verb: Node) -> Tense | None:
    head = parse.head(verb)
    if verb.relation == "xcomp" and head.lower == "going" and time_of(parse, head) is Tense.PRESENT:
        return Tense.FUTURE
    tenses = (verb_phrase(parse, node).tense for node in (verb, *parse.ancestors(verb)))
    return next(filter(None, tenses), None)


def is_earlier(parse: Parse, verb: Node) -> bool:
    """Whether it is over by the time of the picture, as a cause or a perfect is."""
    is_a_cause = verb.relation != "ROOT" and not _links(parse, verb).isdisjoint(vocabulary().causes)
    phrase, governor = verb_phrase(parse, verb), governor_of(parse, verb)
    is_over = phrase.perfect and not phrase.continuous and verb.lower != "got"
    return (
        is_a_cause
        or is_over
        or bool(governor and verb.relation in COMPLEMENTS and is_earlier(parse, governor))
    )


def is_later(parse: Parse, verb: Node) -> bool:
    return "before" in _links(parse, verb)


def question_word(parse: Parse, words: Iterable[Node]) -> str | None:
    """With the word that completes it, as in "how many" and "what colour"."""
    word = min((node for node in words if node.tag[0] == "W"), key=lambda node: node.index, default=None)
    if word is None:
        return None
    head = parse.head(word)
    return (
        f"{word.lower} {head.lower}" if head.index == word.index + 1 and head.tag[0] in "JRN" else word.lower
    )


def force_of(parse: Parse, verb: Node) -> tuple[Force, Node | None]:
    """With the verb whose subject wishes, supposes, asks or reports it."""
    words, phrase, governor = vocabulary(), verb_phrase(parse, verb), governor_of(parse, verb)
    if governor and (given := _force_given(parse, governor, verb)) and given is not Force.DENIED:
        return Force.ASKED if phrase.question else given, governor
    if governor and _is_a_purpose(parse, governor, verb):
        return Force.WISHED, governor
    if governor and _is_a_measure(parse, governor, verb):
        return Force.SUPPOSED, None
    if phrase.question:
        return Force.ASKED, None
    conditions = (verb, *parse.children(verb, "advcl"))
    if any(mark.lemma in words.conditions for node in conditions for mark in parse.children(node, "mark")):
        return Force.SUPPOSED, None
    if phrase.modal in words.doubtful_modals and not _would_like(parse, verb):
        return Force.SUPPOSED, None
    if governor is None:
        return Force.STATED, None
    force, source = force_of(parse, governor)
    # In "It might rain, and the cat sleeps" the cat does sleep.
    stands_alone = verb.relation == "conj" and parse.child(verb, *SUBJECTS) and source is None
    return (Force.STATED, None) if stands_alone else (force, source)


def is_negative(parse: Parse, verb: Node) -> bool:
    """Refusing and preventing deny the verb that they lead to, unless they are denied themselves."""
    governor, is_negated = governor_of(parse, verb), verb_phrase(parse, verb).negated
    if governor is None or not (
        verb.relation == "xcomp" or is_prevented(parse, verb) or _is_made_to(parse, verb)
    ):
        return is_negated
    is_refused = is_prevented(parse, verb) or _force_given(parse, governor, verb) is Force.DENIED
    return is_negated or is_refused != is_negative(parse, governor)


def is_prevented(parse: Parse, verb: Node) -> bool:
    """The "taking" of "stops him from taking it"."""
    link = parse.head(verb)
    return link.lemma == "from" and parse.head(link).lemma in vocabulary().preventing


def _is_made_to(parse: Parse, verb: Node) -> bool:
    """The "eat" of "lets him eat it"."""
    is_bare = verb.tag == "VB" and not (verb_phrase(parse, verb).tense or parse.child(verb, "mark"))
    return is_bare and verb.relation == "ccomp" and parse.head(verb).lemma in vocabulary().causing


def helper_of(parse: Parse, verb: Node) -> Node | None:
    """The boy of "gets a boy to eat it", whom the parser may take for what is got."""
    got = parse.child(verb, "dobj") if verb.lemma == "get" else None
    deeds = [*parse.children(verb, "ccomp", "xcomp"), *parse.children(got, "relcl")] if got else []
    is_whole = (
        each.tag == "VB" and parse.child(each, "dobj") and not parse.child(each, *SUBJECTS) for each in deeds
    )
    return got if any(is_whole) else None


def leads_on(parse: Parse, verb: Node) -> bool:
    """Whether it only introduces another verb, as "wants" does in "wants to fly"."""
    phrase = verb_phrase(parse, verb)
    if not (phrase.modal or phrase.negated or phrase.perfect) and _is_a_hedge(parse, verb):
        return True
    if helper_of(parse, verb):
        return True
    words, complement = vocabulary(), parse.child(verb, "xcomp", "ccomp")
    leads = verb.lemma in words.leading or verb.lemma in words.forces or _would_like(parse, verb)
    return complement is not None and leads and not parse.child(verb, "acomp", "attr")


def _links(parse: Parse, verb: Node) -> set[str]:
    """The words that join its clause to another."""
    marks = [*parse.children(verb, "mark"), *([parse.head(verb)] if verb.relation == "pcomp" else [])]
    return {mark.lemma for mark in marks}


def _force_given(parse: Parse, governor: Node, verb: Node) -> Force | None:
    if verb.relation not in COMPLEMENTS or _is_a_hedge(parse, governor):
        return None
    return Force.WISHED if _would_like(parse, governor) else vocabulary().forces.get(governor.lemma)


def _is_a_purpose(parse: Parse, governor: Node, verb: Node) -> bool:
    """As in "runs to catch it" and "so that she can fly", but not "is surprised to find it"."""
    is_infinitive = any(node.tag == "TO" for node in parse.children(verb, "aux"))
    is_so_that = [node.lemma for node in parse.children(verb, "mark")] == ["so", "that"]
    is_felt = governor.lemma == "be" or governor.lower in vocabulary().moods
    return verb.relation == "advcl" and (is_so_that or (is_infinitive and not is_felt))


def _is_a_measure(parse: Parse, governor: Node, verb: Node) -> bool:
    """Whoever is "too small to drive" doesn't."""
    degrees = (each.lemma for node in parse.children(governor, "acomp") for each in parse.children(node))
    return any(node.tag == "TO" for node in parse.children(verb, "aux")) and bool(
        {"too", "enough"} & {*degrees}
    )


def _would_like(parse: Parse, verb: Node) -> bool:
    return verb.lemma in vocabulary().liking and verb_phrase(parse, verb).modal == "would"


def _is_a_hedge(parse: Parse, verb: Node) -> bool:
    """The writer's way into the picture, such as "I think", which is no part of it."""
    subject = parse.child(verb, "nsubj")
    return subject is not None and subject.lower in ("i", "we", "you") and verb.lemma in vocabulary().hedges
