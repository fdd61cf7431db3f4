"""Gathers shapes into a sketch, and knows how far they reach without rasterizing them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import ceil
from string import Template
from xml.etree.ElementTree import Element, fromstring

from grammar_quest.art.drawing import Mark, numbers
from grammar_quest.art.figure.geometry import Frame, bezier, box, hull, turn, written
from grammar_quest.art.inking import CONTOUR
from grammar_quest.art.palette import SHADE

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_POINTS_PER_SEGMENT = {"M": 1, "L": 1, "Q": 2, "C": 3}
_ROUNDING = 12
_CIRCLE = tuple(turn(degrees) for degrees in range(0, 360, 15))


class Sketch:
    """Shapes are added from back to front."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._reach: list[complex] = []

    def place(self, fragment: str, frame: Frame, colours: Mapping[str, str]) -> list[complex]:
        """Returns the points around what it placed."""
        if not fragment:
            return []
        self._shapes.append(f'<g transform="{frame.transform}">{Template(fragment).substitute(colours)}</g>')
        origin, across, down = frame
        reach = [origin + point.real * across + point.imag * down for point in _outline(fragment)]
        self._reach += reach
        return reach

    def limb(self, points: Sequence[complex], width: float, colour: str, stripes: str | None = None) -> None:
        path = written(*points)
        self._shapes.append(f'<path class="limb" stroke="{colour}" stroke-width="{width:.1f}" d="M{path}"/>')
        if stripes:
            self._shapes.append(
                f'<path stroke="{stripes}" stroke-width="{width - 4:.1f}" stroke-linecap="butt" '
                f'stroke-dasharray="6 13" d="M{path}"/>'
            )
        shade = written(*(point + width * (-0.26 + 0.19j) for point in points))
        self._shapes.append(
            f'<path stroke="{SHADE}" stroke-opacity=".15" stroke-width="{width / 4:.1f}" d="M{shade}"/>'
        )
        self._cover(points, (width + CONTOUR) / 2)

    def cloth(self, corners: Sequence[complex], colour: str) -> None:
        """A polygon, with its corners rounded."""
        curves = [
            (
                _towards(corner, corners[index - 1]),
                corner,
                _towards(corner, corners[(index + 1) % len(corners)]),
            )
            for index, corner in enumerate(corners)
        ]
        path = "L".join(f"{written(start)}Q{written(*rest)}" for start, *rest in curves)
        self._shapes.append(f'<path class="shaded" fill="{colour}" d="M{path}Z"/>')
        self._cover([bezier(curve, along) for curve in curves for along in (0, 0.5, 1)], CONTOUR / 2)

    def finished(self, marks: Mapping[str, Mark]) -> str:
        left, top, width, height = box(self._reach)
        width, height, bottom = ceil(width), ceil(height), top + height
        attributes: dict[str, Mark] = {"viewBox": (left, bottom - height, width, height)}
        attributes |= {f"data-{name}": mark for name, mark in marks.items()}
        root = " ".join(f'{key}="{" ".join(f"{n:.1f}" for n in value)}"' for key, value in attributes.items())
        return f"<svg {root}>{''.join(self._shapes)}</svg>"

    def _cover(self, points: Sequence[complex], margin: float) -> None:
        left, top, width, height = box(points, margin)
        self._reach += [complex(left, top), complex(left + width, top + height)]


def _towards(corner: complex, neighbour: complex) -> complex:
    return corner + (neighbour - corner) * min(0.5, _ROUNDING / abs(neighbour - corner))


@cache
def _outline(fragment: str) -> Sequence[complex]:
    """The furthest point of its contour in each direction."""
    edges: list[complex] = []
    for shape in fromstring(f"<g>{fragment}</g>"):
        styles, width = shape.get("class", ""), float(shape.get("stroke-width", 4))
        if styles != "mark" and (corners := hull(_points(shape))):
            pen = (width + CONTOUR if styles == "limb" else CONTOUR if shape.get("fill") else width) / 2
            edges += [max(corners, key=lambda point: (point / way).real) + way * pen for way in _CIRCLE]
    return hull(edges)


def _points(shape: Element) -> Iterator[complex]:
    def size(key: str) -> float:
        return float(shape.get(key, shape.get("r", 0) if key in ("rx", "ry") else 0))

    if shape.tag == "path":
        yield from _path(shape.attrib["d"])
    elif shape.tag == "rect":
        for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
            yield complex(size("x") + x * size("width"), size("y") + y * size("height"))
    elif shape.tag in ("circle", "ellipse"):
        for way in _CIRCLE:
            yield complex(size("cx") + way.real * size("rx"), size("cy") + way.imag * size("ry"))


def _path(data: str) -> Iterator[complex]:
    pen = 0j
    for command, arguments in _COMMAND.findall(data):
        values = numbers(arguments)
        if command in "HV":
            yield (pen := complex(values[0], pen.imag) if command == "H" else complex(pen.real, values[0]))
        elif command != "Z":
            points, count = list(map(complex, values[::2], values[1::2])), _POINTS_PER_SEGMENT[command]
            for index in range(0, len(points), count):
                controls = (pen, *points[index : index + count])
                if count > 1:
                    yield from (bezier(controls, step / 8) for step in range(1, 8))
                yield (pen := controls[-1])
