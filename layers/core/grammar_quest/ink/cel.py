"""A sprite while it is being painted. Its coordinates are those of the figure's box."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from grammar_quest.ink.art import Face
from grammar_quest.ink.layers import Colour, Layer, Point, Rect, merge


@dataclass
class Cel:
    body: Layer
    """The figure and what it wears. Later directions cut, copy and smear all of this."""
    bounds: Rect
    """What doodles gather around: the figure's box, or the middle of a background."""
    face: Face
    unit: float
    """The size of a doodle that can be made out on a phone."""
    view: Rect
    """The panel."""
    others: Mapping[str, Point]
    """The middle of every other figure."""
    lookalikes: Mapping[str, bytes]
    is_background: bool
    random: Random = field(default_factory=Random)
    _behind: list[Layer] = field(default_factory=list)
    _in_front: list[Layer] = field(default_factory=list)

    def wear(self, layer: Layer) -> None:
        self.body = merge([self.body, layer])

    def put_behind(self, layer: Layer) -> None:
        (self._in_front if self.is_background else self._behind).append(layer)

    def put_in_front(self, layer: Layer) -> None:
        """A doodle that later directions leave alone, so that it can be read in any stack."""
        self._in_front.append(layer.within(self.view))

    def flattened(self) -> Layer:
        return merge([*self._behind, self.body, *self._in_front])

    @property
    def crown(self) -> Point:
        """The top of the head, or of whatever is above the face."""
        if self.is_background:
            return self.face.x, self.face.y - self.face.radius
        x = round(self.face.x)
        column = self.body.cropped(Rect(x, self.body.top, x + 1, self.body.rect.bottom)).trimmed()
        return x, column.top

    def edge(self, down: float, side: int) -> Point:
        """The outline at this fraction of the height, on the left for -1 and on the right for 1."""
        y = round(self.bounds.at(0, down)[1])
        row = self.body.cropped(Rect(self.bounds.left, y, self.bounds.right, y + 1))
        left, _, right, _ = row.image.getbbox() or (0, 0, self.bounds.width, 0)
        return row.left + (left if side < 0 else right), y

    def spots(self, count: int, apart: float) -> list[Point]:
        """Up to this many points on the body, away from each other and from the face."""
        ys, xs = np.nonzero(np.asarray(self.body.alpha)[::4, ::4] > 200)
        found: list[Point] = []
        for index in self.random.sample(range(len(xs)), min(len(xs), 12 * count)):
            x, y = self.body.left + 4 * int(xs[index]), self.body.top + 4 * int(ys[index])
            if all((x - other[0]) ** 2 + (y - other[1]) ** 2 > apart**2 for other in [self.face[:2], *found]):
                found.append((x, y))
        return found[:count]

    def colour_at(self, point: Point) -> Colour:
        """The commonest colour near the point that isn't ink."""
        x, y = map(round, point)
        pixels = np.asarray(self.body.cropped(Rect(x, y, x, y).grown(26)).image)[::3, ::3].reshape(-1, 4)
        paint = pixels[(pixels[:, 3] > 200) & (pixels[:, :3].max(axis=1) > 80), :3]
        if not len(paint):
            return 90, 80, 160
        colours, counts = np.unique(paint, axis=0, return_counts=True)
        red, green, blue = map(int, colours[counts.argmax()])
        return red, green, blue


def guess_face(image: Image.Image) -> Face:
    """Where a face would go on art that marks none: a solid place, high up and near the middle."""
    radius = min(max(0.3 * min(image.size), 24), 62)
    step = max(1, round(radius / 4))
    solid = np.asarray(image.getchannel("A").reduce(step).filter(ImageFilter.BoxBlur(2))) / 255
    down, across = np.meshgrid(*(np.linspace(0, 1, count) for count in solid.shape), indexing="ij")
    score = solid - 0.9 * abs(down - 0.22) - 0.9 * abs(across - 0.5)
    row, column = np.unravel_index(score.argmax(), score.shape)
    return Face((int(column) + 0.5) * step, (int(row) + 0.5) * step, radius)
