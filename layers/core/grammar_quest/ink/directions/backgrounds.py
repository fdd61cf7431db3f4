"""The directions that need room around a figure, for the one figure that has none."""

from math import sin

from PIL import Image

from grammar_quest.ink.cel import Cel
from grammar_quest.ink.directions.cuts import dwindle
from grammar_quest.ink.directions.spills import WATER, leak
from grammar_quest.ink.doodle import doodle
from grammar_quest.ink.effects import Effect, is_strong
from grammar_quest.ink.filters import outlined
from grammar_quest.ink.layers import INK, Layer, merge
from grammar_quest.ink.lettering import badge
from grammar_quest.ink.pen import Pen


def recount(cel: Cel, effect: Effect) -> None:
    if effect.direction != "more":
        dwindle(cel, is_strong(effect))
        return
    count = 3 if is_strong(effect) else 2
    tile = outlined(Layer(cel.body.cropped(cel.view).image.reduce(count)), INK)
    corners = [cel.view.at(column / count, row / count) for row in range(count) for column in range(count)]
    cel.body = merge(tile.moved(*corner) for corner in corners)
    cel.put_in_front(badge(f"×{count * count}", 0.5 * cel.unit).placed(cel.view.at(0.5, 0.12)))


def flood(cel: Cel, effect: Effect) -> None:
    level = cel.view.at(0, 0.62 if is_strong(effect) else 0.8)[1]
    waves = [(x, level + 9 * sin(x / 22)) for x in range(0, cel.view.right + 10, 10)]
    water = Pen(cel.view._replace(top=round(level) - 10))
    cel.wear(water.polygon([*waves, cel.view.at(1, 1), cel.view.at(0, 1)]).layer(WATER).faded(0.7))
    leak(cel, effect)


def smear(cel: Cel, effect: Effect) -> None:
    """A sliver of it is dragged all the way to the edge."""
    body = cel.body.cropped(cel.view)
    width, height = body.image.size
    start = round(width * (0.12 if is_strong(effect) else 0.42))
    dragged = body.image.crop((start, 0, start + 24, height)).resize(
        (width, height), Image.Resampling.BILINEAR
    )
    cel.body = merge([body, Layer(dragged, start, 0)])
    cel.put_in_front(doodle("banana", cel.unit).placed(cel.view.at(start / width, 0.93)))


def resize(cel: Cel, effect: Effect) -> None:
    body, strong = cel.body.cropped(cel.view), is_strong(effect)
    if effect.direction == "larger":
        inset = 0.27 if strong else 0.17
        middle = (*cel.view.at(inset, inset), *cel.view.at(1 - inset, 1 - inset))
        cel.body = body.showing(body.image.resize(body.image.size, Image.Resampling.BILINEAR, middle))
        cel.put_in_front(doodle("pump", cel.unit).placed(cel.view.at(0.1, 0.9)))
    else:
        cel.body = outlined(body.scaled(0.45 if strong else 0.7)).placed(cel.view.at(0.5, 0.42))
        cel.put_in_front(doodle("magnifier", 1.3 * cel.unit).placed(cel.body.rect.at(0.9, 0.1)))


def slip(cel: Cel, effect: Effect) -> None:
    """It comes loose and floats off."""
    loose = outlined(cel.body.cropped(cel.view).scaled(0.8)).turned(13 if is_strong(effect) else 6)
    cel.body = loose.placed(cel.view.at(0.5, 0.45))
    cel.put_in_front(doodle("balloons", cel.unit).placed(cel.view.at(0.9, 0.18)))
