"""DistilBERT with low-rank adapters and the tagger's heads.

DistilBERT's own weights never change, so one copy of them serves twice: with the adapters it tags,
and without them it is still the language model that fills a gap.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForMaskedLM, PreTrainedTokenizerBase

from grammar_quest.language.embedded.tags import SMALL_WORDS, Action, Role

BASE = "distilbert/distilbert-base-uncased"
WIDTH, HEADS, RANK, POINTER = 768, 12, 32, 64
PLAIN_LAYERS = 1
"""The lowest layers have no adapters, which spares their backward pass."""


class Tags(NamedTuple):
    """Logits, for each word piece."""

    action: Tensor
    replacement: Tensor
    gap: Tensor
    missing: Tensor
    destination: Tensor
    role: Tensor
    takes_s: Tensor


class Adapted(nn.Module):
    def __init__(self, *parts: nn.Linear, adapted: bool) -> None:
        super().__init__()
        self.weight = torch.cat([part.weight.detach() for part in parts]).bfloat16()
        self.bias = torch.cat([part.bias.detach() for part in parts]).bfloat16()
        self.adapted = adapted
        if adapted:
            outputs, inputs = self.weight.shape
            self.down = nn.Parameter(torch.randn(inputs, RANK) / (3 * inputs) ** 0.5)
            self.up = nn.Parameter(torch.zeros(RANK, outputs))

    def forward(self, x: Tensor) -> Tensor:
        y = functional.linear(x, self.weight, self.bias)
        return y.addmm_(x @ self.down.bfloat16(), self.up.bfloat16()) if self.adapted else y


class Layer(nn.Module):
    def __init__(self, block: Any, adapted: bool) -> None:
        super().__init__()
        attention = block.attention
        self.project = Adapted(attention.q_lin, attention.k_lin, attention.v_lin, adapted=adapted)
        self.merge = Adapted(attention.out_lin, adapted=adapted)
        self.widen = Adapted(block.ffn.lin1, adapted=adapted)
        self.narrow = Adapted(block.ffn.lin2, adapted=adapted)
        self.first_norm, self.second_norm = block.sa_layer_norm, block.output_layer_norm

    def forward(self, x: Tensor, padding: Tensor) -> Tensor:
        rows, length = padding.shape
        query, key, value = self.project(x).float().view(rows, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        scores = query @ key.transpose(-1, -2) / (WIDTH // HEADS) ** 0.5 + padding[:, None, None]
        attended = (scores.softmax(-1) @ value).transpose(1, 2).reshape(-1, WIDTH).bfloat16()
        x = self.first_norm(x + self.merge(attended))
        result: Tensor = self.second_norm(x + self.narrow(functional.gelu(self.widen(x))))
        return result


class Network(nn.Module):
    def __init__(self, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__()
        base = AutoModelForMaskedLM.from_pretrained(BASE).eval().requires_grad_(False)
        self.embeddings = base.distilbert.embeddings
        blocks = base.distilbert.transformer.layer
        self.layers = nn.ModuleList(Layer(block, n >= PLAIN_LAYERS) for n, block in enumerate(blocks))
        self.transform, self.transform_norm = base.vocab_transform, base.vocab_layer_norm
        self.word_bias = base.vocab_projector.bias

        # The word heads start as the language model's, which knows already what fits where.
        pieces = [tokenizer.encode(word, add_special_tokens=False)[0] for word in SMALL_WORDS]
        self.replacement = nn.Linear(WIDTH, len(SMALL_WORDS))
        self.replacement.weight.data = self.embeddings.word_embeddings.weight[pieces] * 0.7
        self.replacement.bias.data = self.word_bias[pieces] * 0.7
        self.missing = nn.Linear(2 * WIDTH, len(SMALL_WORDS))
        self.gap = nn.Linear(2 * WIDTH, 1)
        self.action = nn.Linear(2 * WIDTH, len(Action))
        self.pointer = nn.Linear(WIDTH, 2 * POINTER)
        self.role = nn.Linear(WIDTH, len(Role))
        self.takes_s = nn.Linear(WIDTH, 1)
        self.gap.bias.data.fill_(-3.5)
        self.action.bias.data[Action.KEEP] = 5

    def forward(self, pieces: Tensor) -> Tags:
        padding = torch.where(pieces == 0, -1e4, 0.0)
        x = self.embeddings(pieces).flatten(0, 1).bfloat16()
        for layer in self.layers:
            x = layer(x, padding)
        state = x.float().view(*pieces.shape, WIDTH)
        guess = self.transform_norm(functional.gelu(self.transform(state)))
        between = torch.cat([state.roll(1, dims=1), state], dim=-1)
        leaving, arriving = self.pointer(state).chunk(2, dim=-1)
        return Tags(
            action=self.action(torch.cat([state, guess / 4], dim=-1)),
            replacement=self.replacement(guess),
            gap=self.gap(between)[..., 0],
            missing=self.missing(between),
            destination=leaving @ arriving.transpose(1, 2) / POINTER**0.5 + padding[:, None],
            role=self.role(state),
            takes_s=self.takes_s(state)[..., 0],
        )

    def learned(self) -> dict[str, nn.Parameter]:
        return {name: value for name, value in self.named_parameters() if value.requires_grad}
