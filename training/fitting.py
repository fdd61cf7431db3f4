"""Trains for a given time, and carries on from its checkpoint if it was stopped."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from random import Random

import torch
from torch import Tensor, nn

PIECES_A_BATCH = 512
PEAK_RATE = 1.2e-3
WARM_UP_STEPS = 60
STEPS_A_CHECKPOINT = 100
UNLABELLED = -100

Example = list[tuple[int, ...]]
"""A row for each word piece: its id, and then the word's labels if it is the word's first."""
Losses = dict[str, Tensor]


def fit(
    network: nn.Module,
    losses_of: Callable[[Tensor], Losses],
    examples: Callable[[Random], Iterator[Example]],
    checkpoint: Path,
    minutes: float,
) -> None:
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("medium")  # a quarter quicker, where the processor has bfloat16
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    step, seconds = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["weights"])
        optimizer.load_state_dict(saved["optimizer"])
        step, seconds = saved["step"], saved["seconds"]
    started = time.monotonic() - seconds
    totals: dict[str, float] = defaultdict(float)
    stream = batches(examples(Random(step)), Random(step))
    while seconds < minutes * 60:
        step, seconds = step + 1, time.monotonic() - started
        left = max(0, 1 - seconds / (minutes * 60))
        optimizer.param_groups[0]["lr"] = PEAK_RATE * min(step / WARM_UP_STEPS, 1, left / 0.8)
        losses = losses_of(next(stream))
        torch.autograd.backward(torch.stack(list(losses.values())).sum() / PIECES_A_BATCH)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        for name, loss in losses.items():
            totals[name] += loss.item() / PIECES_A_BATCH / STEPS_A_CHECKPOINT
        if step % STEPS_A_CHECKPOINT == 0 or not left:
            state = {
                "weights": network.state_dict(),
                "optimizer": optimizer.state_dict(),
                "step": step,
                "seconds": seconds,
            }
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            report = ", ".join(f"{name} {loss:.4f}" for name, loss in totals.items())
            print(f"step {step}, {seconds / 60:.1f} min: {report}", flush=True)
            totals.clear()
    network.eval()


def labelled(pieces: list[int], labels: dict[int, tuple[int, ...]]) -> Example:
    """`labels` has those of each word, by the index of its first piece."""
    none = (UNLABELLED,) * len(next(iter(labels.values())))
    return [(piece, *labels.get(index, none)) for index, piece in enumerate(pieces)]


def batches(examples: Iterator[Example], random: Random) -> Iterator[Tensor]:
    """Sentences of about one length go together, so that little time is spent on padding."""
    while True:
        groups: list[list[Example]] = [[]]
        for rows in sorted(islice(examples, 3000), key=len):
            if (len(groups[-1]) + 1) * len(rows) > PIECES_A_BATCH:
                groups.append([])
            groups[-1].append(rows)
        random.shuffle(groups)
        for batch in groups:
            padding = (0, *[UNLABELLED] * (len(batch[0][0]) - 1))
            yield torch.tensor([rows + [padding] * (len(batch[-1]) - len(rows)) for rows in batch])
