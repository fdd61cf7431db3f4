"""Lines of text in any of the game's languages. `fonts/README.md` says which letters there are."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from resvg_py import svg_to_bytes

from grammar_quest.ink.lettering import font

FONTS = Path(__file__).with_name("fonts")


@dataclass(frozen=True)
class Lettering:
    """The comic's own font, which has the Latin, Greek and Cyrillic alphabets."""

    size: int
    weight: str

    @property
    def leading(self) -> int:
        return round(1.25 * self.size)

    def has(self, letter: str) -> bool:
        return _has(font(self.size, self.weight), letter)

    def width(self, line: str) -> float:
        return font(self.size, self.weight).getlength(line)

    def mask(self, line: str) -> Image.Image:
        mask = Image.new("L", (round(self.width(line)) + self.size, 2 * self.size))
        middle = (mask.width / 2, mask.height / 2)
        ImageDraw.Draw(mask).text(middle, line, 255, font(self.size, self.weight), anchor="mm")
        return mask


@dataclass(frozen=True)
class Noto:
    """Set by resvg, which joins Arabic letters on every machine. Only some builds of Pillow can."""

    size: int
    family: str
    file: str
    right_to_left: bool = False

    @property
    def leading(self) -> int:
        return round(1.5 * self.size)

    def has(self, letter: str) -> bool:
        return _has(_loaded(self.file), letter)

    def width(self, line: str) -> float:
        left, _, right, _ = self.mask(line).getbbox() or (0, 0, 0, 0)
        return right - left

    def mask(self, line: str) -> Image.Image:
        width, height = (len(line) + 2) * self.size * 3 // 2, 2 * self.size
        # resvg reads every line from the left, which would put a closing "!" at the wrong end.
        text = f"\u202b{line}\u202c" if self.right_to_left else line
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<text x="{width / 2}" y="{0.67 * height}" text-anchor="middle" font-size="{self.size}" '
            f'font-family="{self.family}" font-weight="bold">{escape(text)}</text></svg>'
        )
        png = svg_to_bytes(svg, font_files=[str(FONTS / self.file)], skip_system_fonts=True)
        return Image.open(BytesIO(png)).getchannel("A")


Typeface = Lettering | Noto


def typeface_for(text: str, size: int, weight: str) -> Typeface | None:
    """The first that has every letter of the text."""
    faces = (
        Lettering(size, weight),
        Noto(size, "Noto Sans Arabic", "arabic.ttf", right_to_left=True),
        Noto(size, "Noto Sans CJK SC", "chinese.otf"),
    )
    letters = {letter for letter in unicodedata.normalize("NFC", text) if _is_writing(letter)}
    return next((face for face in faces if all(map(face.has, letters))), None)


def printable(text: str, face: Typeface) -> str:
    """Without what would come out as an empty box, such as an emoji."""
    text = unicodedata.normalize("NFC", text)
    kept = {letter for letter in set(text) if letter.isspace() or (letter.isprintable() and face.has(letter))}
    return "".join(letter for letter in text if letter in kept)


def _is_writing(letter: str) -> bool:
    """A text can still be read without its symbols and punctuation."""
    return unicodedata.category(letter)[0] in "LN"


def _has(face: ImageFont.FreeTypeFont, letter: str) -> bool:
    return bytes(face.getmask(letter)) != bytes(face.getmask("\U0010ffff"))


@lru_cache(2)
def _loaded(file: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / file, 32, layout_engine=ImageFont.Layout.BASIC)
