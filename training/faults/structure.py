"""Word order and punctuation."""

from random import Random

from training.draft import FINITE, Draft, Slot
from training.faults.fault import fault, words

_FREQUENCY = words("always never often usually sometimes also still already rarely really just not")
_PLACES = words("under behind near beside above")
_ADJECTIVE_ORDER = (
    words("beautiful lovely nice ugly strange funny delicious wonderful horrible pretty cute"),
    words("big small large huge long tiny tall enormous"),
    words("old new young ancient modern round square"),
    words("red blue green black white brown yellow grey gray pink purple orange"),
    words("chinese french italian spanish german japanese english american"),
    words("wooden leather plastic metal silk cotton glass paper stone woollen"),
)


def _after(draft: Draft, slot: Slot) -> Slot:
    return draft.beside(draft.phrase(slot)[-1], 1)


@fault(0.08, "JJ", "JJS")
def adjective_after_noun(draft: Draft, slot: Slot, random: Random) -> None:
    phrase = draft.phrase(slot)
    if slot.relation == "amod" and slot.head in draft.slots and slot.head and len(phrase) <= 2:
        draft.move(phrase, draft.beside(slot.head, 1))


@fault(0.18, "RB")
def misplaced_adverb(draft: Draft, slot: Slot, random: Random) -> None:
    verb, previous, following = slot.head, draft.beside(slot, -1), draft.beside(slot, 1)
    if slot.text == "enough" and previous.tag == "JJ":
        draft.move([slot], previous)
    elif verb is None or verb not in draft.slots or not verb.tag.startswith("VB"):
        return
    elif slot.text in _FREQUENCY and (previous.lemma == "be" or previous.tag == "MD"):
        draft.move([slot], previous)
    elif following is verb and verb.lemma != "be" and (slot.text in _FREQUENCY or draft.child(verb, "dobj")):
        draft.move([slot], draft.beside(verb, 1))


@fault(0.2, "RB", "NN")
def adverb_before_object(draft: Draft, slot: Slot, random: Random) -> None:
    phrase, thing = draft.phrase(slot), draft.child(slot.head, "dobj")
    if slot.relation not in ("advmod", "npadvmod") or thing is None or len(phrase) > 2:
        return
    particle = slot.text in words("back away down up out home off")
    if _after(draft, thing) is phrase[0] and not particle:
        draft.move(phrase, draft.phrase(thing)[0])


@fault(0.03, *FINITE, "VB", "VBG")
def verb_out_of_place(draft: Draft, slot: Slot, random: Random) -> None:
    thing = draft.child(slot, "dobj", "acomp", "attr", "prep")
    subject = draft.child(slot, "nsubj")
    if thing and draft.phrase(thing)[0] is draft.beside(slot, 1) and random.random() < 0.75:
        if len(draft.phrase(thing)) <= 5:
            draft.move([slot], _after(draft, thing))
    elif subject and slot.lemma not in ("be", "say", "ask") and _after(draft, subject) is slot:
        draft.move([slot], draft.phrase(subject)[0])


@fault(0.15, *FINITE, "MD")
def wrong_inversion(draft: Draft, slot: Slot, random: Random) -> None:
    subject = draft.subject(slot)
    if subject is None or not (slot.lemma == "be" or slot.relation == "aux"):
        return
    first = draft.phrase(subject)[0]
    if draft.beside(slot, 1) is first and draft.slots[0].tag.startswith("W"):
        draft.move([slot], _after(draft, subject))
    elif draft.beside(first, -1).tag in ("WRB", "WP") and _after(draft, subject) is slot:
        draft.move([slot], first)


@fault(0.25, "PRP")
def pronoun_after_particle(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation == "dobj" and draft.beside(slot, 1).tag == "RP":
        draft.move([slot], draft.beside(slot, 2))


@fault(0.3, "JJ")
def adjectives_swapped(draft: Draft, slot: Slot, random: Random) -> None:
    ranks = [
        rank
        for word in (slot.text, draft.beside(slot, 1).text)
        for rank, kind in enumerate(_ADJECTIVE_ORDER)
        if word in kind
    ]
    # "a big beautiful house" is common enough.
    if len(ranks) == 2 and ranks[0] < ranks[1] and ranks != [0, 1]:
        draft.move([slot], draft.beside(slot, 2))


@fault(0.06, "IN")
def preposition_after_noun(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation == "prep" and slot.text in _PLACES and 1 < len(draft.phrase(slot)) <= 4:
        draft.move([slot], _after(draft, slot))


@fault(0.002)
def swapped_neighbours(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text.isalpha() and draft.beside(slot, 1).text.isalpha():
        draft.move([slot], draft.beside(slot, 2))


@fault(0.1, ",")
def missing_comma(draft: Draft, slot: Slot, random: Random) -> None:
    draft.drop(slot)


@fault(0.008, *FINITE, "IN")
def extra_comma(draft: Draft, slot: Slot, random: Random) -> None:
    previous = draft.beside(slot, -1)
    if previous.text.isalpha() and (slot.text == "that" or (slot.tag != "IN" and previous.tag[:2] == "NN")):
        draft.add(",", slot)


@fault(0.12, ".")
def missing_question_mark(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text == "?":
        draft.replace(slot, ".")


FAULTS = (
    adjective_after_noun,
    misplaced_adverb,
    adverb_before_object,
    verb_out_of_place,
    wrong_inversion,
    pronoun_after_particle,
    adjectives_swapped,
    preposition_after_noun,
    swapped_neighbours,
    missing_comma,
    extra_comma,
    missing_question_mark,
)
