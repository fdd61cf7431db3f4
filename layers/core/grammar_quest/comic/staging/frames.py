"""Time in a picture: small frames along the top for what happened earlier, and the clock."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time

from grammar_quest.art import signs, timepieces
from grammar_quest.comic.stages import FLOOR
from grammar_quest.comic.staging.arrangement import PANEL
from grammar_quest.comic.staging.bubbles import BAND
from grammar_quest.comic.staging.pieces import Area, Group, Piece, sign, sign_from
from grammar_quest.comic.staging.rows import clearest_x

BELOW_FRAMES = BAND.bottom + 24
_FIRST = Area(BAND.left + 6, BAND.top + 6, 344, 258)
_BETWEEN = 44
_CLOCK, _FRAMES_CLOCK = 180, 116
_CLOSEST = 0.7
"""The most that a figure in a frame keeps of its size."""


def in_frame(number: int, clock: time | None, backdrop: Sequence[Piece], figures: Sequence[Piece]) -> Group:
    """The oldest frame is on the left, and an arrow leads from it to the next."""
    area = replace(_FIRST, left=_FIRST.left + number * (_FIRST.width + _BETWEEN))
    whole = area.width / PANEL.width
    inset = Group(tuple(backdrop)).put(0, area.at(0, 0), whole)
    if figures:
        # They are too small for a phone at the backdrop's scale, so they come as close as there is room for.
        bounds = Area.around(piece.area for piece in figures)
        floor = max(FLOOR, bounds.bottom)
        zoom = min(_CLOSEST, 0.9 * area.width / bounds.width, 0.86 * area.height / (floor - bounds.top))
        across = 0.5 + (1 - zoom * bounds.width / area.width) / 4  # Away from the clock.
        inset += Group(tuple(figures)).put(complex(bounds.foot.real, floor), area.at(across, 0.94), zoom)
    inset += [sign_from("", timepieces.frame(round(area.width), round(area.height)), area.at(0, 0))]
    if number:
        inset += [sign_from("", signs.arrow(_BETWEEN + 26, 0), area.at(0, 0.6) - _BETWEEN - 14)]
    face = timepieces.clock(clock, is_earlier=True)
    size = _FRAMES_CLOCK * max(face.width, face.height) / face.width
    inset += [sign("", face, area.at(0, 0) + complex(30, size / 2 - 24), size)]
    return inset


def clock_among(now: time, others: Sequence[Piece]) -> Piece:
    """High up, and on the right if that is clear."""
    face = timepieces.clock(now, is_earlier=False)
    area = Area(0, BAND.top, _CLOCK, _CLOCK * face.height / face.width)
    middle = clearest_x(area, BAND, [piece.area for piece in others], BAND.right)
    return Piece("", face, replace(area, left=middle - _CLOCK / 2), is_sign=True)
