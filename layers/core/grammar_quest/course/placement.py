"""Placement: at most twelve panels, each chosen by the answers so far.

The result is the level to study: the first of which the learner has fewer than two points in three. So A2
says "has A1, and not yet A2", and B2 says "has A1 to B1". It is not a certificate of that level.
"""

import math
import random
from collections.abc import Sequence
from typing import Literal, get_args

from grammar_quest.comic.lessons import MOST_PLACEMENT_PANELS
from grammar_quest.language.points import points

CourseLevel = Literal["A1", "A2", "B1", "B2"]
Tries = Sequence[tuple[str, bool]]
"""Each panel's point, and whether the learner passed it."""

LEVELS: tuple[CourseLevel, ...] = get_args(CourseLevel)
FEWEST_PANELS = 4
SURE = 0.93
"""It stops once one level is this likely."""

_SLIP, _GUESS = 0.12, 0.1
_STEEPNESS = 2.5
"""How fast the share of points that someone has falls from one level to the next."""
_STEPS = 4
_ABILITIES = [(step + 0.5) / _STEPS for step in range(-_STEPS // 2, len(LEVELS) * _STEPS)]
"""In levels: at 1.0 a learner has just got two thirds of A1, and at 2.0 of A2."""

Belief = list[float]
"""A weight for each ability."""


def level(tries: Tries) -> CourseLevel:
    chances = _by_level(_belief(tries))
    return LEVELS[chances.index(max(chances))]


def next_point(tries: Tries, seed: int | str) -> str | None:
    """None when the placement is over. No point comes twice."""
    belief = _belief(tries)
    if len(tries) >= MOST_PLACEMENT_PANELS or (
        len(tries) >= FEWEST_PANELS and max(_by_level(belief)) >= SURE
    ):
        return None
    tried = {point for point, _ in tries}
    # It starts gently, and climbs only one level above the hardest that was passed.
    reach = max((_rank(point) + 1 for point, passed in tries if passed), default=0)
    within_reach = [point for point in points() if point not in tried and _rank(point) <= reach]
    best = min(sorted(set(map(_rank, within_reach))), key=lambda rank: _doubt_after(belief, rank))
    choices = [point for point in within_reach if _rank(point) == best]
    return random.Random(f"{seed} {len(tries)}").choice(choices)


def _rank(point: str) -> int:
    return LEVELS.index(points()[point].level)


def _belief(tries: Tries) -> Belief:
    belief = [1.0] * len(_ABILITIES)
    for point, passed in tries:
        belief = _updated(belief, _rank(point), passed)
    return belief


def _updated(belief: Belief, rank: int, passed: bool) -> Belief:
    def likelihood(ability: float) -> float:
        has_it = 1 / (1 + math.exp(_STEEPNESS * (rank + 1 - ability)) / 2)
        passes = has_it * (1 - _SLIP) + (1 - has_it) * _GUESS
        return passes if passed else 1 - passes

    return [weight * likelihood(ability) for weight, ability in zip(belief, _ABILITIES, strict=True)]


def _by_level(belief: Belief) -> list[float]:
    chances, total = [0.0] * len(LEVELS), sum(belief)
    for weight, ability in zip(belief, _ABILITIES, strict=True):
        chances[max(0, int(ability))] += weight / total
    return chances


def _doubt_after(belief: Belief, rank: int) -> float:
    """The entropy of the level that is expected to remain after a panel of that rank."""
    outcomes = (_updated(belief, rank, passed) for passed in (True, False))
    return sum(-sum(each) * sum(p * math.log(p) for p in _by_level(each)) for each in outcomes)
