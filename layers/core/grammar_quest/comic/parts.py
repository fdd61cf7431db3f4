"""What is visible in an entity's drawing without being an entity: the office's clock, the chef's spoon."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.art.drawings import drawing_of
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.scene import Scene
from grammar_quest.ink.stage import Box


@dataclass(frozen=True)
class VisiblePart:
    id: str
    owner: str
    words: tuple[str, ...]
    box: Box


def parts_of(actor: Actor, box: Box, *, flipped: bool) -> Iterator[VisiblePart]:
    """Where they are when its finished drawing fills this box, the smallest first."""
    item, pose = actor.item, actor.entity.pose
    if item is None or not item.parts:
        return
    zoom = box.width / drawing_of(item, pose).width
    for number, part in enumerate(item.parts):
        if pose in (part.poses or (None,)):
            left, top, width, height = (round(side * zoom) for side in part.area)
            x = box.x + (box.width - left - width if flipped else left)
            area = Box(x=x, y=box.y + top, width=max(1, width), height=max(1, height))
            yield VisiblePart(f"{actor.id}/{number}", actor.id, part.words, area)


def written_parts(scene: Scene) -> dict[str, VisiblePart]:
    """Those of the author's picture. A place that a learner names is only a backdrop."""
    return {
        part.id: part
        for actor in scene.present
        if not actor.added and not scene.panel.is_free
        for part in parts_of(actor, actor.entity.box, flipped=actor.entity.flipped)
    }


def owner_of(referent_id: str) -> str:
    """The entity that an id names, or names a part of."""
    return referent_id.partition("/")[0]


def is_a_part(referent_id: str) -> bool:
    return referent_id != owner_of(referent_id)
