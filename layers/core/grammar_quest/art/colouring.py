"""What colour a drawing is, and the same drawing in another."""

import re
from collections import Counter
from colorsys import rgb_to_hsv
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from itertools import count
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor
from resvg_py import svg_to_bytes

from grammar_quest.art.drawing import Drawing
from grammar_quest.art.palette import EYE_WHITE, INK, SHADE

LARGE_PART = 0.15
"""A colour that covers this much of a drawing may name it."""
MOST = 0.55
"""A drawing of many colours loses one hue after another, until this much of it has changed."""

_PAINT = re.compile(r'\b(fill|stroke)="(#[0-9a-fA-F]{6})"')
_OPACITY = re.compile(r'\s[a-z-]*opacity="[^"]*"')
_SAMPLE_SIZE = 72
_GREYISH = 0.2
"""Below this saturation, a colour has no hue to speak of."""


class _Range(NamedTuple):
    name: str
    hue: tuple[int, int]
    saturation: tuple[float, float]
    value: tuple[float, float]


# A colour's best name is that of the first range which holds it. Any later one is fair too.
_RANGES = (
    _Range("black", (0, 360), (0, 0.4), (0, 0.42)),
    _Range("white", (0, 360), (0, 0.15), (0.9, 1)),
    _Range("silver", (0, 360), (0, 0.1), (0.74, 0.9)),
    _Range("grey", (0, 360), (0, 0.2), (0.24, 0.93)),
    _Range("pink", (310, 372), (0.12, 0.48), (0.75, 1)),
    _Range("red", (335, 374), (0.4, 1), (0.4, 1)),
    _Range("brown", (5, 45), (0.15, 1), (0.2, 0.8)),
    _Range("brown", (18, 42), (0.2, 0.62), (0.8, 0.92)),
    _Range("orange", (12, 40), (0.35, 1), (0.68, 1)),
    _Range("gold", (36, 52), (0.6, 1), (0.7, 0.95)),
    _Range("yellow", (36, 68), (0.15, 1), (0.7, 1)),
    _Range("green", (62, 185), (0.12, 1), (0.2, 1)),
    _Range("blue", (170, 220), (0.08, 1), (0.25, 1)),
    _Range("blue", (220, 250), (0.2, 1), (0.3, 1)),
    _Range("purple", (245, 335), (0.2, 1), (0.42, 1)),
    _Range("brown", (15, 62), (0.15, 0.8), (0.2, 0.96)),
    _Range("brown", (12, 36), (0.15, 0.4), (0.9, 1)),
    _Range("grey", (190, 280), (0, 0.4), (0.3, 0.85)),
    _Range("pink", (290, 380), (0.12, 0.66), (0.85, 1)),
    _Range("gold", (33, 56), (0.4, 1), (0.7, 1)),
    _Range("orange", (36, 44), (0.6, 1), (0.85, 1)),
    _Range("white", (0, 360), (0, 0.22), (0.8, 1)),
    _Range("silver", (0, 360), (0, 0.2), (0.55, 0.95)),
    _Range("black", (0, 360), (0, 0.6), (0, 0.5)),
)


@lru_cache(512)
def recoloured(drawing: Drawing, colour: str) -> Drawing:
    """In this hex colour, with its outline, shade and eyes as they were."""
    shares, eyes = _survey(drawing)
    is_pale = _hsv(colour)[1] < _GREYISH and _lightness(colour) > 0.75
    left = dict(shares)
    changes: dict[str, str] = {}
    while left and sum(left.values()) > 1 - MOST:
        family = max(
            (_family(paint, left) for paint in left), key=lambda kin: sum(map(shares.__getitem__, kin))
        )
        main = max(family, key=shares.__getitem__)
        # A second hue takes a tint, or its stripes and patches would vanish.
        tint = (-0.08 if is_pale else 0.3) if changes else 0
        for paint in family:
            changes[paint] = _lightened(colour, tint + _lightness(paint) - _lightness(main))
            del left[paint]
    places = count()

    def repaint(match: re.Match[str]) -> str:
        paint = match[2] if next(places) in eyes else changes.get(match[2], match[2])
        return f'{match[1]}="{paint}"'

    return replace(drawing, svg=_PAINT.sub(repaint, drawing.svg.decode()).encode())


def colours_of(drawing: Drawing) -> tuple[str, ...]:
    """The names in `COLOURS` that are fair for it or for a large part of it, the main one first."""
    best: dict[str, float] = {}
    fair: dict[str, float] = {}
    for paint, share in _survey(drawing).shares.items():
        for rank, name in enumerate(_names(paint)):
            fair[name] = fair.get(name, 0) + share
            best[name] = best.get(name, 0) + (0 if rank else share)
    ranked = sorted(fair, key=lambda name: (-best[name], -fair[name]))
    return (*ranked[:1], *(name for name in ranked[1:] if fair[name] >= LARGE_PART))


class _Survey(NamedTuple):
    shares: dict[str, float]
    """How much of what can be recoloured each colour covers."""
    eyes: frozenset[int]
    """The whites of the eyes, by their places among the SVG's fills and strokes."""


@lru_cache(512)
def _survey(drawing: Drawing) -> _Survey:
    paints = [paint for _, paint in _PAINT.findall(drawing.svg.decode())]
    places = _places_seen(drawing)
    pixels = Counter(places.ravel().tolist())
    eyes = frozenset(
        place
        for place, paint in enumerate(paints)
        if _hsv(paint)[1] < 0.05 and _lightness(paint) > 0.95 and _is_eye_sized(drawing, places == place)
    )
    areas: Counter[str] = Counter()
    for place, paint in enumerate(paints):
        if paint not in (INK, SHADE, EYE_WHITE) and place not in eyes:
            areas[paint] += pixels[place]
    total = areas.total()
    return _Survey({paint: area / total for paint, area in areas.items()} if total else {}, eyes)


def _places_seen(drawing: Drawing) -> np.ndarray:
    """A small picture, in which each pixel is the place in the SVG of the fill or stroke that shows there."""
    places = count(1)

    def numbered(match: re.Match[str]) -> str:
        number = f"#{next(places):06x}"
        return f'{match[1]}="{"none" if match[2] == SHADE else number}"'

    png = svg_to_bytes(
        _OPACITY.sub("", _PAINT.sub(numbered, drawing.svg.decode())),
        width=_SAMPLE_SIZE,
        height=_SAMPLE_SIZE,
        shape_rendering="crisp_edges",
        skip_system_fonts=True,
    )
    _, high, low, alpha = np.asarray(Image.open(BytesIO(png)).convert("RGBA"), dtype=int).transpose(2, 0, 1)
    return np.where(alpha == 255, high * 256 + low - 1, -1)


def _is_eye_sized(drawing: Drawing, seen: np.ndarray) -> bool:
    """Finished drawings have one white for eyes and for fur, so an eye is a small shape on the face."""
    if "face" not in drawing.marks:
        return False
    x, y, radius = drawing.marks["face"]
    rows, columns = np.nonzero(seen)
    scale = drawing.width / seen.shape[1]
    is_near = (abs(columns * scale - x) < 0.85 * radius) & (abs(rows * scale - y) < 0.5 * radius)
    return bool(is_near.all())


def _family(paint: str, paints: dict[str, float]) -> list[str]:
    """Those of the same hue or, for a grey, the greys that are about as light."""
    hue, saturation, value = _hsv(paint)

    def is_kin(other: str) -> bool:
        other_hue, other_saturation, other_value = _hsv(other)
        if min(saturation, other_saturation) < _GREYISH:
            return max(saturation, other_saturation) < _GREYISH + 0.08 and abs(value - other_value) < 0.33
        return abs((hue - other_hue + 180) % 360 - 180) < 20

    return [other for other in paints if is_kin(other)]


def _lightened(colour: str, change: float) -> str:
    """Never by so much that it would have another name."""
    goal, amount = ("#ffffff", min(change, 0.3)) if change > 0 else (INK, min(-change, 0.16))
    if change > 0:
        amount *= 0.4 if _hsv(colour)[1] < _GREYISH else 0.8
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(goal), strict=True)
    return "#" + bytes(round(start + (end - start) * amount) for start, end in pairs).hex()


def _names(paint: str) -> list[str]:
    hue, saturation, value = _hsv(paint)
    names = (
        name
        for name, hues, saturations, values in _RANGES
        if (hues[0] <= hue <= hues[1] or hue + 360 <= hues[1])
        and saturations[0] <= saturation <= saturations[1]
        and values[0] <= value <= values[1]
    )
    return list(dict.fromkeys(names))


@lru_cache(4096)
def _hsv(paint: str) -> tuple[float, float, float]:
    hue, saturation, value = rgb_to_hsv(*(level / 255 for level in bytes.fromhex(paint[1:])))
    return 360 * hue, saturation, value


def _lightness(paint: str) -> float:
    red, green, blue = bytes.fromhex(paint[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255
