"""Words and signs in a picture."""

from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from grammar_quest.ink.filters import outlined
from grammar_quest.ink.layers import INK, WHITE, YELLOW, Colour, Layer, merge
from grammar_quest.ink.pen import Pen


@lru_cache(32)
def font(size: int, weight: str = "Black") -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    # Only some builds of Pillow have the other layout engine, and every machine should draw alike.
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def _letters(text: str, size: float, colour: Colour = INK) -> Layer:
    face = font(max(round(size), 12))
    left, top, right, bottom = map(round, face.getbbox(text))
    image = Image.new("RGBA", (right - left, bottom - top), (*colour, 0))
    ImageDraw.Draw(image).text((-left, -top), text, colour, face)
    return Layer(image)


@lru_cache(128)
def shout(text: str, size: float, colour: Colour) -> Layer:
    """Coloured letters that can be read against any background."""
    return outlined(outlined(_letters(text, size, colour), INK, 3), WHITE, 2)


@lru_cache(128)
def badge(text: str, size: float, colour: Colour = YELLOW) -> Layer:
    words = _letters(text, size).placed((0, 0))
    radius = 0.62 * size
    reach = max(0, words.rect.width / 2 - radius / 2)
    pill = Pen(words.rect.grown(size)).line([(-reach, 0), (reach, 0)], 2 * radius)
    return merge([outlined(pill.layer(colour).trimmed()), words])
