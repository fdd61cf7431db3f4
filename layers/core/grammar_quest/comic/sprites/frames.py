"""Between a figure's box and an image model's picture, which has a size of its own and no transparency."""

import math
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from grammar_quest.common.errors import UnavailableError
from grammar_quest.ink.art import from_png, rasterize
from grammar_quest.ink.stage import BACKGROUND_Z, Figure

ROOM = 1.25
"""A figure is painted in a square this much wider than itself, so that it can split and multiply."""
SENT_SIDE = 768
MOST_PIXELS = 4096 * 4096
LIT = 16
"""Brighter than this is no longer the black backdrop, even in a JPEG."""


class PaintingError(UnavailableError):
    def __init__(self, cause: str) -> None:
        super().__init__("painting-failed", cause)


def frame(figure: Figure) -> tuple[int, int]:
    width, height = figure.box.width, figure.box.height
    side = round(ROOM * max(width, height))
    return (width, height) if figure.z == BACKGROUND_Z else (side, side)


def on_black(figure: Figure) -> Image.Image:
    """The canonical art, unflipped, so that one painting serves every panel that uses it."""
    width, height = frame(figure)
    scale = SENT_SIDE / height
    art = rasterize(figure.art, math.ceil(figure.box.width * scale), math.ceil(figure.box.height * scale))
    canvas = Image.new("RGB", (round(width * scale), SENT_SIDE))
    canvas.paste(art, ((canvas.width - art.width) // 2, (canvas.height - art.height) // 2), art)
    return canvas


def fitted(sprite: bytes, figure: Figure) -> Image.Image:
    """A stored painting, at the size and facing that this panel gives the figure."""
    image = from_png(sprite).resize(frame(figure), Image.Resampling.LANCZOS)
    return ImageOps.mirror(image) if figure.flipped else image


def opened(reply: bytes) -> Image.Image:
    try:
        image = Image.open(BytesIO(reply), formats=["PNG", "JPEG", "WEBP"])
        if image.width * image.height > MOST_PIXELS:
            raise PaintingError("The image model's picture is too large.")
        return image.convert("RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise PaintingError("The image model's picture can't be read.") from error


def require_subject(edit: Image.Image) -> Image.Image:
    if _lit(edit).mean() < 0.002:
        raise PaintingError("The image model's picture is black.")
    return edit


def backdrop(edit: Image.Image, figure: Figure) -> Image.Image:
    return ImageOps.fit(edit, frame(figure), Image.Resampling.LANCZOS)


def cut_out(edit: Image.Image, mask: Image.Image, figure: Figure) -> Image.Image:
    """The mask alone decides what is opaque, so black ink inside the subject stays."""
    if not math.isclose(edit.width / edit.height, mask.width / mask.height, rel_tol=0.06):
        raise PaintingError("The mask has another shape than the picture.")
    grey = mask.convert("L").resize(edit.size, Image.Resampling.BILINEAR)
    _require_fit(np.asarray(grey), _lit(edit))
    sprite = edit.copy()
    sprite.putalpha(grey.point(lambda level: min(255, max(0, 2 * level - 128))))
    return ImageOps.pad(sprite, frame(figure), Image.Resampling.LANCZOS)


def _require_fit(mask: NDArray[np.uint8], lit: NDArray[np.bool_]) -> None:
    inside = mask >= 128
    if not 0.002 < inside.mean() < 0.97:
        raise PaintingError("The mask is all black or all white.")
    if ((mask > 48) & (mask < 208)).sum() > 0.3 * (mask > 48).sum():
        raise PaintingError("The mask is a picture, not white on black.")
    # Where the model painted over the backdrop too, the picture says nothing of where the subject is.
    if lit.mean() < 0.9 and (lit & inside).sum() < 0.6 * lit.sum():
        raise PaintingError("The mask doesn't cover the subject.")


def _lit(image: Image.Image) -> NDArray[np.bool_]:
    return np.asarray(np.asarray(image).max(axis=2) > LIT)
