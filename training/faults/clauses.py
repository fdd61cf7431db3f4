"""Faults that take in a whole clause: questions, conditions, wishes, reports and linking."""

from random import Random

from grammar_quest.language.embedded.tags import Action
from training.draft import FINITE, Draft, Slot, inflect
from training.faults.fault import fault, words
from training.faults.verbs import in_the_present

_LOOKING_AHEAD = words("if when unless until before after once soon")
_WILL = words("will won't i'll we'll you'll he'll she'll they'll it'll")
_WOULD = words("would wouldn't i'd we'd you'd he'd she'd they'd")
_DO = {"VBZ": "does", "VBP": "do", "VBD": "did"}
_ECHOES = {"although": "but", "though": "but", "because": "so", "since": "so", "as": "so", "if": "so"}


def _clause(verb: Slot) -> Slot:
    return verb.head if verb.head and verb.relation in ("aux", "auxpass") else verb


def _opens_with(draft: Draft, verb: Slot, openers: set[str]) -> bool:
    return any(slot.text in openers for slot in draft.phrase(_clause(verb))[:2])


def _is_unreal(draft: Draft, verb: Slot) -> bool:
    clause = _clause(verb)
    wished = clause.relation == "ccomp" and clause.head is not None and clause.head.lemma == "wish"
    return wished or (clause.relation == "advcl" and _opens_with(draft, verb, {"if"}) and draft.has(_WOULD))


def _put_after_helper(draft: Draft, verb: Slot, helper: str, before: Slot) -> None:
    """Adds a needless helping verb, which leaves the finite verb in its plain form."""
    if not verb.text.isalpha() or not draft.add(helper, before):
        return
    if verb.lemma == "be":
        draft.replace(verb, "be")
    elif verb.tag != "VBP":
        draft.miswrite(verb, verb.lemma, Action.PAST if verb.tag == "VBD" else Action.THIRD_PERSON)


@fault(0.3, *FINITE)
def question_without_do(draft: Draft, slot: Slot, random: Random) -> None:
    verb = slot.head
    asks = slot.text in _DO.values() and slot.relation == "aux" and draft.has({"?"})
    if not (asks and verb and not verb.spoilt and slot is not draft.slots[0] and draft.drop(slot)):
        return
    if slot.tag == "VBD" or (slot.tag == "VBZ" and random.random() < 0.85):
        draft.miswrite(verb, inflect(verb.lemma, slot.tag), Action.BASE)


@fault(0.05, *FINITE)
def question_with_be(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation == "aux" and draft.has({"?"}):
        draft.replace(slot, {"does": "is", "do": "are", "is": "does", "are": "do"}.get(slot.text))


@fault(0.25, *FINITE)
def do_in_reported_question(draft: Draft, slot: Slot, random: Random) -> None:
    subject = draft.child(slot, "nsubj")
    if subject and slot.relation == "ccomp" and slot.lemma != "be":
        first = draft.phrase(subject)[0]
        if draft.beside(first, -1).tag in ("WRB", "WP"):
            _put_after_helper(draft, slot, _DO[slot.tag], first)


@fault(0.3, "VBP", "VBZ")
def will_in_a_condition(draft: Draft, slot: Slot, random: Random) -> None:
    if _clause(slot).relation == "advcl" and draft.has(_WILL) and _opens_with(draft, slot, _LOOKING_AHEAD):
        if slot.text in ("don't", "doesn't"):
            draft.replace(slot, "won't")
        else:
            _put_after_helper(draft, slot, "will", slot)


@fault(0.35, "VBD", "MD")
def real_for_unreal(draft: Draft, slot: Slot, random: Random) -> None:
    if not _is_unreal(draft, slot):
        return
    if slot.text == "had" and slot.relation == "aux":
        if random.random() < 0.6 and draft.add("would", slot):
            draft.replace(slot, "have")
        else:
            draft.replace(slot, "has" if draft.takes_s(slot) else "have")
    elif slot.tag == "VBD" and _opens_with(draft, slot, {"if"}) and random.random() < 0.55:
        _put_after_helper(draft, slot, "would", slot)
    else:
        in_the_present(draft, slot)


@fault(0.2, "VB")
def broken_would_have(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text == "have" and slot.relation == "aux" and draft.beside(slot, -1).tag == "MD":
        if written := random.choice(("", "", "had", "of", "has")):
            draft.replace(slot, written)
        else:
            draft.drop(slot)


@fault(0.35, "IN")
def doubled_link(draft: Draft, slot: Slot, random: Random) -> None:
    if slot is not draft.slots[0] or slot.relation != "mark" or slot.text not in _ECHOES or not slot.head:
        return
    following = draft.beside(draft.phrase(slot.head)[-1], 1)
    if following.text == "," and (slot.text != "if" or random.random() < 0.1):
        draft.add(_ECHOES[slot.text], draft.beside(following, 1))


@fault(0.05, "IN")
def because_of_a_clause(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text == "because":
        following = draft.beside(slot, 1)
        if following.text == "of":
            draft.drop(following)
        elif slot.relation == "mark":
            draft.add("of", following)


@fault(0.25, "EX")
def there_have(draft: Draft, slot: Slot, random: Random) -> None:
    verb = draft.beside(slot, 1)
    if slot.text == "there" and verb.tag == "MD" and draft.beside(verb, 1).text == "be":
        draft.replace(draft.beside(verb, 1), "have")
    if slot.text != "there" or verb.text not in ("is", "are", "was", "were"):
        return
    had = "had" if verb.tag == "VBD" else random.choice(("have", "has"))
    subject, written = random.choice((("there", had), ("there", had), ("", verb.text), ("", had)))
    if subject or draft.drop(slot):
        draft.replace(verb, written)


@fault(0.15, "VBN")
def participle_before_object(draft: Draft, slot: Slot, random: Random) -> None:
    """As in "is having cut his hair". With a plain "has" that would be a right present perfect."""
    thing, verb = draft.child(slot, "nsubj", "nsubjpass"), slot.head
    causes = verb and (verb.lemma == "get" or (verb.lemma == "have" and verb.tag in ("VBG", "VBN")))
    if thing and causes and slot.relation == "ccomp":
        draft.move([slot], draft.phrase(thing)[0])


FAULTS = (
    question_without_do,
    question_with_be,
    do_in_reported_question,
    will_in_a_condition,
    real_for_unreal,
    broken_would_have,
    doubled_link,
    because_of_a_clause,
    there_have,
    participle_before_object,
)
