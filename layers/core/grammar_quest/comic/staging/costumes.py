"""Which drawing shows an actor, given what it does, feels and wears."""

from dataclasses import replace
from functools import lru_cache

from grammar_quest.art import figure as jointed
from grammar_quest.art.alterations import turned, with_face
from grammar_quest.art.drawing import Drawing
from grammar_quest.art.drawings import drawing_of, posed, poses_of
from grammar_quest.art.faces import Expression
from grammar_quest.art.library import Item, files
from grammar_quest.art.palette import COLOURS
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import Action, Look, actions, scenery
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.staging.plan import StagePlan

_FOR_CARRYING = {Relation.OVERHEAD: "lifting", Relation.HELD: "holding"}
_SEATED = ("sitting", "riding", "lounging", "lying")
"""Their seat rests on what they are on, and not their feet."""
_LOW = frozenset({"lying", "kneeling", "crouching", "crawling", "bending", "bowing"})
_CLOSE = (Relation.BEHIND, Relation.IN_FRONT, Relation.TOUCHED, Relation.BESIDE, Relation.BETWEEN)
_TILTS = {
    "dancing": -12,
    "jumping": -16,
    "flying": -10,
    "falling": 55,
    "climbing": -35,
    "kicking": -14,
    "bowing": 20,
}
"""For whoever has no drawing of these poses."""
_SHORTEST_BED = 1.3
"""In width to height. Nobody lies down on what is narrower."""


def looks(actor: Actor) -> list[Look]:
    """Moods first, since a stated mood outranks the face that goes with an action."""
    known = scenery().moods | scenery().states
    done = (
        _effect(actions()[pose.action], actor) if pose.is_object else actions()[pose.action]
        for pose in actor.poses
    )
    return [*(known[mood] for mood in reversed(actor.moods)), *done]


def _effect(action: Action, actor: Actor) -> Look:
    """A kicked ball stays a ball."""
    return action.effect if actor.is_alive else action.effect.model_copy(update={"face": None})


def costume(actor: Actor, plan: StagePlan) -> Drawing:
    """With no `svg` if the author's stored picture is the one. Only people are coloured yet."""
    item, box = actor.item, actor.entity.box
    if item is None:
        return Drawing(b"", box.width, box.height, {})
    poses, face = _poses(actor, plan), next(filter(None, (look.face for look in looks(actor))), None)
    outfit = _outfit(actor, plan) if item.is_person else None
    own_pose = actor.entity.pose
    is_dressed_as_drawn = outfit in (None, (None, (), False))
    is_swallowed = _is_swallowed(actor, plan)
    if not (poses or face or is_swallowed or _comes_alive(actor)) and is_dressed_as_drawn:
        drawing = drawing_of(item, own_pose)
        return drawing if actor.is_loose else replace(drawing, svg=b"")
    if own_pose and "closed" not in poses:
        like_it = scenery().finished_poses.get(own_pose, Look())
        poses, face = (*poses, own_pose, *like_it.poses) if not actor.actions else poses, face or like_it.face
    if outfit:
        drawing = _person(item.name, poses, face or Expression.CALM, *outfit)
    else:
        drawing = _creature(item, poses, face or (Expression.HAPPY if _comes_alive(actor) else None))
    return turned(drawing, 75) if is_swallowed else drawing


def _is_swallowed(actor: Actor, plan: StagePlan) -> bool:
    """Whoever is eaten by a thing goes in feet first."""
    place, eater = plan.attachments.get(actor.id), plan.actors.get(plan.parent(actor.id) or "")
    return bool(
        actor.is_alive and place and place.relation is Relation.BITTEN and eater and not eater.is_alive
    )


def is_garment(actor: Actor, wearer: Actor) -> bool:
    """Whether the figure draws it on the wearer itself."""
    return bool(wearer.item and wearer.item.is_person) and actor.entity.item in jointed.garments()


def _comes_alive(actor: Actor) -> bool:
    """A car that goes and a ball that falls need no face, but a desk that dances does."""
    lifeless = (actions()[name].suits_things for name in actor.actions)
    return not actor.is_alive and not all(lifeless)


def _poses(actor: Actor, plan: StagePlan) -> tuple[str, ...]:
    own = [
        pose
        for look in sorted(looks(actor), key=lambda look: look in scenery().moods.values())
        for pose in look.poses
    ]
    carried = {place.relation for place in plan.attached_to(actor.id)}
    if not actor.is_alive:
        opened = ["open"] if carried & {Relation.IN, Relation.INTO} else []
        return tuple(pose for pose in (*own, *opened) if pose != "open" or _has_pose(actor, pose))
    if not actor.is_person:
        return tuple(own)
    if _is_close_to_a_person(actor, plan):
        own = [pose for pose in own if pose not in _LOW]
    lifting, holding = ([pose] if relation in carried else [] for relation, pose in _FOR_CARRYING.items())
    return (*lifting, *_stance(actor, plan, own), *holding)


def _stance(actor: Actor, plan: StagePlan, poses: list[str]) -> list[str]:
    """People sit on seats and on the floor in different ways, and doze upright in a chair."""
    support, place = plan.actors.get(plan.parent(actor.id) or ""), plan.attachments.get(actor.id)
    if (
        support is None
        or place is None
        or place.relation not in (Relation.ON, Relation.ONTO, Relation.RIDING)
    ):
        is_beneath = place is not None and place.relation is Relation.UNDER and not poses
        return ["lounging"] if is_beneath else ["lounging" if pose == "sitting" else pose for pose in poses]
    has_seat = support.item is not None and "seat" in drawing_of(support.item).marks
    box = support.entity.box
    if place.relation is Relation.RIDING or support.is_alive:
        return [*(pose for pose in poses if pose != "sitting"), "riding" if has_seat else "skating"]
    if "lying" in poses and box.width < _SHORTEST_BED * box.height:
        return ["sitting", *poses]
    return [*poses, "sitting"] if has_seat and "standing" not in poses else poses


def _is_close_to_a_person(actor: Actor, plan: StagePlan) -> bool:
    """Two people who touch or overlap are always drawn upright."""
    pairs = (
        {p.entity_id, *p.landmarks} for p in (*plan.links, *plan.attachments.values()) if p.relation in _CLOSE
    )
    others = (plan.actors.get(key) for pair in pairs if actor.id in pair for key in pair - {actor.id})
    return any(other and other.is_person for other in others)


def _has_pose(actor: Actor, pose: str) -> bool:
    return actor.item is not None and pose in poses_of(actor.item)


def _outfit(actor: Actor, plan: StagePlan) -> tuple[str | None, tuple[tuple[str, str | None], ...], bool]:
    """The colour of the clothes, the garments with theirs, and whether their own hat comes off."""
    worn = [plan.actors[p.entity_id] for p in plan.attached_to(actor.id) if p.relation is Relation.WORN]
    garments = {each.entity.item or "": each.colour for each in worn if is_garment(each, actor)}
    garments |= {"hair": actor.hair} if actor.hair else {}
    dyed = tuple((name, COLOURS.get(colour or "")) for name, colour in garments.items())
    has_hat = any(each.item and each.item.worn == "head" for each in worn)
    return COLOURS.get(actor.colour or ""), dyed, has_hat


@lru_cache(maxsize=256)
def _person(
    name: str,
    poses: tuple[str, ...],
    face: Expression,
    colour: str | None,
    garments: tuple[tuple[str, str | None], ...],
    bareheaded: bool,
) -> Drawing:
    known = [pose for pose in poses if pose in jointed.poses()]
    bareheaded |= "hatless" in poses
    drawing = jointed.figure(name, known, face, colour=colour, garments=dict(garments), bareheaded=bareheaded)
    is_seated = next((pose for pose in known if pose in (*_SEATED, "standing", "dancing")), None) in _SEATED
    return (
        replace(drawing, marks={**drawing.marks, "contact": drawing.marks["seat"]}) if is_seated else drawing
    )


@lru_cache(maxsize=256)
def _creature(item: Item, poses: tuple[str, ...], face: Expression | None) -> Drawing:
    poses = tuple("sleeping" if pose == "lying" else pose for pose in poses)
    # A finished drawing has its face already, so only a sketch can show a mood.
    drawn = files("sketches").get(item.name, {}) if item.is_alive and face else poses_of(item)
    own = tuple(pose for pose in poses if pose in drawn)
    drawing = posed(item, own, face or Expression.CALM)
    if face and not item.is_alive:
        drawing = with_face(drawing, face)
    tilt = next((_TILTS[pose] for pose in poses if pose in _TILTS), 0)
    return turned(drawing, tilt) if tilt and not own else drawing
