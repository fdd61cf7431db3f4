"""The frozen base: DistilBERT in 8 bits, as a graph that takes an adapter's weights as inputs."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, numpy_helper
from torch import Tensor
from transformers import AutoModelForMaskedLM, AutoTokenizer

from grammar_quest.language.embedded.encoder import LONGEST_INPUT
from training.graph import RUNTIME, Graph, Quantized, quantize, save_apart, smoothed, watching

BASE = "distilbert/distilbert-base-uncased"
LAYERS, WIDTH, HEADS, EPSILON = 6, 768, 12, 1e-12
PLAIN_LAYERS = 1
"""The lowest layers have no adapters, which spares their backward pass."""
MIDDLE = 3
"""The layer whose states are given out beside the last one's, since it knows more of syntax."""

Weights = Mapping[str, Tensor]


def read_base(folder: Path) -> Weights:
    stored = onnx.load(folder / "encoder.onnx").graph.initializer
    named = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in stored if "." in each.name}
    return {name: value.float() if value.is_floating_point() else value for name, value in named.items()}


def write_base(sentences: Iterable[str], folder: Path) -> None:
    """The sentences show how large activations get. Every adapter must be trained again afterwards."""
    vocabulary, weights = _quantized(sentences)
    (folder / "pieces.txt").write_text("\n".join(vocabulary), "utf-8", newline="\n")
    save_apart(encoder_graph(weights), folder / "encoder.onnx", "tagger.weights")


@torch.no_grad()
def _quantized(sentences: Iterable[str]) -> tuple[list[str], Weights]:
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    network = AutoModelForMaskedLM.from_pretrained(BASE).eval()
    with watching(network) as peaks:
        for sentence in sentences:
            network(tokenizer(sentence, return_tensors="pt").input_ids)
    ids = tokenizer.get_vocab()
    vocabulary = [piece for piece in sorted(ids, key=ids.get) if piece.isascii() and "[unu" not in piece]
    kept = [ids[piece] for piece in vocabulary]

    embeddings = network.distilbert.embeddings
    linears = {"transform": [network.vocab_transform]}
    norms = {"embedding_norm": embeddings.LayerNorm, "transform_norm": network.vocab_layer_norm}
    for number, block in enumerate(network.distilbert.transformer.layer):
        linears[f"{number}.project"] = [block.attention.q_lin, block.attention.k_lin, block.attention.v_lin]
        linears[f"{number}.merge"] = [block.attention.out_lin]
        linears[f"{number}.widen"] = [block.ffn.lin1]
        linears[f"{number}.narrow"] = [block.ffn.lin2]
        norms[f"{number}.first_norm"] = block.sa_layer_norm
        norms[f"{number}.second_norm"] = block.output_layer_norm

    weights = {"positions.table": embeddings.position_embeddings.weight[:LONGEST_INPUT]}
    weights["words.steps"], weights["words.scales"] = quantize(embeddings.word_embeddings.weight[kept])
    weights["words.bias"] = network.vocab_projector.bias[kept]
    for name, layers in linears.items():
        weights |= {f"{name}.{part}": value for part, value in smoothed(peaks, *layers)._asdict().items()}
    for name, norm in norms.items():
        weights |= {f"{name}.scale": norm.weight, f"{name}.shift": norm.bias}
    return vocabulary, weights


def encoder_graph(weights: Weights) -> onnx.ModelProto:
    graph = _EncoderGraph(weights)
    state = graph.embed()
    for number in range(LAYERS):
        state = graph.layer(state, number)
        if number == MIDDLE:
            graph.op("Identity", state, name="middle")
    guess = graph.norm(graph.gelu(graph.dense(state, "transform")), "transform_norm")
    blanks = graph.op("Gather", guess, graph.input("blanks", TensorProto.INT64, "blanks"), axis=1)
    words = graph.multiply(blanks, *graph.parts("words", "steps", "scales", "bias"))
    return graph.model(
        [
            "middle",
            graph.op("Identity", state, name="state"),
            graph.op("Identity", guess, name="guess"),
            graph.op("LogSoftmax", words, name="fit"),
        ]
    )


class _EncoderGraph(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._weights = weights
        self._values = {name: self.weights(value, name) for name, value in weights.items()}

    def parts(self, name: str, *parts: str) -> list[str]:
        return [self._values[f"{name}.{part}"] for part in parts]

    def embed(self) -> str:
        pieces = self.input("pieces", TensorProto.INT64, 1, "length")
        positions = self.input("positions", TensorProto.INT64, "length")
        tables = self.parts("words", "steps", "scales")
        steps, scales = (self.op("Gather", table, pieces, axis=-1) for table in tables)
        columns = self.op("Mul", self.op("Cast", steps, to=TensorProto.FLOAT), scales)
        words = self.op("Transpose", columns, perm=[1, 2, 0])
        places = self.op("Gather", *self.parts("positions", "table"), positions)
        return self.norm(self.op("Add", words, places), "embedding_norm")

    def layer(self, x: str, number: int) -> str:
        def dense(x: str, name: str) -> str:
            return self.dense(x, f"{number}.{name}", adapted=number >= PLAIN_LAYERS)

        projected = dense(x, "project")
        parts = [self.slice(projected, part * WIDTH, (part + 1) * WIDTH) for part in range(3)]
        attended = self.op("MultiHeadAttention", *parts, num_heads=HEADS, domain=RUNTIME)
        x = self.norm(self.op("Add", x, dense(attended, "merge")), f"{number}.first_norm")
        wide = self.gelu(dense(x, "widen"))
        return self.norm(self.op("Add", x, dense(wide, "narrow")), f"{number}.second_norm")

    def dense(self, x: str, name: str, *, adapted: bool = False) -> str:
        shrink, *rest = self.parts(name, *Quantized._fields)
        x = self.op("Mul", x, shrink)
        y = self.multiply(x, *rest)
        if not adapted:
            return y
        inputs, outputs = self._weights[f"{name}.steps"].shape
        low = self.multiply(x, *self._adapter(f"{name}.down", inputs, "rank"))
        return self.op("Add", y, self.multiply(low, *self._adapter(f"{name}.up", "rank", outputs)))

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, *self.parts(name, "scale", "shift"), epsilon=EPSILON)

    def _adapter(self, name: str, inputs: int | str, outputs: int | str) -> tuple[str, str]:
        steps = self.input(f"{name}.steps", TensorProto.INT8, inputs, outputs)
        return steps, self.input(f"{name}.scales", TensorProto.FLOAT, outputs)
