"""What is never drawn, though each of its words could be.

The library and the vocabulary are allow-lists. These rules cover what harmless things and actions can add
up to. Whatever they refuse is listed as undrawn.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml

from grammar_quest.art.library import Item
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import Action, actions
from grammar_quest.comic.relations import ALONGSIDE, PERSONAL, Relation
from grammar_quest.comic.scene import Scene
from grammar_quest.common.values import Value
from grammar_quest.language.reading.vocabulary import WordSet

_BETWEEN_PEOPLE = ALONGSIDE | {Relation.BEHIND, Relation.IN_FRONT}
_AT_A_DISTANCE = ALONGSIDE - {Relation.TOUCHED}
_CRADLED = (Relation.HELD, Relation.OVERHEAD)


class Care(Value):
    unsafe_places: WordSet
    confining: WordSet
    private: WordSet
    inedible: WordSet
    young: WordSet


@cache
def care() -> Care:
    return Care.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def is_hazard(item: Item | None) -> bool:
    return item is not None and item.risky


def may_act(action: Action, doer: Actor, objects: Sequence[Actor]) -> bool:
    """There is slapstick: a frog may bite a horse, and a desk may eat a detective. People hurt nobody."""
    victims = [each for each in objects if each.is_alive]
    if not objects and action.is_harmful and action.object is None and action.doer is None:
        return not doer.is_alive
    if action.is_harmful and victims:
        return False
    if action.is_rough and victims:
        is_a_mount = action.doer is Relation.RIDING and not any(each.is_person for each in victims)
        is_dangerous = doer.is_person or is_hazard(doer.item) or _is_a_vehicle(doer)
        return is_a_mount or not (is_dangerous or any(each.entity.item == "baby" for each in victims))
    return True


def may_place(thing: Actor, relation: Relation, landmark: Actor, scene: Scene) -> bool:
    if thing.is_person and landmark.is_person:
        return relation in _BETWEEN_PEOPLE or (relation in _CRADLED and thing.entity.item == "baby")
    if is_hazard(thing.item):
        return _may_place_hazard(relation, landmark, scene)
    if relation in PERSONAL:
        return _may_handle(thing, relation, landmark)
    if not thing.is_alive:
        return not (landmark.is_alive and _is_a_vehicle(thing) and relation not in _AT_A_DISTANCE)
    return relation in _AT_A_DISTANCE or _may_put_someone(thing, relation, landmark, scene)


def _may_place_hazard(relation: Relation, landmark: Actor, scene: Scene) -> bool:
    """A knife is held only by a grown-up with nobody else in the picture, and is otherwise left lying."""
    if not landmark.is_alive:
        return relation not in PERSONAL and not _holds_someone(landmark, scene)
    is_grown_up = landmark.is_person and landmark.entity.item not in care().young
    is_alone = landmark.count == 1 and not any(a.is_alive and a is not landmark for a in scene.present)
    return is_grown_up and (relation in ALONGSIDE or (relation is Relation.HELD and is_alone))


def _may_handle(thing: Actor, relation: Relation, handler: Actor) -> bool:
    if thing.is_alive and handler.is_person:
        return relation in _CRADLED
    if thing.entity.item == "baby":
        return False
    is_eaten = relation is Relation.BITTEN and handler.is_alive
    return not (is_eaten and thing.entity.item in care().inedible)


def _may_put_someone(someone: Actor, relation: Relation, landmark: Actor, scene: Scene) -> bool:
    name = landmark.entity.item
    if relation in (Relation.TOUCHED, Relation.BEHIND, Relation.IN_FRONT):
        return not is_hazard(landmark.item)
    if name in care().unsafe_places or is_hazard(landmark.item):
        return False
    if landmark.is_alive:
        return relation not in (Relation.IN, Relation.INTO, Relation.THROUGH) and not (
            relation is Relation.UNDER and someone.is_person
        )
    if not someone.is_person:
        return True
    if relation is Relation.UNDER and _is_a_vehicle(landmark):
        return False
    if name in care().confining and relation in (Relation.IN, Relation.INTO):
        return False
    is_lying = any("lying" in actions()[doing].poses for doing in someone.actions)
    is_private = name in care().private - {"sofa"} or is_lying
    others = [a for a in scene.present if a.is_person and a is not someone and _is_at(a, landmark)]
    return not (is_private and (others or someone.count > 1))


def _is_at(actor: Actor, landmark: Actor) -> bool:
    places = (place for place in actor.places if place.relation not in ALONGSIDE)
    return actor.entity.rests_on == landmark.id or any(landmark.id in place.landmarks for place in places)


def _holds_someone(thing: Actor, scene: Scene) -> bool:
    return any(actor.is_alive and _is_at(actor, thing) for actor in scene.present)


def _is_a_vehicle(actor: Actor) -> bool:
    return actor.item is not None and "vehicle" in actor.item.also
