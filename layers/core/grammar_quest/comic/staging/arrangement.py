"""Where every piece of a scene goes: on the floor, in the sky, against the scenery or in a bubble."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grammar_quest.art import signs
from grammar_quest.art.drawing import Drawing
from grammar_quest.comic.depiction.vocabulary import actions
from grammar_quest.comic.relations import PERSONAL, Relation
from grammar_quest.comic.staging.assembly import Assembler
from grammar_quest.comic.staging.attachments import Landmark, attached
from grammar_quest.comic.staging.lineup import USUAL_GAP, Chain, Lineup
from grammar_quest.comic.staging.pieces import Area, Group, Piece, sign_from
from grammar_quest.comic.staging.plan import StagePlan
from grammar_quest.comic.staging.rows import Block, clearest_x, set_in_row
from grammar_quest.ink.stage import HEIGHT, WIDTH

PANEL = Area(0, 0, WIDTH, HEIGHT)
SKY = Area(10, 24, WIDTH - 20, 210)
HEADROOM = 36
"""Kept clear above the tallest figure, for its emblem."""
CLOSE_UP = 1.55
"""How far a few small things on an empty stage may be enlarged."""
_FLYING, _JUMPING = 210, 80
_BYSTANDERS_SHARE = 0.4
_COVERED = 0.92
_LIFTED = PERSONAL | {Relation.ON, Relation.IN, Relation.ABOVE, Relation.OVER, Relation.THROUGH}


@dataclass(frozen=True)
class Arranger:
    plan: StagePlan
    floor: float
    panel_number: int

    def pieces(self, ceiling: float = HEADROOM) -> list[Piece]:
        """From back to front. Nothing on the floor reaches above `ceiling`."""
        plan = self.plan
        pinned = [key for key in plan.roots if self._scenery_at(key)]
        aloft = [key for key in plan.roots if key not in pinned and self._is_aloft(key)]
        afloat = [key for key in plan.roots if key not in (*pinned, *aloft) and self._is_afloat(key)]
        lineup = Lineup.of(plan, [key for key in plan.roots if key not in (*pinned, *aloft, *afloat)])
        assembler = Assembler(plan, lineup.flipped)

        has_written = any(not actor.is_loose for actor in plan.actors.values())
        has_sizes = any(actor.size for actor in plan.actors.values())
        ceiling = max(ceiling, 0.6 * SKY.bottom if any(plan.actors[key].is_loose for key in aloft) else 0)
        blocks = self._smaller_if_unnamed([self._block(chain, lineup, assembler) for chain in lineup.chains])
        margin = 0 if has_written else 36
        frame = Area(margin, ceiling, WIDTH - 2 * margin, HEIGHT - ceiling)
        groups = set_in_row(blocks, frame, self.floor, 1 if has_written or has_sizes else CLOSE_UP)
        groups += [self._against_scenery(assembler.group(key)) for key in pinned]
        groups += self._in_the_water([assembler.group(key) for key in afloat], groups)
        for key in aloft:
            groups.append(
                self._in_the_sky(assembler.group(key), [piece for each in groups for piece in each])
            )

        placed = [piece for group in groups for piece in _within_panel(group)]
        placed = [_uncovered(piece, placed) for piece in placed]
        placed += self._arrows(placed)
        return sorted((_legible(piece) for piece in placed), key=lambda piece: (piece.is_sign, piece.depth))

    def _block(self, chain: Chain, lineup: Lineup, assembler: Assembler) -> Block:
        row: Group | None = None
        shifts = {}
        for before, key in zip([None, *chain.roots], chain.roots, strict=False):
            group = self._standing(assembler.group(key))
            gap = lineup.gaps.get(frozenset((before or key, key)), USUAL_GAP)
            shifts[key] = row.bounds.right + gap - group.bounds.left if row else 0
            row = row + group.moved(shifts[key]) if row else group
        assert row
        if chain.anchor is None:
            return Block(row)
        is_alone = len(chain.roots) == 1 and self.plan.actors[chain.anchor].count == 1
        written = Area.of(self.plan.actors[chain.anchor].entity.box)
        is_unchanged = is_alone and row.bounds.width < 1.25 * written.width
        return Block(row, row.bounds.foot.real - shifts[chain.anchor], written if is_unchanged else None)

    def _standing(self, group: Group) -> Group:
        """On the floor, or as far above it as its author or its action puts it."""
        key = group.main.owner
        actor = self.plan.actors[key]
        level = Area.of(actor.entity.box).bottom if self.plan.is_where_written(key) else self.floor
        doing = [actions()[name] for name in actor.actions]
        place = self.plan.attachments.get(key)
        if any(action.is_airborne for action in doing) or (place and place.spot):
            is_a_hop = any("jumping" in action.poses or "falling" in action.poses for action in doing)
            level = min(level, self.floor - (_JUMPING if is_a_hop else _FLYING))
        elif actor.item and actor.item.lives in ("sky", "wall") and not place and actor.is_loose:
            # A cloud floats with whatever is on or above it, but not with what stands under it.
            floats = all(each.relation in _LIFTED for each in self.plan.attached_to(key))
            level -= _FLYING if floats and not self._is_linked(key) else 0
        lowest = group.bounds.bottom if group.bounds.bottom > group.body.bottom + 40 else group.body.bottom
        return group.moved(1j * (level - lowest))

    def _smaller_if_unnamed(self, blocks: Sequence[Block]) -> list[Block]:
        """What earlier sentences added stands back, so that this panel's own story has the room."""

        def is_bystander(block: Block) -> bool:
            actors = (self.plan.actors[piece.owner] for piece in block.group)
            return all(actor.added and actor.last_named < self.panel_number for actor in actors)

        width = sum(block.width for block in blocks if is_bystander(block))
        if width == 0 or all(map(is_bystander, blocks)):
            return list(blocks)
        zoom = max(0.4, min(0.7, _BYSTANDERS_SHARE * WIDTH / width))
        return [
            Block(block.group.put(complex(0, self.floor), complex(0, self.floor - 50), zoom))
            if is_bystander(block)
            else block
            for block in blocks
        ]

    def _is_linked(self, key: str) -> bool:
        """Whether it must stand next to something. One can look at the moon from anywhere."""
        close = (link for link in self.plan.links if link.relation not in (Relation.FACED, Relation.TO))
        return any(key in (link.entity_id, *link.landmarks) for link in close)

    def _is_aloft(self, key: str) -> bool:
        """Whether it hangs high up by itself, and so takes no room on the floor."""
        plan, actor = self.plan, self.plan.actors[key]
        if self._is_linked(key) or plan.attached_to(key):
            return False
        if plan.is_where_written(key):
            return Area.of(actor.entity.box).bottom < self.floor - _FLYING
        place = plan.attachments.get(key)
        lives_there = actor.item is not None and actor.item.lives in ("sky", "wall") and not actor.is_alive
        is_put_there = place is not None and place.spot is not None
        return (is_put_there or (lives_there and place is None)) and len(plan.roots) > 1

    def _is_afloat(self, key: str) -> bool:
        actor = self.plan.actors[key]
        swims = any("swimming" in actions()[name].poses for name in actor.actions)
        floats = actor.is_loose and actor.item is not None and actor.item.lives == "water"
        return self.plan.water is not None and (swims or floats) and not self._is_linked(key)

    def _in_the_water(self, swimmers: Sequence[Group], ashore: Sequence[Group]) -> list[Group]:
        if not (swimmers and self.plan.water):
            return []
        water = Area.of(self.plan.water)
        level = water.at(0, 0.85).imag
        blocks = [Block(group.moved(1j * (level - group.body.bottom))) for group in swimmers]
        frame = Area(water.left + 60, HEADROOM, water.width - 120, HEIGHT)
        row = set_in_row(blocks, frame, level, 0.6 if ashore else 0.95)
        others = [piece for group in ashore for piece in group]
        whole = Area.around(group.bounds for group in row)
        shift = clearest_x(whole, frame, [piece.area for piece in others], frame.foot.real) - whole.foot.real
        sunk = (group.moved(shift).sunk_below(level - 0.22 * group.main.area.height) for group in row)
        return [group.behind(others) if others else group for group in sunk]

    def _in_the_sky(self, group: Group, others: Sequence[Piece]) -> Group:
        if self.plan.is_where_written(group.main.owner):
            return group
        bounds = group.bounds
        hung = group.put(
            bounds.at(0.5, 0), SKY.at(0.5, 0), min(1, SKY.height / bounds.height, 420 / bounds.width)
        )
        x = clearest_x(hung.bounds, SKY, [piece.area for piece in others], SKY.at(0.3, 0).real)
        return hung.moved(x - hung.bounds.foot.real)

    def _scenery_at(self, key: str) -> Area | None:
        place = self.plan.attachments.get(key)
        part = self.plan.scenery.get(place.landmarks[0]) if place and place.landmarks else None
        return Area.of(part.box) if part else None

    def _against_scenery(self, group: Group) -> Group:
        key = group.main.owner
        area, relation = self._scenery_at(key) or PANEL, self.plan.attachments[key].relation
        if relation is Relation.UNDER:
            return group.put(group.body.foot, complex(area.foot.real, self.floor - 40), 0.7)
        marks = {"room": (0, 0, area.width, area.height)}
        part = Piece("", Drawing(b"", area.width, area.height, marks), area)
        far = group.put(0, 0, min(0.7, max(0.3, (area.top - 10) / group.bounds.height)))
        return attached(far, self.plan.actors[key].item, relation, Landmark(part, Group((part,))))

    def _arrows(self, placed: Sequence[Piece]) -> Iterator[Piece]:
        def area_of(key: str) -> Area:
            if key in self.plan.scenery:
                return Area.of(self.plan.scenery[key].box)
            return Area.around(piece.area for piece in placed if piece.owner == key and not piece.is_sign)

        for link in self.plan.links:
            if link.relation in (Relation.TO, Relation.FROM):
                mover = area_of(link.entity_id)
                other = area_of(link.landmarks[0]) if link.landmarks else PANEL.transformed(1, WIDTH)
                side = 1 if other.foot.real > mover.foot.real else -1
                near = mover.at(0.5 + side / 2, 0.55) + side * 12
                length = min(max(side * (other.at(0.5 - side / 2, 0).real - near.real) - 12, 80), 190)
                far = near + side * length
                start, way = (
                    (near, side) if link.relation is Relation.TO or not link.landmarks else (far, -side)
                )
                yield sign_from(link.entity_id, signs.arrow(round(way * length), 0), start)


def _within_panel(group: Group) -> Group:
    bounds = group.bounds
    zoom = min(1, WIDTH / bounds.width, HEIGHT / bounds.height)
    return group.put(
        bounds.at(0, 0), bounds.transformed(zoom, bounds.foot * (1 - zoom)).inside(PANEL).at(0, 0), zoom
    )


def _uncovered(piece: Piece, pieces: Sequence[Piece]) -> Piece:
    """Whatever the places say, nothing is drawn wholly behind something else."""
    covers = (other for other in pieces if other.depth > piece.depth and other.is_drawn and not other.is_sign)
    whole = piece.area.width * piece.area.height
    depths = [other.depth for other in covers if other.area.overlap(piece.area) > _COVERED * whole]
    return replace(piece, depth=max(depths) + 0.25) if depths else piece


def _legible(piece: Piece) -> Piece:
    """An emblem stays large enough to read, however far its owner has shrunk, and inside the panel."""
    if not piece.is_sign:
        return piece
    size = max(piece.area.width, piece.area.height)
    zoom = 1 if "start" in piece.drawing.marks else min(max(size, 62), 130) / size
    zoom = min(zoom, WIDTH / piece.area.width, HEIGHT / piece.area.height)
    return replace(
        piece, area=piece.area.transformed(zoom, piece.area.at(0.5, 0.5) * (1 - zoom)).inside(PANEL)
    )
