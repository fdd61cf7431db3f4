"""From stored art to pixels, and back."""

import re
from io import BytesIO
from threading import Condition, Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image
from resvg_py import svg_to_bytes

from grammar_quest.common.values import digest

CACHE_BYTES = 64_000_000
PNG_CACHE_BYTES = 16_000_000
RENDERED_SIDES = (150, 300, 450, 640, 960)
"""The last is a background's."""

_NUMBER = rb"(\d{1,6}(?:\.\d+)?)"
_FACE = re.compile(rb"""data-face=["']%b[ ,]+%b[ ,]+%b""" % (_NUMBER, _NUMBER, _NUMBER))
_VIEW_BOX = re.compile(rb'<svg\b[^<>]*\bviewBox="0 0 %b %b"' % (_NUMBER, _NUMBER))


class Face(NamedTuple):
    """The point between the eyes, and half the width of the head."""

    x: float
    y: float
    radius: float


def rasterize(art: bytes, width: int, height: int) -> Image.Image:
    """A PNG or a UTF-8 SVG, stretched to this size, in RGBA."""
    return _rasterize(art, width, height).copy()


def natural_size(art: bytes) -> tuple[int, int]:
    if not _is_png(art) and (box := _VIEW_BOX.search(art)):
        return max(1, round(float(box[1]))), max(1, round(float(box[2])))
    return Image.open(BytesIO(art if _is_png(art) else _render(art))).size


def marked_face(art: bytes, width: int, height: int) -> Face | None:
    """Where the SVG's `data-face` says that the face is, once drawn at this size."""
    mark = None if _is_png(art) else _FACE.search(art)
    if mark is None:
        return None
    x, y, radius = map(float, mark.groups())
    natural_width, natural_height = natural_size(art)
    if not 1 <= radius <= natural_width or x > natural_width or y > natural_height:
        return None
    return Face(x * width / natural_width, y * height / natural_height, radius * width / natural_width)


def to_png(image: Image.Image) -> bytes:
    """Quick rather than small, since browsers never see a sprite."""
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def from_png(data: bytes) -> Image.Image:
    image: Image.Image = Image.open(BytesIO(data), formats=["PNG"])
    if image.mode == "I;16":  # Pillow would clip these greys to white instead of scaling them.
        image = image.point(lambda level: level / 257)
    return image.convert("RGBA")


@cached(
    LRUCache(CACHE_BYTES, getsizeof=lambda image: 4 * image.width * image.height),
    key=lambda art, width, height: (digest(art), width, height),
    condition=Condition(),  # A class that starts together waits for one rendering.
)
def _rasterize(art: bytes, width: int, height: int) -> Image.Image:
    """Whatever a learner adds resizes the rest, and shrinking a rendering is far quicker than making one."""
    side = next((side for side in RENDERED_SIDES if side >= max(width, height)), max(width, height))
    image = from_png(art if _is_png(art) else _rendered(art, side))
    return image.resize((width, height), Image.Resampling.LANCZOS)


@cached(LRUCache(PNG_CACHE_BYTES, getsizeof=len), key=lambda svg, side: (digest(svg), side), lock=Lock())
def _rendered(svg: bytes, longest_side: int) -> bytes:
    return _render(svg, longest_side, longest_side)


def _render(svg: bytes, width: int | None = None, height: int | None = None) -> bytes:
    # System fonts would make one quest look different on every machine.
    return svg_to_bytes(svg.decode("utf-8-sig"), width=width, height=height, dpi=96, skip_system_fonts=True)


def _is_png(art: bytes) -> bool:
    return art.startswith(b"\x89PNG")
