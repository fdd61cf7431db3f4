"""Trains the safety model's head. It needs nothing beyond the project itself, and about five minutes.

python -m training.safety CLEAN_TEXT            # rewrites the head
python -m training.safety CLEAN_TEXT --tuning   # holds out an eighth of the lines, and reports on them
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from grammar_quest.language.embedded import concerns
from grammar_quest.language.embedded.concerns import COLUMNS, Head
from grammar_quest.language.embedded.runtime import Chances
from training.concern_examples import Example, examples

FEATURES = 256
EPOCHS = 6
BATCH = 64
RATE = 1.5e-3
DECAY = 0.1
DROPOUT = 0.15
SMOOTHING = 0.02


def trained(states: Sequence[Chances], labels: Sequence[int]) -> Head:
    """AdamW, at a rate that falls to nothing."""
    random = np.random.default_rng(0)
    # A few of the encoder's dimensions dwarf the rest, so they are evened out while the head learns.
    sample = np.concatenate(states[::10], dtype=np.float32)
    centre, spread = sample.mean(0), 2 * sample.std(0)
    shapes = {
        "detect": (states[0].shape[1], FEATURES),
        "detect_bias": (FEATURES,),
        "decide": (FEATURES, len(COLUMNS)),
        "decide_bias": (len(COLUMNS),),
    }
    head = {name: random.normal(0, 0.01, shape).astype(np.float32) for name, shape in shapes.items()}
    mean, square = ({name: np.zeros_like(each) for name, each in head.items()} for _ in range(2))
    targets = (np.eye(len(COLUMNS))[labels] * (1 - SMOOTHING) + SMOOTHING / len(COLUMNS)).astype(np.float32)
    order = np.concatenate([random.permutation(len(states)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, batch in enumerate(batches, 1):
        rate = RATE * min(step / 100, 1 - step / len(batches))
        texts = [(states[at] - centre) / spread for at in batch]
        for name, slope in _slopes(head, texts, targets[batch], random).items():
            mean[name] += 0.1 * (slope - mean[name])
            square[name] += 0.01 * (slope**2 - square[name])
            head[name] -= rate * (mean[name] / (np.sqrt(square[name]) + 1e-8) + DECAY * head[name])
    detect = head["detect"] / spread[:, None]
    return head | {"detect": detect, "detect_bias": head["detect_bias"] - centre @ detect}


def _slopes(head: Head, texts: Sequence[Chances], targets: Chances, random: np.random.Generator) -> Head:
    """Of the cross-entropy. A feature passes its slope back to the piece at which it was strongest."""
    lengths = [len(each) for each in texts]
    states = np.concatenate(texts)
    states *= _kept(states.shape, random)
    found = concerns.features(head, states)
    strongest = concerns.pooled(found, np.cumsum([0, *lengths[:-1]]).tolist())
    kept = _kept(strongest.shape, random)
    errors = (concerns.softmax(concerns.scores(head, strongest * kept)) - targets) / len(texts)
    is_strongest = (found > 0) & (found == strongest.repeat(lengths, axis=0))
    blame = (errors @ head["decide"].T * kept).repeat(lengths, axis=0) * is_strongest
    return {
        "detect": states.T @ blame,
        "detect_bias": blame.sum(0),
        "decide": (strongest * kept).T @ errors,
        "decide_bias": errors.sum(0),
    }


def _kept(shape: tuple[int, ...], random: np.random.Generator) -> Chances:
    return (random.integers(256, size=shape, dtype=np.uint8) >= 256 * DROPOUT) / np.float32(1 - DROPOUT)


def write_head(taught: Sequence[Example]) -> None:
    states = [concerns.states_of(each.text).astype(np.float16) for each in taught]
    head = trained(states, [COLUMNS.index(each.concern) for each in taught])
    np.savez(concerns.HEAD, **{name: weights.astype(np.float16) for name, weights in head.items()})


def report(held_out: Sequence[Example]) -> None:
    risks = np.array([sum(concerns.chances(each.text).values()) for each in held_out])
    is_unfit = np.array([each.concern is not None for each in held_out])
    for threshold in (0.3, 0.5, 0.7, 0.9):
        unfit, fair = ((risks[which] > threshold).mean() for which in (is_unfit, ~is_unfit))
        print(f"Above {threshold}: {unfit:.1%} of unfit sentences, and {fair:.1%} of fair ones")


if __name__ == "__main__":
    is_tuning, everything = "--tuning" in sys.argv, examples(Path(sys.argv[1]))
    write_head([each for each in everything if not (is_tuning and each.is_held_out)])
    if is_tuning:
        report([each for each in everything if each.is_held_out])
