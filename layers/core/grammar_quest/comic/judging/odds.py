"""From what the entailment model says to a verdict, by a logistic regression."""

from collections.abc import Sequence
from functools import cache
from math import log
from pathlib import Path

from grammar_quest.common.values import Value
from grammar_quest.language.models import Inference

WEIGHTS = Path(__file__).with_name("weights.json")
"""Written by `python -m training judge`."""
_LEAST_DOUBT = 0.0025
"""To be surer than this tells no more."""


class Weights(Value):
    coefficients: tuple[float, ...]
    threshold: float

    def accepts(self, evidence: Sequence[float]) -> bool:
        return sum(a * b for a, b in zip(self.coefficients, evidence, strict=True)) >= self.threshold


@cache
def fitted_weights() -> Weights:
    return Weights.model_validate_json(WEIGHTS.read_bytes())


def features(inferences: Sequence[Inference]) -> tuple[float, float]:
    """The log odds that the sentence entails one of the hypotheses, and that it contradicts them all."""
    entails, contradicts = max(i.entails for i in inferences), min(i.contradicts for i in inferences)
    return _log_odds(entails), _log_odds(contradicts)


def _log_odds(chance: float) -> float:
    bounded = min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)
    return log(bounded / (1 - bounded))
