"""Where each joint is, for a build in a pose. The hips are at the origin."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grammar_quest.art.figure.catalogue import ArmPose, Build, LegPose, Pose, catalogue
from grammar_quest.art.figure.geometry import Frame, Limb, turn

HALF_WIDTH = 46
"""Of the torso, in its own frame."""
_NEAR, _FAR = -1, 1
_HIPS = ((-22, -4), (22, -4))
_SEATED_HIPS = ((2, 1), (30, -7))
"""Further forward, so that the thighs show in front of the body."""


class Arm(NamedTuple):
    limb: Limb
    hand: Frame
    pose: ArmPose


class Leg(NamedTuple):
    limb: Limb
    foot: Frame


@dataclass(frozen=True)
class Skeleton:
    """Pairs are the near one and then the far one. The figure faces right, so the near one is on the left."""

    build: Build
    pose: Pose
    torso: Frame
    head: Frame
    arms: tuple[Arm, ...]
    legs: tuple[Leg, ...]

    @property
    def grip(self) -> complex:
        near, far = (arm.hand.point(15, 0) for arm in self.arms)
        return {"near": near, "far": far, "both": (near + far) / 2}[self.pose.grip or "far"]


def combined(names: Sequence[str]) -> Pose:
    """The first pose with legs gives the legs. Each arm comes from the last pose that has a use for it."""
    known = catalogue().poses
    chosen = [known[name] for name in names]
    stance = next((pose for pose in chosen if pose.legs), known["standing"])
    result = stance
    for pose in chosen:
        if pose is not stance and not pose.idle_arms:
            changes = {"near": pose.near or result.near, "far": pose.far or result.far}
            nod = stance.nod + (0 if pose.legs else pose.nod)
            result = result.model_copy(update={**changes, "nod": nod, "grip": pose.grip or result.grip})
    return result


def skeleton(build: Build, pose: Pose) -> Skeleton:
    if not (pose.legs and pose.near and pose.far):
        raise ValueError("A stance must say where every limb is.")
    torso = Frame.at(0, turn(pose.lean), build.girth, build.torso)
    tilt = turn(pose.lean + pose.nod)
    head = Frame.at(torso.point(0, -116) + (3 - 60j) * tilt * build.head, tilt, build.head, build.head)
    arms = (_arm(pose.near, _NEAR, build, torso, head), _arm(pose.far, _FAR, build, torso, head))
    return Skeleton(build, pose, torso, head, arms, _legs(pose.legs, pose, build, torso))


def _arm(pose: ArmPose, side: int, build: Build, torso: Frame, head: Frame) -> Arm:
    shoulder = torso.point(31 * side, -98)

    def point(x: float, y: float) -> complex:
        if pose.frame == "head":
            return head.point(x, y)
        if pose.frame == "shoulder":
            return shoulder + complex(x, y) * build.torso
        # A wide body moves the arms outwards, but doesn't lengthen them.
        inside = max(-HALF_WIDTH, min(HALF_WIDTH, x))
        return torso.point(inside + (x - inside) * build.torso / build.girth, y)

    limb = Limb(shoulder, point(*pose.elbow), point(*pose.wrist))
    direction = limb.direction(1) * turn(pose.bend)
    thumb_side = -1 if (direction / torso.across).real < -0.05 else 1
    return Arm(limb, Frame.at(limb.end, direction, build.limbs, thumb_side * build.limbs), pose)


def _legs(legs: Sequence[LegPose], pose: Pose, build: Build, torso: Frame) -> tuple[Leg, ...]:
    pelvis = Frame(0, build.girth, build.torso * 1j) if pose.planted else torso
    half = 0.5j * build.leg * pose.stretch
    limbs = []
    for leg, place in zip(legs, _SEATED_HIPS if pose.seated else _HIPS, strict=True):
        hip = pelvis.point(*place)
        knee = hip + half * turn(-leg.thigh)
        limbs.append(Limb(hip, knee, knee + half * turn(-leg.shin)))
    if pose.planted:
        floor = max(limb.end.imag for limb in limbs)
        limbs = [limb._replace(end=complex(limb.end.real, floor)) for limb in limbs]
    size = build.limbs
    return tuple(
        Leg(limb, Frame.at(limb.end, turn(leg.foot), -size if leg.turned_out else size, size))
        for leg, limb in zip(legs, limbs, strict=True)
    )
