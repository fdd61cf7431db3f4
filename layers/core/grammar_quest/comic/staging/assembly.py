"""Builds the group of one actor: its copies, its emblems, and all that is attached to it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from grammar_quest.art import signs
from grammar_quest.art.drawings import drawing_of
from grammar_quest.art.library import library
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import actions, scenery
from grammar_quest.comic.edits import Place
from grammar_quest.comic.relations import PERSONAL, Relation
from grammar_quest.comic.staging.attachments import Landmark, attached
from grammar_quest.comic.staging.costumes import costume, is_garment, looks
from grammar_quest.comic.staging.pieces import Area, Group, Piece, sign
from grammar_quest.comic.staging.plan import StagePlan
from grammar_quest.language.lexicon import lexicon

MOST_COPIES = 10
MOST_COPIES_IN_ALL = 40
MOST_EMBLEMS = 2
_CONTAINING = (Relation.IN, Relation.INTO)
_SPEECH = ("talk", "question", "thought", "shout")
_WORN_AT = {"legs": "legs", "feet": "feet"}


def copies(actor: Actor, plan: StagePlan) -> int:
    """How many are drawn. Where that is fewer than there are, the picture gives the number."""
    crowds = sum(other.count > 1 for other in plan.actors.values())
    return min(actor.count, MOST_COPIES, max(3, MOST_COPIES_IN_ALL // max(crowds, 1)))


@dataclass(frozen=True)
class Assembler:
    plan: StagePlan
    flipped: Mapping[str, bool]
    """For those who turn to face another."""

    def group(
        self, key: str, *, flipped: bool | None = None, alone: bool = False, stacked: bool = False
    ) -> Group:
        """`alone` gives one copy, for when each copy of its landmark has one."""
        actor, places = self.plan.actors[key], self.plan.attached_to(key)
        flipped = self.flipped.get(key, actor.entity.flipped if flipped is None else flipped)
        shared = [p for p in places if self.plan.actors[p.entity_id].count == actor.count > 1]
        kinds = [
            self._with(Group((self._piece(each, places, flipped=flipped),)), actor, shared, alone=True)
            for each in _members(actor)
        ]
        one, count = kinds[0], 1 if alone else copies(actor, self.plan)
        is_flat = one.bounds.height < 0.25 * one.bounds.width
        crowd = _stack(one, count) if stacked or is_flat else _crowd(kinds, count)
        if _is_mutual(actor) and not (alone or places):
            other = kinds[-1].main
            opposite = other.area.transformed(1, one.main.facing * 0.98 * one.body.width)
            crowd = Group((one.main, replace(other, area=opposite, flipped=not flipped)))
        whole = self._with(crowd, actor, [place for place in places if place not in shared], alone=False)
        return whole + _emblems(actor, whole.main, has_bubble=key in self.plan.speakers)

    def _piece(self, actor: Actor, places: Sequence[Place], *, flipped: bool) -> Piece:
        drawing, entity = costume(actor, self.plan), actor.entity
        written = drawing_of(actor.item, entity.pose).height if actor.item else drawing.height
        zoom = actor.scale * (1 if actor.added else entity.box.height / written)
        # A teacup grows a little for the elephant in it.
        contents = [
            self.plan.actors[p.entity_id].entity.box.width for p in places if p.relation in _CONTAINING
        ]
        if contents and not actor.size:
            zoom *= min(max(1, 0.9 * max(contents) / entity.box.width), 2.6)
        width, height = drawing.width * zoom, drawing.height * zoom
        foot = Area.of(entity.box).foot
        area = Area(foot.real - width / 2, foot.imag - height, width, height)
        return Piece(actor.id, drawing, area, depth=entity.z, flipped=flipped)

    def _with(self, group: Group, actor: Actor, places: Sequence[Place], *, alone: bool) -> Group:
        for place in sorted(places, key=lambda place: not self.plan.is_where_written(place.entity_id)):
            group += self._attachment(group, actor, place, places, alone=alone)
        return group

    def _attachment(
        self, group: Group, actor: Actor, place: Place, places: Sequence[Place], *, alone: bool
    ) -> Group:
        other, main = self.plan.actors[place.entity_id], group.main
        if place.relation is Relation.WORN and is_garment(other, actor):
            area = main.region(_WORN_AT.get((other.item and other.item.worn) or "", "body")) or main.area
            return Group((replace(main, owner=other.id, area=area, depth=main.depth + 0.5, is_drawn=False),))
        is_a_hat = place.relation is Relation.WORN and other.item is not None and other.item.worn == "head"
        follows = place.relation in PERSONAL or place.relation is Relation.RIDING
        thing = self.group(other.id, flipped=main.flipped if follows else None, alone=alone, stacked=is_a_hat)
        if self.plan.is_where_written(other.id):
            return _as_written(thing, other, main, actor)
        said = (each for each in places if not self.plan.is_where_written(each.entity_id))
        rivals = [each for each in said if (each.relation, each.spot) == (place.relation, place.spot)]
        surface = actor.item.surface if actor.item else 0
        landmark = Landmark(main, group, surface, place.spot, (rivals.index(place), len(rivals)))
        return attached(thing, other.item, place.relation, landmark)


def _members(actor: Actor) -> list[Actor]:
    """Children are boys and girls, and a family is not four fathers."""
    crowds = scenery().crowds
    names = crowds.get(lexicon().lemma(actor.entity.name, "NNS")) or crowds.get(actor.entity.item or "")
    if not (names and actor.is_loose and actor.count > 1):
        return [actor]
    return [actor.drawn_as(library()[name]) for name in names[: actor.count]]


def _as_written(thing: Group, actor: Actor, support: Piece, supporter: Actor) -> Group:
    """At the same point of its support, wherever that has gone."""
    before, foot = Area.of(supporter.entity.box), Area.of(actor.entity.box).foot
    across, down = (foot.real - before.left) / before.width, (foot.imag - before.top) / before.height
    across = 1 - across if support.flipped != supporter.entity.flipped else across
    zoom = 1 if actor.count == 1 else max(0.4, min(1, support.area.width / thing.body.width))
    return thing.put(thing.body.foot, support.area.at(across, down), zoom)


def _crowd(kinds: Sequence[Group], count: int) -> Group:
    """In rows that can be counted, the back ones higher and between those in front. The first leads."""
    one, area = kinds[0], kinds[0].bounds
    if count == 1:
        return one
    is_wide = area.width > 1.15 * area.height
    rows = (
        1 if count <= (2 if area.width > 480 else 3 if is_wide else 5) else 3 if is_wide and count > 6 else 2
    )
    across, zoom = -(-count // rows), 0.85 if count < 4 else 0.7
    crowd: list[Piece] = []
    for number in range(count):
        row, column = divmod(number, across)
        shift = complex(
            -one.main.facing * (column + row % 2 / 2) * 0.96 * area.width,
            -row * (0.72 if is_wide else 0.5) * area.height,
        )
        member = kinds[number % len(kinds)]
        copy = member.put(member.bounds.foot, area.foot + shift * zoom, zoom)
        crowd += copy.behind(crowd) if crowd else copy
    whole = Group(tuple(crowd))
    return whole.moved(area.foot.real - whole.bounds.foot.real)


def _is_mutual(actor: Actor) -> bool:
    """Two who talk or shake hands with nobody else do it with each other."""
    social = (Relation.TOUCHED, Relation.FACED)
    doings = [(actions()[pose.action], pose.others) for pose in actor.poses if not pose.is_object]
    return actor.count == 2 and any(
        a.object in social and not (a.doer or a.moves or others) for a, others in doings
    )


def _stack(one: Group, count: int) -> Group:
    pile = one
    for number in range(1, count):
        pile += one.moved(-0.62j * number * one.bounds.height).in_front_of(pile)
    return pile


def _emblems(actor: Actor, piece: Piece, *, has_bubble: bool) -> Iterator[Piece]:
    names = [
        look.emblem for look in looks(actor) if look.emblem and not (has_bubble and look.emblem in _SPEECH)
    ]
    if not (names or actor.is_person) and any(actions()[name].moves for name in actor.actions):
        names = ["speed"]  # It has no legs to show that it is on its way.
    size = min(max(0.36 * max(piece.area.width, piece.area.height), 78), 112)
    head, reach = piece.point("top", (0.55, 0.05)), piece.head_radius + 0.42 * size
    sides = iter((piece.facing, -piece.facing))
    for name in list(dict.fromkeys(names))[:MOST_EMBLEMS]:
        if name == "speed":
            rear = piece.area.at(0.5 - 0.5 * piece.facing, 0.6) - piece.facing * 0.35 * size
            yield sign(actor.id, signs.emblem(name), rear, size, flipped=piece.flipped)
        elif name == "crumbs":
            yield sign(
                actor.id, signs.emblem(name), piece.point("mouth", (0.8, 0.4)) + 0.55j * size, 0.8 * size
            )
        elif name == "bang" and actor.actions:
            yield sign(
                actor.id, signs.emblem(name), piece.area.at(0.5 + 0.55 * piece.facing, 0.68), 0.8 * size
            )
        elif name in ("crack", "dirt", "paint", "bang") and not actor.is_alive:
            yield sign(actor.id, signs.emblem(name), piece.area.at(0.5, 0.45), 0.9 * size)
        else:
            yield sign(actor.id, signs.emblem(name), head + next(sides) * reach - 0.25j * size, size)
