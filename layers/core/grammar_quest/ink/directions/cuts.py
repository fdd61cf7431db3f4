"""Directions that take a figure apart: fragment, word order, agreement and number."""

from math import cos, pi, sin

import numpy as np
from PIL import Image, ImageChops, ImageOps

from grammar_quest.ink.cel import Cel
from grammar_quest.ink.doodle import doodle
from grammar_quest.ink.effects import Effect, is_strong
from grammar_quest.ink.filters import blend, clipped, cut, ghost, leaning, outlined, toned
from grammar_quest.ink.layers import INK, WHITE, Layer, Rect, merge
from grammar_quest.ink.lettering import badge
from grammar_quest.ink.pen import Pen, around


def bite(cel: Cel, effect: Effect) -> None:
    strong, bounds = is_strong(effect), cel.body.rect if cel.is_background else cel.bounds
    side = 1 if cel.view.right - bounds.right > min(1.2 * cel.unit, bounds.left - cel.view.left) else -1
    down = 0.68 if bounds.height > 1.2 * bounds.width else 0.35
    girth = bounds.width if cel.is_background else cel.edge(down, 1)[0] - cel.edge(down, -1)[0]
    radius = min(max(girth, 0.5 * bounds.width), bounds.height) * (0.52 if strong else 0.42)
    x, y = bounds.at(0.5 + side / 2, down) if cel.is_background else cel.edge(down, side)
    crumb_colour = cel.colour_at((x - side * radius / 2, y))
    jaws = Pen(cel.body.rect)
    for centre in [(x, y), *([cel.edge(0.1, -side)] if strong else [])]:
        jaws.oval(centre, 0.85 * radius)
        inward = 0 if centre[0] < bounds.at(0.5, 0)[0] else pi
        for tooth in range(-4, 5):
            heading = inward + 0.56 * tooth
            jaws.oval(
                (centre[0] + 0.8 * radius * cos(heading), centre[1] + 0.8 * radius * sin(heading)),
                0.27 * radius,
            )
        radius *= 0.6
    cel.body = cut(cel.body, jaws.mask)
    crumbs = Pen(around([(x, y)], 1.3 * cel.unit))
    for _ in range(9 if strong else 5):
        at = x + cel.unit * cel.random.uniform(-0.3, 0.5) * side, y + cel.unit * cel.random.uniform(0.4, 1.15)
        crumbs.oval(at, cel.unit * cel.random.uniform(0.03, 0.06))
    cel.put_in_front(outlined(crumbs.layer(crumb_colour).trimmed(), INK, 2))
    teeth = doodle("teeth", (1.1 if strong else 0.9) * cel.unit)
    cel.put_in_front((teeth if side > 0 else teeth.mirrored()).placed((x, y), (0.5 - 0.62 * side, 0.5)))


def rearrange(cel: Cel, effect: Effect) -> None:
    """Three slices in the wrong order, each with the number of the place that it should have."""
    strong, body = is_strong(effect), cel.body
    rect = body.rect
    upright = rect.height > 0.8 * rect.width
    start, length = (rect.top, rect.height) if upright else (rect.left, rect.width)
    neck = (cel.face.y + 1.15 * cel.face.radius - start) / length if upright else 1 / 3
    neck = min(max(neck, 0.25), 0.55)
    marks = [start + round(length * part) for part in (0, neck, (1 + neck) / 2, 1)]
    position, pieces = start, []
    for slot, index in enumerate((2, 1, 0) if strong else (1, 0, 2)):
        low, high = marks[index], max(marks[index] + 1, marks[index + 1])
        area = Rect(rect.left, low, rect.right, high) if upright else Rect(low, rect.top, high, rect.bottom)
        swing = (-1) ** slot * (1 if strong else 0.55)
        shift = (0.22 * cel.unit * swing, position - low)
        piece = body.cropped(area).moved(*(shift if upright else shift[::-1])).trimmed()
        piece = outlined(piece, WHITE, 4)
        pieces.append(piece if cel.is_background else piece.turned(9 * swing))
        corner = piece.rect.at(0.5 + (-1) ** slot * 0.5, 0.5) if upright else piece.rect.at(0.5, 0)
        cel.put_in_front(badge(str(index + 1), 0.42 * cel.unit, (150, 230, 150)).placed(corner))
        position += high - low
    cel.reshape(merge(reversed(pieces)))


def split(cel: Cel, effect: Effect) -> None:
    """Down the middle, into a hot half that says yes and a cold half that says no."""
    strong, body = is_strong(effect), cel.body
    right = _right_of_tear(cel)
    hot = toned(body, (70, 14, 24), (245, 84, 60), (255, 240, 205))
    cold = toned(body, (16, 28, 84), (64, 140, 245), (228, 248, 255))
    x, y, radius = cel.face
    # Each half of a character keeps the whole head, so that the two can argue.
    head = Pen(body.rect).oval((x, y - 0.3 * radius), 1.6 * radius, 1.9 * radius).mask
    gap = (0.3 if strong else 0.16) * cel.unit + (0.8 * radius if cel.has_face else 0)
    halves = []
    for side, tinted, lost in ((-1, hot, right), (1, cold, ImageOps.invert(right))):
        torn_off = ImageChops.subtract(lost, head) if cel.has_face else lost
        half = cut(blend(body, tinted, 0.85 if strong else 0.6), torn_off)
        halves.append(leaning(half, side * gap / max(cel.bounds.bottom - y, cel.unit), cel.bounds.bottom))
        bubble = doodle("yes" if side < 0 else "no", (1.1 if strong else 0.9) * cel.unit)
        cel.put_in_front(bubble.placed((x + side * (gap + 0.4 * radius), y - radius), (0.5 - side / 2, 1)))
    cel.reshape(merge([halves[0].moved(-5, 0), halves[1].moved(5, 0)]))
    if strong:
        cel.put_in_front(doodle("bolt", 0.5 * cel.unit).placed((x, y + 1.6 * radius)))


def _right_of_tear(cel: Cel) -> Image.Image:
    rect = cel.body.rect
    zig, steps = min(0.12 * cel.unit, 0.1 * rect.width), max(3, round(rect.height / (0.4 * cel.unit)))
    tear = [(cel.face.x + (-1) ** step * zig, rect.at(0, step / steps)[1]) for step in range(steps + 1)]
    return Pen(rect).polygon([*tear, rect.at(1, 1), rect.at(1, 0)]).mask


def recount(cel: Cel, effect: Effect) -> None:
    (_multiply if effect.direction == "more" else dwindle)(cel, is_strong(effect))


def dwindle(cel: Cel, strong: bool) -> None:
    """The part nearest the face stays, and the rest crumbles out of a dashed outline."""
    body = cel.body
    block = max(5, round(min(body.image.size) / 14))
    columns, rows = body.image.width // block + 1, body.image.height // block + 1
    down, across = np.indices((rows, columns)) * block
    distance = np.hypot(body.left + across - cel.face.x, body.top + down - cel.face.y + cel.face.radius)
    distance += np.random.default_rng(cel.random.getrandbits(32)).uniform(0, 3.5 * block, distance.shape)
    solid = np.asarray(body.alpha.resize((columns, rows), Image.Resampling.BOX)) > 100
    limit = np.quantile(distance[solid] if solid.any() else distance, 0.28 if strong else 0.5)
    kept = Image.fromarray(distance <= limit).convert("L").resize(body.image.size, Image.Resampling.NEAREST)
    cel.put_in_front(badge("¼" if strong else "½", 0.62 * cel.unit).placed(cel.edge(0.75, 1), (0, 0.5)))
    cel.body = merge([ghost(clipped(body, ImageOps.invert(kept))), clipped(body, kept)])


def _multiply(cel: Cel, strong: bool) -> None:
    body, ground = cel.body, cel.bounds.bottom
    step = min(max(0.55 * cel.bounds.width, 0.7 * cel.unit), 150)
    small = body.scaled(0.8)
    copies: list[Layer] = []
    for across, size, turn in [(-1.8, 0.75, 12), (1.8, 0.75, -12), (-1, 1, 6), (1, 1, -6)][
        0 if strong else 2 :
    ]:
        copy = small.scaled(size).turned(turn)
        copies.append(
            copy.placed((cel.bounds.at(0.5, 0)[0] + across * step, ground), (0.5, 1)).within(cel.view)
        )
    cel.body = merge([*copies, body])
    count = badge(f"×{len(copies) + 1}", 0.5 * cel.unit)
    cel.put_in_front(count.placed((cel.bounds.at(0.5, 0)[0] + step, copies[-1].top), (0.3, 0.8)))
