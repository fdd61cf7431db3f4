"""Small changes to a finished drawing, which keep its marks in step."""

import re
from cmath import rect
from collections.abc import Mapping
from dataclasses import replace
from math import radians

from grammar_quest.art import faces
from grammar_quest.art.drawing import Drawing, Mark
from grammar_quest.art.faces import Expression

_ROOT = re.compile(rb"<svg\b[^>]*>(.*)</svg>", re.DOTALL)


def with_face(drawing: Drawing, expression: Expression) -> Drawing:
    """For a thing that comes alive."""
    usual = (drawing.width / 2, drawing.height * 0.42, 0.36 * min(drawing.width, drawing.height))
    x, y, radius = drawing.marks.get("face", usual)
    zoom = min(max(radius, 34), 95) / 62
    features = faces.eyes(expression, x, y, 42 * zoom, 15 * zoom) + faces.mouth(
        expression, x, y + 38 * zoom, 24 * zoom
    )
    marks = {**drawing.marks, "face": (x, y, 62 * zoom), "mouth": (x, y + 42 * zoom)}
    return _drawing(_content(drawing) + features, drawing.width, drawing.height, marks)


def turned(drawing: Drawing, degrees: float) -> Drawing:
    """Clockwise. Its corners are taken to be empty, so that it still stands on the bottom of its box."""
    turn, half_width, half_height = rect(1, radians(degrees)), drawing.width / 2, drawing.height / 2
    outline = [
        complex(x * half_width, y * half_height) * turn for x, y in ((1, 0.8), (0.8, 1), (1, -0.8), (0.8, -1))
    ]
    reach = complex(max(abs(point.real) for point in outline), max(abs(point.imag) for point in outline))
    marks = {}
    for name, (x, y, *size) in drawing.marks.items():
        point = (complex(x - half_width, y - half_height)) * turn + reach
        marks[name] = (point.real, point.imag, *size)
    middle = f"translate({reach.real:.1f} {reach.imag:.1f})"
    place = f"{middle} rotate({degrees}) translate({-half_width} {-half_height})"
    return _drawing(f'<g transform="{place}">{_content(drawing)}</g>', 2 * reach.real, 2 * reach.imag, marks)


def _content(drawing: Drawing) -> str:
    return _ROOT.sub(rb"\1", drawing.svg).decode()


def _drawing(content: str, width: float, height: float, marks: Mapping[str, Mark]) -> Drawing:
    face = f' data-face="{" ".join(f"{number:.0f}" for number in marks["face"])}"' if "face" in marks else ""
    root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}"{face}>'
    return replace(Drawing.of(f"{root}{content}</svg>".encode()), marks=marks)
