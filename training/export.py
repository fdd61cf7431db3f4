"""Writes the network as one ONNX graph with 8-bit weights.

The graph is built by hand for the sake of two things that an exporter would lose: a switch for the
adapters, and smoothing. BERT has a few huge activations that would swamp the rest in 8 bits, so each
such channel is divided by a factor and its weights are multiplied by it (Xiao et al., SmoothQuant).
"""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from grammar_quest.language.embedded.reader import LONGEST_INPUT
from training.fitting import tokenizer
from training.network import HEADS, POINTER, RANK, WIDTH, Adapted, Layer, Network

_RUNTIME = "com.microsoft"
_SMOOTHING = 0.75
_STEPS = 64
"""Half of what a byte holds. With more, sums overflow on x86 processors that lack VNNI."""


class Graph:
    def __init__(self, peaks: dict[nn.Module, Tensor]) -> None:
        self._peaks = peaks
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._names = (f"t{number}" for number in count())

    def op(self, kind: str, *inputs: str, name: str | None = None, **attributes: Any) -> str:
        name = name or next(self._names)
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), next(self._names)))
        return self.constants[-1].name

    def floats(self, value: Tensor) -> str:
        """Stored at half size. The runtime widens it once, on loading."""
        return self.op("Cast", self.constant(value.half().numpy()), to=TensorProto.FLOAT)

    def columns(self, x: str, start: int, end: int) -> str:
        return self.op("Slice", x, self.constant([start]), self.constant([end]), self.constant([-1]))

    def quantize(self, weight: Tensor) -> tuple[str, str]:
        """Whole numbers with a column for each output, and a scale for each column."""
        scales = (weight.abs().amax(1) / _STEPS).clamp(min=1e-6).half().float()
        steps = (weight / scales[:, None]).round().clamp(-_STEPS, _STEPS)
        return self.constant(steps.T.to(torch.int8).numpy()), self.floats(scales)

    def multiply(self, x: str, steps: str, scales: str, bias: Tensor) -> str:
        return self.op("DynamicQuantizeMatMul", x, steps, scales, "", self.floats(bias), domain=_RUNTIME)

    def linear(self, x: str, layer: nn.Linear | Adapted) -> str:
        peaks = self._peaks[layer]
        shrink = (peaks.median() / peaks).clamp(max=1).pow(_SMOOTHING).half().float()
        x = self.op("Mul", x, self.floats(shrink))
        y = self.multiply(x, *self.quantize(layer.weight.float() / shrink), layer.bias)
        if isinstance(layer, Adapted) and layer.adapted:
            low = self.multiply(x, *self.quantize(layer.down.T / shrink), torch.zeros(RANK))
            low = self.op("Mul", low, "adapters")
            y = self.op(
                "Add", y, self.multiply(low, *self.quantize(layer.up.T), torch.zeros_like(layer.bias))
            )
        return y

    def norm(self, x: str, layer: nn.LayerNorm) -> str:
        scale, shift = self.floats(layer.weight), self.floats(layer.bias)
        return self.op("LayerNormalization", x, scale, shift, epsilon=layer.eps)

    def layer(self, x: str, layer: Layer) -> str:
        projected = self.linear(x, layer.project)
        parts = [self.columns(projected, part * WIDTH, (part + 1) * WIDTH) for part in range(3)]
        attended = self.op("MultiHeadAttention", *parts, num_heads=HEADS, domain=_RUNTIME)
        x = self.norm(self.op("Add", x, self.linear(attended, layer.merge)), layer.first_norm)
        wide = self.op("Gelu", self.linear(x, layer.widen), domain=_RUNTIME)
        return self.norm(self.op("Add", x, self.linear(wide, layer.narrow)), layer.second_norm)


@torch.no_grad()
def export(network: Network, samples: Iterable[Tensor], model: Path) -> None:
    ids = tokenizer().get_vocab()
    vocabulary = [
        piece for piece in sorted(ids, key=ids.__getitem__) if piece.isascii() and "[unu" not in piece
    ]
    (model / "pieces.txt").write_text("\n".join(vocabulary), "utf-8", newline="\n")
    kept = [ids[piece] for piece in vocabulary]

    graph = Graph(_peaks(network, samples))
    quantized = graph.quantize(network.embeddings.word_embeddings.weight[kept])
    state = _embed(graph, network, quantized)
    for layer in network.layers:
        assert isinstance(layer, Layer)
        state = graph.layer(state, layer)
    transformed = graph.op("Gelu", graph.linear(state, network.transform), domain=_RUNTIME)
    guess = graph.norm(transformed, network.transform_norm)
    outputs = _tags(graph, network, state, guess)
    words = graph.multiply(graph.op("Gather", guess, "blanks", axis=1), *quantized, network.word_bias[kept])
    outputs += [graph.op("LogSoftmax", words, name="fit")]

    inputs = [
        helper.make_tensor_value_info("pieces", TensorProto.INT64, [1, "length"]),
        helper.make_tensor_value_info("positions", TensorProto.INT64, ["length"]),
        helper.make_tensor_value_info("blanks", TensorProto.INT64, ["blanks"]),
        helper.make_tensor_value_info("adapters", TensorProto.FLOAT, []),
    ]
    results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
    whole = helper.make_graph(graph.nodes, "tagger", inputs, results, graph.constants)
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
    # Weights in a file of their own are mapped rather than copied, which halves the memory needed to load.
    (model / "tagger.weights").unlink(missing_ok=True)
    built = helper.make_model(whole, opset_imports=opsets, ir_version=8)
    onnx.save(built, model / "tagger.onnx", save_as_external_data=True, location="tagger.weights")
    (model / "tagger.weights").chmod(0o644)  # onnx lets only the owner read it


def _peaks(network: Network, samples: Iterable[Tensor]) -> dict[nn.Module, Tensor]:
    """The largest activation that reaches each channel of each linear layer."""
    peaks: dict[nn.Module, Tensor] = {}

    def note(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        peak = inputs[0].flatten(0, -2).abs().amax(0).float()
        peaks[layer] = torch.maximum(peak, peaks.get(layer, peak))

    for layer in network.modules():
        if isinstance(layer, nn.Linear | Adapted):
            layer.register_forward_pre_hook(note)
    for pieces in samples:
        network(pieces)
    return peaks


def _embed(graph: Graph, network: Network, quantized: tuple[str, str]) -> str:
    steps, scales = (graph.op("Gather", table, "pieces", axis=-1) for table in quantized)
    columns = graph.op("Mul", graph.op("Cast", steps, to=TensorProto.FLOAT), scales)
    words = graph.op("Transpose", columns, perm=[1, 2, 0])
    places = graph.floats(network.embeddings.position_embeddings.weight[:LONGEST_INPUT])
    return graph.norm(
        graph.op("Add", words, graph.op("Gather", places, "positions")), network.embeddings.LayerNorm
    )


def _tags(graph: Graph, network: Network, state: str, guess: str) -> list[str]:
    previous = graph.op("Gather", state, graph.op("Sub", "positions", graph.constant(1)), axis=1)
    between = graph.op("Concat", previous, state, axis=-1)
    both = graph.op("Concat", state, graph.op("Div", guess, graph.constant(np.float32(4))), axis=-1)
    pointer = graph.linear(state, network.pointer)
    arriving = graph.op("Transpose", graph.columns(pointer, POINTER, 2 * POINTER), perm=[0, 2, 1])
    leaving = graph.op("Div", graph.columns(pointer, 0, POINTER), graph.constant(np.float32(POINTER**0.5)))
    return [
        graph.op("Softmax", graph.linear(both, network.action), name="action"),
        graph.op("Softmax", graph.linear(guess, network.replacement), name="replacement"),
        graph.op("Sigmoid", graph.linear(between, network.gap), name="gap"),
        graph.op("Softmax", graph.linear(between, network.missing), name="missing"),
        graph.op("Softmax", graph.op("MatMul", leaving, arriving), name="destination"),
        graph.op("Softmax", graph.linear(state, network.role), name="role"),
        graph.op("Sigmoid", graph.linear(state, network.takes_s), name="takes_s"),
    ]
