"""Directions in which the ink won't stay put: spelling, punctuation and run-on."""

from math import dist, pi, sin

import numpy as np
from PIL import ImageChops

from grammar_quest.ink.cel import Cel
from grammar_quest.ink.doodle import doodle
from grammar_quest.ink.effects import Effect, is_strong
from grammar_quest.ink.filters import chequers, leaning, outlined, spread, toned, warped
from grammar_quest.ink.layers import INK, RED, WHITE, YELLOW, Colour, Layer, Point, Rect, filled, merge
from grammar_quest.ink.lettering import shout
from grammar_quest.ink.pen import LINE, Pen, arc, around

WET_INK: Colour = (88, 52, 168)
WATER: Colour = (84, 196, 255)


def run_and_warp(cel: Cel, effect: Effect) -> None:
    """It wobbles and drips, and its letters lie in the puddle."""
    strong, bounds = is_strong(effect), cel.bounds
    sway = min(0.07 * bounds.width, 0.13 * cel.unit) * (1.6 if strong else 1)
    wavelength = min(max(0.4 * bounds.height, 40), 150)
    roomy = cel.body if cel.is_background else cel.body.cropped(cel.body.rect.grown(sway))
    cel.body = warped(roomy, lambda y: sway * sin(2 * pi * y / wavelength))

    width = min(0.15 * cel.unit, 0.12 * bounds.width)
    for x, y in cel.spots(7 if strong else 4, apart=0.55 * min(cel.unit, bounds.width)):
        length = cel.unit * cel.random.uniform(0.5, 1.0 if strong else 0.75)
        drip = doodle("drip", 3 * width).scaled(1, min(length, bounds.height / 2) / (4.5 * width))
        cel.wear(drip.placed((x, min(y, bounds.bottom - drip.rect.height)), (0.5, 0)))

    reach = max(bounds.width, 1.4 * cel.unit) * (0.72 if strong else 0.55)
    cel.put_behind(_puddle(cel, bounds.at(0.5, 1), reach, WET_INK))
    spilt = [("b", -0.8, 25, YELLOW), ("a", 0.75, -20, RED), ("c", 0.3, 160, WATER), ("z", -0.3, -30, WHITE)]
    for letter, across, turn, colour in spilt[: 4 if strong else 3]:
        at = bounds.at(0.5, 1)[0] + across * reach, bounds.bottom + 0.05 * cel.unit
        cel.put_in_front(shout(letter, 0.55 * cel.unit, colour).turned(turn).placed(at))


def leak(cel: Cel, effect: Effect) -> None:
    """Its outline has gaps. It seeps and squirts, and the jets carry off the lost commas."""
    strong = is_strong(effect)
    holes = [(0.62, 1, ","), (0.3, -1, "!"), (0.22, 1, ";"), (0.66, -1, ".")][: 4 if strong else 2]
    starts = [cel.edge(down, side) for down, side, _ in holes]
    if not cel.is_background:
        cel.body = _seeping(cel.body, cel.unit * (0.14 if strong else 0.09))
    for start, (down, side, mark) in zip(starts, holes, strict=True):
        end = start[0] + side * cel.unit * (1.35 - down), min(cel.bounds.bottom, start[1] + 1.3 * cel.unit)
        path = arc((start[0] - side * 6, start[1]), end, 0.5 * cel.unit)
        cel.put_in_front(_jet(path, 0.16 * cel.unit))
        cel.put_behind(_puddle(cel, (end[0], cel.bounds.bottom), 0.45 * cel.unit, WATER))
        cel.put_in_front(shout(mark, 0.95 * cel.unit, RED).turned(-20 * side).placed(path[8], (0.5, 1.1)))
    plaster = doodle("plaster", min(0.6 * cel.unit, 0.6 * cel.bounds.width))
    for spot in cel.spots(2 if strong else 1, apart=0.8 * cel.unit):
        cel.wear(plaster.placed(spot))


def smear(cel: Cel, effect: Effect) -> None:
    """It skids towards its neighbour, and its colours are dragged all the way there."""
    middle = cel.bounds.at(0.5, 0.5)
    nearest = min(cel.others.values(), key=lambda point: dist(point, middle), default=None)
    target = cel.others.get(effect.target or "") or nearest or cel.view.at(0.5, 0.6)
    side = 1 if target[0] >= middle[0] else -1
    length = max(abs(target[0] - middle[0]), cel.bounds.width / 2 + cel.unit)
    strong = is_strong(effect)
    end = middle[0] + side * length, target[1]
    cel.body = leaning(cel.body, side * (0.3 if strong else 0.16), cel.bounds.bottom)
    cel.put_behind(_streaks(cel, end, side, strong))
    if cel.others:
        splat = toned(doodle("splat", (1.1 if strong else 0.8) * cel.unit), INK, cel.colour_at(middle), WHITE)
        cel.put_behind(splat.placed(end))
    peel = doodle("banana", 0.9 * cel.unit)
    cel.put_in_front(
        peel.placed((middle[0] - side * 0.25 * cel.bounds.width, cel.bounds.bottom), (0.5 + side / 2, 0.8))
    )


def _streaks(cel: Cel, end: Point, side: int, strong: bool) -> Layer:
    """Strokes of the body's colours that leave by one side of it, and thin and gather towards `end`."""
    bounds = cel.bounds
    count = max(4, min(bounds.height // 26, 12))
    thickness = bounds.height / count * (0.7 if strong else 0.42)
    along = np.linspace(0, 1, 20)
    strokes = []
    for index in range(count):
        edge, y = cel.edge((index + 0.5) / count, side)
        x = edge - side * min(0.2 * bounds.width, 30)
        fall = end[1] - y + 0.5 * (y - bounds.at(0, 0.5)[1])
        xs = x + along * (end[0] - x) * cel.random.uniform(0.85, 1.05)
        ys = y + fall * along**2 * (3 - 2 * along) + 0.06 * cel.unit * np.sin(9 * along + index / 2)
        half = thickness * (1 - 0.8 * along)
        shape = [*zip(xs, ys - half, strict=True), *zip(xs[::-1], (ys + half)[::-1], strict=True)]
        pen = Pen(around(shape, thickness)).polygon(shape).oval((x, ys[0]), thickness)
        strokes.append(pen.oval((xs[-1], ys[-1]), thickness / 2).layer(cel.colour_at((x, y))))
    return merge(strokes)


def _seeping(body: Layer, reach: float) -> Layer:
    roomy = body.cropped(body.rect.grown(2 * reach))
    wash = roomy.showing(filled(spread(roomy.alpha, reach), WATER)).faded(0.6)
    gaps = ImageChops.multiply(chequers(roomy.image.size), spread(ImageChops.invert(roomy.alpha), 1.5 * LINE))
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
