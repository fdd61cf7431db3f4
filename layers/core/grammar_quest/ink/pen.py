"""Smooth lines and shapes."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, dist, sin

from PIL import Image, ImageDraw

from grammar_quest.ink.layers import Colour, Layer, Point, Rect, filled

LINE = 4
"""The width of the art's outlines."""


class Pen:
    """Draws a mask. Pillow doesn't smooth edges, so it draws at twice the size."""

    def __init__(self, rect: Rect) -> None:
        self._rect = rect
        self._sheet = Image.new("L", (2 * rect.width, 2 * rect.height))
        self._draw = ImageDraw.Draw(self._sheet)

    def oval(self, centre: Point, across: float, down: float | None = None) -> "Pen":
        x, y = centre
        down = across if down is None else down
        self._draw.ellipse(self._doubled([(x - across, y - down), (x + across, y + down)]), fill=255)
        return self

    def polygon(self, points: Sequence[Point]) -> "Pen":
        self._draw.polygon(self._doubled(points), fill=255)
        return self

    def line(self, points: Sequence[Point], width: float = LINE) -> "Pen":
        self._draw.line(self._doubled(points), fill=255, width=round(2 * width))
        for point in points:
            self.oval(point, width / 2 - 0.25)
        return self

    def arrowhead(self, origin: Point, tip: Point, size: float) -> "Pen":
        heading = atan2(tip[1] - origin[1], tip[0] - origin[0])
        barbs = [
            (tip[0] - size * cos(heading + by), tip[1] - size * sin(heading + by)) for by in (-0.55, 0.55)
        ]
        return self.polygon([tip, *barbs])

    @property
    def mask(self) -> Image.Image:
        return self._sheet.reduce(2)

    def layer(self, colour: Colour) -> Layer:
        return Layer(filled(self.mask, colour), self._rect.left, self._rect.top)

    def _doubled(self, points: Sequence[Point]) -> list[Point]:
        return [(2 * (x - self._rect.left), 2 * (y - self._rect.top)) for x, y in points]


def around(points: Sequence[Point], margin: float) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys))).grown(margin)


def arc(start: Point, end: Point, rise: float, steps: int = 16) -> list[Point]:
    """The path of something thrown."""
    return [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t - 4 * rise * t * (1 - t))
        for t in (step / steps for step in range(steps + 1))
    ]


def trail(start: Point, end: Point, rise: float) -> Pen:
    """A dashed arrow."""
    path = arc(start, end, rise, steps=2 * max(2, round((dist(start, end) + abs(rise)) / 44)))
    pen = Pen(around(path, 32))
    for dash in list(pairwise(path))[::2]:
        pen.line(dash, 8)
    return pen.arrowhead(path[-2], end, 30)
