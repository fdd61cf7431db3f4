"""An endless stream of sentences as learners might have written them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from random import Random

from grammar_quest.language.embedded.tags import Action, Role
from training.draft import Draft, Slot
from training.faults import clauses, nouns, structure, verbs, wording
from training.faults.fault import words
from training.learners import Pair, replay, some_of
from training.parsing import Parsed, attested
from training.retelling import retell, swap_people

_FAULTS = (*nouns.FAULTS, *verbs.FAULTS, *wording.FAULTS, *structure.FAULTS, *clauses.FAULTS)
_CARELESSNESS = (0, 0.5, 0.7, 1, 1, 1.5, 1.5, 2.5)
"""Each sentence is written by one of these learners, who multiplies every fault's rate."""
_TELEGRAPHIC = 0.04
"""The share of sentences written with hardly an article, as in "Detective examine desk"."""
_LINKS = (", and", "and", ", but", "but", "because", ", so", "when", "while", ";")
_SYLLABUS = words("if unless wish wishes although though since used than enough been there whose asked")
"""Signs of the grammar points that everyday text has too little of."""
_FOR_THE_SYLLABUS, _FOR_A_LEARNER = 2, 2.5


def examples(
    corpus: Sequence[Parsed], learners: Sequence[Pair], share: float, random: Random
) -> Iterator[Draft]:
    """That `share` have the learners' own faults. In the rest, code puts faults into clean sentences."""
    clean = [*corpus, *(pair.right for pair in learners)]
    weights = list(
        accumulate(
            _weight(each) * (1 if at < len(corpus) else _FOR_A_LEARNER) for at, each in enumerate(clean)
        )
    )
    phrases = attested(clean)

    def as_written() -> Draft:
        pair = random.choice(learners)
        draft = Draft(pair.right, phrases)
        replay(draft, some_of(pair.steps, random), list(draft))
        swap_people(draft, random)
        _spoil(draft, random.choice((0, 0, 0, 0.4)), random)
        return draft

    def draw(carelessness: float) -> Draft:
        draft = Draft(random.choices(clean, cum_weights=weights)[0], phrases)
        retell(draft, random)
        _spoil(draft, carelessness, random)
        return draft

    while True:
        if random.random() < share:
            yield as_written()
            continue
        carelessness = random.choice(_CARELESSNESS)
        draft = draw(carelessness)
        if random.random() < 0.25:
            _join(draft, draw(carelessness), random)
            # Only now may a verb have another beside it whose tense it should share.
            last = [slot for slot in draft if slot.tag == "VBD"][-1:]
            if last and random.random() < verbs.present_for_past.rate * carelessness:
                verbs.present_for_past.spoil(draft, last[0], random)
        yield draft


def _weight(tokens: Parsed) -> float:
    """Learners write longer sentences than phrase books do."""
    length: float = min(len(tokens), 16) ** 1.4
    return length * (_FOR_THE_SYLLABUS if any(token.text in _SYLLABUS for token in tokens) else 1)


def _spoil(draft: Draft, carelessness: float, random: Random) -> None:
    followers = dict(pairwise(draft.slots))
    telegraphic = carelessness > 0 and random.random() < _TELEGRAPHIC
    for slot in random.sample(draft.slots, len(draft.slots)):
        if telegraphic and slot.tag in ("DT", "VBZ") and not slot.spoilt:
            nouns.missing_article.spoil(draft, slot, random)
            if slot.tag == "VBZ" and random.random() < 0.6:
                verbs.disagreement.spoil(draft, slot, random)
        for fault in random.sample(_FAULTS, len(_FAULTS)):
            applies = not slot.spoilt and (not fault.tags or slot.tag in fault.tags)
            if applies and random.random() < fault.rate * carelessness:
                fault.spoil(draft, slot, random)
    # A rule settles "a" and "an" before the tagger reads, so they must not give a fault away.
    for slot, following in pairwise(draft.slots):
        if slot.text in ("a", "an") and followers.get(slot) is not following:
            slot.text = "an" if following.text[0] in "aeio" else "a"


def _join(first: Draft, second: Draft, random: Random) -> None:
    """Makes one sentence of two statements in the same tense: mostly well, and sometimes a run-on."""
    if not _tense(first) or _tense(first) != _tense(second) or second.slots[0].missing:
        return
    stop = first.slots[-1]
    if stop.missing or any(slot.destination is stop for slot in first):
        return
    first.slots.pop()
    kind = random.choices(("linked", "comma splice", "fused"), (7, 2, 1))[0]
    if kind == "linked":
        link = random.choice(_LINKS)
        first.slots += [Slot(word, tag="CC" if word.isalpha() else ",") for word in link.split()]
        if link in ("because", "when", "while"):
            next(slot for slot in second if slot.relation == "ROOT").relation = "advcl"
    elif kind == "comma splice":
        first.slots.append(Slot(",", action=Action.REPLACE, replacement="."))
    else:
        second.slots[0].missing = "."
    first.slots += second.slots


def _tense(draft: Draft) -> Role | None:
    root = next((slot for slot in draft if slot.relation == "ROOT"), None)
    stop = draft.slots[-1]
    if root is None or stop.text != "." or stop.spoilt or draft.has({'"'}) or draft.slots[0].tag == "CC":
        return None
    return next((slot.role for slot in draft if slot.role in (Role.MAIN_PAST, Role.MAIN_PRESENT)), None)
