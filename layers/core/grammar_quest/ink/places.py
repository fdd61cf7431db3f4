"""Where each preposition puts a figure, taken at its word."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from grammar_quest.ink.stage import HEIGHT, WIDTH, Box


class Placing(Enum):
    ON = auto()
    ABOVE = auto()
    UNDER = auto()
    INSIDE = auto()
    BEHIND = auto()
    IN_FRONT = auto()
    BESIDE = auto()
    AGAINST = auto()
    AWAY = auto()
    NOWHERE = auto()
    """For a preposition that names no place: the figure only tips over."""


_WORDS = {
    Placing.ON: ["on", "onto", "upon", "atop", "on top of"],
    Placing.ABOVE: ["above", "over", "up", "across"],
    Placing.UNDER: ["under", "below", "beneath", "underneath", "down"],
    Placing.INSIDE: ["in", "into", "inside", "within", "through", "among"],
    Placing.BEHIND: ["behind", "after", "beyond", "around", "past"],
    Placing.IN_FRONT: ["in front of", "before", "opposite"],
    Placing.BESIDE: ["beside", "by", "near", "next to", "with", "along", "between"],
    Placing.AGAINST: ["against", "at", "to", "toward", "towards"],
    Placing.AWAY: ["from", "off", "out", "out of", "outside", "away from", "without"],
    Placing.NOWHERE: ["of", "for", "about", "as", "during", "since", "until"],
}
PLACES = {word: place for place, words in _WORDS.items() for word in words}

SUNK = 0.38
"""How much of a figure that is inside something is hidden."""


@dataclass(frozen=True)
class Spot:
    """A box by the middle of its bottom edge, which is how things stand."""

    x: float
    bottom: float
    width: float
    height: float
    tilt: float = 0
    """Degrees anticlockwise."""

    @classmethod
    def of(cls, box: Box) -> "Spot":
        return cls(box.x + box.width / 2, box.y + box.height, box.width, box.height)

    @property
    def top(self) -> float:
        return self.bottom - self.height

    @property
    def box(self) -> Box:
        width, height = max(1, round(self.width)), max(1, round(self.height))
        return Box(x=round(self.x - width / 2), y=round(self.bottom) - height, width=width, height=height)

    def scaled(self, factor: float) -> "Spot":
        return replace(self, width=self.width * factor, height=self.height * factor)

    def fitting(self, width: float, height: float) -> "Spot":
        """Small enough for this room, unless that would make it too small to recognise."""
        return self.scaled(max(0.4, min(1, width / self.width, height / self.height)))

    def in_panel(self) -> "Spot":
        spot = self.scaled(min(1, WIDTH / self.width, HEIGHT / self.height))
        box = spot.box
        left, top = max(0, min(box.x, WIDTH - box.width)), max(0, min(box.y, HEIGHT - box.height))
        return Spot(left + box.width / 2, top + box.height, box.width, box.height, self.tilt)


def put(spot: Spot, place: Placing, landmark: Spot | None, *, strong: bool) -> Spot:
    """With no landmark there is nowhere to go."""
    moved = _BY_LANDMARK.get(place, _above)(spot, landmark) if landmark else replace(spot, tilt=12)
    # A wide thing tilts less, or it would part from whatever rests on it.
    return replace(moved, tilt=moved.tilt * (1.8 if strong else 1) * min(1, spot.height / spot.width))


def _side(spot: Spot, landmark: Spot) -> int:
    """-1 for the landmark's left and 1 for its right: the figure's own side, if there is room."""
    side = -1 if spot.x < landmark.x else 1
    reach = landmark.x + side * (landmark.width + spot.width) / 2
    return side if 0 < reach < WIDTH else -side


def _on(spot: Spot, landmark: Spot) -> Spot:
    return replace(spot.fitting(WIDTH, landmark.top - 20), x=landmark.x, bottom=landmark.top + 8, tilt=3)


def _above(spot: Spot, landmark: Spot) -> Spot:
    return replace(spot.fitting(WIDTH, landmark.top - 170), x=landmark.x, bottom=landmark.top - 80, tilt=14)


def _under(spot: Spot, landmark: Spot) -> Spot:
    if spot.height < 0.6 * landmark.height:
        return replace(spot, x=landmark.x, bottom=landmark.bottom + 0.15 * spot.height)
    top = landmark.bottom - min(0.3 * landmark.height, 28)
    height = max(30, min(0.7 * spot.height, HEIGHT - 10 - top))
    return Spot(landmark.x, top + height, spot.width * min(1.5, spot.height / height), height)


def _inside(spot: Spot, landmark: Spot) -> Spot:
    small = spot.fitting(0.9 * landmark.width, 1.8 * landmark.height)
    rim = landmark.top + landmark.height * (0.55 if landmark.height > 1.3 * landmark.width else 0.15)
    return replace(small, x=landmark.x, bottom=rim + SUNK * small.height, tilt=7)


def _behind(spot: Spot, landmark: Spot) -> Spot:
    """Peeping over a wide landmark, and round the edge of a tall one."""
    far, side = spot.scaled(0.85), _side(spot, landmark)
    if landmark.width > landmark.height:
        bottom = min(landmark.bottom - 20, landmark.top + 0.4 * far.height)
        return replace(far, x=landmark.x + side * 0.25 * landmark.width, bottom=bottom, tilt=-6 * side)
    x = landmark.x + side * (0.5 * landmark.width + 0.1 * far.width)
    return replace(far, x=x, bottom=landmark.bottom - 15, tilt=-14 * side)


def _in_front(spot: Spot, landmark: Spot) -> Spot:
    return replace(spot.scaled(1.15), x=landmark.x, bottom=landmark.bottom + 55, tilt=3)


def _beside(spot: Spot, landmark: Spot) -> Spot:
    """On the far side, so that a figure that stood beside it already is seen to have moved."""
    side = _side(replace(spot, x=2 * landmark.x - spot.x), landmark)
    x = landmark.x + side * (landmark.width + spot.width) / 2
    return replace(spot, x=x, bottom=landmark.bottom, tilt=3 * side)


def _against(spot: Spot, landmark: Spot) -> Spot:
    side = _side(spot, landmark)
    x = landmark.x + side * (landmark.width / 2 + spot.width / 4)
    return replace(spot, x=x, bottom=landmark.bottom - 25, tilt=16 * side)


def _away(spot: Spot, landmark: Spot) -> Spot:
    side = 1 if landmark.x < WIDTH / 2 else -1
    far = spot.scaled(0.7)
    x = WIDTH / 2 + side * (WIDTH / 2 - 0.8 * far.width)
    return replace(far, x=x, bottom=min(spot.bottom, landmark.bottom) - 140, tilt=-25 * side)


_BY_LANDMARK: dict[Placing, Callable[[Spot, Spot], Spot]] = {
    Placing.ON: _on,
    Placing.UNDER: _under,
    Placing.INSIDE: _inside,
    Placing.BEHIND: _behind,
    Placing.IN_FRONT: _in_front,
    Placing.BESIDE: _beside,
    Placing.AGAINST: _against,
    Placing.AWAY: _away,
}
