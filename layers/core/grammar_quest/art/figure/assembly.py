"""Draws a dressed person over a skeleton, from back to front."""

import re
from collections.abc import Mapping, Sequence

from grammar_quest.art.drawing import Drawing, Mark
from grammar_quest.art.faces import Expression
from grammar_quest.art.figure.catalogue import HAIR, Garment, Headpiece, Slot, catalogue
from grammar_quest.art.figure.catalogue import garments as garment_names
from grammar_quest.art.figure.geometry import Frame, Limb, box, hull
from grammar_quest.art.figure.outfits import Outfit, outfit
from grammar_quest.art.figure.skeleton import HALF_WIDTH, Arm, Leg, Skeleton, combined, skeleton
from grammar_quest.art.figure.sketching import Sketch
from grammar_quest.art.inking import ink

_HEX_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_BARE_ARM, _SLEEVE, _BARE_LEG, _TROUSER_LEG = 20, 26, 22, 30


def figure(
    person: str,
    poses: Sequence[str] = (),
    expression: Expression = Expression.CALM,
    *,
    colour: str | None = None,
    garments: Mapping[str, str | None] = {},
    bareheaded: bool = False,
) -> Drawing:
    """`colour` goes to the main clothes. Each of `garments` replaces what they wear in its place."""
    _check(person, poses, colour, garments)
    known = catalogue()
    who = known.people[person]
    headpieces = [known.heads[name] for name in who.head]
    if who.hat and not bareheaded:
        headpieces.append(known.hats[who.hat])
    painter = _FigurePainter(
        skeleton(known.builds[who.build], combined(poses)),
        outfit(who, colour, {name: dye for name, dye in garments.items() if name != HAIR}),
        headpieces,
        {"skin": who.skin, "hair": garments.get(HAIR) or who.hair, "colour": who.hat_colour},
    )
    return ink(painter.paint(), expression)


def _check(person: str, poses: Sequence[str], colour: str | None, garments: Mapping[str, str | None]) -> None:
    for what, names, known in (
        ("person", [person], catalogue().people),
        ("pose", poses, catalogue().poses),
        ("garment", garments, garment_names()),
    ):
        if unknown := set(names).difference(known):
            raise ValueError(f"The figure has no {what} called {min(unknown)!r}.")
    for dye in (colour, *garments.values()):
        if dye is not None and not _HEX_COLOUR.fullmatch(dye):
            raise ValueError(f"A colour is # and six hex digits, not {dye!r}.")


class _FigurePainter:
    def __init__(
        self, bones: Skeleton, worn: Outfit, headpieces: Sequence[Headpiece], colours: Mapping[str, str]
    ) -> None:
        self._bones, self._worn, self._headpieces, self._colours = bones, worn, headpieces, colours
        self._layers = [garment for slot, garment in worn.items() if slot == garment.slots[0]]
        self._body, self._size = catalogue().body, bones.build.limbs
        self._sketch = Sketch()

    def paint(self) -> str:
        bones, (near, far) = self._bones, self._bones.arms
        if room := bones.pose.room_behind:
            back = Frame(bones.torso.point(0, -120 * (1 - room)), bones.torso.across, bones.torso.down * room)
            for garment in self._layers:
                self._sketch.place(garment.behind, back, garment.colours)
        for piece in self._headpieces:
            self._sketch.place(piece.behind, bones.head, self._colours)
        if not far.pose.in_front:
            self._arm(far)
        feet = [point for leg in reversed(bones.legs) for point in self._leg(leg)]
        self._torso()
        self._head()
        if far.pose.in_front:
            self._arm(far)
        self._arm(near)
        return self._sketch.finished(_marks(bones, feet))

    def _head(self) -> None:
        under = [piece.under for piece in self._headpieces]
        over = [piece.over for piece in self._headpieces]
        self._sketch.place(
            "".join((self._body["skull"], *under, self._body["face"], *over)), self._bones.head, self._colours
        )

    def _torso(self) -> None:
        frame, bottom = self._bones.torso, self._worn[Slot.BOTTOM]
        if not bottom.skirt:
            self._sketch.place(self._body["hips"], frame, {"colour": bottom.leg_colour or bottom.colour})
        for garment in self._layers:
            if garment.skirt:
                self._skirt(garment)
            if garment.plain:
                self._sketch.place(self._body["torso"], frame, garment.colours)
            self._sketch.place(garment.torso, frame, {**self._colours, **garment.colours})

    def _skirt(self, garment: Garment) -> None:
        """Cloth stretched around both legs, so that it follows any pose."""
        torso, limbs = self._bones.torso, [leg.limb for leg in self._bones.legs]
        points = [torso.point(side * HALF_WIDTH, y) for side in (-1, 1) for y in (-20, 2)]
        for side, limb in zip((-1, 1), limbs, strict=True):
            for along in (garment.skirt * share for share in (0.4, 0.55, 0.7, 0.85, 1)):
                direction = limb.direction(along)
                # Cloth flares out from a leg that hangs, and lies close on one that is raised.
                flare = side * torso.across * (9 + 14 * along) * abs(direction.imag)
                points += [
                    limb.point(along) + flare + edge * direction * 20 * self._size for edge in (1j, -1j)
                ]
        self._sketch.cloth(hull(points), garment.colour)
        hem = sum(limb.point(garment.skirt) for limb in limbs) / 2
        if not self._bones.pose.seated:
            lap = Frame(0, torso.across, hem / (100 * garment.skirt))
            self._sketch.place(garment.lap, lap, garment.colours)

    def _arm(self, arm: Arm) -> None:
        sleeved = [garment for garment in self._layers if garment.sleeves][-1]
        gloves = self._worn.get(Slot.HANDS)
        if sleeved.sleeves < 1:
            self._sketch.limb(arm.limb.between(0.1, 1), _BARE_ARM * self._size, self._colours["skin"])
        self._sketch.place(
            self._body[arm.pose.hand], arm.hand, {"skin": gloves.colour} if gloves else self._colours
        )
        end = min(sleeved.sleeves, 1 - 12 * self._size / _length(arm.limb))
        self._sketch.limb(arm.limb.between(0, end), _SLEEVE * self._size, sleeved.colour)
        self._cuff(arm.limb, end, _SLEEVE, sleeved.colours["trim"])

    def _leg(self, leg: Leg) -> list[complex]:
        """Returns the points around the foot."""
        bottom, shoes, socks = self._worn[Slot.BOTTOM], self._worn[Slot.FEET], self._worn.get(Slot.SOCKS)
        # Trousers are rolled up to show socks.
        length = min(bottom.legs, 0.5) if socks else bottom.legs
        if length < 1:
            self._sketch.limb(leg.limb.between(0, 1), _BARE_LEG * self._size, self._colours["skin"])
        if socks:
            self._sketch.limb(leg.limb.between(0.74, 1), (_BARE_LEG + 2) * self._size, socks.colour)
        if length:
            colour, stripes = (
                bottom.leg_colour or bottom.colour,
                bottom.colours["trim"] if bottom.stripes else None,
            )
            self._sketch.limb(leg.limb.between(0, length), _TROUSER_LEG * self._size, colour, stripes)
            if length < 1:
                self._cuff(leg.limb, length, _TROUSER_LEG, colour)
        if shoes.shaft:
            self._sketch.limb(
                leg.limb.between(1 - shoes.shaft, 1), (_TROUSER_LEG + 2) * self._size, shoes.colour
            )
            self._cuff(Limb(*reversed(leg.limb)), shoes.shaft, _TROUSER_LEG + 6, shoes.colours["trim"])
        return self._sketch.place(shoes.foot, leg.foot, shoes.colours)

    def _cuff(self, limb: Limb, along: float, width: float, colour: str) -> None:
        """Squares off the round end of a sleeve, a trouser leg or a boot."""
        scale = self._size * width / _SLEEVE
        frame = Frame.at(limb.point(along), limb.direction(along), scale, scale)
        self._sketch.place(self._body["cuff"], frame, {"colour": colour})


def _length(limb: Limb) -> float:
    return abs(limb.joint - limb.start) + abs(limb.end - limb.joint)


def _marks(bones: Skeleton, feet: Sequence[complex]) -> Mapping[str, Mark]:
    head, torso = bones.head, bones.torso
    trunk = [torso.point(x, y) for x in (-HALF_WIDTH, HALF_WIDTH) for y in (-120, 0)]
    points = {
        "face": head.point(10, 0),
        "mouth": head.point(10, 42),
        "top": head.point(0, -48),
        "hand": bones.grip,
        "seat": complex(0, max(16 * bones.build.limbs, *(point.imag for point in trunk))),
        "foot": max((leg.foot.point(44, 10) for leg in bones.legs), key=lambda toe: toe.real),
        "neck": torso.point(2, -110),
        "back": torso.point(-HALF_WIDTH, -66),
    }
    marks: dict[str, Mark] = {name: (point.real, point.imag) for name, point in points.items()}
    marks["face"] += (64 * bones.build.head,)
    marks["top"] += (bones.pose.lean + bones.pose.nod,)
    legs = [point for leg in bones.legs for point in leg.limb.between(0.1, 0.9)]
    return marks | {
        "body": box(trunk),
        "legs": box(legs, _TROUSER_LEG / 2 * bones.build.limbs),
        "feet": box(feet),
    }
