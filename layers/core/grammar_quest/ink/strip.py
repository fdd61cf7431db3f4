"""The take-home comic: finished panels on one page, with the learner's sentences beneath them."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw

from grammar_quest.ink.layers import INK, PAPER, WHITE, YELLOW, Colour
from grammar_quest.ink.stage import HEIGHT, WIDTH
from grammar_quest.ink.typefaces import Lettering, Typeface, printable, typeface_for

CELL = 640
PICTURE = (CELL, CELL * HEIGHT // WIDTH)
GUTTER = 32
PADDING = 20
BORDER = 5
PALE_GREEN = (214, 240, 226)

Area = tuple[int, int, int, int]
"""Left, top, width and height."""


@dataclass(frozen=True)
class _Text:
    lines: list[str]
    face: Typeface

    @property
    def height(self) -> int:
        """With the padding of its box."""
        return len(self.lines) * self.face.leading + 2 * PADDING


def strip_jpeg(title: str, panels: Sequence[tuple[bytes, str]], footer: str, credit: str) -> bytes:
    """From stored pictures, and in the format that every phone's gallery takes."""
    jpeg, opened = BytesIO(), [(Image.open(BytesIO(picture)), text) for picture, text in panels]
    strip(title, opened, footer, credit).save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()


def strip(
    title: str, panels: Sequence[tuple[Image.Image, str]], footer: str, credit: str = ""
) -> Image.Image:
    columns = _columns(len(panels))
    width = columns * (CELL + GUTTER) - GUTTER
    heading, ending = _translated(title, width, 64, "Black"), _translated(footer, width, 34, "Bold")
    small_print = _set(credit, width, Lettering(20, "Regular"))
    cells = [
        (picture, _set(text, CELL, Lettering(32 if len(text) < 160 else 24, "Semibold")))
        for picture, text in panels
    ]
    rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    heights = [PICTURE[1] + max(caption.height for _, caption in row) for row in rows]
    bottom = sum(GUTTER + height for height in (heading.height, *heights, ending.height))

    page = Image.new("RGB", (width + 2 * GUTTER, bottom + max(GUTTER, small_print.height)), PAPER)
    _box(page, heading, (GUTTER, GUTTER, width, heading.height), YELLOW)
    top = heading.height + 2 * GUTTER
    for row, height in zip(rows, heights, strict=True):
        left = GUTTER + (columns - len(row)) * (CELL + GUTTER) // 2
        for picture, caption in row:
            page.paste(picture.resize(PICTURE, Image.Resampling.LANCZOS), (left, top))
            _box(page, caption, (left, top + PICTURE[1], CELL, height - PICTURE[1]), WHITE)
            ImageDraw.Draw(page).rectangle((left, top, left + CELL, top + height), outline=INK, width=BORDER)
            left += CELL + GUTTER
        top += height + GUTTER
    _box(page, ending, (GUTTER, top, width, ending.height), PALE_GREEN)
    _write(page, small_print, (GUTTER, bottom, width, small_print.height))
    return page


def can_letter(text: str) -> bool:
    """Whether every word of a title or a footer would show."""
    return typeface_for(text, 32, "Bold") is not None


def _columns(panels: int) -> int:
    """So that the page keeps near to the shape of a sheet of paper."""
    return 3 if panels > 6 else min(panels, 2)


def _box(page: Image.Image, text: _Text, area: Area, colour: Colour) -> None:
    left, top, width, height = area
    ImageDraw.Draw(page).rectangle((left, top, left + width, top + height), colour, INK, BORDER)
    _write(page, text, area)


def _write(page: Image.Image, text: _Text, area: Area) -> None:
    left, top, width, height = area
    first = top + (height - text.height) / 2 + PADDING + text.face.leading / 2
    for number, line in enumerate(text.lines):
        mask, middle = text.face.mask(line), first + number * text.face.leading
        page.paste(INK, (left + (width - mask.width) // 2, round(middle - mask.height / 2)), mask)


def _translated(text: str, width: int, size: int, weight: str) -> _Text:
    return _set(text, width, typeface_for(text, size, weight) or Lettering(size, weight))


def _set(text: str, width: int, face: Typeface) -> _Text:
    room = width - 2 * PADDING
    lines: list[str] = []
    for word in printable(text, face).split():
        if lines and face.width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines += [word] if face.width(word) <= room else _broken(word, face, room)
    return _Text(lines, face)


def _broken(word: str, face: Typeface, room: int) -> list[str]:
    lines = [""]
    for letter in word:
        if face.width(lines[-1] + letter) > room:
            lines.append("")
        lines[-1] += letter
    return lines
