"""Whether one thing stands in some relation to another, as far as their boxes can tell."""

from grammar_quest.comic.judging.picture import Band, Picture
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.staging.pieces import Area

WHOLE: Band = (0, 1)
"""A hand can be anywhere."""
SLACK = 30
"""In pixels. Boxes are rougher than what they hold."""
FAR = 300
SUNK = 0.35
"""What rests this deep in its support, as a share of the support's height, may be said to be in it."""

_ALONG = {Relation.ON, Relation.ACROSS, Relation.OVER, Relation.UP, Relation.DOWN}
_FAIR = {
    Relation.ON: {*_ALONG, Relation.ABOVE},
    Relation.ONTO: {Relation.ON, Relation.UP},
    Relation.RIDING: {Relation.ON, Relation.IN},
    Relation.IN: {Relation.IN},
    Relation.INTO: {Relation.IN},
    Relation.UNDER: {Relation.UNDER},
    Relation.BEHIND: {Relation.BEHIND},
    Relation.IN_FRONT: {Relation.IN_FRONT},
    Relation.ABOVE: {Relation.ABOVE, Relation.OVER},
    Relation.OVER: {Relation.ABOVE, Relation.OVER, Relation.ACROSS},
    Relation.ACROSS: {Relation.ACROSS, Relation.OVER, Relation.ON},
    Relation.THROUGH: {Relation.THROUGH, Relation.IN},
    Relation.UP: {Relation.UP, Relation.ON},
    Relation.DOWN: {Relation.DOWN, Relation.ON},
    Relation.AROUND: {Relation.AROUND, Relation.BESIDE},
    Relation.BESIDE: {Relation.BESIDE, Relation.BETWEEN},
    Relation.BETWEEN: {Relation.BESIDE, Relation.BETWEEN},
    Relation.LEFT: {Relation.BESIDE, Relation.BETWEEN},
    Relation.RIGHT: {Relation.BESIDE, Relation.BETWEEN},
}
"""What may be said of a thing that an author's sentence has put so. Left and right are plain from boxes."""
_CONVERSE = {
    Relation.ON: {Relation.UNDER},
    Relation.ABOVE: {Relation.UNDER},
    Relation.UNDER: {Relation.ABOVE, Relation.OVER},
    Relation.BEHIND: {Relation.IN_FRONT},
    Relation.IN_FRONT: {Relation.BEHIND},
    Relation.BESIDE: {Relation.BESIDE, Relation.BETWEEN},
    Relation.IN: {Relation.AROUND},
}
"""And of its landmark."""


def stands(key: str, relation: Relation, landmark: str, picture: Picture, band: Band | None) -> bool | None:
    """None where it can't be told."""
    if landmark not in picture.areas:
        return None
    fair = [_FAIR[each] for each in picture.relations(key, landmark) if each in _FAIR]
    fair += [_CONVERSE[each] for each in picture.relations(landmark, key) if each in _CONVERSE]
    if fair and band is None and relation not in (Relation.LEFT, Relation.RIGHT):
        return any(relation in each for each in fair)
    thing, other = picture.areas[key], picture.areas[landmark]
    is_on, is_under = landmark in picture.supports(key), key in picture.supports(landmark)
    match relation:
        case Relation.ON | Relation.IN:
            return _rests(key, relation, landmark, picture, band)
        case Relation.UNDER:
            is_overhead = other.bottom < thing.bottom - thing.height / 2 and _gap(thing, other) < 2 * SLACK
            is_covering = other.top < thing.top and other.left < thing.foot.real < other.right
            return is_under or (not is_on and (is_overhead or is_covering))
        case Relation.ABOVE:
            return thing.top < other.top
        case Relation.BESIDE:
            return not (is_on or is_under) and (_gap(thing, other) < FAR or picture.is_scenery(landmark))
        case Relation.BEHIND | Relation.IN_FRONT:
            return not (is_on or is_under) and _is_before(key, landmark, picture) in (
                None,
                relation is Relation.IN_FRONT,
            )
        case Relation.LEFT | Relation.RIGHT:
            return (thing.foot.real < other.foot.real) == (relation is Relation.LEFT)
    return None


def _rests(key: str, relation: Relation, landmark: str, picture: Picture, band: Band | None) -> bool:
    thing, other, supports = picture.areas[key], picture.areas[landmark], picture.supports(key)
    is_touching = _gap(thing, other) < SLACK and thing.top < other.bottom and other.top < thing.bottom + SLACK
    if key in picture.parts or picture.actors[key].added:
        return is_touching
    if band:
        depth = (thing.bottom - other.top) / other.height
        is_held = band == WHOLE and is_touching
        return is_held or (landmark in supports and band[0] - 0.15 <= depth <= band[1])
    if landmark in supports:
        lowest = picture.areas.get([key, *supports][supports.index(landmark)], thing)
        return relation is Relation.ON or lowest.bottom > other.top + SUNK * other.height
    # On the rug or in a hole: it stands on the ground, within something flat.
    is_flat = picture.is_scenery(landmark) or other.height < other.width / 3
    is_within = (
        other.left <= thing.foot.real <= other.right and other.top <= thing.bottom <= other.bottom + SLACK
    )
    return is_flat and is_within and not supports


def _is_before(key: str, landmark: str, picture: Picture) -> bool | None:
    """Somebody has a front and a back. A thing hides what is behind it."""
    thing, other = picture.areas[key], picture.areas[landmark]
    if picture.is_alive(landmark) and not picture.is_scenery(key):
        return (thing.foot.real > other.foot.real) != picture.actors[landmark].entity.flipped
    if picture.is_scenery(key):
        return None
    return (
        None
        if not picture.is_scenery(landmark) and thing.overlap(other) and thing.bottom < other.bottom
        else True
    )


def _gap(first: Area, second: Area) -> float:
    return max(first.left, second.left) - min(first.right, second.right)
