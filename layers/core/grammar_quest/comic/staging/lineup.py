"""The order of the groups from left to right, who stands next to whom, and which way each faces."""

from dataclasses import dataclass, field

from grammar_quest.comic.edits import Place
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.staging.pieces import Area
from grammar_quest.comic.staging.plan import StagePlan

GAPS = {
    Relation.TOUCHED: -14,
    Relation.FACED: 70,
    Relation.CHASED: 95,
    Relation.TO: 150,
    Relation.FROM: 150,
}
USUAL_GAP = 18
ACTED_ON = (Relation.TOUCHED, Relation.FACED, Relation.CHASED)
"""Here the landmark is the one who acts."""


@dataclass(eq=False)
class Chain:
    """Groups that must stay side by side, by the ids of their roots."""

    roots: list[str]
    anchor: str | None = None
    """The one that would stay where its author put it."""


@dataclass
class Lineup:
    plan: StagePlan
    chains: list[Chain] = field(default_factory=list)
    flipped: dict[str, bool] = field(default_factory=dict)
    gaps: dict[frozenset[str], float] = field(default_factory=dict)

    @classmethod
    def of(cls, plan: StagePlan, roots: list[str]) -> "Lineup":
        lineup = cls(plan, [Chain([key], key if plan.is_where_written(key) else None) for key in roots])
        links = [link for link in plan.links if link.landmarks]
        for link in links:
            if {plan.root(key) for key in (link.entity_id, *link.landmarks)} <= set(roots):
                lineup._join(link)
        for link in links:
            lineup._face(link)
        return lineup

    def _join(self, link: Place) -> None:
        thing, *landmarks = (self.plan.root(key) for key in (link.entity_id, *link.landmarks))
        first = landmarks[0]
        if link.relation is Relation.BETWEEN and len(set(landmarks)) > 1:
            left, right = sorted(landmarks[:2], key=lambda key: self._written_x(key) or 0)
            self._put_beside(thing, left, 1)
            self._put_beside(right, thing, 1)
            return
        own_x, other_x = self._written_x(thing), self._written_x(first)
        if link.relation is Relation.FACED and own_x is not None and other_x is not None:
            return
        usual = 1 if link.relation in (*ACTED_ON, Relation.FROM) else -1
        if own_x is not None and other_x is not None:
            usual = 1 if own_x > other_x else -1
        elif other_x is not None and link.relation in ACTED_ON and self.plan.actors[first].entity.flipped:
            usual = -1
        side = {Relation.LEFT: -1, Relation.RIGHT: 1}.get(link.relation, usual)
        is_free = link.relation not in (Relation.LEFT, Relation.RIGHT)
        self.gaps[frozenset((thing, first))] = GAPS.get(link.relation, USUAL_GAP)
        # One walks up to a door, and the door doesn't come to one.
        if own_x is not None and (link.relation in ACTED_ON or other_x is None):
            self._put_beside(first, thing, -side, either_side=is_free)
        else:
            self._put_beside(thing, first, side, either_side=is_free)

    def _put_beside(self, mover: str, host: str, side: int, *, either_side: bool = False) -> None:
        moving, hosting = self._chain(mover), self._chain(host)
        if moving is hosting:
            return
        ends = {-1: hosting.roots[0], 1: hosting.roots[-1]}
        if either_side and ends[side] != host and ends[-side] == host:
            side = -side
        if either_side and moving.roots[0 if side > 0 else -1] != mover:
            moving.roots.reverse()
        hosting.roots = hosting.roots + moving.roots if side > 0 else moving.roots + hosting.roots
        hosting.anchor = hosting.anchor or moving.anchor
        self.chains.remove(moving)

    def _face(self, link: Place) -> None:
        thing, other = link.entity_id, link.landmarks[0]
        is_left = self._is_left_of(thing, other)
        if is_left is None:
            return
        if link.relation in ACTED_ON:
            self.flipped[other] = is_left
            if link.relation is Relation.CHASED:
                self.flipped[thing] = is_left
            elif thing in self.plan.actors and self.plan.actors[thing].is_alive:
                self.flipped.setdefault(thing, not is_left)
        elif link.relation in (Relation.TO, Relation.FROM):
            self.flipped[thing] = is_left == (link.relation is Relation.FROM)

    def _is_left_of(self, one: str, other: str) -> bool | None:
        roots = self.plan.root(one), self.plan.root(other)
        for chain in self.chains:
            if roots[0] != roots[1] and set(roots) <= set(chain.roots):
                return chain.roots.index(roots[0]) < chain.roots.index(roots[1])
        own_x, other_x = self._written_x(roots[0]), self._written_x(roots[1])
        return None if own_x is None or other_x is None or own_x == other_x else own_x < other_x

    def _chain(self, root: str) -> Chain:
        return next(chain for chain in self.chains if root in chain.roots)

    def _written_x(self, key: str) -> float | None:
        if key in self.plan.scenery:
            return Area.of(self.plan.scenery[key].box).foot.real
        return (
            Area.of(self.plan.actors[key].entity.box).foot.real if self.plan.is_where_written(key) else None
        )
