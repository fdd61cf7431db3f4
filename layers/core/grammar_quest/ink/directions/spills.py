"""Directions in which the ink won't stay put: spelling, punctuation and run-on."""

from collections.abc import Callable
from math import dist, pi, sin

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from grammar_quest.ink.cel import Cel
from grammar_quest.ink.doodle import doodle
from grammar_quest.ink.effects import Effect
from grammar_quest.ink.layers import INK, RED, WHITE, YELLOW, Colour, Layer, Point, Rect, merge
from grammar_quest.ink.lettering import shout
from grammar_quest.ink.pen import Pen, arc, around, outlined
from grammar_quest.ink.reading import is_strong

WET_INK: Colour = (88, 52, 168)
WATER: Colour = (84, 196, 255)


def run_and_warp(cel: Cel, effect: Effect) -> None:
    """It wobbles and drips, and its letters lie in the puddle."""
    strong, bounds = is_strong(effect), cel.bounds
    sway = min(0.07 * bounds.width, 0.13 * cel.unit) * (1.6 if strong else 1)
    wavelength = min(max(0.4 * bounds.height, 40), 150)
    roomy = cel.body if cel.is_background else cel.body.cropped(cel.body.rect.grown(sway))
    cel.body = warped(roomy, lambda y: sway * sin(2 * pi * y / wavelength))

    width = min(0.11 * cel.unit, 0.13 * bounds.width)
    drips = Pen(cel.body.rect.grown(cel.unit / 2))
    for x, y in cel.spots(9 if strong else 5, apart=0.42 * min(cel.unit, bounds.width)):
        end = min(y + cel.unit * cel.random.uniform(0.4, 1.1 if strong else 0.7), bounds.bottom + 5)
        drips.oval((x, y), 1.3 * width, 0.7 * width).line([(x, y), (x, end)], width).oval(
            (x, end), 0.85 * width
        )
        drips.line([(x - width, y), (x - width, (2 * y + end) / 3)], 0.7 * width)
    cel.wear(outlined(drips.layer(WET_INK).trimmed(), INK, 1.5))

    reach = max(bounds.width, 1.4 * cel.unit) * (0.72 if strong else 0.55)
    cel.put_behind(_puddle(cel, bounds.at(0.5, 1), reach, WET_INK))
    spilt = [("b", -0.8, 25, YELLOW), ("a", 0.75, -20, RED), ("c", 0.3, 160, WATER), ("z", -0.3, -30, WHITE)]
    for letter, across, turn, colour in spilt[: 4 if strong else 3]:
        at = bounds.at(0.5, 1)[0] + across * reach, bounds.bottom + 0.05 * cel.unit
        cel.put_in_front(shout(letter, 0.55 * cel.unit, colour).turned(turn).placed(at))


def leak(cel: Cel, effect: Effect) -> None:
    """Its outline has gaps. Its colours seep out, and jets carry off the lost commas."""
    strong = is_strong(effect)
    holes = [(0.3, 1, ","), (0.5, -1, "."), (0.68, 1, "!"), (0.2, -1, ";")][: 4 if strong else 2]
    starts = [cel.edge(down, side) for down, side, _ in holes]
    if not cel.is_background:
        cel.body = _seeping(cel.body, cel.unit * (0.13 if strong else 0.08))
    for start, (down, side, mark) in zip(starts, holes, strict=True):
        end = start[0] + side * cel.unit * (1.35 - down), min(cel.bounds.bottom, start[1] + 1.3 * cel.unit)
        path = arc((start[0] - side * 6, start[1]), end, 0.5 * cel.unit)
        cel.put_in_front(_jet(path, 0.16 * cel.unit))
        cel.put_behind(_puddle(cel, (end[0], cel.bounds.bottom), 0.45 * cel.unit, WATER))
        cel.put_in_front(shout(mark, 0.8 * cel.unit, RED).turned(-20 * side).placed(path[8], (0.5, 1.1)))
    plaster = doodle("plaster", min(0.6 * cel.unit, 0.6 * cel.bounds.width))
    cel.wear(plaster.placed(cel.bounds.at(0.5, 0.6)))


def smear(cel: Cel, effect: Effect) -> None:
    """It skids towards its neighbour, and its colours are dragged all the way there."""
    middle = cel.bounds.at(0.5, 0.5)
    nearest = min(cel.others.values(), key=lambda point: dist(point, middle), default=None)
    target = cel.others.get(effect.target or "") or nearest or cel.view.at(0.5, 0.6)
    side = 1 if target[0] >= middle[0] else -1
    length = max(abs(target[0] - middle[0]), cel.bounds.width / 2 + cel.unit)
    strong, body = is_strong(effect), cel.body

    streaks = _streaks(cel, round(min(length, cel.view.width)), round(target[1] - middle[1]), strong)
    streaks = streaks if side > 0 else streaks.mirrored()
    cel.put_behind(streaks.placed((middle[0], streaks.top), (0.5 - side / 2, 0)))
    lean = side * (0.3 if strong else 0.16)
    roomy = body.cropped(body.rect.grown(abs(lean) * body.rect.height))
    foot = cel.bounds.bottom - roomy.top
    cel.body = warped(roomy, lambda y: lean * (foot - y)).trimmed()
    peel = doodle("banana", 0.9 * cel.unit)
    cel.put_in_front(
        peel.placed((middle[0] - side * 0.25 * cel.bounds.width, cel.bounds.bottom), (0.5 + side / 2, 0.8))
    )


def warped(layer: Layer, shift: Callable[[float], float]) -> Layer:
    """With each row moved to the right by `shift` of its y."""
    width, height = layer.image.size
    mesh = []
    for top in range(0, height, 6):
        bottom = min(top + 6, height)
        upper, lower = shift(top), shift(bottom)
        source = (-upper, top, -lower, bottom, width - lower, bottom, width - upper, top)
        mesh.append(((0, top, width, bottom), source))
    return layer.showing(
        layer.image.transform((width, height), Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    )


def _streaks(cel: Cel, length: int, drop: int, strong: bool) -> Layer:
    """Strokes of the body's colours that run to the right, and gather `drop` lower."""
    bounds = cel.bounds
    count = max(4, min(bounds.height // 26, 13))
    thickness = bounds.height / count * (0.95 if strong else 0.55)
    strokes = []
    for index in range(count):
        down = (index + 0.5) / count
        x, y = (cel.edge(down, -1)[0] + cel.edge(down, 1)[0]) / 2, bounds.at(0, down)[1]
        fall = drop + 0.45 * (bounds.at(0, 0.5)[1] - y)
        reach = cel.random.uniform(0.85, 1.1)
        path = [
            (length * reach * t, y + fall * t * t * (3 - 2 * t) + 0.06 * cel.unit * sin(9 * t + index / 2))
            for t in np.linspace(0, 1, 15).tolist()
        ]
        strokes.append(Pen(around(path, thickness)).line(path, thickness).layer(cel.colour_at((x, y))))
    return outlined(merge(strokes), INK, 2)


def _seeping(body: Layer, reach: float) -> Layer:
    roomy = body.cropped(body.rect.grown(2 * reach))
    small = roomy.image.convert("RGBa").reduce(4).filter(ImageFilter.GaussianBlur(reach / 4)).convert("RGBA")
    wash = roomy.showing(small.resize(roomy.image.size, Image.Resampling.BILINEAR))
    wash = wash.with_alpha(wash.alpha.point(lambda level: min(190, 5 * level)))
    stripes = np.indices(roomy.image.size[::-1]).sum(axis=0) // 14 % 2 == 0
    outline = np.asarray(roomy.image.convert("L")) < 60
    gaps = Image.fromarray(stripes & outline).convert("L")
    return merge([wash, roomy.with_alpha(ImageChops.subtract(roomy.alpha, gaps))])


def _jet(path: list[Point], width: float) -> Layer:
    pen = Pen(around(path, 3 * width))
    for step in range(len(path) - 4):
        pen.line(path[step : step + 2], width * (0.4 + step / 14))
    x, y = path[-2]
    pen.oval((x, y), 0.45 * width).oval((x - 1.2 * width, y), 0.3 * width).oval(
        (x + 1.2 * width, y - width), 0.3 * width
    )
    return outlined(pen.layer(WATER).trimmed(), INK, 2)


def _puddle(cel: Cel, centre: Point, reach: float, colour: Colour) -> Layer:
    x, y = centre
    depth = min(0.2 * reach, 0.22 * cel.unit)
    pen = Pen(Rect(*map(round, (x - 1.3 * reach, y - 2 * depth, x + 1.3 * reach, y + 2 * depth))).grown(2))
    pen.oval(centre, reach, depth)
    for across in (-0.7, 0.1, 0.75):
        pen.oval((x + across * reach, y + depth * cel.random.uniform(0.3, 0.9)), 0.35 * reach, 0.7 * depth)
    return outlined(pen.layer(colour), INK, 2.5)
