"""Turns the evidence for a draft into chances, by the weights that `python -m training.effects` fits."""

import csv
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path

from grammar_quest.spells.embedded.drafts import Kind

WEIGHTS = Path(__file__).with_name("weights.csv")


class Claim(StrEnum):
    BELONGS = "belongs"
    """The draft is about this cast, and true of it."""
    TELLS = "tells"
    """If it belongs, it also tells of a target, a purpose or a result."""


def chance(claim: Claim, kind: Kind, evidence: Iterable[str]) -> float:
    weight_of = weights()[claim, kind]
    return 1 / (1 + math.exp(-math.fsum(weight_of.get(name, 0) for name in evidence)))


@cache
def weights() -> Mapping[tuple[Claim, Kind], Mapping[str, float]]:
    table: dict[tuple[Claim, Kind], dict[str, float]] = defaultdict(dict)
    for row in csv.DictReader(WEIGHTS.read_text("utf-8").splitlines()):
        for kind in Kind:
            table[Claim(row["claim"]), kind][row["evidence"]] = float(row[kind])
    return table
