"""Today: about five minutes of what is weak or due, and then the next new point."""

from collections.abc import Sequence
from itertools import cycle, islice

from grammar_quest.classroom.mastery import PointRecord, Standing
from grammar_quest.classroom.records import Record
from grammar_quest.common.values import Value
from grammar_quest.language.points import points

PANELS = 6
NEW_PANELS = 2
"""The fewest that a new point gets."""
MOST_FOR_A_WEAK_POINT = 4
TRIES_TO_MEET = 2
"""A point with fewer has only been touched, in placement or in passing, and is still to be taught."""


class Plan(Value):
    review: tuple[str, ...]
    new: str | None
    panels: tuple[str, ...]
    """Each panel's point."""


def plan(record: Record, level: str | None, now: float) -> Plan:
    """`level` is the one to study, and None for a learner who has not been placed."""
    level = level or "A1"
    known = {point: record.points.get(point, PointRecord()) for point in points()}
    weak, due = _weak(known, level), _due(known, level, now)
    new = _next_new({point: each for point, each in known.items() if point not in weak}, level)
    room = PANELS - NEW_PANELS if new else PANELS
    # The weakest gets most. Unless several are weak, a panel is left for what is due.
    for_weak = min(room - bool(due and len(weak) == 1), MOST_FOR_A_WEAK_POINT * len(weak))
    review = [*_in_turn(weak[: room - 1], for_weak), *due][:room]
    if new is None:
        soonest = sorted((p for p in known if p not in review), key=lambda point: known[point].due or now)
        review += soonest[: PANELS - len(review)]
    panels = (*review, *_in_turn([new] if new else [], PANELS - len(review)))
    return Plan(review=tuple(dict.fromkeys(review)), new=new, panels=panels)


def _weak(known: dict[str, PointRecord], level: str) -> list[str]:
    """The weakest first. Failing above one's level in placement is no weakness."""
    weak = (
        point
        for point, each in known.items()
        if each.standing is Standing.WEAK and (points()[point].level <= level or each.tries >= TRIES_TO_MEET)
    )
    return sorted(weak, key=lambda point: (known[point].right + 1) / (known[point].tries + 2))


def _due(known: dict[str, PointRecord], level: str, now: float) -> list[str]:
    """The most overdue first. What is below one's level and has never gone wrong needs no review."""
    due = (
        point
        for point, each in known.items()
        if each.is_due(now)
        and each.standing is not Standing.WEAK
        and each.tries >= TRIES_TO_MEET
        and (each.wrong or points()[point].level >= level)
    )
    return sorted(due, key=lambda point: known[point].due or 0)


def _next_new(known: dict[str, PointRecord], level: str) -> str | None:
    """From the learner's level on, and when those are done, the hardest that was skipped."""
    unmet = [point for point, each in known.items() if each.tries < TRIES_TO_MEET]
    return next((point for point in unmet if points()[point].level >= level), unmet[-1] if unmet else None)


def _in_turn(chosen: Sequence[str], panels: int) -> list[str]:
    return list(islice(cycle(chosen), panels))
