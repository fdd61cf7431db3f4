"""Smooth lines and shapes, and what can be made of a silhouette."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, dist, sin

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from grammar_quest.ink.layers import INK, Colour, Layer, Point, Rect, filled, merge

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


def spread(mask: Image.Image, by: float) -> Image.Image:
    """The shape grown on every side. A blur and a threshold are far quicker than a true dilation."""
    return mask.filter(ImageFilter.BoxBlur(by)).point(lambda level: min(255, 6 * level))


def outlined(layer: Layer, colour: Colour = INK, width: float = LINE) -> Layer:
    roomy = layer.cropped(layer.rect.grown(width + 1))
    return merge([roomy.showing(filled(spread(roomy.alpha, width), colour)), layer])


def cut(layer: Layer, hole: Image.Image) -> Layer:
    """Without the hole, and with an ink line along the new edge."""
    edged = Image.composite(Image.new("RGBA", hole.size, INK), layer.image, spread(hole, LINE))
    return layer.showing(edged).with_alpha(ImageChops.subtract(layer.alpha, hole))


def clipped(layer: Layer, mask: Image.Image) -> Layer:
    return layer.with_alpha(ImageChops.multiply(layer.alpha, mask))


def ghost(layer: Layer) -> Layer:
    """The dashed outline of something that isn't there."""
    roomy = layer.cropped(layer.rect.grown(LINE + 1))
    shape, size = roomy.alpha, roomy.image.size
    squares = Image.new("L", (size[0] // 13 + 1, size[1] // 13 + 1))
    squares.putdata([255 * ((x + y) % 2) for y in range(squares.height) for x in range(squares.width)])
    dashes = squares.resize(size, Image.Resampling.NEAREST)
    line = ImageChops.multiply(ImageChops.subtract(spread(shape, LINE), shape), dashes)
    inside = roomy.showing(filled(shape.point(lambda level: level // 3), (255, 255, 255)))
    return merge([inside, roomy.showing(filled(line, INK))])


def toned(layer: Layer, dark: Colour, middle: Colour, light: Colour, midpoint: int = 110) -> Layer:
    """In three colours only. The art's outlines stay dark, so its drawing can still be read."""
    tones = ImageOps.colorize(layer.image.convert("L"), dark, light, middle, 35, 250, midpoint)
    tones.putalpha(layer.alpha)
    return layer.showing(tones)


def blend(before: Layer, after: Layer, amount: float) -> Layer:
    return before.showing(Image.blend(before.image, after.image, amount))
