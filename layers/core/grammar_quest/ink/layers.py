"""Pictures that know where they lie, so that they can grow and be stacked without a fixed canvas."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

Point = tuple[float, float]
Colour = tuple[int, int, int]

INK: Colour = (43, 34, 51)
PAPER: Colour = (255, 248, 231)
WHITE: Colour = (255, 255, 255)
RED: Colour = (232, 62, 62)
YELLOW: Colour = (255, 212, 59)


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.left + across * self.width, self.top + down * self.height

    def grown(self, margin: float) -> "Rect":
        by = round(margin)
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)


@dataclass(frozen=True)
class Layer:
    image: Image.Image
    left: int = 0
    top: int = 0

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, self.left + self.image.width, self.top + self.image.height)

    @property
    def alpha(self) -> Image.Image:
        return self.image.getchannel("A")

    def showing(self, image: Image.Image) -> "Layer":
        return Layer(image, self.left, self.top)

    def moved(self, right: float, down: float) -> "Layer":
        return Layer(self.image, self.left + round(right), self.top + round(down))

    def placed(self, point: Point, anchor: Point = (0.5, 0.5)) -> "Layer":
        """With its `anchor`, given as fractions of its size, on the point."""
        x, y = self.rect.at(*anchor)
        return self.moved(point[0] - x, point[1] - y)

    def within(self, rect: Rect) -> "Layer":
        """Moved as little as it takes to be inside."""
        left = max(rect.left, min(self.left, rect.right - self.image.width))
        top = max(rect.top, min(self.top, rect.bottom - self.image.height))
        return Layer(self.image, left, top)

    def cropped(self, rect: Rect) -> "Layer":
        """Whatever of the rectangle lies outside this layer is transparent."""
        box = (rect.left - self.left, rect.top - self.top, rect.right - self.left, rect.bottom - self.top)
        return Layer(self.image.crop(box), rect.left, rect.top)

    def trimmed(self) -> "Layer":
        box = self.image.getbbox() or (0, 0, 1, 1)
        return Layer(self.image.crop(box), self.left + box[0], self.top + box[1])

    def scaled(self, across: float, down: float | None = None) -> "Layer":
        """About the origin, so that its distance from there changes too."""
        down = across if down is None else down
        if across == down == 1:
            return self
        size = max(1, round(self.image.width * across)), max(1, round(self.image.height * down))
        image = self.image.resize(size, Image.Resampling.BICUBIC)
        return Layer(image, round(self.left * across), round(self.top * down))

    def turned(self, degrees: float) -> "Layer":
        """Anticlockwise, about its middle."""
        if not degrees:
            return self
        image = self.image.rotate(degrees, Image.Resampling.BILINEAR, expand=True)
        return Layer(image).placed(self.rect.at(0.5, 0.5))

    def mirrored(self) -> "Layer":
        return self.showing(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def with_alpha(self, alpha: Image.Image) -> "Layer":
        image = self.image.copy()
        image.putalpha(alpha)
        return self.showing(image)

    def faded(self, opacity: float) -> "Layer":
        return self.with_alpha(self.alpha.point(lambda level: round(level * opacity)))


def filled(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def merge(layers: Iterable[Layer]) -> Layer:
    """The first is at the back."""
    back, *others = layers
    if not others:
        return back
    lefts, tops, rights, bottoms = zip(back.rect, *(layer.rect for layer in others), strict=True)
    canvas = back.cropped(Rect(min(lefts), min(tops), max(rights), max(bottoms)))
    for layer in others:
        canvas.image.alpha_composite(layer.image, (layer.left - canvas.left, layer.top - canvas.top))
    return canvas
