"""Where each joint is, for a build in a pose. The hips are at the origin."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grammar_quest.art.figure.catalogue import ArmPose, Build, LegPose, Pose, catalogue
from grammar_quest.art.figure.geometry import Frame, Limb, turn

HALF_WIDTH = 46
"""Of the torso, in its own frame."""
_NEAR, _FAR = -1, 1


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
    assert pose.legs and pose.near and pose.far, "A stance says where every limb is."
    torso = Frame.at(0, turn(pose.lean), build.girth, build.torso)
    tilt = turn(pose.lean + pose.nod)
    head = Frame.at(torso.point(0, -116) + (3 - 60j) * tilt * build.head, tilt, build.head, build.head)
    arms = (_arm(pose.near, _NEAR, build, torso, head), _arm(pose.far, _FAR, build, torso, head))
    legs = (
        _leg(leg, side, build, torso, pose.stretch)
        for leg, side in zip(pose.legs, (_NEAR, _FAR), strict=True)
    )
    return Skeleton(build, pose, torso, head, arms, tuple(legs))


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


def _leg(pose: LegPose, side: int, build: Build, torso: Frame, stretch: float) -> Leg:
    hip, half = torso.point(21 * side, -4), 0.5j * build.leg * stretch
    knee = hip + half * turn(-pose.thigh)
    ankle = knee + half * turn(-pose.shin)
    foot = Frame.at(ankle, turn(pose.foot), -build.limbs if pose.turned_out else build.limbs, build.limbs)
    return Leg(Limb(hip, knee, ankle), foot)
