"""How one thing can stand to another in a picture."""

from enum import StrEnum

from grammar_quest.ink.stage import Box


class Relation(StrEnum):
    ON = "on"
    UNDER = "under"
    IN = "in"
    BEHIND = "behind"
    IN_FRONT = "in_front"
    ABOVE = "above"
    BESIDE = "beside"
    BETWEEN = "between"
    LEFT = "left"
    RIGHT = "right"

    # Movements, which get an arrow.
    TO = "to"
    FROM = "from"
    INTO = "into"
    ONTO = "onto"
    ACROSS = "across"
    THROUGH = "through"
    OVER = "over"
    UP = "up"
    DOWN = "down"
    AROUND = "around"

    # Where an action puts its object.
    HELD = "held"
    OVERHEAD = "overhead"
    BITTEN = "bitten"
    WORN = "worn"
    KICKED = "kicked"
    THROWN = "thrown"
    DROPPED = "dropped"
    TOUCHED = "touched"
    """Within reach, in front."""
    FACED = "faced"
    """Some way ahead."""
    CHASED = "chased"

    # Where an action puts its doer.
    RIDING = "riding"


PERSONAL = frozenset(
    {
        Relation.HELD,
        Relation.OVERHEAD,
        Relation.BITTEN,
        Relation.WORN,
        Relation.KICKED,
        Relation.THROWN,
        Relation.DROPPED,
    }
)
"""The landmark is whoever holds, wears, eats or sends it."""
ALONGSIDE = frozenset(
    {
        Relation.BESIDE,
        Relation.BETWEEN,
        Relation.LEFT,
        Relation.RIGHT,
        Relation.TO,
        Relation.FROM,
        Relation.TOUCHED,
        Relation.FACED,
        Relation.CHASED,
    }
)
"""Both keep their own footing. With any other relation, a thing goes where its landmark goes."""
STAYING_PUT = frozenset({Relation.FACED, Relation.TOUCHED})


def holds(relation: Relation, thing: Box, landmark: Box) -> bool | None:
    """Whether two boxes stand in that relation. None where boxes can't tell."""
    middle, bottom = thing.x + thing.width / 2, thing.y + thing.height
    gap = max(thing.x, landmark.x) - min(thing.x + thing.width, landmark.x + landmark.width)
    is_higher = thing.y + thing.height / 2 < landmark.y + landmark.height / 2
    is_within = landmark.x <= middle <= landmark.x + landmark.width
    overlaps = gap < 0 and thing.y < landmark.y + landmark.height and landmark.y < bottom
    return {
        Relation.ON: gap < 0 and is_higher and bottom >= landmark.y - 12,
        Relation.UNDER: gap < 0 and not is_higher,
        Relation.ABOVE: gap < 0 and bottom <= landmark.y + 1,
        Relation.IN: is_within and overlaps,
        Relation.BEHIND: overlaps and bottom < landmark.y + landmark.height,
        Relation.IN_FRONT: overlaps and bottom > landmark.y + landmark.height,
        Relation.BESIDE: not is_within and gap < 120,
        Relation.LEFT: middle < landmark.x,
        Relation.RIGHT: middle > landmark.x + landmark.width,
    }.get(relation)
