"""Signs around a figure that say what happened to it: where it came from, and that it shrank or fell."""

from collections.abc import Iterator
from math import dist

from grammar_quest.ink.doodle import doodle
from grammar_quest.ink.effects import OMISSION, find
from grammar_quest.ink.filters import outlined
from grammar_quest.ink.layers import INK, RED, WHITE, YELLOW, Layer, Point, Rect
from grammar_quest.ink.layout import Placement, zoom
from grammar_quest.ink.lettering import badge
from grammar_quest.ink.pen import Pen, around, trail
from grammar_quest.ink.places import PLACES, SUNK, Placing, Spot
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, WIDTH
from grammar_quest.language.mistakes import MistakeType

PANEL = Rect(0, 0, WIDTH, HEIGHT)


def behind(placement: Placement) -> Iterator[Layer]:
    spot = placement.spot
    start, (_, end) = (placement.home.x, placement.home.bottom - 10), _arrival(placement)
    if placement.place and dist(start, (spot.x, spot.bottom)) > 130 and dist(start, end) > 90:
        yield outlined(trail(start, end, 0.3 * abs(start[0] - end[0])).layer(RED), WHITE, 3)
    if placement.place is Placing.ABOVE:
        tied = spot.x + 0.3 * spot.width, spot.top + 0.25 * spot.height
        yield doodle("balloons", 150).placed(tied, (0.3, 1)).within(PANEL)
    if placement.place is Placing.INSIDE:
        centre, radii = (spot.x, spot.bottom - SUNK * spot.height), hole_radii(spot)
        yield outlined(Pen(around([centre], radii[0] + 2)).oval(centre, *radii).layer(INK), WHITE, 3)
    if placement.figure.z != BACKGROUND_Z and zoom(placement.figure) < 1:
        yield from _shrinking(spot)
    if placement.place is Placing.AGAINST:
        side = -1 if spot.tilt > 0 else 1
        yield doodle("bang", 190).placed((spot.x + side * 0.45 * spot.width, spot.top + 0.25 * spot.height))


def in_front(placement: Placement) -> Iterator[Layer]:
    spot, figure = placement.spot, placement.figure
    if zoom(figure) > 1:
        yield from _swelling(spot)
    if figure.label:
        yield badge(figure.label, 54).turned(-6).placed((spot.x, spot.top), (0.5, 0.7))
    if figure.fallen:
        yield doodle("stars", 130).placed((spot.x, spot.top), (0.5, 0.9))
    if find(figure.signature, OMISSION):
        yield doodle("snore", 70).placed((spot.x + 0.25 * spot.width, spot.top + 15), (0, 1))
    if effect := find(figure.signature, MistakeType.PREPOSITION):
        # Pictures are shared, so they show a preposition only from our own list.
        word = (effect.direction or "").lower()
        side, (x, y) = _arrival(placement)
        yield badge(word if word in PLACES else "?", 46).turned(6).placed((x, y - 30), (0.5 - side * 0.45, 1))


def hole_radii(spot: Spot) -> tuple[float, float]:
    return 0.56 * spot.width, 0.12 * spot.width


def _arrival(placement: Placement) -> tuple[int, Point]:
    """The side from which the figure came, and a point on that side of it."""
    home, spot = placement.home, placement.spot
    from_left = home.x < spot.x if abs(home.x - spot.x) > 30 else spot.x > WIDTH / 2
    side = -1 if from_left else 1
    return side, (spot.x + side * (0.5 * spot.width + 6), spot.top + 0.45 * spot.height)


def _swelling(spot: Spot) -> Iterator[Layer]:
    for across in (-1, 1):
        for down in (-1, 1):
            x, y = spot.x + across * 0.45 * spot.width, spot.top + (0.5 + down * 0.42) * spot.height
            yield _arrow((x + across * 8, y + down * 6), (x + across * 52, y + down * 42))
    yield doodle("pump", 110).placed((spot.x - 0.2 * spot.width, spot.bottom), (1, 1))


def _shrinking(spot: Spot) -> Iterator[Layer]:
    """All of it fits under a magnifying glass."""
    radius, y = 0.55 * max(spot.width, spot.height) + 14, spot.top + spot.height / 2
    yield doodle("magnifier", 3.1 * radius).placed((spot.x, y), (0.37, 0.63))
    for side in (-1, 1):
        yield _arrow((spot.x + side * (radius + 75), y), (spot.x + side * (radius + 15), y))


def _arrow(tail: Point, tip: Point) -> Layer:
    middle = (tail[0] + tip[0]) / 2, (tail[1] + tip[1]) / 2
    return outlined(
        Pen(around([tail, tip], 20)).line([tail, middle], 13).arrowhead(tail, tip, 36).layer(YELLOW)
    )
