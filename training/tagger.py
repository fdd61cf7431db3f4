"""Trains the tagger's adapter and heads, on learners' sentences and on clean ones that code spoils."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import onnx
import torch
from onnx import TensorProto
from torch import Tensor, nn
from torch.nn import functional

from grammar_quest.language.embedded.encoder import LONGEST_INPUT, WordPieces
from grammar_quest.language.embedded.tags import SMALL_WORDS, Action, Role
from training.base import WIDTH, Weights, read_base
from training.draft import FINITE, Draft, Slot
from training.examples import examples
from training.fitting import UNLABELLED, Example, Losses, batches, fit, labelled
from training.graph import Graph, Peaks, smoothed, watching
from training.learners import Pair
from training.network import AdaptedBase, Dense, norm, padding_of
from training.parsing import Parsed

_POINTER = 64
_CALIBRATION_BATCHES = 8
_LEARNERS = 0.3
"""The share of sentences with learners' own faults. With more, a long run would learn them by heart."""
_WEIGHTS = {"replacement": 0.7, "missing": 0.7, "destination": 0.7, "role": 0.1, "takes_s": 0.2}


class Tags(NamedTuple):
    """Logits, for each word piece."""

    action: Tensor
    replacement: Tensor
    gap: Tensor
    missing: Tensor
    destination: Tensor
    role: Tensor
    takes_s: Tensor


def train_tagger(
    corpus: Sequence[Parsed], learners: Sequence[Pair], model: Path, checkpoint: Path, minutes: float
) -> None:
    pieces = WordPieces(model)
    network = TaggerNetwork(read_base(model), pieces)

    def stream(random: Random) -> Iterator[Example]:
        return (_encode(draft, pieces) for draft in examples(corpus, learners, _LEARNERS, random))

    fit(network, network.losses, stream, checkpoint, minutes)
    with torch.no_grad(), watching(network) as peaks:
        for batch in islice(batches(stream(Random(0)), Random(0)), _CALIBRATION_BATCHES):
            network(batch[..., 0])
        network.encoder.export(network.heads(peaks), model, "tagger")


class TaggerNetwork(nn.Module):
    def __init__(self, base: Weights, pieces: WordPieces) -> None:
        super().__init__()
        self._base = base
        self.encoder = AdaptedBase(base)
        self.transform = Dense(base, "transform")

        # The word heads start as the language model's, which knows already what fits where.
        small = [pieces.of_word(word)[0] for word in SMALL_WORDS]
        self.replacement = nn.Linear(WIDTH, len(SMALL_WORDS))
        self.replacement.weight.data = self.encoder.words[small] * 0.7
        self.replacement.bias.data = base["words.bias"][small] * 0.7
        self.missing = nn.Linear(2 * WIDTH, len(SMALL_WORDS))
        self.gap = nn.Linear(2 * WIDTH, 1)
        self.action = nn.Linear(2 * WIDTH, len(Action))
        self.pointer = nn.Linear(WIDTH, 2 * _POINTER)
        self.role = nn.Linear(WIDTH, len(Role))
        self.takes_s = nn.Linear(WIDTH, 1)
        self.gap.bias.data.fill_(-3.5)
        self.action.bias.data[Action.KEEP] = 5

    def forward(self, pieces: Tensor) -> Tags:
        state = self.encoder(pieces).last
        guess = norm(functional.gelu(self.transform(state)), self._base, "transform_norm")
        between = torch.cat([state.roll(1, dims=1), state], dim=-1)
        leaving, arriving = self.pointer(state).chunk(2, dim=-1)
        return Tags(
            action=self.action(torch.cat([state, guess / 4], dim=-1)),
            replacement=self.replacement(guess),
            gap=self.gap(between)[..., 0],
            missing=self.missing(between),
            destination=leaving @ arriving.transpose(1, 2) / _POINTER**0.5 + padding_of(pieces)[:, None],
            role=self.role(state),
            takes_s=self.takes_s(state)[..., 0],
        )

    def losses(self, batch: Tensor) -> Losses:
        pieces, *labels = batch.unbind(-1)
        losses = {}
        for name, logits, wanted in zip(Tags._fields, self(pieces), labels, strict=True):
            known = wanted != UNLABELLED
            if logits.dim() == 2:
                loss = functional.binary_cross_entropy_with_logits(
                    logits[known], wanted[known].float(), reduction="sum"
                )
            else:
                loss = functional.cross_entropy(logits[known], wanted[known], reduction="sum")
            losses[name] = loss * _WEIGHTS.get(name, 1)
        return losses

    def heads(self, peaks: Peaks) -> onnx.ModelProto:
        graph = Graph()
        state, guess = (
            graph.input(name, TensorProto.FLOAT, 1, "length", WIDTH) for name in ("state", "guess")
        )
        starts = graph.input("starts", TensorProto.INT64, "words")

        def head(x: str, layer: nn.Linear) -> str:
            return graph.linear(x, smoothed(peaks, layer))

        def for_words(squash: str, logits: str) -> str:
            return graph.op("Gather", graph.op(squash, logits), starts, axis=1)

        spans = ((-1, LONGEST_INPUT), (0, -1))
        rolled = [graph.slice(state, start, end, axis=1) for start, end in spans]
        between = graph.op("Concat", graph.op("Concat", *rolled, axis=1), state, axis=-1)
        both = graph.op("Concat", state, graph.op("Div", guess, graph.weights(torch.tensor(4.0))), axis=-1)
        pointer = head(state, self.pointer)
        arriving = graph.op("Transpose", graph.slice(pointer, _POINTER, 2 * _POINTER), perm=[0, 2, 1])
        leaving = graph.op(
            "Div", graph.slice(pointer, 0, _POINTER), graph.weights(torch.tensor(_POINTER**0.5))
        )
        destination = for_words("Softmax", graph.op("MatMul", leaving, arriving))
        return graph.model(
            [
                for_words("Softmax", head(both, self.action)),
                for_words("Softmax", head(guess, self.replacement)),
                for_words("Sigmoid", head(between, self.gap)),
                for_words("Softmax", head(between, self.missing)),
                graph.op("Gather", destination, starts, axis=2),
                for_words("Softmax", head(state, self.role)),
                for_words("Sigmoid", head(state, self.takes_s)),
            ]
        )


def _encode(draft: Draft, word_pieces: WordPieces) -> Example:
    pieces, firsts = word_pieces.of_sentence([slot.text for slot in draft])
    starts = dict(zip(draft, firsts, strict=True))
    return labelled(pieces, {start: _labels(draft, slot, starts) for slot, start in starts.items()})


def _labels(draft: Draft, slot: Slot, starts: dict[Slot, int]) -> tuple[int, ...]:
    takes_s = draft.takes_s(slot) if slot.tag in (*FINITE, "MD") else None
    return (
        slot.action,
        SMALL_WORDS.index(slot.replacement) if slot.replacement else UNLABELLED,
        slot.missing is not None,
        SMALL_WORDS.index(slot.missing) if slot.missing else UNLABELLED,
        starts.get(slot.destination, UNLABELLED) if slot.destination else UNLABELLED,
        slot.role,
        UNLABELLED if takes_s is None else takes_s,
    )
