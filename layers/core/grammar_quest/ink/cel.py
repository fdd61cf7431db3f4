"""A sprite while it is being painted. Its coordinates are those of the figure's box."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import dist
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
    has_face: bool
    """False when `face` is only a good place for one."""
    unit: float
    """The size of a doodle that can be made out on a phone."""
    view: Rect
    """The panel."""
    others: Mapping[str, Point]
    """The middle of every other figure."""
    lookalikes: Mapping[str, bytes]
    is_background: bool = False
    random: Random = field(default_factory=Random)
    _behind: list[Layer] = field(default_factory=list)
    _in_front: list[Layer] = field(default_factory=list)

    def wear(self, layer: Layer) -> None:
        self.body = merge([self.body, layer])

    def reshape(self, body: Layer) -> None:
        self.body = body if self.is_background else body.trimmed().within(self.view)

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
        if any(dist(other, (x, self.bounds.top)) < 0.7 * self.unit for other in self.others.values()):
            x = round(self.bounds.at(0.17, 0)[0])  # Something stands there, and would hide a doodle.
        column = self.body.cropped(Rect(x, self.body.top, x + 1, self.body.rect.bottom)).trimmed()
        return x, column.top

    def edge(self, down: float, side: int) -> Point:
        """The outline at this fraction of the height, on the left for -1 and on the right for 1."""
        y = round(self.bounds.at(0, down)[1])
        row = self.body.cropped(Rect(self.bounds.left, y, self.bounds.right, y + 1))
        solid = np.pad(np.asarray(row.alpha)[0] > 128, 1)
        runs = np.flatnonzero(solid[1:] != solid[:-1]).reshape(-1, 2).tolist() or [[0, row.rect.width]]
        # Something thin and far out, such as a sword in a hand, isn't the figure's side.
        widest = max(end - start for start, end in runs)
        trunk = [run for run in runs if run[1] - run[0] > 0.6 * widest]
        return row.left + (trunk[0][0] if side < 0 else trunk[-1][1]), y

    def spots(self, count: int, apart: float) -> list[Point]:
        """Up to this many points on the body, away from each other and from the face."""
        ys, xs = np.nonzero(np.asarray(self.body.alpha)[::4, ::4] > 200)
        found: list[Point] = []
        for index in self.random.sample(range(len(xs)), min(len(xs), 12 * count)):
            x, y = self.body.left + 4 * int(xs[index]), self.body.top + 4 * int(ys[index])
            if all(dist((x, y), other) > apart for other in [self.face[:2], *found]):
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
