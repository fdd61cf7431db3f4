"""How likely some words are to raise each concern: a small head on the frozen encoder."""

from collections.abc import Sequence

import numpy as np

from grammar_quest.language.embedded.encoder import encoder
from grammar_quest.language.embedded.parser import spelt_out
from grammar_quest.language.embedded.runtime import MODEL, Chances
from grammar_quest.language.loading import once
from grammar_quest.language.safety import Concern
from grammar_quest.language.screening import unmasked
from grammar_quest.language.words import is_readable, split_clitics, words_of

HEAD = MODEL / "concerns.head.npz"
COLUMNS = (None, *Concern)

Head = dict[str, Chances]


def chances(text: str) -> dict[Concern, float]:
    """For a sentence or two. What they lack of one is the chance that it is fair."""
    states = states_of(text)
    (found,) = softmax(scores(_head(), pooled(features(_head(), states), [0])))
    return {concern: float(chance) for concern, chance in zip(COLUMNS, found, strict=True) if concern}


def states_of(text: str) -> Chances:
    """A row for each piece of a word."""
    words = split_clitics(text, (word for word in words_of(text) if is_readable(word.text)))
    return encoder().states(spelt_out(unmasked(word.text) for word in words))


def features(head: Head, states: Chances) -> Chances:
    return np.maximum(states @ head["detect"] + head["detect_bias"], 0)


def pooled(found: Chances, starts: Sequence[int]) -> Chances:
    """Each feature at its strongest in each text, so that harmless words don't dilute the others."""
    return np.maximum.reduceat(found, starts)


def scores(head: Head, strongest: Chances) -> Chances:
    return strongest @ head["decide"] + head["decide_bias"]


def softmax(rows: Chances) -> Chances:
    odds = np.exp(rows - rows.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))


@once
def _head() -> Head:
    with np.load(HEAD) as stored:
        return {name: weights.astype(np.float32) for name, weights in stored.items()}
