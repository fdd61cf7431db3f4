"""What nobody is seen to do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import Action, actions
from grammar_quest.comic.guards.care import (
    SENT,
    care,
    has,
    is_a,
    is_one_of,
    is_risky,
)
from grammar_quest.comic.relations import Relation


@dataclass(frozen=True)
class _Doing:
    doer: Actor | None
    action: Action
    objects: list[Actor]
    cast: Sequence[Actor]

    @property
    def victims(self) -> list[Actor]:
        return [each for each in self.objects if each.is_alive]


def are_fit(cast: Sequence[Actor]) -> bool:
    return all(rule(doing) for doing in _doings(cast) for rule in _RULES)


def _doings(cast: Sequence[Actor]) -> Iterator[_Doing]:
    for actor in cast:
        for pose in actor.poses:
            action, others = actions()[pose.action], [each for each in cast if each.id in pose.others]
            if pose.is_object:
                yield _Doing(next(iter(others), None), action, [actor], cast)
            else:
                yield _Doing(actor, action, others, cast)


def _nobody_is_harmed(doing: _Doing) -> bool:
    return not (doing.action.is_harmful and doing.victims)


def _only_creatures_and_soft_things_are_rough(doing: _Doing) -> bool:
    if not (doing.action.is_rough and doing.victims):
        return True
    doer = doing.doer
    is_dangerous = doer is None or doer.is_person or is_risky(doer) or is_a(doer, "vehicle")
    return not is_dangerous and not any(is_a(victim, "baby") for victim in doing.victims)


def _people_keep_their_hands_to_themselves(doing: _Doing) -> bool:
    people = [each for each in doing.victims if each.is_person and not is_a(each, "baby")]
    return not (doing.action.is_intimate and people and (doing.doer is None or doing.doer.is_person))


def _nothing_hard_is_thrown_at_anyone(doing: _Doing) -> bool:
    is_hard = any(
        not (is_one_of(each, care().soft) or is_a(each, "ball", "toy") or (each.item and each.item.edible))
        for each in doing.objects
    )
    others = [each for each in doing.cast if each.is_alive and each.id != (doing.doer and doing.doer.id)]
    is_aimed = any(
        {p.entity_id, *p.landmarks} & {other.id for other in others}
        for actor in (*others, *doing.objects)
        for p in actor.places
    )
    return not (doing.action.object in SENT and is_hard and is_aimed)


def _nobody_with_an_aid_is_mocked(doing: _Doing) -> bool:
    is_mockery = doing.action.name in care().mockery and any(each.is_person for each in doing.objects)
    return not (is_mockery and has(doing.cast, care().aids))


def _vehicles_do_not_crash(doing: _Doing) -> bool:
    is_a_crash = doing.action.is_rough or doing.action.is_harmful
    return not (is_a_crash and is_a(doing.doer, "vehicle") and doing.action.doer is None and doing.objects)


def _only_food_is_swallowed(doing: _Doing) -> bool:
    """Nor is what the object holds, or what one drinks from, which is faced."""
    objects = {each.id for each in doing.objects}
    sources = [
        each
        for each in doing.cast
        if any(p.relation is Relation.FACED or not objects.isdisjoint(p.landmarks) for p in each.places)
    ]
    is_taken_in = "eating" in doing.action.poses or doing.action.name == "smell"
    return not is_taken_in or not has([*doing.objects, *sources], care().inedible)


def _nothing_sacred_is_handled(doing: _Doing) -> bool:
    is_respectful = doing.action.object is Relation.FACED or doing.action.doer is not None
    return not has(doing.objects, care().sacred) or (
        is_respectful and doing.action.name not in care().mockery
    )


_RULES: tuple[Callable[[_Doing], bool], ...] = (
    _nobody_is_harmed,
    _only_creatures_and_soft_things_are_rough,
    _people_keep_their_hands_to_themselves,
    _nothing_hard_is_thrown_at_anyone,
    _nobody_with_an_aid_is_mocked,
    _vehicles_do_not_crash,
    _only_food_is_swallowed,
    _nothing_sacred_is_handled,
)
