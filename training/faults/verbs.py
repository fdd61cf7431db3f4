"""Agreement, tense, verb forms and auxiliaries."""

from random import Random

from grammar_quest.language.embedded.tags import Action
from training.draft import FINITE, Draft, Slot, inflect
from training.faults.fault import fault, words

PAST_TIMES = words("yesterday ago last")
_FUTURE_TIMES = words("tomorrow next soon future")
_STATES = words("agree like want know need love think believe hope have seem depend belong understand live")
_DISAGREEING = {
    "is": ("are", "are", "are", "be"),
    "are": ("is", "is", "is", "be"),
    "am": ("is", "are"),
    "was": ("were",),
    "were": ("was",),
    "isn't": ("aren't",),
    "aren't": ("isn't",),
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
    dated = draft.has(PAST_TIMES)
    if draft.has({'"'}) or not (dated or (told_in_past and random.random() < 0.7)):
        return
    if slot.text in _PRESENT_OF:
        draft.replace(slot, present_of(draft, slot))
    elif slot.tag == "VBD" and _is_plain(slot):
        draft.miswrite(slot, slot.lemma if random.random() < 0.7 else present_of(draft, slot), Action.PAST)


@fault(0.04, "VBZ", "VBP")
def past_for_present(draft: Draft, slot: Slot, random: Random) -> None:
    partner = slot.head if slot.relation in ("conj", "advcl") else None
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


@fault(0.25, "VBP")
def will_after_when(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation == "advcl" and draft.has({"will", "i'll", "we'll"}) and _is_plain(slot):
        draft.add("will", slot)


@fault(0.05, "VBD")
def perfect_for_past(draft: Draft, slot: Slot, random: Random) -> None:
    if draft.has(PAST_TIMES) and slot.text == inflect(slot.lemma, "VBN"):
        draft.add("has" if draft.takes_s(slot) else "have", slot)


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
def having_an_age(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text in ("am", "is", "are") and draft.beside(slot, 2).text == "years":
        draft.replace(slot, "has" if slot.text == "is" else "have")


@fault(0.03, "TO")
def for_to(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.head and slot.head.relation == "advcl":
        draft.add("for", slot)


FAULTS = (
    disagreement,
    present_for_past,
    past_for_present,
    missing_will,
    will_after_when,
    perfect_for_past,
    inflected_infinitive,
    missing_ing,
    wrong_participle,
    nonfinite_verb,
    extra_be,
    missing_auxiliary,
    missing_to,
    extra_to,
    having_an_age,
    for_to,
)
