"""What is drawn around the figures: emblems, weather, arrows and bubbles."""

from cmath import rect
from functools import cache, lru_cache
from math import tau

from grammar_quest.art.drawing import Drawing
from grammar_quest.art.inking import ink
from grammar_quest.art.library import CONTENT
from grammar_quest.art.palette import COLOURS

MARGIN = 26
"""Around an arrow's ends, for its head."""
_PUFFS = 13


@cache
def emblem(name: str) -> Drawing:
    return ink((CONTENT / "emblems" / f"{name}.svg").read_text("utf-8"))


@cache
def weather(name: str) -> Drawing:
    return Drawing.of((CONTENT / "weather" / f"{name}.svg").read_bytes())


@lru_cache(maxsize=64)
def arrow(across: int, down: int, rise: int = 0) -> Drawing:
    """From its `start` mark, bowed upward by `rise`."""
    tip, bend = complex(across, down), complex(across / 2, down / 2 - 2 * rise)
    heading = (tip - bend) / abs(tip - bend)
    neck = tip - 30 * heading
    head = _points(tip, neck + 22j * heading, neck - 22j * heading)
    left, top = min(0, across) - MARGIN, min(0, down, down / 2 - rise) - MARGIN
    width, height = max(0, across) + MARGIN - left, max(0, down) + MARGIN - top
    return ink(
        f'<svg viewBox="{left} {top} {width} {height}" data-start="0 0">'
        f'<path class="limb" stroke="{COLOURS["yellow"]}" stroke-width="15" d="M0 0Q{_points(bend, neck)}"/>'
        f'<polygon fill="{COLOURS["yellow"]}" points="{head}"/></svg>'
    )


@lru_cache(maxsize=64)
def bubble(width: int, height: int, tail: complex | None, *, is_spoken: bool) -> Drawing:
    """`tail` is where it points, from its top left corner, which is its `start` mark."""
    middle, white = complex(width, height) / 2, f'fill="{COLOURS["white"]}"'

    def edge(share: float, zoom: float = 1) -> complex:
        way = rect(zoom, share * tau)
        return middle + complex(way.real * middle.real, way.imag * middle.imag)

    foot = complex(min(max(tail.real, 70), width - 70), height - 8) if tail else middle
    if is_spoken:
        shapes = f'<polygon {white} points="{_points(foot - 26, tail, foot + 26)}"/>' if tail else ""
        shapes += (
            f'<rect class="mark" {white} x="5" y="5" width="{width - 10}" height="{height - 10}" rx="44"/>'
        )
        shapes = f'<rect {white} x="5" y="5" width="{width - 10}" height="{height - 10}" rx="44"/>{shapes}'
    else:
        puffs = (
            f"Q{_points(edge((n + 0.5) / _PUFFS, 1.14), edge((n + 1) / _PUFFS, 0.92))}" for n in range(_PUFFS)
        )
        shapes = f'<path {white} d="M{_points(edge(0, 0.92))}{"".join(puffs)}Z"/>'
        for along, radius in ((0.3, 14), (0.85, 8)) if tail else ():
            centre = foot + (tail or foot) * along - foot * along
            shapes += f'<circle {white} cx="{centre.real:.0f}" cy="{centre.imag:.0f}" r="{radius}"/>'
    reach = tail or middle
    left, right, bottom = min(0, reach.real) - 16, max(width, reach.real) + 16, max(height, reach.imag) + 16
    return ink(
        f'<svg viewBox="{left:.0f} -16 {right - left:.0f} {bottom + 16:.0f}" data-start="0 0">{shapes}</svg>'
    )


def _points(*points: complex) -> str:
    return " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)
