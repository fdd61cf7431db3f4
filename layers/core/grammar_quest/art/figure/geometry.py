"""Points, frames and curves. A point is a complex number: x is its real part, and y grows downwards."""

from cmath import rect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import radians
from typing import NamedTuple


def turn(degrees: float) -> complex:
    """Multiplying a point by this turns it clockwise."""
    return rect(1, radians(degrees))


def written(*points: complex) -> str:
    return " ".join([f"{point.real:.1f} {point.imag:.1f}" for point in points])


class Frame(NamedTuple):
    """Where a part of the body is: its origin, and where one step along each of its axes leads."""

    origin: complex = 0
    across: complex = 1
    down: complex = 1j

    @classmethod
    def at(cls, origin: complex, direction: complex, width: float, height: float) -> "Frame":
        """Turned so that its x axis lies along `direction`. A negative scale mirrors it."""
        unit = direction / abs(direction)
        return cls(origin, unit * width, unit * 1j * height)

    def point(self, x: float, y: float) -> complex:
        return self.origin + x * self.across + y * self.down

    @property
    def transform(self) -> str:
        axes = " ".join(f"{axis.real:.3f} {axis.imag:.3f}" for axis in (self.across, self.down))
        return f"matrix({axes} {written(self.origin)})"


class Limb(NamedTuple):
    """An arm or a leg: two straight lengths, with a rounded joint."""

    start: complex
    joint: complex
    end: complex

    def point(self, along: float) -> complex:
        """`along` is 0 at the start and 1 at the end."""
        start, joint, end = self
        if along <= 0.25:
            return start + (joint - start) * 2 * along
        if along >= 0.75:
            return end + (joint - end) * 2 * (1 - along)
        return bezier(((start + joint) / 2, joint, (joint + end) / 2), 2 * along - 0.5)

    def direction(self, along: float) -> complex:
        step = self.point(along + 0.01) - self.point(along - 0.01)
        return step / abs(step)

    def between(self, first: float, last: float) -> list[complex]:
        bend = (
            along for along in (0.25, 0.32, 0.38, 0.44, 0.5, 0.56, 0.62, 0.68, 0.75) if first < along < last
        )
        return [self.point(along) for along in (first, *bend, last)]


def bezier(controls: Sequence[complex], along: float) -> complex:
    while len(controls) > 1:
        controls = [one + (other - one) * along for one, other in pairwise(controls)]
    return controls[0]


def hull(points: Iterable[complex]) -> list[complex]:
    """The corners of the smallest convex shape that holds them all."""

    def side(ordered: Iterable[complex]) -> list[complex]:
        kept: list[complex] = []
        for point in ordered:
            while len(kept) > 1 and ((kept[-1] - kept[-2]).conjugate() * (point - kept[-2])).imag <= 0:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    ordered = sorted(points, key=lambda point: (point.real, point.imag))
    return side(ordered) + side(reversed(ordered))


def box(points: Sequence[complex], margin: float = 0) -> tuple[float, float, float, float]:
    """Left, top, width and height."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top = min(xs) - margin, min(ys) - margin
    return left, top, max(xs) + margin - left, max(ys) + margin - top
