"""The shipped base as a PyTorch network, with a fresh adapter to train.

The base multiplies in 8 bits here as it does in the game, forwards and backwards, which is about twice as
quick as in floats. All that is learned is in 32-bit floats.
"""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.base import EPSILON, HEADS, LAYERS, MIDDLE, PLAIN_LAYERS, WIDTH, Weights
from training.graph import Quantized, quantize

RANK = 32


class States(NamedTuple):
    """For each word piece."""

    middle: Tensor
    last: Tensor


class Dense(nn.Module):
    """A frozen linear layer of the base, and perhaps its share of the adapter."""

    def __init__(self, base: Weights, name: str, *, adapted: bool = False) -> None:
        super().__init__()
        self.name, self.adapted = name, adapted
        self.shrink, steps, self.scales, bias = (base[f"{name}.{part}"] for part in Quantized._fields)
        inputs, outputs = steps.shape
        self.forwards = _packed(steps.T, self.scales, bias)
        self.backwards = _packed(steps, self.shrink, None)
        if adapted:
            self.down = nn.Parameter(torch.randn(inputs, RANK) / (3 * inputs) ** 0.5)
            self.up = nn.Parameter(torch.zeros(RANK, outputs))

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = _Product.apply(x, self)  # type: ignore[no-untyped-call]
        return y.addmm_(x @ self.down, self.up) if self.adapted else y


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, layer: Dense) -> Any:
        context.layer = layer
        return torch.ops.quantized.linear_dynamic(x * layer.shrink, layer.forwards)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:  # type: ignore[override]
        # Words differ hugely in the size of their gradients, so each gets the whole range of a byte.
        scaled = gradient * context.layer.scales
        sizes = torch.maximum(scaled.amax(-1, keepdim=True), -scaled.amin(-1, keepdim=True)).clamp(min=1e-30)
        return torch.ops.quantized.linear_dynamic(scaled.div_(sizes), context.layer.backwards).mul_(
            sizes
        ), None


def _packed(steps: Tensor, scales: Tensor, bias: Tensor | None) -> Any:
    zeros = torch.zeros(len(scales), dtype=torch.long)
    weight = torch.quantize_per_channel((steps * scales[:, None]).contiguous(), scales, zeros, 0, torch.qint8)
    return torch.ops.quantized.linear_prepack(weight, bias)


def norm(x: Tensor, base: Weights, name: str) -> Tensor:
    return functional.layer_norm(x, [WIDTH], base[f"{name}.scale"], base[f"{name}.shift"], EPSILON)


class Layer(nn.Module):
    def __init__(self, base: Weights, number: int) -> None:
        super().__init__()
        self._base, self._number = base, number
        self.project, self.merge, self.widen, self.narrow = (
            Dense(base, f"{number}.{name}", adapted=number >= PLAIN_LAYERS)
            for name in ("project", "merge", "widen", "narrow")
        )

    def forward(self, x: Tensor, padding: Tensor) -> Tensor:
        rows, length = padding.shape
        query, key, value = self.project(x).view(rows, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        # For sentences this short, PyTorch's fused attention is the slower way.
        scores = query @ key.transpose(-1, -2) / (WIDTH / HEADS) ** 0.5 + padding[:, None, None]
        attended = scores.softmax(-1) @ value
        merged = self.merge(attended.transpose(1, 2).reshape(-1, WIDTH))
        x = norm(x + merged, self._base, f"{self._number}.first_norm")
        wide = functional.gelu(self.widen(x), approximate="tanh")
        return norm(x + self.narrow(wide), self._base, f"{self._number}.second_norm")


class AdaptedBase(nn.Module):
    def __init__(self, base: Weights) -> None:
        super().__init__()
        self._base = base
        self.words = (base["words.steps"] * base["words.scales"]).T.contiguous()
        self.layers = nn.ModuleList(Layer(base, number) for number in range(LAYERS))

    def forward(self, pieces: Tensor) -> States:
        embedded = self.words[pieces] + self._base["positions.table"][: pieces.shape[1]]
        x, padding = norm(embedded, self._base, "embedding_norm").flatten(0, 1), padding_of(pieces)
        states = []
        for layer in self.layers:
            x = layer(x, padding)
            states.append(x.view(*pieces.shape, WIDTH))
        return States(states[MIDDLE], states[-1])

    @torch.no_grad()
    def export(self, heads: onnx.ModelProto, folder: Path, task: str) -> None:
        """Writes the task's two files. The base is left as it is."""
        adapter: dict[str, Any] = {}
        for layer in self.modules():
            if isinstance(layer, Dense) and layer.adapted:
                for name, weight in (("down", layer.down.T / layer.shrink), ("up", layer.up.T)):
                    steps, scales = quantize(weight)
                    adapter[f"{layer.name}.{name}.steps"] = steps.numpy()
                    adapter[f"{layer.name}.{name}.scales"] = scales.numpy()
        np.savez(folder / f"{task}.adapter.npz", **adapter)
        onnx.save(heads, folder / f"{task}.heads.onnx")


def padding_of(pieces: Tensor) -> Tensor:
    """What to add to a score so that padding is never chosen."""
    return torch.where(pieces == 0, -1e4, 0.0)
