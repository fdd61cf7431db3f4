"""Trains for a given time, and carries on from its checkpoint if it was stopped."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, islice
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoTokenizer, PreTrainedTokenizerBase

from grammar_quest.language.embedded.tags import SMALL_WORDS
from training.draft import FINITE, Draft, Slot
from training.examples import examples
from training.network import BASE, Network, Tags
from training.parsing import Parsed

PIECES_A_BATCH = 512
PEAK_RATE = 1.2e-3
WARM_UP_STEPS = 60
STEPS_A_CHECKPOINT = 200
_UNLABELLED = -100
_WEIGHTS = Tags(action=1, replacement=0.7, gap=1, missing=0.7, destination=0.7, role=0.1, takes_s=0.2)  # type: ignore[arg-type]


@cache
def tokenizer() -> PreTrainedTokenizerBase:
    loaded: PreTrainedTokenizerBase = AutoTokenizer.from_pretrained(BASE)
    return loaded


def restore(checkpoint: Path) -> Network:
    network = Network(tokenizer())
    network.load_state_dict(torch.load(checkpoint)["weights"], strict=False)
    return network


def fit(corpus: Sequence[Parsed], checkpoint: Path, minutes: float) -> None:
    torch.manual_seed(0)
    network = restore(checkpoint) if checkpoint.exists() else Network(tokenizer())
    learned = network.learned()
    optimizer = torch.optim.AdamW(learned.values(), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    step, seconds = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        optimizer.load_state_dict(saved["optimizer"])
        step, seconds = saved["step"], saved["seconds"]
    started = time.monotonic() - seconds
    totals: dict[str, float] = defaultdict(float)
    stream = batches(corpus, Random(step))
    while seconds < minutes * 60:
        step, seconds = step + 1, time.monotonic() - started
        left = max(0, 1 - seconds / (minutes * 60))
        optimizer.param_groups[0]["lr"] = PEAK_RATE * min(step / WARM_UP_STEPS, 1, left / 0.8)
        pieces, labels = next(stream)
        losses = _losses(network(pieces), labels)
        torch.autograd.backward(torch.stack(list(losses.values())) @ torch.tensor(_WEIGHTS))
        torch.nn.utils.clip_grad_norm_(learned.values(), 1)
        optimizer.step()
        optimizer.zero_grad()
        for name, loss in losses.items():
            totals[name] += loss.item() / STEPS_A_CHECKPOINT
        if step % STEPS_A_CHECKPOINT == 0 or not left:
            state = {
                "weights": learned,
                "optimizer": optimizer.state_dict(),
                "step": step,
                "seconds": seconds,
            }
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            report = ", ".join(f"{name} {loss:.4f}" for name, loss in totals.items())
            print(f"step {step}, {seconds / 60:.1f} min: {report}", flush=True)
            totals.clear()


def _losses(tags: Tags, labels: Tags) -> dict[str, Tensor]:
    losses = {}
    for name, logits, wanted in zip(Tags._fields, tags, labels, strict=True):
        labelled = wanted != _UNLABELLED
        if logits.dim() == 2:
            loss = functional.binary_cross_entropy_with_logits(
                logits[labelled], wanted[labelled].float(), reduction="sum"
            )
        else:
            loss = functional.cross_entropy(logits[labelled], wanted[labelled], reduction="sum")
        losses[name] = loss / PIECES_A_BATCH
    return losses


def batches(corpus: Sequence[Parsed], random: Random) -> Iterator[tuple[Tensor, Tags]]:
    """Sentences of about one length go together, so that little time is spent on padding."""
    stream = examples(corpus, random)
    while True:
        groups: list[list[list[tuple[int, ...]]]] = [[]]
        for rows in sorted(map(_encode, islice(stream, 3000)), key=len):
            if (len(groups[-1]) + 1) * len(rows) > PIECES_A_BATCH:
                groups.append([])
            groups[-1].append(rows)
        random.shuffle(groups)
        for batch in groups:
            padded = [rows + [_unlabelled(0)] * (len(batch[-1]) - len(rows)) for rows in batch]
            pieces, *labels = torch.tensor(padded).unbind(-1)
            yield pieces, Tags(*labels)


def _encode(draft: Draft) -> list[tuple[int, ...]]:
    """A row for each word piece: its id, and the word's labels if it is the word's first."""
    words = [_pieces(slot.text) for slot in draft]
    starts = dict(zip(draft, accumulate(map(len, words), initial=1), strict=False))
    rows = [_unlabelled(*_pieces("[CLS]"))]
    for slot, (first, *rest) in zip(draft, words, strict=True):
        rows += [(first, *_labels(draft, slot, starts)), *map(_unlabelled, rest)]
    return [*rows, _unlabelled(*_pieces("[SEP]"))]


def _labels(draft: Draft, slot: Slot, starts: dict[Slot, int]) -> tuple[int, ...]:
    takes_s = draft.takes_s(slot) if slot.tag in (*FINITE, "MD") else None
    return (
        slot.action,
        SMALL_WORDS.index(slot.replacement) if slot.replacement else _UNLABELLED,
        slot.missing is not None,
        SMALL_WORDS.index(slot.missing) if slot.missing else _UNLABELLED,
        starts.get(slot.destination, _UNLABELLED) if slot.destination else _UNLABELLED,
        slot.role,
        _UNLABELLED if takes_s is None else takes_s,
    )


def _unlabelled(piece: int) -> tuple[int, ...]:
    return (piece, *[_UNLABELLED] * len(Tags._fields))


@cache
def _pieces(word: str) -> list[int]:
    return tokenizer().encode(word, add_special_tokens=False) or _pieces("[UNK]")
