"""What a fault is."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from training.draft import Draft, Slot

Spoil = Callable[[Draft, Slot, Random], None]


@dataclass(frozen=True)
class Fault:
    rate: float
    """How often an average learner makes it, of the words at which it is tried."""
    tags: tuple[str, ...]
    """The Penn tags of those words. None at all stands for every word."""
    spoil: Spoil


def fault(rate: float, *tags: str) -> Callable[[Spoil], Fault]:
    return lambda spoil: Fault(rate, tags, spoil)


def words(text: str) -> set[str]:
    return set(text.split())
