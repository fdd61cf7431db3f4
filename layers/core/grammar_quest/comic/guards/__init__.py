"""What is never drawn, though each of its words could be.

The library and the vocabulary are allow-lists. These rules look at the whole picture, for what harmless
things and actions can add up to. There is slapstick: a frog may bite a horse, and a desk may eat a detective.
But people hurt nobody, and do nothing that a child could be hurt by copying.
"""

from collections.abc import Sequence
from dataclasses import replace

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.edits import Place
from grammar_quest.comic.guards import casts, doings, placings
from grammar_quest.comic.relations import Relation
from grammar_quest.ink.effects import Effect, Signature
from grammar_quest.ink.places import PLACES, Placing
from grammar_quest.language.mistakes import MistakeType

_RELATIONS = {
    Placing.ON: Relation.ON,
    Placing.UNDER: Relation.UNDER,
    Placing.INSIDE: Relation.IN,
    Placing.BEHIND: Relation.BEHIND,
    Placing.IN_FRONT: Relation.IN_FRONT,
    Placing.AGAINST: Relation.TOUCHED,
}


def is_fit(cast: Sequence[Actor]) -> bool:
    return casts.are_fit(cast) and doings.are_fit(cast) and placings.are_fit(cast)


def fit_effects(actor: Actor, cast: Sequence[Actor]) -> Signature:
    """Its signature, less what would let a mistake draw what no sentence may."""
    return tuple(filter(None, (_made_fit(effect, actor, cast) for effect in actor.signature)))


def _made_fit(effect: Effect, actor: Actor, cast: Sequence[Actor]) -> Effect | None:
    def stays_fit(changed: Actor) -> bool:
        return placings.are_fit([changed if each is actor else each for each in cast])

    multiplies = effect.type == MistakeType.NUMBER and effect.direction == "more"
    if multiplies and not stays_fit(replace(actor, count=actor.count + 1)):
        return None
    placing = PLACES.get(effect.direction or "") if effect.type == MistakeType.PREPOSITION else None
    if effect.target and placing in _RELATIONS:
        place = Place(entity_id=actor.id, relation=_RELATIONS[placing], landmarks=(effect.target,))
        if not stays_fit(replace(actor, places=(place,))):
            return effect.model_copy(update={"direction": None, "target": None})
    return effect
