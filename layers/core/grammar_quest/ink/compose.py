"""Puts sprites on the panel. What is done here is done alike to ink sprites and generated ones."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image

from grammar_quest.ink import traces
from grammar_quest.ink.art import rasterize
from grammar_quest.ink.effects import OMISSION, find, is_strong
from grammar_quest.ink.filters import blend, clipped, toned
from grammar_quest.ink.layers import PAPER, WHITE, Layer, Rect
from grammar_quest.ink.layout import Placement, arrange
from grammar_quest.ink.pen import Pen
from grammar_quest.ink.places import SUNK, Placing
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, WIDTH, Box, Figure, Stage

PICTURE_LIMIT = 150_000
"""In bytes."""


def compose(stage: Stage, sprites: Mapping[str, Image.Image]) -> Image.Image:
    """A figure without a sprite shows its canonical art."""
    layers: list[Layer] = []
    signs: list[Layer] = []
    for placement in arrange(stage):
        figure = placement.figure
        if not figure.art:
            continue
        layers += traces.behind(placement)
        layers.append(_posed(sprites.get(figure.id) or canonical(figure), placement))
        if figure.z != BACKGROUND_Z:
            signs += (sign.within(traces.PANEL) for sign in traces.in_front(placement))
    panel = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    for layer in layers + signs:
        panel.paste(layer.image, (layer.left, layer.top), layer.image)
    return panel


def canonical(figure: Figure) -> Image.Image:
    image = rasterize(figure.art, figure.box.width, figure.box.height)
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if figure.flipped else image


def cutout(figures: Sequence[Figure], box: Box, longest_side: int) -> Image.Image:
    """Those figures alone, as they stand in that part of the panel."""
    image = Image.new("RGBA", (box.width, box.height))
    for figure in figures:
        drawing = canonical(figure)
        image.paste(drawing, (figure.box.x - box.x, figure.box.y - box.y), drawing)
    image.thumbnail((longest_side, longest_side))
    return image


def encode(image: Image.Image) -> bytes:
    """WebP. Only a grainy picture, such as an author's photograph, needs more than the first try."""
    for quality in (82, 55, 25, 0):
        file = BytesIO()
        image.save(file, "WEBP", quality=quality, method=0)
        if file.tell() < PICTURE_LIMIT:
            break
    return file.getvalue()


def _posed(sprite: Image.Image, placement: Placement) -> Layer:
    figure, spot = placement.figure, placement.spot
    layer = Layer(sprite)
    if omission := find(figure.signature, OMISSION):
        grey = blend(layer, toned(layer, (90, 96, 130), (176, 182, 208), WHITE), 0.8)
        layer = grey.faded(0.3 if is_strong(omission) else 0.55)
    width, height = figure.box.width, figure.box.height
    if figure.sunk and not placement.place:
        whole, rim = layer.rect, round(layer.rect.height / 2 + (0.5 - figure.sunk) * height)
        layer = layer.cropped(Rect(0, 0, whole.right, rim)).cropped(whole)
    if placement.toppled == 90:
        width, height = height, width
    layer = layer.turned(placement.toppled).placed((0, 0)).scaled(spot.width / width, spot.height / height)
    layer = layer.turned(spot.tilt).placed((spot.x, spot.bottom - spot.height / 2))
    return _sunk(layer, placement) if placement.place is Placing.INSIDE else layer


def _sunk(layer: Layer, placement: Placement) -> Layer:
    """Only what sticks out of the hole."""
    spot, rect = placement.spot, layer.rect
    rim = spot.bottom - SUNK * spot.height
    shown = Pen(rect).polygon([rect.at(0, 0), rect.at(1, 0), (rect.right, rim), (rect.left, rim)])
    return clipped(layer, shown.oval((spot.x, rim), *traces.hole_radii(spot)).mask)


def thumbnail(picture: bytes) -> bytes:
    """At half the size. It is made once and seen by everyone, so it is worth the slower, better encoder."""
    file = BytesIO()
    Image.open(BytesIO(picture)).reduce(2).save(file, "WEBP", quality=70, method=4)
    return file.getvalue()
