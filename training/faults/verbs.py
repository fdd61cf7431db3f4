"""Agreement, tense, verb forms and auxiliaries."""

from random import Random

from grammar_quest.language.embedded.tags import Action
from training.draft import FINITE, Draft, Slot, inflect
from training.faults.fault import fault, words

_FUTURE_TIMES = words("tomorrow next soon future")
_STATES = words("agree like want know need love think believe hope have seem depend belong understand live")
_OWN_TIME = words("so because since but now who which that said told")
_NO_PASSIVE = words("happen die arrive appear disappear occur come fall exist belong consist")
_FELT = words("hungry thirsty cold hot afraid scared right wrong lucky sleepy careful warm")
_DENIED = {
    "can't": "can",
    "won't": "will",
    "mustn't": "must",
    "shouldn't": "should",
    "couldn't": "could",
    "isn't": "be",
    "wasn't": "be",
    "hasn't": "have",
    "haven't": "have",
    "hadn't": "had",
}
_DISAGREEING = {
    "is": ("are", "are", "are", "be"),
    "are": ("is", "is", "is", "be"),
    "am": ("is", "are"),
    "was": ("were",),
    "were": ("was",),
    "isn't": ("aren't", "aren't", "doesn't"),
    "aren't": ("isn't", "isn't", "don't"),
    "wasn't": ("weren't",),
    "weren't": ("wasn't",),
    "doesn't": ("don't", "don't", "don't", "no", "not", "isn't"),
    "don't": ("doesn't", "doesn't", "no", "not"),
    "didn't": ("not", "wasn't"),
    "hasn't": ("haven't",),
    "haven't": ("hasn't",),
}
_PRESENT_OF = {
    "was": "is",
    "were": "are",
    "wasn't": "isn't",
    "weren't": "aren't",
    "didn't": "don't",
    "hadn't": "haven't",
    "could": "can",
    "couldn't": "can't",
    "would": "will",
    "wouldn't": "won't",
}


def present_of(draft: Draft, verb: Slot) -> str | None:
    """A past verb or modal as the present would have it, where its subject is known."""
    if verb.tag == "MD":
        return _PRESENT_OF.get(verb.text, verb.text)
    takes_s, subject = draft.takes_s(verb), draft.subject(verb)
    if takes_s is None or subject is None:
        return None
    if verb.lemma == "be" and subject.text == "i":
        return "am" if verb.text == "was" else None
    if takes_s and verb.text in ("didn't", "hadn't"):
        return "doesn't" if verb.text == "didn't" else "hasn't"
    if verb.text in _PRESENT_OF or "'" in verb.text:
        return _PRESENT_OF.get(verb.text)
    return inflect(verb.lemma, "VBZ" if takes_s else "VB")


def in_the_present(draft: Draft, verb: Slot) -> None:
    if verb.text in _PRESENT_OF:
        draft.replace(verb, present_of(draft, verb))
    elif verb.tag == "VBD" and _is_plain(verb):
        draft.miswrite(verb, present_of(draft, verb), Action.PAST)


def _is_dated(draft: Draft) -> bool:
    """ "Last week" puts a sentence in the past, and "one last time" or "the last bus" does not."""
    return draft.has({"yesterday", "ago"}) or any(
        slot.text == "last"
        and slot.head
        and slot.head.relation == "npadvmod"
        and len(draft.phrase(slot.head)) == 2
        for slot in draft
    )


def _is_plain(verb: Slot) -> bool:
    return verb.lemma != "be" and verb.text.isalpha()


@fault(0.13, *FINITE)
def disagreement(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text in _DISAGREEING:
        if slot.lemma != "be" or random.random() < 0.6:
            draft.replace(slot, random.choice(_DISAGREEING[slot.text]))
    elif slot.tag == "VBZ" and _is_plain(slot):
        draft.miswrite(slot, slot.lemma, Action.THIRD_PERSON)
    elif slot.tag == "VBP" and _is_plain(slot) and random.random() < 0.6:
        draft.miswrite(slot, inflect(slot.lemma, "VBZ"), Action.PRESENT)


@fault(0.18, "VBD", "MD")
def present_for_past(draft: Draft, slot: Slot, random: Random) -> None:
    told_in_past = any(other.tag == "VBD" and other is not slot and not other.spoilt for other in draft)
    dated = _is_dated(draft)
    if draft.has({'"'}) or not (dated or (told_in_past and random.random() < 0.7)):
        return
    if slot.tag == "VBD" and _is_plain(slot) and random.random() < 0.7:
        draft.miswrite(slot, slot.lemma, Action.PAST)
    # A cause, a result or a report may rightly be still true.
    elif dated or not draft.has(_OWN_TIME):
        in_the_present(draft, slot)


@fault(0.04, "VBZ", "VBP")
def past_for_present(draft: Draft, slot: Slot, random: Random) -> None:
    partner = slot.head if slot.relation in ("conj", "advcl") and not draft.has(_OWN_TIME) else None
    if not (partner and partner.tag in ("VBZ", "VBP") and not partner.spoilt) and not draft.has({"nowadays"}):
        return
    if _is_plain(slot):
        action = Action.THIRD_PERSON if slot.tag == "VBZ" else Action.PRESENT
        draft.miswrite(slot, inflect(slot.lemma, "VBD"), action)
    else:
        draft.replace(slot, {"is": "was", "are": "were"}.get(slot.text))


@fault(0.15, "MD")
def missing_will(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text == "would" and (draft.beside(slot, 1).text == "like" or draft.has({"if"})):
        draft.replace(slot, "will")
    elif slot.text == "will" and draft.has(_FUTURE_TIMES) and draft.beside(slot, 1).tag == "VB":
        draft.drop(slot)


@fault(0.15, "VBD")
def perfect_for_past(draft: Draft, slot: Slot, random: Random) -> None:
    if _is_dated(draft) and _is_plain(slot) and draft.add("has" if draft.takes_s(slot) else "have", slot):
        draft.miswrite(slot, inflect(slot.lemma, "VBN"), Action.PAST)


@fault(0.4, "VBZ", "VBP")
def present_for_perfect(draft: Draft, slot: Slot, random: Random) -> None:
    following = draft.beside(slot, 1)
    if slot.text not in ("has", "have") or following.tag != "VBN" or following.spoilt:
        return
    be = "is" if slot.text == "has" else "am" if draft.beside(slot, -1).text == "i" else "are"
    if not draft.has({"since"}):
        if following.text == "been" and random.random() < 0.15:
            draft.replace(slot, be)
    elif following.text == "been":
        if draft.drop(following):
            draft.replace(slot, be)
    elif draft.drop(slot):
        written = inflect(following.lemma, "VBZ") if slot.text == "has" else following.lemma
        draft.miswrite(following, written, Action.PARTICIPLE)


@fault(0.3, "VBD")
def use_to(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text == "used" and draft.beside(slot, 1).tag == "TO":
        draft.miswrite(slot, random.choice(("use", "use", "uses")), Action.PAST)


@fault(0.03, "VB")
def gerund_for_infinitive(draft: Draft, slot: Slot, random: Random) -> None:
    to, governor = draft.beside(slot, -1), draft.beside(slot, -2)
    either = governor.lemma in words("like love hate start begin continue prefer try stop remember forget go")
    if slot.relation == "xcomp" and to.tag == "TO" and not either and draft.drop(to):
        draft.miswrite(slot, inflect(slot.lemma, "VBG"), Action.BASE)


@fault(0.09, "VB")
def inflected_infinitive(draft: Draft, slot: Slot, random: Random) -> None:
    if draft.child(slot, "aux") or slot.relation == "ccomp":
        tag = random.choice(("VBZ", "VBD", "VBG"))
        written = random.choice(("is", "being", "been")) if slot.text == "be" else inflect(slot.lemma, tag)
        draft.miswrite(slot, written if slot.text.isalpha() else None, Action.BASE)


@fault(0.17, "VBG")
def missing_ing(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation in ("amod", "compound", "prep") or not slot.text.endswith("ing"):
        return
    draft.miswrite(slot, slot.lemma, Action.GERUND)
    if slot.relation in ("xcomp", "pcomp") and slot.action is Action.GERUND and random.random() < 0.3:
        draft.add("to", slot)


@fault(0.17, "VBN")
def wrong_participle(draft: Draft, slot: Slot, random: Random) -> None:
    written = inflect(slot.lemma, random.choice(("VB", "VB", "VB", "VBD", "VBD", "VBG")))
    if written != inflect(slot.lemma, "VBN") and slot.text.isalpha():
        draft.miswrite(slot, written, Action.PARTICIPLE)


@fault(0.02, *FINITE)
def nonfinite_verb(draft: Draft, slot: Slot, random: Random) -> None:
    if not _is_plain(slot) or slot.relation == "aux":
        return
    if slot.tag == "VBD":
        if slot.text == inflect(slot.lemma, "VBD") and random.random() < 0.8:
            draft.miswrite(slot, inflect(slot.lemma, "VBN"), Action.PAST)
        elif slot.relation == "conj":
            draft.miswrite(slot, inflect(slot.lemma, "VBG"), Action.PAST)
    elif slot.lemma in _STATES or slot.relation != "ROOT":
        action = Action.THIRD_PERSON if slot.tag == "VBZ" else Action.PRESENT
        draft.miswrite(slot, inflect(slot.lemma, "VBG"), action)


@fault(0.025, *FINITE)
def extra_be(draft: Draft, slot: Slot, random: Random) -> None:
    subject = draft.subject(slot)
    # "they are play" more likely lacks its -ing.
    if not _is_plain(slot) or subject is None or (slot.tag == "VBP" and slot.lemma not in _STATES):
        return
    if slot.tag == "VBD":
        if not draft.child(slot, "dobj") or random.random() < 0.3:
            draft.add("was" if draft.takes_s(slot) or subject.text == "i" else "were", slot)
    else:
        draft.add("is" if slot.tag == "VBZ" else "am" if subject.text == "i" else "are", slot)


@fault(0.12, "VBD")
def was_with_a_past(draft: Draft, slot: Slot, random: Random) -> None:
    be = "were" if draft.takes_s(slot) is False and draft.beside(slot, -1).text != "i" else "was"
    if slot.lemma in _NO_PASSIVE:
        draft.add(be, slot)
    elif slot.lemma in _STATES and _is_plain(slot) and random.random() < 0.4 and draft.add(be, slot):
        draft.miswrite(slot, slot.lemma, Action.PAST)


@fault(0.07, *FINITE, "VB", "VBN")
def missing_auxiliary(draft: Draft, slot: Slot, random: Random) -> None:
    following = draft.beside(slot, 1)
    perfect = slot.lemma == "have" and following.tag == "VBN"
    if (
        slot.lemma == "be"
        or (slot.lemma == "do" and slot.relation == "aux" and "'" not in slot.text)
        or (perfect and following.text != inflect(following.lemma, "VBD"))
    ):
        draft.drop(slot)


@fault(0.11, "TO")
def missing_to(draft: Draft, slot: Slot, random: Random) -> None:
    if random.random() < 0.75:
        draft.drop(slot)
    else:
        draft.replace(slot, "for")


@fault(0.04, "VB")
def extra_to(draft: Draft, slot: Slot, random: Random) -> None:
    helper = draft.child(slot, "aux")
    if (helper and helper.tag == "MD" and draft.beside(slot, -1) is helper) or (
        helper is None and slot.relation == "ccomp"
    ):
        draft.add("to", slot)


@fault(0.4, *FINITE)
def have_for_be(draft: Draft, slot: Slot, random: Random) -> None:
    state = draft.child(slot, "acomp")
    felt = state and state.text in _FELT and draft.beside(slot, -1).text != "it" and random.random() < 0.5
    if slot.text in ("am", "is", "are", "was", "were") and (felt or draft.beside(slot, 2).text == "years"):
        draft.replace(slot, "had" if slot.tag == "VBD" else "has" if slot.text == "is" else "have")


@fault(0.08, "MD", "VBZ", "VBP", "VBD")
def do_with_a_helper(draft: Draft, slot: Slot, random: Random) -> None:
    """Such as "don't can" and "doesn't be"."""
    plain = _DENIED.get(slot.text)
    if plain and slot is not draft.slots[0] and draft.beside(slot, -1).tag[:1] in ("N", "P"):
        do = "didn't" if slot.tag == "VBD" else "doesn't" if draft.takes_s(slot) else "don't"
        if draft.add(do, slot):
            draft.replace(slot, plain)


@fault(0.03, "TO")
def for_to(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.head and slot.head.relation == "advcl":
        draft.add("for", slot)


FAULTS = (
    disagreement,
    present_for_past,
    past_for_present,
    missing_will,
    perfect_for_past,
    present_for_perfect,
    use_to,
    gerund_for_infinitive,
    inflected_infinitive,
    missing_ing,
    wrong_participle,
    nonfinite_verb,
    extra_be,
    was_with_a_past,
    missing_auxiliary,
    missing_to,
    extra_to,
    have_for_be,
    do_with_a_helper,
    for_to,
)
