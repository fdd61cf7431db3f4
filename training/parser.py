"""Distils the teacher's trees into the parser's adapter and heads."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import onnx
import torch
from onnx import TensorProto
from torch import Tensor, nn
from torch.nn import functional

from grammar_quest.language.embedded.encoder import WordPieces
from grammar_quest.language.embedded.parser import spelt_out
from training.base import WIDTH, Weights, read_base
from training.fitting import UNLABELLED, Example, Losses, fit, labelled
from training.graph import Graph
from training.network import AdaptedBase
from training.teacher import Tree
from training.treebank import Treebank

_HIDDEN, _ARC, _RELATION = 512, 128, 128
_FARTHEST = 8
"""In word pieces. Heads that are farther away than this are all alike far."""
_DROPOUT = 0.1


def train_parser(treebank: Treebank, model: Path, checkpoint: Path, minutes: float) -> None:
    pieces = WordPieces(model)
    network = ParserNetwork(read_base(model), treebank.tags, treebank.relations)

    def stream(random: Random) -> Iterator[Example]:
        return (network.encode(tree, pieces) for tree in treebank.examples(random))

    fit(network, network.losses, stream, checkpoint, minutes)
    network.encoder.export(network.heads(), model, "parser")


class ParserNetwork(nn.Module):
    """Scores each word as the head of each other, after Dozat and Manning. The root is its own head."""

    def __init__(self, base: Weights, tags: list[str], relations: list[str]) -> None:
        super().__init__()
        self._tags, self._relations = tags, relations
        self.encoder = AdaptedBase(base)
        self.dropout = nn.Dropout(_DROPOUT)
        self.hidden = nn.Linear(2 * WIDTH, _HIDDEN)
        self.tag = nn.Linear(_HIDDEN, len(tags))
        self.seeking, self.sought = nn.Linear(_HIDDEN, _ARC), nn.Linear(_HIDDEN, _ARC)
        self.distance = nn.Linear(_HIDDEN, 2 * _FARTHEST + 1)
        self.as_dependent, self.as_head = nn.Linear(_HIDDEN, _RELATION), nn.Linear(_HIDDEN, _RELATION)
        self.relation = nn.Linear(_RELATION, len(relations))

    def encode(self, tree: Tree, word_pieces: WordPieces) -> Example:
        pieces, starts = word_pieces.of_sentence(spelt_out(branch.text for branch in tree))
        labels: dict[int, tuple[int, ...]] = {
            start: (
                self._tags.index(branch.tag),
                starts[branch.head],
                UNLABELLED if branch.relation == "ROOT" else self._relations.index(branch.relation),
            )
            for start, branch in zip(starts, tree, strict=True)
        }
        return labelled(pieces, labels)

    def losses(self, batch: Tensor) -> Losses:
        pieces, tags, heads, relations = batch.unbind(-1)
        hidden = self.dropout(functional.gelu(self.hidden(torch.cat(self.encoder(pieces), dim=-1))))
        places = torch.arange(pieces.shape[1])
        apart = (places - places[:, None]).clamp(-_FARTHEST, _FARTHEST) + _FARTHEST
        arcs = self.seeking(hidden) @ self.sought(hidden).transpose(1, 2) / _ARC**0.5
        arcs = arcs + self.distance(hidden).gather(2, apart.expand_as(arcs))
        arcs = arcs.masked_fill((tags == UNLABELLED)[:, None], -1e4)
        of_heads = self.as_head(hidden).take_along_dim(heads.clamp(min=0)[..., None], dim=1)
        related = self.relation(functional.gelu(self.as_dependent(hidden) + of_heads))
        scores = {"tag": (self.tag(hidden), tags), "arc": (arcs, heads), "relation": (related, relations)}
        return {
            name: functional.cross_entropy(logits.flatten(0, 1), wanted.flatten(), reduction="sum")
            for name, (logits, wanted) in scores.items()
        }

    def heads(self) -> onnx.ModelProto:
        """Gives tags, arcs, and a relation for every pair of words."""
        graph = Graph()
        states = [graph.input(name, TensorProto.FLOAT, 1, "length", WIDTH) for name in ("middle", "state")]
        starts = graph.input("starts", TensorProto.INT64, "words")

        def linear(x: str, layer: nn.Linear, scale: float = 1) -> str:
            product = graph.op("MatMul", x, graph.weights(layer.weight.T * scale))
            return graph.op("Add", product, graph.weights(layer.bias * scale))

        def with_axes(x: str, *axes: int) -> str:
            return graph.op("Unsqueeze", x, graph.constant(axes))

        words = graph.op("Gather", graph.op("Concat", *states, axis=-1), starts, axis=1)
        hidden = graph.gelu(linear(words, self.hidden))
        apart = graph.op("Sub", starts, with_axes(starts, 0, 2))
        apart = graph.op("Clip", apart, graph.constant(-_FARTHEST), graph.constant(_FARTHEST))
        apart = graph.op("Add", apart, graph.constant(_FARTHEST))
        sought = graph.op("Transpose", linear(hidden, self.sought), perm=[0, 2, 1])
        arcs = graph.op("MatMul", linear(hidden, self.seeking, _ARC**-0.5), sought)
        arcs = graph.op("Add", arcs, graph.op("GatherElements", linear(hidden, self.distance), apart, axis=2))
        dependents, heads = linear(hidden, self.as_dependent), linear(hidden, self.as_head)
        pairs = graph.gelu(graph.op("Add", with_axes(dependents, 2), with_axes(heads, 1)))
        outputs = [linear(hidden, self.tag), graph.op("LogSoftmax", arcs), linear(pairs, self.relation)]
        return graph.model(outputs, {"tag": self._tags, "relation": self._relations})
