"""Where every figure ends up once it has swollen, shrunk, fallen or been sent somewhere. No pixels."""

from dataclasses import dataclass, replace

from grammar_quest.ink.effects import find, is_strong
from grammar_quest.ink.places import PLACES, Placing, Spot, put
from grammar_quest.ink.stage import BACKGROUND_Z, Box, Figure, Stage
from grammar_quest.language.mistakes import MistakeType

TINY = 130
"""A figure smaller than this swells further and shrinks less, or nobody would see it on a phone."""


@dataclass(frozen=True)
class Placement:
    figure: Figure
    spot: Spot
    home: Spot
    """Where it would be, had no preposition sent it away."""
    depth: float
    """The order of drawing."""
    place: Placing | None = None
    toppled: int = 0
    """Degrees by which its fall turned it. The spot is the turned figure's."""


def layout(stage: Stage) -> dict[str, Box]:
    """From back to front."""
    return {placement.figure.id: placement.spot.box for placement in arrange(stage)}


def arrange(stage: Stage) -> list[Placement]:
    """From back to front."""
    arrangement = _Arrangement(stage)
    # Those that were sent somewhere go first, so that in a loop it is their word that counts.
    for figure in sorted(
        stage.figures, key=lambda figure: not find(figure.signature, MistakeType.PREPOSITION)
    ):
        arrangement.of(figure.id)
    placements = [arrangement.placed[figure.id] for figure in stage.figures]
    return sorted(placements, key=lambda placement: placement.depth)


def zoom(figure: Figure) -> float:
    """How much capitalization has swollen or shrunk it."""
    effect = find(figure.signature, MistakeType.CAPITALIZATION)
    if effect is None:
        return 1
    tiny = max(figure.box.width, figure.box.height) < TINY
    if effect.direction == "larger":
        mild, strong = (2.0, 3.0) if tiny else (1.35, 1.7)
    else:
        mild, strong = (0.65, 0.5) if tiny else (0.58, 0.36)
    return strong if is_strong(effect) else mild


class _Arrangement:
    def __init__(self, stage: Stage) -> None:
        self.placed: dict[str, Placement] = {}
        self._floor = stage.floor
        self._waiting = {figure.id: figure for figure in stage.figures}
        self._present = set(self._waiting)

    def of(self, figure_id: str) -> Placement | None:
        """None for a figure that is gone, or whose own place is waiting for this answer."""
        if figure := self._waiting.pop(figure_id, None):
            self.placed[figure_id] = self._place(figure)
        return self.placed.get(figure_id)

    def _place(self, figure: Figure) -> Placement:
        spot = Spot.of(figure.box)
        if figure.z == BACKGROUND_Z:
            return Placement(figure, spot, spot, depth=float("-inf"))
        standing = self._stand(figure, spot.scaled(zoom(figure)))
        effect = find(figure.signature, MistakeType.PREPOSITION)
        if effect is None or figure.fallen:
            return standing
        place = PLACES.get((effect.direction or "").lower(), Placing.NOWHERE)
        landmark = self.of(effect.target) if effect.target else None
        if landmark is None or landmark.figure.z == BACKGROUND_Z or place is Placing.NOWHERE:
            return replace(standing, spot=put(standing.spot, place, None, strong=is_strong(effect)))
        moved = put(standing.spot, place, landmark.spot, strong=is_strong(effect))
        hidden = place is Placing.BEHIND or (place is Placing.UNDER and moved.height != standing.spot.height)
        depth = landmark.depth - 0.25 if hidden else max(standing.depth, landmark.depth + 0.5)
        return replace(standing, spot=moved.in_panel(), depth=depth, place=place)

    def _stand(self, figure: Figure, spot: Spot) -> Placement:
        depth, toppled = float(figure.z), 0
        if figure.fallen:
            # On its side a flat thing would stand on end, so that lands upside down.
            toppled = 180 if spot.width > 1.6 * spot.height else 90
            width, height = (spot.height, spot.width) if toppled == 90 else (spot.width, spot.height)
            spot = Spot(spot.x, self._floor, width, height)
        elif figure.rests_on in self._present and figure.rests_on:
            if support := self.of(figure.rests_on):
                spot = _carried(spot, Spot.of(support.figure.box), support.spot)
                if support.place:
                    spot = spot.scaled(min(1, support.spot.width / support.home.width))
                depth = depth if support.place is None or figure.is_sign else support.depth + 0.1
            else:
                spot = replace(spot, bottom=self._floor)
        spot = spot.in_panel()
        return Placement(figure, spot, spot, depth, toppled=toppled)


def _carried(rider: Spot, before: Spot, after: Spot) -> Spot:
    """At the same point of a support that has moved or changed its size."""
    x = after.x + (rider.x - before.x) * after.width / before.width
    bottom = after.bottom + (rider.bottom - before.bottom) * after.height / before.height
    return replace(rider, x=x, bottom=bottom)
