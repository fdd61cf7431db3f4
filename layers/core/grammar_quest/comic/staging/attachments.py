"""Where each relation puts a thing against its landmark."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from grammar_quest.art import signs
from grammar_quest.art.library import Item
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.staging.pieces import Area, Group, Piece, sign, sign_from

_HEAD_RADIUS = 62
"""Hats and glasses are drawn to fit this."""
NO_LIMIT = math.inf
_SMALLEST = 0.3
"""Nothing is shrunk further than this to fit."""
_BODY = {
    "top": (0.55, 0.02),
    "face": (0.6, 0.25),
    "mouth": (0.8, 0.4),
    "hand": (0.92, 0.6),
    "seat": (0.4, 0.2),
    "foot": (0.85, 0.97),
    "back": (0.2, 0.45),
    "neck": (0.55, 0.42),
}
"""For a drawing that lacks the mark."""


@dataclass(frozen=True)
class Landmark:
    piece: Piece
    around: Group
    """With what is attached to it already."""
    surface: float = 0
    spot: str | None = None
    slot: tuple[int, int] = (0, 1)
    """Which of how many things share this relation to it."""

    @property
    def area(self) -> Area:
        return self.piece.area

    def point(self, mark: str) -> complex:
        return self.piece.point(mark, _BODY.get(mark, (0.5, 0.55)))

    def share(self, area: Area) -> Area:
        index, count = self.slot
        return replace(area, left=area.left + area.width * index / count, width=area.width / count)


def attached(thing: Group, item: Item | None, relation: Relation, landmark: Landmark) -> Group:
    """The thing in its place, with any arrow. It may end up below the landmark, which then rests on it."""
    if relation is Relation.WORN:
        return _worn(thing, item.worn if item else None, landmark).in_front_of(landmark.around)
    placed = _PLACINGS[relation](thing, landmark)
    is_hidden = relation is Relation.BEHIND or (relation is Relation.UNDER and _is_squashed(placed, landmark))
    # A large mouthful would hide the face, unless the face is in the middle of a thing.
    is_hidden |= (
        relation is Relation.BITTEN and placed.body.height > 130 and "hand" in landmark.piece.drawing.marks
    )
    placed = placed.behind(landmark.around) if is_hidden else placed.in_front_of(landmark.around)
    return placed + _arrows(placed, relation, landmark)


def _fit(thing: Group, width: float, height: float, least: float = _SMALLEST) -> float:
    return max(least, min(1, width / thing.body.width, height / thing.body.height))


def _on(thing: Group, landmark: Landmark) -> Group:
    marks, share = landmark.piece.drawing.marks, landmark.share(landmark.area)
    # One sits on a horse's back, but on a person's head.
    spot = landmark.spot or ("top" if "top" in marks and ("body" in marks or "seat" not in marks) else None)
    if spot:
        zoom = _fit(thing, 3 * landmark.piece.head_radius, 0.75 * landmark.area.height)
        point = landmark.point(spot)
        there = [
            p.area
            for p in landmark.around
            if p.owner != landmark.piece.owner and not p.is_sign and p.is_drawn
        ]
        tops = [
            area.top
            for area in there
            if area.left < point.real < area.right and area.top < point.imag < area.bottom + 30
        ]
        return thing.put(thing.body.foot, complex(point.real, min(tops, default=point.imag) + 8), zoom)
    top = share.at(0.5, landmark.surface)
    if "seat" in marks:
        seat = landmark.point("seat")
        top = complex(seat.real if landmark.slot[1] == 1 and _is_one(thing) else top.real, seat.imag)
    if "contact" not in thing.main.drawing.marks:
        return thing.put(
            thing.body.foot,
            top + 5j,
            _fit(thing, 1.05 * share.width, NO_LIMIT, 0.6 if _is_one(thing) else 0.35),
        )
    contact, is_lying = thing.main.point("contact", (0.5, 1)), thing.main.area.width > thing.main.area.height
    if is_lying or not _is_one(thing):
        contact, top = complex(thing.body.foot.real, contact.imag), complex(share.foot.real, top.imag)
    return thing.put(contact, top, _fit(thing, (0.92 if is_lying else 1.5) * share.width, NO_LIMIT, 0.7))


def _is_one(thing: Group) -> bool:
    return thing.body.width <= thing.main.area.width + 1


def _in(thing: Group, landmark: Landmark) -> Group:
    piece, main = landmark.piece, thing.main
    if (
        "contact" in main.drawing.marks
        and main.area.width > main.area.height
        and "seat" in piece.drawing.marks
    ):
        tucked_in = _on(thing, landmark)
        return tucked_in.moved(18j).sunk_below(landmark.point("seat").imag + 8)
    if room := piece.region("room"):
        room = landmark.share(room)
        whole = min(room.width / thing.body.width, room.height / thing.body.height)
        if whole > 0.42 or thing.body.width > thing.body.height:
            return thing.put(thing.body.foot, room.foot, min(1, 0.95 * whole))
        # Only the head and shoulders show at a small window.
        zoom = min(1, 1.15 * room.width / thing.body.width, 2.1 * room.height / thing.body.height)
        return thing.put(thing.body.at(0.5, 0), room.at(0.5, 0.02), zoom).sunk_below(room.bottom)
    rim = piece.point("rim", (0.5, max(landmark.surface, 0.3)))
    width = (
        piece.drawing.marks["rim"][2] * piece.zoom if "rim" in piece.drawing.marks else 0.8 * piece.area.width
    )
    opening = landmark.share(Area(rim.real - width / 2, rim.imag, width, piece.area.bottom - rim.imag))
    zoom = _fit(thing, opening.width, NO_LIMIT, 0.3)
    depth = min(0.36 * thing.body.height * zoom, opening.height)
    return thing.put(thing.body.foot, opening.at(0.5, 0) + depth * 1j, zoom).sunk_below(rim.imag)


def _under(thing: Group, landmark: Landmark) -> Group:
    if space := landmark.piece.region("under"):
        space = landmark.share(space)
        zoom = min(1, 1.15 * space.width / thing.body.width, 1.1 * space.height / thing.body.height)
        if zoom > 0.42:
            return thing.put(thing.body.foot, complex(space.foot.real, landmark.area.bottom + 4), zoom)
        if "grip" in landmark.piece.drawing.marks:
            return thing.put(thing.body.at(0.5, 0), space.at(0.5, 0.1))
    share = landmark.share(landmark.area)
    zoom = _fit(thing, 1.2 * share.width, 1.3 * share.height, 0.55)
    return thing.put(thing.body.at(0.5, 0.12), complex(share.foot.real, share.bottom), zoom)


def _is_squashed(thing: Group, landmark: Landmark) -> bool:
    return thing.body.bottom > landmark.area.bottom + 10 and "under" not in landmark.piece.drawing.marks


def _above(thing: Group, landmark: Landmark) -> Group:
    top = complex(landmark.share(landmark.area).foot.real, landmark.around.bounds.top - 55)
    return thing.put(thing.bounds.foot, top, _fit(thing, 420, 300, 0.6))


def _behind(thing: Group, landmark: Landmark) -> Group:
    """Peeping over a low landmark, and round the edge of a tall one."""
    area, height = landmark.area, 0.9 * thing.body.height
    if height > 1.25 * area.height or (area.width > 1.2 * area.height and height > 0.5 * area.height):
        bottom = min(area.bottom - 26, area.top + max(0.45 * height, landmark.surface * area.height))
        bottom = area.bottom - 26 if height > 1.25 * area.height else bottom
        return thing.put(thing.body.foot, complex(landmark.share(area).at(0.62, 0).real, bottom), 0.9)
    side = -landmark.piece.facing if landmark.slot[0] % 2 == 0 else landmark.piece.facing
    trunk = landmark.piece.region("under") if area.height > 1.3 * area.width else None
    reach = (0.16 if trunk else 0.48) * area.width
    return thing.put(thing.body.foot, area.foot + side * reach - 22j, 0.9)


def _in_front(thing: Group, landmark: Landmark) -> Group:
    area = landmark.area
    would_hide = thing.body.width > 0.7 * area.width and thing.body.height > 0.7 * area.height
    aside = landmark.piece.facing * (0.42 * thing.body.width + 0.05 * area.width) if would_hide else 0
    return thing.put(thing.body.foot, landmark.share(area).foot + aside + 36j)


def _across(thing: Group, landmark: Landmark) -> Group:
    area = landmark.area
    is_flat = area.width > 2.2 * area.height and "seat" not in landmark.piece.drawing.marks
    return thing.put(thing.body.foot, area.at(0.5, 0.6)) if is_flat else _on(thing, landmark)


def _scaling(thing: Group, landmark: Landmark) -> Group:
    """Halfway up its side."""
    area = landmark.area
    return thing.put(
        thing.body.at(0.7, 0.6), area.at(0.36, 0.5), _fit(thing, NO_LIMIT, 0.65 * area.height, 0.55)
    )


def _held(thing: Group, holder: Landmark) -> Group:
    if shelter := thing.main.region("under") if "grip" in thing.main.drawing.marks else None:
        zoom = _fit(thing, NO_LIMIT, 0.72 * holder.area.height)
        canopy = complex(holder.point("hand").real, holder.point("top").imag)
        return thing.put(shelter.at(0.5, 0), canopy, zoom)
    most = holder.area.height * (0.72 if "grip" in thing.main.drawing.marks else 0.46)
    zoom = _fit(thing, max(most, 130), max(most, 120))
    grip = (
        thing.main.point("grip", (0.3, 0.75))
        if _is_one(thing)
        else thing.body.at(0.5 - 0.3 * holder.piece.facing, 0.85)
    )
    hand = holder.point("hand") if holder.slot[0] == 0 else holder.point("back") + 0.15j * holder.area.height
    held, face = _off_the_floor(thing.put(grip, hand, zoom), holder), holder.point("face")
    if (
        holder.slot[0]
        or "grip" in thing.main.drawing.marks
        or held.body.top > face.imag + 0.3 * holder.piece.head_radius
    ):
        return held
    # It would hide the face, so it is held further out.
    facing = holder.piece.facing
    overlap = facing * (face.real - held.body.at(0.5 - 0.5 * facing, 0).real) + 0.7 * holder.piece.head_radius
    return held.moved(facing * max(0, overlap))


def _overhead(thing: Group, holder: Landmark) -> Group:
    zoom = _fit(thing, 1.2 * holder.area.height, 0.7 * holder.area.height, 0.5)
    return thing.put(thing.body.foot, complex(holder.point("top").real, holder.area.top + 14), zoom)


def _bitten(thing: Group, eater: Landmark) -> Group:
    longest = max(eater.area.width, eater.area.height)
    zoom = _fit(thing, 0.85 * longest, 0.62 * max(longest, 380), 0.6)
    edge = thing.body.at(0.5 - 0.46 * eater.piece.facing, 0.45 if thing.body.height < 130 else 0.2)
    mouth = eater.point("mouth") + eater.piece.facing * (0.12 * eater.piece.head_radius + 70 * eater.slot[0])
    return _off_the_floor(thing.put(edge, mouth, zoom), eater)


def _sent(mark: str, ahead: float, up: float) -> Callable[[Group, Landmark], Group]:
    def place(thing: Group, sender: Landmark) -> Group:
        facing = sender.piece.facing
        front = complex(sender.area.at(0.5 + 0.5 * facing, 0).real, sender.point(mark).imag)
        near_edge = thing.body.at(0.5 - 0.5 * facing, 0.6)
        placed = thing.put(near_edge, front + complex(facing * ahead, -up), _fit(thing, 330, 330, 0.6))
        return _off_the_floor(placed, sender)

    return place


def _off_the_floor(thing: Group, holder: Landmark) -> Group:
    return thing.moved(1j * min(0, holder.area.bottom - thing.body.bottom))


def _riding(thing: Group, mount: Landmark) -> Group:
    marks = mount.piece.drawing.marks
    return _in(thing, mount) if "rim" in marks or "room" in marks else _on(thing, mount)


def _worn(thing: Group, worn: str | None, wearer: Landmark) -> Group:
    body, zoom = thing.body, wearer.piece.head_radius / _HEAD_RADIUS
    fitting = min(zoom, 2.7 * wearer.piece.head_radius / body.width)
    match worn:
        case "eyes":
            return thing.put(thing.main.point("face", (0.5, 0.5)), wearer.point("face"), fitting)
        case "neck":
            neck = (
                wearer.point("neck")
                if "neck" in wearer.piece.drawing.marks
                else wearer.point("mouth") + 22j * zoom
            )
            return thing.put(body.at(0.5, 0.08), neck, 0.8 * fitting)
        case "hands":
            return thing.put(body.at(0.5, 0.5), wearer.point("hand"), 0.55 * fitting)
        case "feet":
            return thing.put(
                body.foot, wearer.area.foot, _fit(thing, 0.7 * wearer.area.width, 0.3 * wearer.area.height)
            )
        case "back":
            return thing.put(
                body.at(0.5, 0.4), wearer.point("back"), _fit(thing, NO_LIMIT, 0.4 * wearer.area.height)
            )
        case "body" | "legs":
            zoom = _fit(thing, 0.8 * wearer.area.width, 0.5 * wearer.area.height)
            return thing.put(body.foot, wearer.area.at(0.5, 0.9 if worn == "body" else 0.98), zoom)
    return thing.put(thing.main.area.at(0.5, 0.86), wearer.point("top") + 8j * zoom, fitting)


def _arrows(thing: Group, relation: Relation, landmark: Landmark) -> list[Piece]:
    body, area, facing, owner = thing.body, landmark.area, thing.main.facing, thing.main.owner

    def arrow(start: complex, tip: complex, rise: float = 0) -> list[Piece]:
        way = tip - start
        return [sign_from(owner, signs.arrow(round(way.real), round(way.imag), round(rise)), start)]

    rear, width = body.at(0.5 - 0.55 * facing, 0.45), max(area.width, body.width) / 2 + 70
    match relation:
        case Relation.INTO | Relation.ONTO:
            return arrow(rear - facing * 170 + 20j, rear, 50)
        case Relation.ACROSS | Relation.THROUGH:
            middle = complex(area.foot.real, min(area.bottom, body.bottom) - 12)
            return arrow(middle - facing * width, middle + facing * width)
        case Relation.OVER:
            middle = area.at(0.5, 0.5)
            return arrow(middle - facing * width, middle + facing * width, 0.5 * area.height + 28)
        case Relation.UP | Relation.DOWN:
            way = 80j if relation is Relation.DOWN else -80j
            return arrow(body.at(0, 0.5) - 30 - way, body.at(0, 0.5) - 30 + way)
        case Relation.DROPPED:
            return arrow(body.at(0.5, 0) - 120j, body.at(0.5, 0) - 14j)
        case Relation.THROWN | Relation.KICKED:
            facing = landmark.piece.facing
            behind = body.at(0.5 - 0.5 * facing, 0.6) - facing * 42
            return [sign(owner, signs.emblem("speed"), behind, 80, flipped=facing < 0)]
        case Relation.AROUND:
            near, far, way = area.foot - 10j, area.foot - 70j, facing * (width - 20)
            return [*arrow(near - way, near + way, -20), *arrow(far + way, far - way, 30)]
    return []


_PLACINGS: dict[Relation, Callable[[Group, Landmark], Group]] = {
    Relation.ON: _on,
    Relation.ONTO: _on,
    Relation.IN: _in,
    Relation.INTO: _in,
    Relation.UNDER: _under,
    Relation.ABOVE: _above,
    Relation.OVER: _above,
    Relation.BEHIND: _behind,
    Relation.IN_FRONT: _in_front,
    Relation.THROUGH: _in_front,
    Relation.AROUND: _in_front,
    Relation.ACROSS: _across,
    Relation.UP: _scaling,
    Relation.DOWN: _scaling,
    Relation.RIDING: _riding,
    Relation.HELD: _held,
    Relation.OVERHEAD: _overhead,
    Relation.BITTEN: _bitten,
    Relation.KICKED: _sent("foot", 70, 60),
    Relation.THROWN: _sent("face", 100, 50),
    Relation.DROPPED: _sent("foot", 10, 30),
}
