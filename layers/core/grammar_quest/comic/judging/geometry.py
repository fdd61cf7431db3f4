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


def stands(key: str, relation: Relation, landmark: str, picture: Picture, band: Band | None) -> bool | None:
    """None where it can't be told."""
    if landmark not in picture.areas:
        return None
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
