"""A clock that tells any time, and the frame around what happened earlier."""

from cmath import rect
from datetime import time
from functools import lru_cache
from math import tau

from grammar_quest.art.drawing import Drawing
from grammar_quest.art.inking import ink
from grammar_quest.art.palette import COLOURS

_OLD_PAPER = "#f3dcae"
_SOME_TIME = time(10, 10)
# Each digit is one stroke in a cell of 12 by 24, since a drawing can hold no text.
_DIGITS = {
    "0": "M6 0C-2 0-2 24 6 24S14 0 6 0",
    "1": "M2 5L8 0V24",
    "2": "M0 5C2-3 14-1 11 9L0 24H12",
    "3": "M1 2C12-5 16 10 5 11C17 12 13 29 0 22",
    "4": "M9 24V0L-1 17H13",
    "5": "M11 0H2L1 11C16 4 16 30 0 22",
    "6": "M10 1C-2-2-3 24 6 24S14 6 1 13",
    "7": "M0 0H12L4 24",
    "8": "M6 11C-2 9 0 0 6 0S14 9 6 11C-3 13-1 24 6 24S15 13 6 11",
    "9": "M2 23C14 26 15 0 6 0S-2 18 11 11",
    ":": "M2 7V7.5M2 18V18.5",
}


@lru_cache(maxsize=64)
def clock(at: time | None, *, is_earlier: bool) -> Drawing:
    """An earlier one has an arrow that runs backward round it. A known time is given in figures too."""
    shown, white = at or _SOME_TIME, COLOURS["white"]
    hours = (shown.hour % 12 + shown.minute / 60) / 12
    ticks = "".join(f"M{_at(n / 12, 30 if n % 3 else 27)}L{_at(n / 12, 33)}" for n in range(12))
    if is_earlier:
        yellow = COLOURS["yellow"]
        rim = (
            f'<path class="limb" stroke="{yellow}" stroke-width="13" '
            f'd="M{_at(0.4, 45)}A45 45 0 1 0 {_at(0.77, 45)}"/>'
            f'<circle fill="{white}" r="38"/>'
            f'<polygon fill="{yellow}" points="{_at(0.785, 36)} {_at(0.775, 64)} {_at(0.68, 50)}"/>'
        )
    else:
        rim = f'<circle class="shaded" fill="{COLOURS["red"]}" r="49"/><circle fill="{white}" r="38"/>'
    hands = (
        f'<path stroke-width="2.4" d="{ticks}"/>'
        f'<path stroke-width="4" d="M0 0L{_at(shown.minute / 60, 29)}"/>'
        f'<path stroke-width="6.5" d="M0 0L{_at(hours, 18)}"/>'
    )
    figures = _figures(f"{at.hour}:{at.minute:02}") if at else ""
    return ink(f'<svg viewBox="-68 -60 128 {156 if at else 120}">{rim}{hands}{figures}</svg>')


@lru_cache(maxsize=4)
def frame(width: int, height: int) -> Drawing:
    """Like an old photograph's. Its `start` mark is the top left corner of the window."""
    outer = f'x="-4" y="-4" width="{width + 8}" height="{height + 8}" rx="8"'
    border = f'<rect class="limb" stroke="{_OLD_PAPER}" stroke-width="15" {outer}/>'
    return ink(f'<svg viewBox="-18 -18 {width + 36} {height + 36}" data-start="0 0">{border}</svg>')


def _figures(text: str) -> str:
    strokes, left = "", 0
    for letter in text:
        strokes += f'<path stroke-width="5" transform="translate({left} 0)" d="{_DIGITS[letter]}"/>'
        left += 12 if letter == ":" else 20
    width = left - 8
    plate = f'<rect fill="{COLOURS["white"]}" x="-10" y="-8" width="{width + 20}" height="40" rx="10"/>'
    return f'<g transform="translate({-width / 2} 58)">{plate}{strokes}</g>'


def _at(turn: float, radius: float) -> str:
    """Clockwise from twelve."""
    point = rect(radius, (turn - 0.25) * tau)
    return f"{point.real:.1f} {point.imag:.1f}"
