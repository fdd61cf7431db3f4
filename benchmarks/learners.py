"""Placement and Today, tried on simulated learners: `python -m benchmarks.learners [LEARNERS] [FIRST_SEED]`.

A learner has or lacks each point. They have met the course roughly in its order, up to some place in it, with
gaps behind and lucky finds ahead, and some points are harder for everyone. Each slips and guesses at rates of
their own. Placement's model knows none of this. Its constants were chosen on seeds below 10,000.
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass

from grammar_quest.classroom.mastery import DAY, Mastery
from grammar_quest.classroom.records import Record
from grammar_quest.course import placement, today
from grammar_quest.language.points import points

REPORTED_SEED = 100_000
DAYS = 10
LEARNS = 0.15
"""The chance that a panel teaches a point that was lacking."""


@dataclass
class Learner:
    has: set[str]
    slip: float
    guess: float
    dice: random.Random

    @classmethod
    def drawn(cls, seed: int) -> "Learner":
        """The seeds take the four levels in turn."""
        dice = random.Random(seed)
        while True:
            reached, unevenness = dice.uniform(-4, len(points()) + 6), dice.uniform(3, 8)
            has = {
                point
                for place, point in enumerate(points())
                if place + random.Random(point).uniform(-4, 4) + dice.gauss(0, unevenness) < reached
                and dice.random() > 0.05
            }
            learner = cls(has, slip=dice.uniform(0.05, 0.2), guess=dice.uniform(0.02, 0.2), dice=dice)
            if learner.level == placement.LEVELS[seed % len(placement.LEVELS)]:
                return learner

    @property
    def level(self) -> str:
        """The first of which they have fewer than two points in three."""
        for level in placement.LEVELS:
            had = [point.id in self.has for point in points().values() if point.level == level]
            if 3 * sum(had) < 2 * len(had):
                return level
        return placement.LEVELS[-1]

    def passes(self, point: str) -> bool:
        return self.dice.random() < (1 - self.slip if point in self.has else self.guess)


def placed(learner: Learner, seed: int) -> list[tuple[str, bool]]:
    tries: list[tuple[str, bool]] = []
    while point := placement.next_point(tries, seed):
        tries.append((point, learner.passes(point)))
    return tries


def studied(learner: Learner, tries: placement.Tries) -> Counter[str]:
    """Ten days of Today after a placement. Counts panels, and those on a point lacking that morning.

    A day doesn't count once nothing is lacking up to the learner's level.
    """
    level, counts = placement.level(tries), Counter[str]()
    known = {point: Mastery().after(passed, 0) for point, passed in tries}
    for now in range(DAY, (DAYS + 1) * DAY, DAY):
        record = Record(points={point: each.record() for point, each in known.items()})
        in_reach = {point.id for point in points().values() if point.level <= learner.level}
        if not (lacking := in_reach - learner.has):
            break
        counts["by chance"] += round(today.PANELS * len(lacking) / len(in_reach))
        panels = today.plan(record, level, now).panels
        counts.update(panels=len(panels), lacking=sum(point not in learner.has for point in panels))
        for point in panels:
            known[point] = known.get(point, Mastery()).after(learner.passes(point), now)
            if learner.dice.random() < LEARNS:
                learner.has.add(point)
    return counts


def measure(learners: int, first_seed: int = REPORTED_SEED) -> dict[str, float]:
    misses, panels, study, beginners = Counter[int](), 0, Counter[str](), Counter[str]()
    for seed in range(first_seed, first_seed + learners):
        learner = Learner.drawn(seed)
        tries = placed(learner, seed)
        found = placement.level(tries)
        misses[abs(placement.LEVELS.index(found) - placement.LEVELS.index(learner.level))] += 1
        panels += len(tries)
        (beginners if learner.level <= "A2" else study).update(studied(learner, tries))
    everyone = study + beginners
    return {
        "placed exactly": misses[0] / learners,
        "off by two or more": (misses[2] + misses[3]) / learners,
        "panels in a placement": panels / learners,
        "Today's panels on lacking points": everyone["lacking"] / everyone["panels"],
        "the same, if picked by chance up to their level": everyone["by chance"] / everyone["panels"],
        "Today's panels on lacking points, A1 and A2": beginners["lacking"] / beginners["panels"],
        "Today's panels on lacking points, B1 and B2": study["lacking"] / study["panels"],
    }


if __name__ == "__main__":
    for name, figure in measure(*map(int, sys.argv[1:] or ["4000"])).items():
        print(f"{name}: {figure:.3f}")
