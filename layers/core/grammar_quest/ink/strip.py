"""The take-home comic: finished panels on one page, with the learner's sentences beneath them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

from grammar_quest.ink.layers import INK, PAPER, WHITE, YELLOW, Colour
from grammar_quest.ink.lettering import font
from grammar_quest.ink.stage import HEIGHT, WIDTH

CELL = 640
PICTURE = (CELL, CELL * HEIGHT // WIDTH)
GUTTER = 32
PADDING = 20
BORDER = 5


@dataclass(frozen=True)
class _Text:
    lines: list[str]
    face: ImageFont.FreeTypeFont

    @property
    def leading(self) -> int:
        return round(1.25 * self.face.size)

    @property
    def height(self) -> int:
        """With the padding of its box."""
        return len(self.lines) * self.leading + 2 * PADDING


def strip(title: str, panels: Sequence[tuple[Image.Image, str]], footer: str) -> Image.Image:
    """Two panels to a row. The font has the Latin, Greek and Cyrillic alphabets."""
    columns = 2 if len(panels) > 1 else 1
    width = columns * (CELL + GUTTER) - GUTTER
    heading, ending = _set(title, width, 64, "Black"), _set(footer, width, 34, "Bold")
    cells = [
        (picture, _set(text, CELL, 32 if len(text) < 160 else 24, "Semibold")) for picture, text in panels
    ]
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    heights = [PICTURE[1] + max(caption.height for _, caption in row) for row in rows]
    blocks = [heading.height, *heights, *([ending.height] if ending.lines else [])]

    page = Image.new("RGB", (width + 2 * GUTTER, sum(blocks) + GUTTER * (len(blocks) + 1)), PAPER)
    draw = ImageDraw.Draw(page)
    _box(draw, heading, (GUTTER, GUTTER, width, heading.height), YELLOW)
    top = heading.height + 2 * GUTTER
    for row, height in zip(rows, heights, strict=True):
        left = GUTTER + (columns - len(row)) * (CELL + GUTTER) // 2
        for picture, caption in row:
            page.paste(picture.resize(PICTURE, Image.Resampling.LANCZOS), (left, top))
            _box(draw, caption, (left, top + PICTURE[1], CELL, height - PICTURE[1]), WHITE)
            draw.rectangle((left, top, left + CELL, top + height), outline=INK, width=BORDER)
            left += CELL + GUTTER
        top += height + GUTTER
    if ending.lines:
        _box(draw, ending, (GUTTER, top, width, ending.height), (214, 240, 226))
    return page


def _box(draw: ImageDraw.ImageDraw, text: _Text, area: tuple[int, int, int, int], colour: Colour) -> None:
    left, top, width, height = area
    draw.rectangle((left, top, left + width, top + height), colour, INK, BORDER)
    first = top + (height - text.height) / 2 + PADDING + text.leading / 2
    for number, line in enumerate(text.lines):
        draw.text((left + width / 2, first + number * text.leading), line, INK, text.face, anchor="mm")


def _set(text: str, width: int, size: int, weight: str) -> _Text:
    face, room = font(size, weight), width - 2 * PADDING
    lines: list[str] = []
    for word in _printable(text, face).split():
        if lines and face.getlength(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if face.getlength(lines[-1] + letter) > room:
                lines.append("")
            lines[-1] += letter
    return _Text(lines, face)


def _printable(text: str, face: ImageFont.FreeTypeFont) -> str:
    """Without what would come out as an empty box, such as an emoji."""
    text = unicodedata.normalize("NFC", text)
    empty_box = bytes(face.getmask("\U0010ffff"))
    missing = {
        letter
        for letter in set(text)
        if not letter.isspace() and (not letter.isprintable() or bytes(face.getmask(letter)) == empty_box)
    }
    return "".join(letter for letter in text if letter not in missing)
