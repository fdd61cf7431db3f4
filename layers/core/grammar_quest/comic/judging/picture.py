"""What the learner could see of a scene: where things are, and in which colours."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from grammar_quest.art.colouring import colours_of
from grammar_quest.art.drawing import Drawing
from grammar_quest.art.drawings import drawing_of
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.parts import VisiblePart, owner_of, written_parts
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.staging.pieces import Area
from grammar_quest.comic.staging.stage import boxes, staged
from grammar_quest.language.mistakes import MistakeType

Band = tuple[float, float]
"""From and to, as shares of a figure's height from its top."""

BANDS: dict[str, Band] = {
    "top": (0, 0.3),
    "head": (0, 0.3),
    "neck": (0.3, 0.6),
    "body": (0.42, 0.85),
    "legs": (0.68, 0.95),
    "feet": (0.88, 1),
    "foot": (0.7, 1),
}
"""By where a thing is worn, and by the mark for a part of the body."""

_SUPPORTED = {Relation.ON, Relation.ONTO, Relation.IN, Relation.INTO, Relation.RIDING, Relation.WORN}
_VIEW = re.compile(rb'viewBox="[^"]*"')


@dataclass(frozen=True)
class Picture:
    """A key is the id of an entity or of a visible part."""

    scene: Scene

    @cached_property
    def actors(self) -> dict[str, Actor]:
        return {actor.id: actor for actor in self.scene.present}

    @cached_property
    def parts(self) -> dict[str, VisiblePart]:
        return written_parts(self.scene)

    @cached_property
    def areas(self) -> dict[str, Area]:
        """Without the background, and without those whom a mistake has put somewhere else."""
        written = {key: actor.entity.box for key, actor in self.actors.items()}
        drawn = written if self.scene.is_placed else boxes(staged(self.scene, None))
        strays = {key for key in written if self.is_damaged(key, MistakeType.PREPOSITION)} | self.scene.fallen
        fixed = {key: part.box for key, part in self.parts.items() if not self.actors[part.owner].is_loose}
        found = fixed | drawn
        return {
            key: Area.of(box)
            for key, box in found.items()
            if key != self.scene.background.id and owner_of(key) not in strays
        }

    def is_scenery(self, key: str) -> bool:
        return owner_of(key) == self.scene.background.id

    def is_alive(self, key: str) -> bool:
        return key in self.actors and self.actors[key].is_alive

    def is_damaged(self, key: str, mistake: MistakeType) -> bool:
        return key in self.actors and any(each.effect.type == mistake for each in self.actors[key].damage)

    def supports(self, key: str) -> list[str]:
        """What it rests on, what that rests on, and so on down."""
        chain = [key]
        while (below := self._support(chain[-1])) and below not in chain:
            chain.append(below)
        return chain[1:]

    def relations(self, key: str, landmark: str) -> set[Relation]:
        """Those in which the panel's own sentences put it."""
        places = self.actors[key].written_places if key in self.actors else []
        return {place.relation for place in places if landmark in place.landmarks}

    def _support(self, key: str) -> str | None:
        if key not in self.actors:
            return None
        resting = (p for p in self.actors[key].written_places if p.relation in _SUPPORTED)
        return next((p.landmarks[0] for p in resting if p.landmarks), self.actors[key].entity.rests_on)

    def goes_with(self, key: str, other: str) -> bool:
        """One is the other, or a part of it, or rests on it."""
        first, second = (each if self.is_scenery(each) else owner_of(each) for each in (key, other))
        return first in (second, *self.supports(second)) or second in self.supports(first)

    def colours(self, key: str, band: Band | None = None) -> set[str] | None:
        """The fair names for it, or for a band across it. None where they can't be told."""
        actor = self.actors.get(owner_of(key))
        if actor is None or actor.item is None or key == self.scene.background.id:
            return None
        if actor.colour and key == actor.id and band is None:
            return {actor.colour}
        drawing, painted = (
            drawing_of(actor.item, actor.entity.pose),
            {actor.colour} if actor.colour else set(),
        )
        if key in self.parts:
            area = Area(*actor.item.parts[int(key.partition("/")[2])].area)
        elif band:
            area = Area(0, band[0] * drawing.height, drawing.width, (band[1] - band[0]) * drawing.height)
        else:
            return set(colours_of(drawing))
        return painted | _colours_within(drawing, area)


@lru_cache(256)
def _colours_within(drawing: Drawing, area: Area) -> frozenset[str]:
    """Strip by strip, so that the shirt counts between the two sides of a coat."""
    width = area.width / 5
    views = (f'viewBox="{area.left + n * width} {area.top} {width} {area.height}"' for n in range(5))
    strips = (
        replace(drawing, svg=_VIEW.sub(view.encode(), drawing.svg, count=1), marks={}) for view in views
    )
    return frozenset(colour for strip in strips for colour in colours_of(strip))
