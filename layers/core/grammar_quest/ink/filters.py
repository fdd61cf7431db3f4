"""What can be made of a layer: outlines, cuts, tones and warps."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from grammar_quest.ink.layers import INK, Colour, Layer, filled, merge
from grammar_quest.ink.pen import LINE


def spread(mask: Image.Image, by: float) -> Image.Image:
    """The shape grown on every side. A blur and a threshold are far quicker than a true dilation."""
    blurred = mask.filter(ImageFilter.BoxBlur(by))
    return ImageChops.add(blurred, blurred, scale=1 / 3)


def outlined(layer: Layer, colour: Colour = INK, width: float = LINE) -> Layer:
    roomy = layer.cropped(layer.rect.grown(width + 1))
    return merge([roomy.showing(filled(spread(roomy.alpha, width), colour)), layer])


def cut(layer: Layer, hole: Image.Image) -> Layer:
    """Without the hole, and with an ink line along the new edge."""
    edged = Image.composite(Image.new("RGBA", hole.size, INK), layer.image, spread(hole, LINE))
    return layer.showing(edged).with_alpha(ImageChops.subtract(layer.alpha, hole))


def clipped(layer: Layer, mask: Image.Image) -> Layer:
    return layer.with_alpha(ImageChops.multiply(layer.alpha, mask))


def chequers(size: tuple[int, int]) -> Image.Image:
    """A mask that turns an outline into dashes, whichever way it runs."""
    across, down = (np.arange(length) // 14 % 2 == 0 for length in size)
    return Image.fromarray(down[:, None] ^ across).convert("L")


def ghost(layer: Layer) -> Layer:
    """The dashed outline of something that isn't there."""
    roomy = layer.cropped(layer.rect.grown(LINE + 1))
    shape, size = roomy.alpha, roomy.image.size
    line = ImageChops.multiply(ImageChops.subtract(spread(shape, LINE), shape), chequers(size))
    inside = roomy.showing(filled(shape.point(lambda level: level // 2), (255, 255, 255)))
    return merge([inside, roomy.showing(filled(line, INK))])


def toned(layer: Layer, dark: Colour, middle: Colour, light: Colour, midpoint: int = 110) -> Layer:
    """In three colours only. The art's outlines stay dark, so its drawing can still be read."""
    greys = ImageOps.autocontrast(layer.image.convert("L"), mask=layer.alpha)
    ramps = [
        np.interp(range(256), (0, midpoint, 255), band) for band in zip(dark, middle, light, strict=True)
    ]
    greys.putpalette(np.stack(ramps, axis=1).astype(np.uint8).tobytes())
    tones = greys.convert("RGBA")
    tones.putalpha(layer.alpha)
    return layer.showing(tones)


def blend(before: Layer, after: Layer, amount: float) -> Layer:
    return before.showing(Image.blend(before.image, after.image, amount))


def warped(layer: Layer, shift: Callable[[float], float]) -> Layer:
    """With each row moved to the right by `shift` of its y. What leaves one side comes in at the other."""
    pixels = np.asarray(layer.image)
    rows = np.empty_like(pixels)
    width = layer.image.width
    for y, row in enumerate(pixels):
        by = round(shift(y)) % width
        rows[y, by:], rows[y, :by] = row[: width - by], row[width - by :]
    return layer.showing(Image.fromarray(rows))


def leaning(layer: Layer, slope: float, ground: int) -> Layer:
    """To the right by `slope` for each pixel above the ground."""
    body = layer.trimmed()
    left, top, right, bottom = body.rect
    shifts = [round(slope * (ground - y)) for y in (top, bottom)]
    roomy = body.cropped(body.rect._replace(left=left + min(0, *shifts), right=right + max(0, *shifts)))
    return warped(roomy, lambda y: slope * (ground - top - y))
