"""Exports a published entailment model in 8 bits, with only the pieces that plain English needs."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

import onnx
import torch
from onnx import TensorProto
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from grammar_quest.language.embedded.entailment import LONGEST_PAIR, WORD_START, EntailmentModel
from grammar_quest.language.lexicon import lexicon
from training.graph import Graph, Peaks, save_apart, smoothed, watching
from training.scenes import scenes

SOURCE = "cross-encoder/nli-deberta-v3-xsmall"
_PIECES = 22_000
_MARKS = ("[CLS]", "[SEP]")
_CAPITALIZED = 0.03
"""How often a word is taken to be written with a capital, for the sake of choosing pieces."""
_CALIBRATION_PAIRS, _CHECKED_PAIRS = 60, 300
_WIDTH, _HEADS = 384, 6

Pair = tuple[str, str]


@torch.no_grad()
def export_entailment(folder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(SOURCE)
    network = AutoModelForSequenceClassification.from_pretrained(SOURCE).eval()

    def original(pair: Pair) -> Tensor:
        contradicts, entails, neutral = network(**tokenizer(*pair, return_tensors="pt")).logits[0].softmax(-1)
        return torch.stack([entails, contradicts, neutral])

    scores = _vocabulary(tokenizer)
    rows = [*(f"{mark}\t" for mark in _MARKS), *(f"{piece}\t{score:.3f}" for piece, score in scores.items())]
    (folder / "entailment.pieces.tsv").write_text("\n".join(rows), "utf-8", newline="\n")
    with watching(network) as peaks:
        for pair in _pairs(_CALIBRATION_PAIRS, Random(0)):
            original(pair)
    kept = tokenizer.convert_tokens_to_ids([*_MARKS, *scores])
    save_apart(_EntailmentGraph(network, peaks).whole(kept), folder / "entailment.onnx", "entailment.weights")

    pairs, exported = list(_pairs(_CHECKED_PAIRS, Random(1))), EntailmentModel(folder)
    wanted = torch.stack([original(pair) for pair in pairs])
    given = torch.tensor([astuple(exported.compare(*pair)) for pair in pairs])
    same, apart = (wanted.argmax(1) == given.argmax(1)).sum(), (wanted - given).abs().amax(1).mean()
    print(f"The original's verdicts (entails, contradicts, neutral): {wanted.argmax(1).bincount().tolist()}")
    print(f"The export agrees on {same} of {len(pairs)}. Its probabilities are {apart:.3f} away on average.")


def _vocabulary(tokenizer: Any) -> dict[str, float]:
    """The pieces that the lexicon's words use most, with their log probabilities. Any word can be spelt."""
    scores = dict(json.loads(tokenizer.backend_tokenizer.to_str())["model"]["vocab"])
    written: dict[str, float] = {}
    for word in filter(str.isascii, lexicon()):
        frequency = lexicon().frequency(word)
        written[word.capitalize()] = frequency * _CAPITALIZED
        written[lexicon().capitalized(word) or word] = frequency
    uses: Counter[str] = Counter()
    for word, frequency in written.items():
        uses.update(dict.fromkeys(tokenizer.tokenize(word), frequency))
    letters = [WORD_START, *map(chr, range(ord("!"), ord("~") + 1))]
    numbers = tokenizer.tokenize(" ".join(map(str, range(101))))
    wanted = [*letters, *(WORD_START + letter for letter in letters), *numbers, *dict(uses.most_common())]
    return {
        piece: scores[piece] for piece in [each for each in dict.fromkeys(wanted) if each in scores][:_PIECES]
    }


def _pairs(count: int, random: Random) -> Iterator[Pair]:
    """Sentences about comics, each beside itself cut short, with a word changed, or with another's ending."""
    sentences = [sentence[:-1].split() for sentence in scenes(count + 1, random, "scenes.yaml")]
    for words, other in pairwise(sentences):
        at = random.randrange(len(words) // 2, len(words))
        changed = (words[: at + 1], [*words[:-1], other[-1]], [*words[:2], *other[2:]])
        pair = [" ".join(each) + "." for each in (words, random.choice(changed))]
        random.shuffle(pair)
        yield pair[0], pair[1]


class _EntailmentGraph(Graph):
    """DeBERTa for one pair of sentences at a time, so with no batch and no padding."""

    def __init__(self, network: Any, peaks: Peaks) -> None:
        super().__init__()
        self._network, self._peaks = network, peaks

    def whole(self, kept: Sequence[int]) -> onnx.ModelProto:
        deberta = self._network.deberta
        pieces = self.input("pieces", TensorProto.INT64, "length")
        x = self._embed(pieces, deberta.embeddings.word_embeddings.weight[kept])
        x = self._norm(x, deberta.embeddings.LayerNorm)
        span, distances = self._distances(pieces)
        for layer in deberta.encoder.layer:
            attended = self._attend(x, layer.attention.self, span, distances)
            if layer is deberta.encoder.layer[-1]:  # the verdict is read from the first piece alone
                x, attended = self.slice(x, 0, 1, axis=0), self.slice(attended, 0, 1, axis=0)
            x = self._add(x, attended, layer.attention.output)
            x = self._add(x, self.gelu(self._dense(x, layer.intermediate.dense)), layer.output)
        pooled = self.gelu(self._dense(x, self._network.pooler.dense))
        return self.model([self.op("Softmax", self._dense(pooled, self._network.classifier))])

    def _embed(self, pieces: str, table: Tensor) -> str:
        """A layer norm follows, which makes each row's scale needless."""
        steps = (table / table.abs().amax(1, keepdim=True) * 127).round().to(torch.int8)
        return self.op("Cast", self.op("Gather", self.weights(steps), pieces), to=TensorProto.FLOAT)

    def _distances(self, pieces: str) -> tuple[tuple[str, str], str]:
        """The span of distances that the input has, and where each pair of pieces lies in that span."""
        length = self.op("Shape", pieces)
        start = self.op("Sub", self.constant([LONGEST_PAIR]), length)
        end = self.op("Add", self.constant([LONGEST_PAIR - 1]), length)
        places = self.op("Slice", self.constant(range(LONGEST_PAIR)), self.constant([0]), length)
        rows = self.op("Add", self.op("Unsqueeze", places, self.constant([1])), length)
        apart = self.op("Sub", rows, self.op("Add", places, self.constant([1])))
        return (start, end), self.op("Expand", apart, self.constant([2 * _HEADS, 1, 1]))

    def _attend(self, x: str, attention: Any, span: tuple[str, str], distances: str) -> str:
        projected = self._dense(x, attention.query_proj, attention.key_proj, attention.value_proj)
        heads = self.op("Reshape", projected, self.constant([0, 3 * _HEADS, -1]))
        heads = self.op("Transpose", heads, perm=[1, 0, 2])
        query, key, value = (self.slice(heads, n * _HEADS, (n + 1) * _HEADS, axis=0) for n in range(3))
        table = self.op("Slice", self.weights(self._by_distance(attention)), *span, self.constant([2]))
        placed = self.op("MatMul", self.slice(heads, 0, 2 * _HEADS, axis=0), table)
        placed = self.op("GatherElements", placed, distances, axis=2)
        of_queries, of_keys = (self.slice(placed, n * _HEADS, (n + 1) * _HEADS, axis=0) for n in range(2))
        content = self.op("MatMul", query, self.op("Transpose", key, perm=[0, 2, 1]))
        scores = self.op("Sum", content, of_queries, self.op("Transpose", of_keys, perm=[0, 2, 1]))
        scores = self.op("Mul", scores, self.constant(torch.tensor((3 * _WIDTH / _HEADS) ** -0.5)))
        attended = self.op("Transpose", self.op("MatMul", self.op("Softmax", scores), value), perm=[1, 0, 2])
        return self.op("Reshape", attended, self.constant([0, _WIDTH]))

    def _by_distance(self, attention: Any) -> Tensor:
        """Each distance as a key for the queries to meet, and as a query for the keys.

        They don't depend on the input, so they are worked out here once and for all.
        """
        embedded = self._network.deberta.encoder.get_rel_embedding()
        near = embedded[len(embedded) // 2 - LONGEST_PAIR + 1 : len(embedded) // 2 + LONGEST_PAIR]
        both = torch.cat([attention.key_proj(near), attention.query_proj(near).flip(0)], dim=1)
        return both.view(len(near), 2 * _HEADS, -1).permute(1, 2, 0).contiguous()

    def _add(self, x: str, change: str, output: Any) -> str:
        return self._norm(self.op("Add", x, self._dense(change, output.dense)), output.LayerNorm)

    def _dense(self, x: str, *layers: nn.Linear) -> str:
        return self.linear(x, smoothed(self._peaks, *layers))

    def _norm(self, x: str, layer: nn.LayerNorm) -> str:
        scale, shift = self.weights(layer.weight), self.weights(layer.bias)
        return self.op("LayerNormalization", x, scale, shift, epsilon=layer.eps)
