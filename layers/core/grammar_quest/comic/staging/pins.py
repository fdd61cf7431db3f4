"""What an author has changed by hand in a picture that sentences drew."""

from collections.abc import Sequence
from dataclasses import replace

from grammar_quest.comic.actors import Actor
from grammar_quest.comic.quests import Pin
from grammar_quest.comic.relations import ALONGSIDE
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.staging.pieces import Area, Piece
from grammar_quest.comic.staging.plan import StagePlan


def in_chosen_poses(scene: Scene) -> Scene:
    """A pose that the author chose shows in place of their sentence's, though not of a learner's."""

    def posed(actor: Actor) -> Actor:
        if not (actor.entity.pin and actor.entity.pose):
            return actor
        return replace(actor, poses=tuple(pose for pose in actor.poses if pose not in actor.written))

    return replace(scene, actors={key: posed(actor) for key, actor in scene.actors.items()})


def pinned(pieces: Sequence[Piece], plan: StagePlan) -> list[Piece]:
    """Each takes along what it holds or bears, so supports go first."""
    placed = list(pieces)
    for key in sorted(plan.actors, key=lambda key: len(list(plan.supports(key)))):
        if pin := plan.actors[key].entity.pin:
            pin = Pin(scale=pin.scale) if _is_put_elsewhere(key, plan) else pin
            body = Area.around(each.area for each in placed if each.owner == key and not each.is_sign)
            placed = [
                _moved(each, body, pin) if key in plan.supports(each.owner) else each for each in placed
            ]
    return placed


def _is_put_elsewhere(key: str, plan: StagePlan) -> bool:
    """By a learner's sentence, which a pin must not make untrue."""
    said = (p for actor in plan.actors.values() for p in actor.places if p not in actor.written)
    return any(key == p.entity_id or (p.relation in ALONGSIDE and key in p.landmarks) for p in said)


def _moved(piece: Piece, body: Area, pin: Pin) -> Piece:
    foot, area = body.foot, piece.area
    if pin.flip:
        area = replace(area, left=2 * foot.real - area.right)
    target = complex(foot.real if pin.x is None else pin.x, foot.imag if pin.y is None else pin.y)
    area = area.transformed(pin.scale, target - foot * pin.scale)
    return replace(piece, area=area, flipped=piece.flipped != pin.flip)
