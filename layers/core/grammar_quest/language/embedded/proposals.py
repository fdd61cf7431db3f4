"""Turns the tagger's probabilities into edits, each with the confidence that it is right."""

from collections.abc import Iterator
from itertools import pairwise

from grammar_quest.language.embedded import inflections, small_words
from grammar_quest.language.embedded.diagnosis import is_finite, is_the_only_verb
from grammar_quest.language.embedded.edits import WORTH_A_LOOK, Edit, Evidence
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.slips import slip_cost
from grammar_quest.language.embedded.spelling import PANEL_BONUS, likelihoods
from grammar_quest.language.embedded.tags import PREPOSITIONS, SMALL_WORDS, Action
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.screening import is_fit_to_suggest
from grammar_quest.language.words import listed

_CLEARLY_BETTER, _OUT_OF_PLACE = 1.0, -10.5
"""In log probability."""
_ANIMALS = listed(
    "animal pet creature cat dog puppy kitten rabbit frog mouse duck monkey penguin chicken hen fox owl "
    "turtle elephant horse cow lion bear tiger giraffe crocodile dinosaur pig zebra camel donkey goat "
    "sheep wolf bird parrot goose snake spider fish shark whale dolphin octopus squirrel snail dragon "
    "monster robot"
)
_SUPPOSING = frozenset({"if", "wish", "wishes", "wished"})
_ONE_OR_MANY = listed("fish sheep deer aircraft species crew team staff class couple band audience crowd")


def propose(evidence: Evidence) -> Iterator[Edit]:
    for index, token in enumerate(evidence.sentence.tokens):
        if evidence.tagging.gap[index] > WORTH_A_LOOK and (edit := small_words.insertion(evidence, index)):
            yield edit
        # The tagger is least sure of prepositions, and the language model most help there.
        enough = WORTH_A_LOOK / 2 if evidence.sentence[index] in PREPOSITIONS else WORTH_A_LOOK
        suspect = evidence.doubt(index) > enough and not token.settled and not is_excused(evidence, index)
        if suspect and (edit := _change(evidence, index)):
            yield edit


def is_excused(evidence: Evidence, index: int) -> bool:
    """Whether the tagger's doubt about a word is of a kind that is known to be unfair."""
    sentence, action = evidence.sentence, evidence.tagging.fix_of(index)
    if sentence.looks_like_name(index):
        return action not in (Action.MOVE, Action.POSSESSIVE)
    if action is Action.PAST and (
        _is_for_the_tense_rule(evidence, index) or _shares_used_to(evidence, index)
    ):
        return True
    # You may help someone go, or to go.
    if sentence[index] == "to" and any(word.startswith("help") for word in sentence.words[:index][-4:]):
        return action is Action.DELETE and lexicon().is_a(sentence[index + 1], "VB")
    # "If she was rich" is as right as "if she were".
    if sentence[index] in ("was", "wasn't") and not _SUPPOSING.isdisjoint(sentence.words[:index][-4:]):
        subject = sentence[index - 1]
        is_plural = subject in ("we", "you", "they", "there") or lexicon().lemma(subject, "NNS") != subject
        is_were = SMALL_WORDS[evidence.tagging.replacement[index].argmax()].startswith("were")
        return action is Action.REPLACE and is_were and not is_plural and sentence[index - 2] != "and"
    # Stories call an animal "who" so often that the tagger has come to expect it.
    if sentence[index] == "which" and lexicon().lemma(sentence[index - 1], "NNS") in _ANIMALS:
        return action is Action.REPLACE
    # A fish swims and the fish swim, and in Britain a team may do either.
    either = sentence[index - 1] in _ONE_OR_MANY and sentence[index - 2] != "a"
    return either and is_finite(evidence.tagging, index)


def _is_for_the_tense_rule(evidence: Evidence, index: int) -> bool:
    """A lone verb that is right in the present. Only the parse tells "last week" from "one last time"."""
    sentence, tagging = evidence.sentence, evidence.tagging
    agrees = (
        lexicon().form(sentence[index], "VBZ" if tagging.takes_s[index] > 0.5 else "VB") == sentence[index]
    )
    has_a_year = any(word.isdigit() for word in sentence.words)
    return agrees and is_the_only_verb(tagging, index) and not has_a_year and sentence[index + 1] != "to"


def _shares_used_to(evidence: Evidence, index: int) -> bool:
    """The "live" of "used to ride and live in a castle"."""
    before = evidence.sentence.words[:index]
    joiner = next((word for word in reversed(before) if word not in ("then", "also")), None)
    return joiner in ("and", "or", ",") and ("used", "to") in pairwise(before)


def _change(evidence: Evidence, index: int) -> Edit | None:
    action = evidence.tagging.fix_of(index)
    return (
        _EDITORS[action](evidence, index)
        if action in _EDITORS
        else inflections.other_form(evidence, index, action)
    )


def _move(evidence: Evidence, start: int) -> Edit | None:
    sentence = evidence.sentence
    end = start + (2 if evidence.chance(start, Action.MOVE_PAIR) > evidence.chance(start, Action.MOVE) else 1)
    destination = int(evidence.tagging.destination[start].argmax())
    if start <= destination <= end:
        return None
    order = [*range(end, destination), *range(start, end), *range(destination, start)]
    if not all(map(sentence.is_word, order)):
        return None
    written, meant = (" ".join(sentence[index] for index in each) for each in (sorted(order), order))
    fault = Fault(Reason.SWAPPED if len(order) == 2 else Reason.MISPLACED, written, meant)
    share = float(evidence.tagging.destination[start, destination])
    confidence = evidence.confidence(start, Action.MOVE, Action.MOVE_PAIR, share=share)
    return Edit(min(order), max(order) + 1, order, fault, confidence)


def _join(evidence: Evidence, index: int) -> Edit | None:
    parts = evidence.sentence[index], evidence.sentence[index + 1]
    fault = Fault(Reason.SPACING, " ".join(parts), "".join(parts))
    if not parts[1] or fault.meant not in lexicon():
        return None
    return Edit(index, index + 2, [fault.meant], fault, evidence.confidence(index, Action.JOIN))


def _relative(evidence: Evidence, index: int) -> Edit | None:
    costs = dict.fromkeys(lexicon().family(evidence.sentence[index]), 0.0)
    return _best_fit(evidence, index, costs, Reason.WRONG_RELATIVE, Action.DERIVE)


def _lookalike(evidence: Evidence, index: int) -> Edit | None:
    written = evidence.sentence[index]
    others = sorted(set(lexicon().lookalikes(written)) - lexicon().forms(written))
    costs = {other: slip_cost(written, other) / 2 for other in others}
    return _best_fit(evidence, index, costs, Reason.LOOKALIKE, Action.RESPELL)


def _best_fit(
    evidence: Evidence, index: int, costs: dict[str, float], reason: Reason, action: Action
) -> Edit | None:
    """The tagger says only what kind of word is wanted, and the language model picks it."""
    written = evidence.sentence[index]
    costs = {
        option: cost - PANEL_BONUS * (option in evidence.panel.known)
        for option, cost in costs.items()
        if is_fit_to_suggest(option)
    }
    if not costs or evidence.chance(index, action) < 2 * WORTH_A_LOOK:
        return None
    fits = likelihoods(evidence.sentence, index, [written, *costs])
    meant = max(costs, key=lambda option: fits[option] - costs[option])
    if fits[meant] - costs[meant] < fits[written] + _CLEARLY_BETTER or fits[meant] < _OUT_OF_PLACE:
        return None
    return evidence.swap(index, Fault(reason, written, meant), action)


_EDITORS = {
    Action.DELETE: small_words.deletion,
    Action.REPLACE: small_words.replacement,
    Action.MOVE: _move,
    Action.MOVE_PAIR: _move,
    Action.JOIN: _join,
    Action.RESPELL: _lookalike,
    Action.DERIVE: _relative,
    Action.PRESENT: inflections.finite_verb,
    Action.THIRD_PERSON: inflections.finite_verb,
    Action.PAST: inflections.finite_verb,
    Action.SINGULAR: inflections.singular,
    Action.PLURAL: inflections.plural,
    Action.POSSESSIVE: inflections.possessive,
}
