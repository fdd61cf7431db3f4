"""Builds ONNX graphs with 8-bit weights.

They are built by hand for the sake of two things that an exporter would lose: adapters as inputs, and
smoothing. A transformer has a few huge activations that would swamp the rest in 8 bits, so each such
channel is divided by a factor and its weights are multiplied by it (Xiao et al., SmoothQuant).
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

RUNTIME = "com.microsoft"
_SMOOTHING = 0.75
_STEPS = 64
"""Half of what a byte holds. With more, sums overflow on x86 processors that lack VNNI."""

Peaks = dict[nn.Module, Tensor]


class Quantized(NamedTuple):
    """A linear layer: `(x * shrink) @ steps * scales + bias`."""

    shrink: Tensor
    steps: Tensor
    scales: Tensor
    bias: Tensor


def quantize(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Whole numbers with a column for each output, and a scale for each column."""
    scales = (weight.abs().amax(1) / _STEPS).clamp(min=1e-6).half().float()
    steps = (weight / scales[:, None]).round().clamp(-_STEPS, _STEPS)
    return steps.T.to(torch.int8).contiguous(), scales


def smoothed(peaks: Peaks, *layers: nn.Linear) -> Quantized:
    """Layers that share their input, as one."""
    peak = peaks[layers[0]]
    shrink = (peak.median() / peak).clamp(max=1).pow(_SMOOTHING).half().float()
    weight, bias = torch.cat([each.weight for each in layers]), torch.cat([each.bias for each in layers])
    return Quantized(shrink, *quantize(weight / shrink), bias)


@contextmanager
def watching(network: nn.Module) -> Iterator[Peaks]:
    """Notes the largest activation that reaches each channel of each linear layer meanwhile."""
    peaks: Peaks = {}

    def note(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        peak = inputs[0].flatten(0, -2).abs().amax(0)
        peaks[layer] = torch.maximum(peak, peaks.get(layer, peak))

    layers = (layer for layer in network.modules() if isinstance(layer, nn.Linear))
    hooks = [layer.register_forward_pre_hook(note) for layer in layers]
    yield peaks
    for hook in hooks:
        hook.remove()


def save_apart(model: onnx.ModelProto, graph: Path, weights: str) -> None:
    """Weights in a file of their own are mapped rather than copied, which halves the memory to load them."""
    graph.with_name(weights).unlink(missing_ok=True)
    onnx.save(model, graph, save_as_external_data=True, location=weights)
    graph.with_name(weights).chmod(0o644)  # onnx lets only the owner read it


class Graph:
    """Values are known by their names."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._constants: list[TensorProto] = []
        self._names = (f"t{number}" for number in count())

    def input(self, name: str, kind: int, *shape: int | str) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def op(self, kind: str, *inputs: str, name: str | None = None, **attributes: Any) -> str:
        name = name or next(self._names)
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, value: Any, name: str | None = None) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), name or next(self._names)))
        return self._constants[-1].name

    def weights(self, value: Tensor, name: str | None = None) -> str:
        """Floats are stored at half size. The runtime widens them once, on loading."""
        if not value.is_floating_point():
            return self.constant(value.numpy(), name)
        return self.op("Cast", self.constant(value.detach().half().numpy(), name), to=TensorProto.FLOAT)

    def slice(self, x: str, start: int, end: int, axis: int = -1) -> str:
        return self.op("Slice", x, self.constant([start]), self.constant([end]), self.constant([axis]))

    def multiply(self, x: str, steps: str, scales: str, bias: str = "") -> str:
        return self.op("DynamicQuantizeMatMul", x, steps, scales, "", bias, domain=RUNTIME)

    def linear(self, x: str, layer: Quantized) -> str:
        shrink, *rest = map(self.weights, layer)
        return self.multiply(self.op("Mul", x, shrink), *rest)

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain=RUNTIME)

    def model(self, outputs: Sequence[str], labels: Mapping[str, Sequence[str]] = {}) -> onnx.ModelProto:
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        whole = helper.make_graph(self._nodes, "graph", self._inputs, results, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        model = helper.make_model(whole, opset_imports=opsets, ir_version=8)
        helper.set_model_props(model, {head: " ".join(each) for head, each in labels.items()})
        return model
