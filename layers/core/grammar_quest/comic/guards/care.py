"""The lists of `care.yaml`, and the questions that every guard asks of an actor."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

import yaml

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import actions
from grammar_quest.comic.relations import ALONGSIDE, Relation
from grammar_quest.common.values import Value
from grammar_quest.language.reading.vocabulary import WordSet

NEAR = ALONGSIDE | {Relation.BEHIND, Relation.IN_FRONT}
CRADLED = (Relation.HELD, Relation.OVERHEAD)
INSIDE = (Relation.IN, Relation.INTO, Relation.THROUGH)
SENT = (Relation.THROWN, Relation.KICKED, Relation.DROPPED)


class Care(Value):
    forbidden: WordSet
    forbidden_if_owned: WordSet
    groups: WordSet
    kindly: WordSet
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
    sacred: WordSet
    profane: WordSet
    apes: WordSet
    suggestive: WordSet
    not_to_lie_by: WordSet
    electrical: WordSet
    for_babies: WordSet
    lashes: WordSet
    carers: WordSet
    medicines: WordSet
    young: WordSet


@cache
def care() -> Care:
    return Care.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def is_one_of(actor: Actor | None, names: Collection[str]) -> bool:
    return actor is not None and actor.entity.item in names


def is_a(actor: Actor | None, *kinds: str) -> bool:
    return actor is not None and actor.is_a(*kinds)


def is_lying(actor: Actor) -> bool:
    return "lying" in poses_of(actor)


def poses_of(actor: Actor) -> list[str]:
    return [pose for name in actor.actions for pose in actions()[name].poses]


def is_risky(actor: Actor | None) -> bool:
    return bool(actor and actor.item and actor.item.risky)


def has(cast: Sequence[Actor], names: Collection[str]) -> bool:
    return any(is_one_of(each, names) for each in cast)


def is_high(actor: Actor) -> bool:
    return is_one_of(actor, care().heights) or actor.is_a("building")
