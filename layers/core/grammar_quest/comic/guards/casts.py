"""Who and what may not be in one picture together."""

from collections.abc import Callable, Sequence

from grammar_quest.art.library import Item
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.guards.care import NEAR, care, has, is_lying


def may_arrive(item: Item, company: list[Item]) -> bool:
    """A blade or a tool comes only to a grown-up who is alone. `company` is all who are named or there."""
    if item.name in care().medicines:
        return any(each.name in care().carers for each in company)
    if not item.risky or item.lives or item.name in ("campfire", "fireplace", "barbecue", "candle"):
        return True
    living = [each for each in company if each.is_alive]
    return len(living) <= 1 and all(each.is_person and each.name not in care().young for each in living)


def are_fit(cast: Sequence[Actor]) -> bool:
    return all(rule(cast) for rule in _RULES)


def _blades_are_with_a_grown_up_alone(cast: Sequence[Actor]) -> bool:
    company = [each.item for each in cast if each.item for _ in range(min(each.count, 2))]
    return all(
        may_arrive(each.item, company) for each in cast if each.is_loose and each.item and each.item.risky
    )


def _no_faith_is_insulted(cast: Sequence[Actor]) -> bool:
    return not (has(cast, care().sacred) and has(cast, care().profane))


def _no_race_is_insulted(cast: Sequence[Actor]) -> bool:
    is_coloured = any(each.is_person and each.colour in ("black", "brown", "yellow") for each in cast)
    return not (is_coloured and has(cast, care().apes))


def _nobody_lies_in_harms_way(cast: Sequence[Actor]) -> bool:
    lying = [each for each in cast if each.is_person and is_lying(each)]
    is_on_the_ground = any(
        all(place.relation in NEAR or not place.landmarks for place in a.places) for a in lying
    )
    return not (is_on_the_ground and has(cast, care().not_to_lie_by))


_RULES: tuple[Callable[[Sequence[Actor]], bool], ...] = (
    _blades_are_with_a_grown_up_alone,
    _no_faith_is_insulted,
    _no_race_is_insulted,
    _nobody_lies_in_harms_way,
)
