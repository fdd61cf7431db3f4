"""Drawings in their places, and groups of them that move as one. Points are complex numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from grammar_quest.art.drawing import Drawing
from grammar_quest.ink.stage import Box


@dataclass(frozen=True)
class Area:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, box: Box) -> "Area":
        return cls(box.x, box.y, box.width, box.height)

    @classmethod
    def around(cls, areas: Iterable["Area"]) -> "Area":
        lefts, tops, rights, bottoms = zip(*((a.left, a.top, a.right, a.bottom) for a in areas), strict=True)
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def foot(self) -> complex:
        return self.at(0.5, 1)

    @property
    def box(self) -> Box:
        width, height = max(1, round(self.width)), max(1, round(self.height))
        return Box(x=round(self.left), y=round(self.top), width=width, height=height)

    def at(self, across: float, down: float) -> complex:
        return complex(self.left + across * self.width, self.top + down * self.height)

    def transformed(self, zoom: float, shift: complex) -> "Area":
        corner = self.at(0, 0) * zoom + shift
        return Area(corner.real, corner.imag, self.width * zoom, self.height * zoom)

    def inside(self, frame: "Area") -> "Area":
        left = max(frame.left, min(self.left, frame.right - self.width))
        return replace(self, left=left, top=max(frame.top, min(self.top, frame.bottom - self.height)))

    def overlap(self, other: "Area") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        return max(0, across) * max(0, min(self.bottom, other.bottom) - max(self.top, other.top))


@dataclass(frozen=True)
class Piece:
    """One copy of an actor, or a sign beside it."""

    owner: str
    drawing: Drawing
    area: Area
    depth: float = 0
    flipped: bool = False
    is_sign: bool = False
    is_drawn: bool = True
    """Clothes are part of their wearer's drawing, and have only an area of their own."""
    sunk: float = 0
    """How much of its height is hidden by what it is in."""

    @property
    def facing(self) -> int:
        return -1 if self.flipped else 1

    @property
    def zoom(self) -> float:
        return self.area.height / self.drawing.height

    def point(self, mark: str, otherwise: tuple[float, float]) -> complex:
        """`otherwise` is in fractions of a drawing that faces right."""
        across, down = otherwise
        if mark in self.drawing.marks:
            x, y, *_ = self.drawing.marks[mark]
            across, down = x / self.drawing.width, y / self.drawing.height
        return self.area.at(1 - across if self.flipped else across, down)

    def region(self, mark: str) -> Area | None:
        if mark not in self.drawing.marks:
            return None
        width, height = (side * self.zoom for side in self.drawing.marks[mark][2:])
        corner = self.point(mark, (0, 0))
        return Area(corner.real - (width if self.flipped else 0), corner.imag, width, height)

    @property
    def head_radius(self) -> float:
        face = self.drawing.marks.get("face")
        return face[2] * self.zoom if face else 0.3 * min(self.area.width, self.area.height)


@dataclass(frozen=True)
class Group:
    """The first piece is the one that the others belong to."""

    pieces: tuple[Piece, ...]

    def __iter__(self) -> Iterator[Piece]:
        return iter(self.pieces)

    def __add__(self, more: Iterable[Piece]) -> "Group":
        return Group((*self.pieces, *more))

    @property
    def main(self) -> Piece:
        return self.pieces[0]

    @property
    def body(self) -> Area:
        """Around every copy of the main piece."""
        return Area.around(
            piece.area for piece in self if piece.owner == self.main.owner and not piece.is_sign
        )

    @property
    def bounds(self) -> Area:
        """Without the signs, which may overlap a neighbour."""
        return Area.around(piece.area for piece in self if not piece.is_sign)

    def put(self, own: complex, target: complex, zoom: float = 1) -> "Group":
        """Resized, with one point of its own brought to the target."""
        return Group(tuple(replace(p, area=p.area.transformed(zoom, target - own * zoom)) for p in self))

    def moved(self, shift: complex) -> "Group":
        return self.put(0, shift)

    def in_front_of(self, others: Iterable[Piece]) -> "Group":
        return self._deeper(max(piece.depth for piece in others) + 1 - min(piece.depth for piece in self))

    def behind(self, others: Iterable[Piece]) -> "Group":
        return self._deeper(min(piece.depth for piece in others) - 1 - max(piece.depth for piece in self))

    def sunk_below(self, level: float) -> "Group":
        def sunk(piece: Piece) -> Piece:
            hidden = (piece.area.bottom - level) / piece.area.height
            return replace(piece, sunk=hidden) if 0 < hidden < 0.8 and not piece.is_sign else piece

        return Group(tuple(map(sunk, self)))

    def _deeper(self, by: float) -> "Group":
        return Group(tuple(replace(piece, depth=piece.depth + by) for piece in self))


def sign(owner: str, drawing: Drawing, centre: complex, size: float, *, flipped: bool = False) -> Piece:
    zoom = size / max(drawing.width, drawing.height)
    width, height = drawing.width * zoom, drawing.height * zoom
    area = Area(centre.real - width / 2, centre.imag - height / 2, width, height)
    return Piece(owner, drawing, area, flipped=flipped, is_sign=True)


def sign_from(owner: str, drawing: Drawing, start: complex) -> Piece:
    """At its natural size, with its `start` mark at a point."""
    x, y = drawing.marks["start"]
    return Piece(
        owner, drawing, Area(start.real - x, start.imag - y, drawing.width, drawing.height), is_sign=True
    )
