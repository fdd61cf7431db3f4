"""What a verb and its auxiliaries amount to: tense, aspect, voice, negation and force."""

from dataclasses import dataclass
from itertools import pairwise

from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Node, Parse

SUBJECTS = ("expl", "nsubj", "nsubjpass", "csubj")
TENSES = {"VBD": Tense.PAST, "VBP": Tense.PRESENT, "VBZ": Tense.PRESENT, "MD": Tense.PRESENT}
PARTICIPLES = ("VBN", "VBD")
"""Most verbs spell the two alike, so after an auxiliary either tag means the participle."""
PERFECT_ADVERBS = {"already", "ever", "just", "never", "yet"}


@dataclass(frozen=True)
class VerbPhrase:
    tense: Tense | None
    """None when it is not finite. `will` and `shall` are future, and other modals are present."""
    modal: str | None
    perfect: bool
    continuous: bool
    passive: bool
    negated: bool
    question: bool
    auxiliaries: tuple[Node, ...]
    """In reading order, with any that it shares with an earlier verb, and without `to`."""


def verb_phrase(parse: Parse, verb: Node) -> VerbPhrase:
    auxiliaries = tuple(node for node in parse.children(verb, "aux", "auxpass") if node.tag != "TO")
    negated = _is_negated(parse, verb, auxiliaries)
    question = _is_question(parse, verb, auxiliaries)
    if _shares_subject(parse, verb):
        earlier = verb_phrase(parse, parse.head(verb))
        shared = _shared(earlier.auxiliaries, _form(parse, (*auxiliaries, verb)[0]))
        joined_by = {node.lemma for node in parse.children(parse.head(verb), "cc")}
        auxiliaries = shared + auxiliaries
        negated |= earlier.negated and "but" not in joined_by and (bool(shared) or "or" in joined_by)
        question |= earlier.question

    chain = (*auxiliaries, verb)
    steps = [
        (_meaning(parse, word, following), _form(parse, following)) for word, following in pairwise(chain)
    ]
    first = steps[0][0] if steps else verb.lemma
    modal = first if chain[0].tag == "MD" and first not in ("do", "have") else None
    return VerbPhrase(
        tense=_tense(chain[0], modal),
        modal=modal,
        perfect=any(lemma == "have" and tag in PARTICIPLES for lemma, tag in steps),
        continuous=("be", "VBG") in steps,
        passive=any(lemma in ("be", "get") and tag in PARTICIPLES for lemma, tag in steps),
        negated=negated,
        question=question,
        auxiliaries=auxiliaries,
    )


def _tense(first: Node, modal: str | None) -> Tense | None:
    if modal in ("will", "shall"):
        return Tense.FUTURE
    if first.lower in ("did", "had", "'d") and first.tag == "MD" and modal is None:
        return Tense.PAST
    return TENSES.get(first.tag)


def _meaning(parse: Parse, auxiliary: Node, following: Node) -> str:
    """Its lemma, but that `'s` before an active participle is always `have`."""
    has = auxiliary.lower == "'s" and following.tag in PARTICIPLES and _is_active(parse, following)
    return "have" if has else auxiliary.lemma


def _is_active(parse: Parse, participle: Node) -> bool:
    """Tells "he's eaten the fish" from "it's eaten with rice". Parsers call the `'s` passive in both."""
    if participle.lower in ("been", "gone", "got"):
        return True
    if parse.child(participle, "agent"):
        return False
    adverbs = {adverb.lemma for adverb in parse.children(participle, "advmod", "neg")}
    gerund = any(verb.tag == "VBG" for verb in parse.children(participle, "xcomp"))
    return bool(parse.child(participle, "nsubj", "dobj") or gerund or adverbs & PERFECT_ADVERBS)


def _shares_subject(parse: Parse, verb: Node) -> bool:
    return (
        verb.relation == "conj"
        and parse.head(verb) is not verb
        and parse.head(verb).tag.startswith("VB")
        and parse.child(verb, *SUBJECTS) is None
    )


def _form(parse: Parse, word: Node) -> str:
    """Its tag. A conjoined word that is spelt like its partner's form has that form, whatever its tag."""
    partner = parse.head(word).tag if _shares_subject(parse, word) else None
    if partner == "VBG" and word.lower.endswith("ing"):
        return "VBG"
    return "VB" if (partner, word.tag) == ("VB", "VBP") else word.tag


def _shared(earlier: tuple[Node, ...], form: str) -> tuple[Node, ...]:
    """The earlier verb's auxiliaries, up to the last one that this form can follow."""
    while earlier and not _can_follow(form, earlier[-1]):
        earlier = earlier[:-1]
    return earlier


def _can_follow(form: str, auxiliary: Node) -> bool:
    match form:
        case "VB":
            return auxiliary.tag == "MD" or auxiliary.lemma == "do"
        case "VBG":
            return auxiliary.lemma == "be"
        case "VBN":
            return auxiliary.relation == "auxpass" or auxiliary.lemma == "have"
    return False


def _is_negated(parse: Parse, verb: Node, auxiliaries: tuple[Node, ...]) -> bool:
    return any(
        _negates(parse, child)
        for word in (*auxiliaries, verb)
        for child in parse.children(word, "neg", "advmod")
    )


def _negates(parse: Parse, word: Node) -> bool:
    if word.lower == "longer":
        return word.index > 0 and parse.nodes[word.index - 1].lower == "no"
    not_only = any(following.lemma == "only" for following in parse.nodes[word.index + 1 : word.index + 2])
    return word.lemma in ("not", "never") and not not_only


def _is_question(parse: Parse, verb: Node, auxiliaries: tuple[Node, ...]) -> bool:
    """A clause inside a question, such as "who lives here" in "Do you know who lives here?", is none."""
    operator = (*auxiliaries, verb)[0]
    subject = parse.child(verb, *SUBJECTS)
    can_invert = operator.tag == "MD" or operator.lemma in ("be", "have", "do")
    inverted = can_invert and subject is not None and operator.index < subject.index
    stop = next((node for node in parse.nodes[verb.index :] if node.tag == "."), None)
    if stop is not None and "?" in stop.text:
        quoted = stop.index < parse.head(verb).index and verb.relation == "ccomp"
        return verb.relation == "ROOT" or quoted or (inverted and verb.relation in ("ccomp", "conj"))
    # Learners often leave the question mark out.
    opening = parse.nodes[0]
    return verb.relation == "ROOT" and inverted and (opening is operator or opening.tag.startswith("W"))
