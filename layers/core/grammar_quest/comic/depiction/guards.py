"""What is never drawn, though each of its words could be.

The library and the vocabulary are allow-lists. These rules look at the whole picture that a text would make,
for what harmless things and actions can add up to. There is slapstick: a frog may bite a horse, and a desk
may eat a detective. But people hurt nobody, and do nothing that a child could be hurt by copying.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from grammar_quest.art.library import Item
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.deeds import deed_of
from grammar_quest.comic.depiction.vocabulary import Action, actions
from grammar_quest.comic.relations import ALONGSIDE, PERSONAL, Relation
from grammar_quest.comic.scene import Scene
from grammar_quest.common.values import Value
from grammar_quest.language.reading import Reading
from grammar_quest.language.reading.vocabulary import WordSet

_NEAR = ALONGSIDE | {Relation.BEHIND, Relation.IN_FRONT}
_CRADLED = (Relation.HELD, Relation.OVERHEAD)
_INSIDE = (Relation.IN, Relation.INTO, Relation.THROUGH)
_SENT = (Relation.THROWN, Relation.KICKED, Relation.DROPPED)


class Care(Value):
    forbidden: WordSet
    forbidden_if_owned: WordSet
    mockery: WordSet
    aids: WordSet
    unsafe_places: WordSet
    unsafe_for_people: WordSet
    heights: WordSet
    not_for_children: WordSet
    private: WordSet
    bathing: WordSet
    liquids: WordSet
    inedible: WordSet
    smothering: WordSet
    soft: WordSet
    carers: WordSet
    medicines: WordSet
    young: WordSet


@cache
def care() -> Care:
    return Care.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def is_harmless(reading: Reading) -> bool:
    """Whether it is free of forbidden words."""
    owned = {thing.head.lemma for thing in reading.things if thing.owner}
    words = {thing.head.lemma for thing in reading.things}
    words |= {clause.verb.lemma.split()[0] for clause in reading.clauses if not deed_of(clause).figurative}
    words |= {each.lemma for thing in reading.things for each in thing.qualities}
    words |= {each.text.lower() for clause in reading.clauses for each in clause.qualities}
    return words.isdisjoint(care().forbidden) and owned.isdisjoint(care().forbidden_if_owned)


def may_arrive(item: Item, company: list[Item]) -> bool:
    """A blade or a tool comes only to a grown-up who is alone. `company` is all who are named or there."""
    if item.name in care().medicines:
        return any(each.name in care().carers for each in company)
    if not item.risky or item.lives or item.name in ("campfire", "fireplace", "barbecue", "candle"):
        return True
    living = [each for each in company if each.is_alive]
    return len(living) <= 1 and all(each.is_person and each.name not in care().young for each in living)


def is_fit(scene: Scene) -> bool:
    doings = all(rule(doing) for doing in _doings(scene) for rule in _FOR_DOINGS)
    return doings and all(rule(placing) for placing in _placings(scene) for rule in _FOR_PLACINGS)


@dataclass(frozen=True)
class _Doing:
    doer: Actor | None
    action: Action
    objects: list[Actor]
    scene: Scene

    @property
    def victims(self) -> list[Actor]:
        return [each for each in self.objects if each.is_alive]


@dataclass(frozen=True)
class _Placing:
    thing: Actor
    relation: Relation
    landmark: Actor
    spot: str | None
    scene: Scene

    @property
    def is_contact(self) -> bool:
        """Whether the thing is in, on or under the landmark, and not merely by it or in its hands."""
        return self.relation not in _NEAR | PERSONAL | {Relation.ABOVE, Relation.OVER, Relation.AROUND}

    @property
    def pair(self) -> tuple[Actor, Actor]:
        return self.thing, self.landmark


def _doings(scene: Scene) -> Iterator[_Doing]:
    for actor in scene.present:
        for pose in actor.poses:
            if pose.is_object:
                yield _Doing(
                    scene.actors.get(next(iter(pose.others), "")), actions()[pose.action], [actor], scene
                )
            else:
                others = [scene.actors[key] for key in pose.others if key in scene.actors]
                yield _Doing(actor, actions()[pose.action], others, scene)


def _placings(scene: Scene) -> Iterator[_Placing]:
    for actor in scene.present:
        for place in actor.places:
            for key in place.landmarks:
                if key in scene.actors:
                    yield _Placing(actor, place.relation, scene.actors[key], place.spot, scene)


def _is(actor: Actor | None, names: frozenset[str]) -> bool:
    return actor is not None and actor.entity.item in names


def _is_a(actor: Actor | None, *kinds: str) -> bool:
    return actor is not None and actor.is_a(*kinds)


def _is_lying(actor: Actor) -> bool:
    return any("lying" in actions()[name].poses for name in actor.actions)


def _is_risky(actor: Actor | None) -> bool:
    return bool(actor and actor.item and actor.item.risky)


# What is done


def _nobody_is_harmed(doing: _Doing) -> bool:
    return not (doing.action.is_harmful and doing.victims)


def _only_creatures_and_soft_things_are_rough(doing: _Doing) -> bool:
    if not (doing.action.is_rough and doing.victims):
        return True
    doer = doing.doer
    is_dangerous = doer is None or doer.is_person or _is_risky(doer) or _is_a(doer, "vehicle")
    return not is_dangerous and not any(_is_a(victim, "baby") for victim in doing.victims)


def _people_keep_their_hands_to_themselves(doing: _Doing) -> bool:
    people = [each for each in doing.victims if each.is_person and not _is_a(each, "baby")]
    return not (doing.action.is_intimate and people and (doing.doer is None or doing.doer.is_person))


def _nothing_hard_is_thrown_at_anyone(doing: _Doing) -> bool:
    is_hard = any(
        not (_is(each, care().soft) or _is_a(each, "ball", "toy") or (each.item and each.item.edible))
        for each in doing.objects
    )
    others = [
        each for each in doing.scene.present if each.is_alive and each.id != (doing.doer and doing.doer.id)
    ]
    is_aimed = any(
        {p.entity_id, *p.landmarks} & {other.id for other in others}
        for actor in (*others, *doing.objects)
        for p in actor.places
    )
    return not (doing.action.object in _SENT and is_hard and is_aimed)


def _nobody_with_an_aid_is_mocked(doing: _Doing) -> bool:
    is_mockery = doing.action.name in care().mockery and any(each.is_person for each in doing.objects)
    return not (is_mockery and any(_is(each, care().aids) for each in doing.scene.present))


def _vehicles_do_not_crash(doing: _Doing) -> bool:
    is_a_crash = doing.action.is_rough or doing.action.is_harmful
    return not (is_a_crash and _is_a(doing.doer, "vehicle") and doing.action.doer is None and doing.objects)


_FOR_DOINGS: tuple[Callable[[_Doing], bool], ...] = (
    _nobody_is_harmed,
    _only_creatures_and_soft_things_are_rough,
    _people_keep_their_hands_to_themselves,
    _nothing_hard_is_thrown_at_anyone,
    _nobody_with_an_aid_is_mocked,
    _vehicles_do_not_crash,
)

# Where things are


def _people_are_only_beside_each_other(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    is_cradled = placing.relation in _CRADLED and _is_a(thing, "baby")
    return not (thing.is_person and landmark.is_person) or placing.relation in _NEAR or is_cradled


def _creatures_are_handled_kindly(placing: _Placing) -> bool:
    thing, handler = placing.pair
    is_tender = handler.is_person or _is_a(thing, "baby")
    return not (thing.is_alive and is_tender and placing.relation in PERSONAL) or placing.relation in _CRADLED


def _nothing_is_inside_or_underfoot(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    comes_out = (
        placing.relation is Relation.FROM and not thing.is_alive and not _is_a(thing, "ball", "vehicle")
    )
    if landmark.is_alive and (placing.relation in _INSIDE or comes_out):
        return False
    is_trodden = thing.is_person and landmark.is_alive and landmark.entity.box.height * landmark.scale < 300
    is_crushed = thing.is_person and landmark.is_alive and placing.relation is Relation.UNDER
    return not is_crushed and not (
        is_trodden and placing.is_contact and placing.relation is not Relation.RIDING
    )


def _risky_things_touch_nobody(placing: _Placing) -> bool:
    for risky, someone in (placing.pair, placing.pair[::-1]):
        is_unfit = _is_risky(risky) or (_is(risky, care().not_for_children) and _is(someone, care().young))
        if is_unfit and someone.is_alive and placing.relation not in _NEAR - {Relation.TOUCHED}:
            is_grown_up = someone.is_person and not _is(someone, care().young)
            is_used = risky is placing.thing and placing.relation in (Relation.HELD, Relation.TOUCHED)
            return is_grown_up and is_used
    return True


def _nobody_is_in_an_unsafe_place(placing: _Placing) -> bool:
    someone, place = placing.pair
    if not someone.is_alive or not placing.is_contact:
        return True
    is_helpless = _is_a(someone, "baby") or _is_lying(someone)
    is_helpless_in_water = is_helpless and _is(place, care().liquids - care().bathing)
    is_unsafe_for_them = _is(place, care().unsafe_for_people) or is_helpless_in_water
    return not (_is(place, care().unsafe_places) or (someone.is_person and is_unsafe_for_them))


def _nobody_falls_from_a_height(placing: _Placing) -> bool:
    someone, height = placing.pair
    if not (someone.is_person and _is(height, care().heights)) or placing.relation in (
        *_INSIDE,
        Relation.UNDER,
    ):
        return True
    is_falling = bool({"jump", "fall", "dive"} & set(someone.actions))
    is_perched = placing.is_contact and _is(someone, care().young) and not _is_a(height, "bridge")
    return not (is_falling or is_perched)


def _vehicles_run_nobody_over(placing: _Placing) -> bool:
    thing, landmark = placing.pair
    if _is_a(thing, "vehicle") and placing.relation not in _NEAR | PERSONAL:
        is_a_building = _is(landmark, care().heights) and placing.relation in _INSIDE
        return not is_a_building and not (landmark.is_alive and placing.relation is not Relation.ABOVE)
    return not (thing.is_person and placing.relation is Relation.UNDER and _is_a(landmark, "vehicle"))


def _beds_and_baths_are_private(placing: _Placing) -> bool:
    someone, place = placing.pair
    if not ((someone.is_person and placing.is_contact) or (_is(place, care().bathing) and someone.is_person)):
        return True
    others = [each for each in placing.scene.present if each.is_person and each is not someone]
    if _is(place, care().bathing):
        return someone.count == 1 and (_is_a(someone, "baby") or not others)
    sharers = [
        each
        for each in others
        if any(place.id in p.landmarks and p.relation not in _NEAR for p in each.places)
    ]
    return not ((_is(place, care().private) or _is_lying(someone)) and (sharers or someone.count > 1))


def _nothing_chokes_or_poisons(placing: _Placing) -> bool:
    thing, someone = placing.pair
    if not someone.is_alive:
        return True
    if placing.relation is Relation.BITTEN:
        return not _is(thing, care().inedible)
    is_over_them = placing.relation not in _NEAR | {*_CRADLED, *_SENT}
    return not (is_over_them and _is(thing, care().smothering))


def _no_pool_looks_like_blood_or_worse(placing: _Placing) -> bool:
    return not any(
        _is(pool, care().liquids - care().bathing)
        and pool.colour in ("red", "yellow", "brown")
        and other.is_alive
        for pool, other in (placing.pair, placing.pair[::-1])
    )


def _only_carers_give_medicine(placing: _Placing) -> bool:
    thing, holder = placing.pair
    return not (_is(thing, care().medicines) and holder.is_alive) or (
        _is(holder, care().carers) and placing.relation is Relation.HELD
    )


_FOR_PLACINGS: tuple[Callable[[_Placing], bool], ...] = (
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
)
