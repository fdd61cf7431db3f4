"""Directions that change what a figure is made of: word choice and verb form."""

from math import cos, sin, tau

from PIL import Image

from grammar_quest.ink.cel import Cel
from grammar_quest.ink.doodle import doodle
from grammar_quest.ink.effects import Effect, is_strong
from grammar_quest.ink.filters import clipped, toned
from grammar_quest.ink.layers import INK, Colour, Point
from grammar_quest.ink.pen import Pen


def turn_to_cheese(cel: Cel, effect: Effect) -> None:
    strong = is_strong(effect)
    cel.body = toned(cel.body, (110, 58, 10), (255, 196, 36), (255, 236, 130), midpoint=75)
    size = min(0.13 * min(cel.bounds.width, cel.bounds.height), 0.2 * cel.unit) * (1.25 if strong else 1)
    size *= 2 if cel.is_background else 1
    rims, hollows = Pen(cel.body.rect), Pen(cel.body.rect)
    for x, y in cel.spots(24 if strong else 14, apart=2.6 * size):
        radius = size * cel.random.uniform(0.55, 1.1)
        rims.oval((x, y), radius)
        hollows.oval((x + 0.14 * radius, y + 0.18 * radius), 0.76 * radius)
    _stain(cel, rims, (150, 84, 12))
    _stain(cel, hollows, (226, 146, 20))
    mouse = doodle("mouse", (1.05 if strong else 0.95) * cel.unit)
    cel.put_in_front(mouse.placed((cel.edge(0.92, 1)[0], cel.bounds.bottom + 4), (0.1, 1)))
    if strong:
        cel.put_in_front(mouse.mirrored().placed((cel.edge(0.92, -1)[0], cel.bounds.bottom + 4), (0.9, 1)))
        cel.put_in_front(doodle("whiff", 0.9 * cel.unit).placed(cel.edge(0.2, -1), (0.8, 0.8)))


def turn_to_stone(cel: Cel, effect: Effect) -> None:
    """From the feet up. When it is mild, the stone hasn't reached the head yet."""
    strong, body = is_strong(effect), cel.body
    stone = toned(body, (48, 50, 58), (150, 154, 160), (214, 216, 216), midpoint=95)
    if not strong:
        level = max(cel.face.y + cel.face.radius, body.rect.at(0, 0.25)[1])
        level = min(level, body.rect.at(0, 0.4)[1])
        teeth = [
            (body.rect.at(step / 12, 0)[0], level + (-1) ** step * 0.08 * cel.unit) for step in range(13)
        ]
        risen = Pen(body.rect).polygon([*teeth, body.rect.at(1, 1), body.rect.at(0, 1)])
        stone = body.showing(Image.composite(stone.image, body.image, risen.mask))
    cel.body = stone
    cracks = Pen(body.rect)
    for start in cel.spots(8 if strong else 4, apart=0.6 * cel.unit):
        cracks.line(_crack(cel, start), 3.5)
    _stain(cel, cracks, INK)
    if not cel.is_background:
        plinth = doodle("plinth", 200).scaled(1.1 * cel.bounds.width / 200, cel.unit / 125)
        cel.put_behind(plinth.placed(cel.bounds.at(0.5, 1), (0.5, 0.18)))
    x, y = cel.crown
    if strong:
        cel.wear(doodle("dropping", 0.42 * cel.unit).placed((x + 0.1 * cel.unit, y), (0.5, 0)))
    pigeon = doodle("pigeon", 0.95 * cel.unit)
    cel.put_in_front(pigeon.placed((x, y + 5), (0.5, 1)))
    if strong:
        cel.put_in_front(pigeon.mirrored().placed((cel.edge(0.95, -1)[0], cel.bounds.bottom), (0.8, 1)))


def _crack(cel: Cel, start: Point) -> list[Point]:
    heading, points = cel.random.uniform(0, tau), [start]
    for step in range(4):
        x, y = points[-1]
        turned = heading + (-1) ** step * cel.random.uniform(0.4, 0.9)
        points.append((x + 0.16 * cel.unit * cos(turned), y + 0.16 * cel.unit * sin(turned)))
    return points


def _stain(cel: Cel, pen: Pen, colour: Colour) -> None:
    cel.wear(clipped(pen.layer(colour), cel.body.alpha))
