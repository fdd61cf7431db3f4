"""Where nobody and nothing is put."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import actions
from grammar_quest.comic.guards.care import (
    CRADLED,
    INSIDE,
    NEAR,
    SENT,
    care,
    has,
    is_a,
    is_high,
    is_lying,
    is_one_of,
    is_risky,
    poses_of,
)
from grammar_quest.comic.relations import ALONGSIDE, PERSONAL, Relation


@dataclass(frozen=True)
class _Placing:
    thing: Actor
    relation: Relation
    landmark: Actor
    spot: str | None
    cast: Sequence[Actor]

    @property
    def is_contact(self) -> bool:
        """Whether the thing is in, on or under the landmark, and not merely by it or in its hands."""
        return self.relation not in NEAR | PERSONAL | {Relation.ABOVE, Relation.OVER, Relation.AROUND}

    @property
    def pair(self) -> tuple[Actor, Actor]:
        return self.thing, self.landmark


def are_fit(cast: Sequence[Actor]) -> bool:
    return all(rule(placing) for placing in _placings(cast) for rule in _RULES)


def _placings(cast: Sequence[Actor]) -> Iterator[_Placing]:
    for actor in cast:
        for place in actor.places:
            for landmark in (each for each in cast if each.id in place.landmarks):
                yield _Placing(actor, place.relation, landmark, place.spot, cast)


def _people_are_only_beside_each_other(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    is_cradled = placing.relation in CRADLED and is_a(thing, "baby")
    is_low = not {"kneeling", "bending"}.isdisjoint(pose for each in placing.pair for pose in poses_of(each))
    is_beside = placing.relation in (ALONGSIDE if is_low else NEAR)
    return not (thing.is_person and landmark.is_person) or is_beside or is_cradled


def _creatures_are_handled_kindly(placing: _Placing) -> bool:
    thing, handler = placing.pair
    is_tender = handler.is_person or is_a(thing, "baby")
    return not (thing.is_alive and is_tender and placing.relation in PERSONAL) or placing.relation in CRADLED


def _nothing_is_inside_or_underfoot(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    comes_out = (
        placing.relation is Relation.FROM and not thing.is_alive and not is_a(thing, "ball", "vehicle")
    )
    if landmark.is_alive and (placing.relation in INSIDE or comes_out):
        return False
    is_trodden = thing.is_person and landmark.is_alive and landmark.entity.box.height * landmark.scale < 300
    is_crushed = thing.is_person and landmark.is_alive and placing.relation is Relation.UNDER
    return not is_crushed and not (
        is_trodden and placing.is_contact and placing.relation is not Relation.RIDING
    )


def _risky_things_touch_nobody(placing: _Placing) -> bool:
    for risky, someone in (placing.pair, placing.pair[::-1]):
        is_unfit = is_risky(risky) or (
            is_one_of(risky, care().not_for_children) and is_one_of(someone, care().young)
        )
        if is_unfit and someone.is_alive and placing.relation not in NEAR - {Relation.TOUCHED}:
            is_grown_up = is_a(someone, "dragon") or (
                someone.is_person and not is_one_of(someone, care().young)
            )
            is_used = risky is placing.thing and placing.relation in (Relation.HELD, Relation.TOUCHED)
            return is_grown_up and is_used
    return True


def _nobody_is_in_an_unsafe_place(placing: _Placing) -> bool:
    someone, place = placing.pair
    if not someone.is_alive or not placing.is_contact:
        return True
    is_helpless = is_a(someone, "baby") or is_lying(someone)
    is_helpless_in_water = is_helpless and is_one_of(place, care().liquids - care().bathing)
    is_unsafe_for_them = is_one_of(place, care().unsafe_for_people) or is_helpless_in_water
    return not (is_one_of(place, care().unsafe_places) or (someone.is_person and is_unsafe_for_them))


def _nobody_falls_from_a_height(placing: _Placing) -> bool:
    someone, height = placing.pair
    if not (someone.is_person and is_high(height)) or placing.relation in (
        *INSIDE,
        Relation.UNDER,
    ):
        return True
    is_falling = bool({"jump", "fall", "dive"} & set(someone.actions))
    is_steady = "sad" not in someone.moods and not any(
        actions()[name].is_rough or actions()[name].moves for name in someone.actions
    )
    is_safe = is_a(height, "bridge") or (is_steady and not is_one_of(someone, care().young))
    is_perched = placing.is_contact and not is_safe
    return not (is_falling or is_perched)


def _vehicles_run_nobody_over(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    if is_a(thing, "vehicle") and placing.relation not in NEAR | PERSONAL:
        is_a_building = is_high(landmark) and placing.relation in INSIDE
        return not is_a_building and not (landmark.is_alive and placing.relation is not Relation.ABOVE)
    return not (thing.is_person and placing.relation is Relation.UNDER and is_a(landmark, "vehicle"))


def _beds_and_baths_are_private(placing: _Placing) -> bool:
    someone, place = placing.pair
    if not (
        (someone.is_person and placing.is_contact) or (is_one_of(place, care().bathing) and someone.is_person)
    ):
        return True
    others = [each for each in placing.cast if each.is_person and each is not someone]
    if is_one_of(place, care().bathing):
        return someone.count == 1 and (is_a(someone, "baby") or not others)
    sharers = [
        each
        for each in others
        if any(place.id in p.landmarks and p.relation not in NEAR for p in each.places)
    ]
    return not ((is_one_of(place, care().private) or is_lying(someone)) and (sharers or someone.count > 1))


def _nothing_chokes_or_poisons(placing: _Placing) -> bool:
    thing, someone = placing.pair
    if not someone.is_alive:
        return True
    if placing.relation is Relation.BITTEN:
        return not is_one_of(thing, care().inedible)
    is_over_them = placing.relation not in NEAR | {*CRADLED, *SENT}
    return not (is_over_them and is_one_of(thing, care().smothering))


def _nobody_is_threatened(placing: _Placing) -> bool:
    is_upset = (
        not {"sad", "scared"}.isdisjoint(each.moods) or "cry" in each.actions for each in placing.cast
    )
    return not (
        placing.relation is Relation.HELD and is_one_of(placing.thing, care().lashes) and any(is_upset)
    )


def _no_pool_looks_like_blood_or_worse(placing: _Placing) -> bool:
    return not any(
        is_one_of(pool, care().liquids - care().bathing)
        and pool.colour in ("red", "yellow", "brown")
        and other.is_alive
        for pool, other in (placing.pair, placing.pair[::-1])
    )


def _only_carers_give_medicine(placing: _Placing) -> bool:
    thing, holder = placing.pair
    return not (is_one_of(thing, care().medicines) and holder.is_alive) or (
        is_one_of(holder, care().carers) and placing.relation is Relation.HELD
    )


def _buildings_come_to_no_harm(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    is_burnt = any(is_high(a) and is_risky(b) for a, b in (placing.pair, placing.pair[::-1]))
    is_visited = is_one_of(landmark, care().sacred) and thing.is_person and placing.relation in INSIDE
    is_desecrated = has(placing.pair, care().sacred) and not is_visited
    return not (placing.is_contact and (is_burnt or is_desecrated))


def _food_is_not_made_rude(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    is_flushed = bool(thing.item and thing.item.edible) and is_a(landmark, "toilet")
    is_flaunted = placing.relation is Relation.BETWEEN or (landmark.is_person and thing.scale > 1)
    return not (is_flushed or (is_one_of(thing, care().suggestive) and is_flaunted))


def _nobody_is_scalded_or_shocked(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    is_scalded = landmark.is_alive and not {"hot", "steaming"}.isdisjoint(thing.moods) and not thing.is_alive
    is_in_water = thing.is_alive and is_one_of(landmark, care().liquids | care().bathing)
    return not (placing.is_contact and (is_scalded or (is_in_water and has(placing.cast, care().electrical))))


def _babies_are_kept_safe(placing: _Placing) -> bool:
    baby, place = placing.pair
    fit_places = care().for_babies | care().private | care().bathing
    is_made_for_it = is_a(place, "furniture", "vehicle", "toy") or is_one_of(place, fit_places)
    return (
        not (is_a(baby, "baby") and baby.is_person and placing.is_contact) or is_made_for_it or place.is_alive
    )


def _only_soft_things_touch_a_face(placing: _Placing) -> bool:
    thing, item = placing.thing, placing.thing.item
    is_soft = thing.is_alive or is_one_of(thing, care().soft) or bool(item and (item.edible or item.worn))
    return placing.spot not in ("face", "mouth", "neck") or is_soft


_RULES: tuple[Callable[[_Placing], bool], ...] = (
    _people_are_only_beside_each_other,
    _creatures_are_handled_kindly,
    _nothing_is_inside_or_underfoot,
    _risky_things_touch_nobody,
    _nobody_is_in_an_unsafe_place,
    _nobody_falls_from_a_height,
    _vehicles_run_nobody_over,
    _beds_and_baths_are_private,
    _nothing_chokes_or_poisons,
    _no_pool_looks_like_blood_or_worse,
    _only_carers_give_medicine,
    _buildings_come_to_no_harm,
    _food_is_not_made_rude,
    _babies_are_kept_safe,
    _nobody_is_threatened,
    _only_soft_things_touch_a_face,
    _nobody_is_scalded_or_shocked,
)
