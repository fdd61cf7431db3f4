"""Edits that put a word into another of its forms."""

from grammar_quest.language.analysis import Tense
from grammar_quest.language.embedded.conjugation import conjugate
from grammar_quest.language.embedded.diagnosis import is_the_only_verb, number_fault
from grammar_quest.language.embedded.edits import WORTH_A_LOOK, Edit, Evidence
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.tags import Action, Role
from grammar_quest.language.embedded.tense import tense_fault
from grammar_quest.language.lexicon import lexicon

_FORMS = {
    Action.BASE: ("VB", Reason.BASE_FORM),
    Action.PARTICIPLE: ("VBN", Reason.PARTICIPLE),
    Action.GERUND: ("VBG", Reason.ING_FORM),
    Action.POSITIVE: ("JJ", Reason.COMPARISON),
    Action.COMPARATIVE: ("JJR", Reason.COMPARISON),
    Action.SUPERLATIVE: ("JJS", Reason.COMPARISON),
}
_GOES_WITH_IT = {Action.COMPARATIVE: "more", Action.SUPERLATIVE: "most", Action.GERUND: "to"}
"""The word before that a new form makes needless: "more big", "enjoys to read"."""
_HABITS = ("every", "always", "usually", "now")
_STATES = ("agree", "disagree", "know", "want", "believe", "understand", "belong", "prefer", "seem")
"""Verbs that have no -ing after "be": "I am agree" needs only to lose its "am"."""


def finite_verb(evidence: Evidence, index: int) -> Edit | None:
    """Past and present are rival fixes: together they show the fault, and the scene chooses between them."""
    sentence, written = evidence.sentence, evidence.sentence[index]
    past, present = (
        evidence.chance(index, Action.PAST),
        evidence.chance(index, Action.PRESENT, Action.THIRD_PERSON),
    )
    tense = Tense.PAST if past > present and not evidence.is_past_unlikely(index) else Tense.PRESENT
    alone = is_the_only_verb(evidence.tagging, index)
    habit = any(word in _HABITS for word in sentence.words)
    if alone and not habit and evidence.passage.tense is Tense.PAST and not sentence.is_quoted(index):
        tense = Tense.PAST
    if present > past:
        takes_s = evidence.chance(index, Action.THIRD_PERSON) > present / 2
    else:
        takes_s = evidence.tagging.takes_s[index] > 0.5
    meant = conjugate(
        written, tense, takes_s, for_i=sentence[index - 1] == "i" and sentence[index - 2] != "and"
    )
    if not meant or meant == written:
        return None
    fault = _finite_fault(written, meant, tense, takes_s)
    return evidence.swap(index, fault, Action.PAST, Action.PRESENT, Action.THIRD_PERSON)


def other_form(evidence: Evidence, index: int, action: Action) -> Edit | None:
    written, before = evidence.sentence[index], evidence.sentence[index - 1]
    tag, reason = _FORMS[action]
    meant = lexicon().form(written, tag)
    if not meant or meant == written or (action is not Action.BASE and lexicon().is_a(written, tag)):
        return None
    if reason is not Reason.COMPARISON and evidence.tagging.role_of(index) is Role.ADJECTIVE:
        reason = Reason.WRONG_RELATIVE
    if action is Action.GERUND and written in _STATES and before in ("am", "is", "are"):
        return Edit(index - 1, index, [], Fault(Reason.EXTRA_HELPER, before, ""), evidence.doubt(index))
    if before == _GOES_WITH_IT.get(action) and evidence.chance(index - 1, Action.DELETE) > WORTH_A_LOOK:
        confidence = max(evidence.confidence(index, action), evidence.doubt(index - 1))
        return Edit(index - 1, index + 1, [meant], Fault(reason, f"{before} {written}", meant), confidence)
    return evidence.swap(index, Fault(reason, written, meant), action)


def plural(evidence: Evidence, index: int) -> Edit | None:
    written = evidence.sentence[index]
    noun = written.removesuffix("'s")
    if noun.endswith("s") and lexicon().is_a(noun, "NNS") and not lexicon().is_a(noun, "NN"):
        return None
    meant = "people" if noun == "person" else lexicon().form(noun, "NNS")
    if not meant or meant == noun:
        return None
    fault = (
        number_fault(written, meant, plural=True)
        if noun == written
        else Fault(Reason.APOSTROPHE, written, meant)
    )
    return evidence.swap(index, fault, Action.PLURAL)


def singular(evidence: Evidence, index: int) -> Edit | None:
    written = evidence.sentence[index]
    meant = lexicon().form(written, "NN") or written.removesuffix("s")
    if meant == written or meant not in lexicon():
        return None
    return evidence.swap(index, number_fault(written, meant, plural=False), Action.SINGULAR)


def possessive(evidence: Evidence, index: int) -> Edit | None:
    written = evidence.sentence.tokens[index].text
    if not written.isalpha() or evidence.sentence[index + 1] == "'":
        return None
    if not written.endswith("s") or written[:-1].lower() not in lexicon():
        meant = written + "'s"
    else:
        # "parents" are mostly two, and a "detectives hat" is mostly one detective's.
        several = lexicon().frequency(written.lower()) > lexicon().frequency(written[:-1].lower())
        meant = written + "'" if several else written[:-1] + "'s"
    return evidence.swap(index, Fault(Reason.POSSESSIVE, written, meant), Action.POSSESSIVE)


def _finite_fault(written: str, meant: str, tense: Tense, takes_s: bool) -> Fault:
    if not lexicon().is_a(written, "VB", "VBZ", "VBD"):
        return Fault(Reason.FINITE_FORM, written, meant)
    if tense is Tense.PAST:
        return tense_fault(written, meant, Tense.PRESENT, tense)
    if not lexicon().is_a(written, "VB", "VBZ"):
        return tense_fault(written, meant, Tense.PAST, tense)
    return Fault(Reason.THIRD_PERSON if takes_s else Reason.AGREEMENT, written, meant)
