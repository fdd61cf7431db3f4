"""Sets chains of groups along one row, as near to where they would like to be as there is room for."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import fmean

from grammar_quest.comic.staging.pieces import Area, Group

APART = 24
_STEPS = 24


@dataclass(frozen=True)
class Block:
    """A chain, with its groups already side by side."""

    group: Group
    wanted_x: float | None = None
    written: Area | None = None
    """Its author's box, if it is alone and may overlap its neighbours as it did there."""

    @property
    def width(self) -> float:
        return self.group.bounds.width


def set_in_row(blocks: Sequence[Block], frame: Area, floor: float, most_zoom: float = 1) -> list[Group]:
    """Each keeps its height above `floor`. All shrink alike until they fit the frame."""
    if not blocks:
        return []
    ordered = _in_order(blocks, frame)
    gaps = [_gap(left, right) for (left, _), (right, _) in pairwise(ordered)]
    tallest = floor - min(block.group.bounds.top for block in blocks)
    needed = sum(block.width for block in blocks) + sum(gaps)
    zoom = min(most_zoom, frame.width / needed, (floor - frame.top) / max(tallest, 1))
    steps = [
        zoom * ((left.width + right.width) / 2 + gap)
        for ((left, _), (right, _)), gap in zip(pairwise(ordered), gaps, strict=True)
    ]
    offsets = list(accumulate(steps, initial=0.0))
    least = frame.left + zoom * ordered[0][0].width / 2
    most = frame.right - zoom * ordered[-1][0].width / 2 - offsets[-1]
    starts = _never_decreasing(
        [wanted - offset for (_, wanted), offset in zip(ordered, offsets, strict=True)]
    )
    return [
        block.group.put(
            complex(block.group.bounds.foot.real, floor),
            complex(max(least, min(start, most)) + offset, floor),
            zoom,
        )
        for (block, _), start, offset in zip(ordered, starts, offsets, strict=True)
    ]


def clearest_x(area: Area, frame: Area, taken: Sequence[Area], near: float) -> float:
    """The middle for an area, at its own height, where it covers least and is nearest to `near`."""
    room = max(0, frame.width - area.width)

    def cost(left: float) -> float:
        moved = Area(left, area.top, area.width, area.height)
        return sum(map(moved.overlap, taken)) + 12 * abs(moved.foot.real - near)

    return min((frame.left + room * step / _STEPS for step in range(_STEPS + 1)), key=cost) + area.width / 2


def _in_order(blocks: Sequence[Block], frame: Area) -> list[tuple[Block, float]]:
    """With the middle that each wants. Newcomers take the gaps or, on an empty stage, spread evenly."""
    if all(block.wanted_x is None for block in blocks):
        return [(block, frame.at((n + 1) / (len(blocks) + 1), 0).real) for n, block in enumerate(blocks)]
    placed = [(block, block.wanted_x) for block in blocks if block.wanted_x is not None]
    for block in blocks:
        if block.wanted_x is None:
            taken = [Area(x - other.width / 2, 0, other.width, 100) for other, x in placed]
            placed.append((block, clearest_x(Area(0, 0, block.width, 100), frame, taken, frame.foot.real)))
    return sorted(placed, key=lambda pair: pair[1])


def _gap(left: Block, right: Block) -> float:
    if left.written and right.written:
        return min(APART, right.written.left - left.written.right)
    return APART / 2


def _never_decreasing(wanted: Sequence[float]) -> list[float]:
    """The nearest such sequence: neighbours that would cross share their mean."""
    pools: list[list[float]] = []
    for value in wanted:
        pools.append([value])
        while len(pools) > 1 and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    return [fmean(pool) for pool in pools for _ in pool]
