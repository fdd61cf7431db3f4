"""A small stage above the others, for what is only asked, wished, supposed or reported."""

from collections.abc import Sequence
from dataclasses import replace

from grammar_quest.art import signs
from grammar_quest.comic.edits import Bubble
from grammar_quest.comic.staging.arrangement import PANEL
from grammar_quest.comic.staging.pieces import Area, Group, Piece, sign, sign_from
from grammar_quest.comic.staging.rows import clearest_x
from grammar_quest.language.reading import Force

BAND = Area(20, 20, PANEL.width - 40, 270)
"""Where bubbles go, when anyone stands beneath them."""
_WHOLE = Area(40, 40, PANEL.width - 80, 560)
_WIDEST = 430
_TAIL = 46


def in_bubble(bubble: Bubble, contents: Sequence[Piece], others: Sequence[Piece]) -> tuple[Piece, Group]:
    """The bubble's frame, and the contents shrunk into it."""
    is_spoken = bubble.is_spoken
    inner, band = Area.around(piece.area for piece in contents), BAND if others else _WHOLE
    share = 0.86 if is_spoken else 0.7
    zoom = share * min(
        (_WIDEST if others else band.width) / inner.width, band.height / inner.height, 1.2 if others else 2
    )
    width, height = max(inner.width * zoom / share, 200), max(inner.height * zoom / share, 170)

    speaker = next((piece for piece in others if piece.owner == bubble.owner and not piece.is_sign), None)
    head = speaker.point("top", (0.5, 0)) if speaker else None
    area = Area(0, band.at(0, 0.5).imag - height / 2, width, height)
    near = head.real + speaker.facing * 0.45 * width if speaker and head else band.foot.real
    area = replace(area, left=clearest_x(area, band, [piece.area for piece in others], near) - width / 2)

    tail = None
    if head:
        foot = complex(min(max(head.real, area.left + 70), area.right - 70), area.bottom)
        way = complex(head.real - foot.real, max(head.imag - foot.imag, 30))
        tip = foot + way / abs(way) * min(max(0.7 * abs(way), _TAIL), 3 * _TAIL) - area.at(0, 0)
        tail = complex(round(tip.real), round(tip.imag))
    frame = signs.bubble(round(width), round(height), tail, is_spoken=is_spoken)
    shrunk = Group(tuple(contents)).put(inner.at(0.5, 0.5), area.at(0.5, 0.5), zoom)
    if bubble.force is Force.ASKED:
        shrunk += [sign("", signs.emblem("question"), area.at(0.95, 0.2), 90)]
    return sign_from("", frame, area.at(0, 0)), shrunk
