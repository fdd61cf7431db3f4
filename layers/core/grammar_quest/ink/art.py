"""From stored art to pixels, and back."""

import re
from io import BytesIO
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image
from resvg_py import svg_to_bytes

CACHE_BYTES = 40_000_000

_FACE = re.compile(rb"""data-face=["'](\d+(?:\.\d+)?)[ ,]+(\d+(?:\.\d+)?)[ ,]+([1-9]\d*(?:\.\d+)?)["']""")


class Face(NamedTuple):
    """The point between the eyes, and half the width of the head."""

    x: float
    y: float
    radius: float


def rasterize(art: bytes, width: int, height: int) -> Image.Image:
    """A PNG or a UTF-8 SVG, stretched to this size, in RGBA."""
    return _rasterize(art, width, height).copy()


@cached(LRUCache(512), key=hash, lock=Lock())
def natural_size(art: bytes) -> tuple[int, int]:
    return Image.open(BytesIO(art if _is_png(art) else _render(art))).size


def marked_face(art: bytes, width: int, height: int) -> Face | None:
    """Where the SVG's `data-face` says that the face is, once drawn at this size."""
    mark = None if _is_png(art) else _FACE.search(art)
    if mark is None:
        return None
    x, y, radius = map(float, mark.groups())
    natural_width, natural_height = natural_size(art)
    if max(x, radius) > natural_width or y > natural_height:
        return None
    return Face(x * width / natural_width, y * height / natural_height, radius * width / natural_width)


def to_png(image: Image.Image) -> bytes:
    """Quick rather than small, since browsers never see a sprite."""
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def from_png(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data), formats=["PNG"]).convert("RGBA")


@cached(LRUCache(CACHE_BYTES, getsizeof=lambda image: 4 * image.width * image.height), lock=Lock())
def _rasterize(art: bytes, width: int, height: int) -> Image.Image:
    image = from_png(art if _is_png(art) else _render(art, width, height))
    return image.resize((width, height), Image.Resampling.LANCZOS)


def _render(svg: bytes, width: int | None = None, height: int | None = None) -> bytes:
    # System fonts would make one quest look different on every machine.
    return svg_to_bytes(svg.decode("utf-8-sig"), width=width, height=height, dpi=96, skip_system_fonts=True)


def _is_png(art: bytes) -> bool:
    return art.startswith(b"\x89PNG")
