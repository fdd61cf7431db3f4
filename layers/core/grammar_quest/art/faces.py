"""Eyes and mouths for each mood. People, animals and things that come alive all share them."""

from enum import StrEnum
from typing import NamedTuple

from grammar_quest.art.palette import EYE_WHITE, INK


class Expression(StrEnum):
    CALM = "calm"
    HAPPY = "happy"
    LAUGHING = "laughing"
    SAD = "sad"
    CRYING = "crying"
    ANGRY = "angry"
    SURPRISED = "surprised"
    SCARED = "scared"
    PUZZLED = "puzzled"
    TIRED = "tired"
    SLEEPING = "sleeping"
    LOVING = "loving"
    SICK = "sick"
    BITING = "biting"
    TALKING = "talking"


class _Features(NamedTuple):
    eye: str
    brow: str
    mouth: str


# An eye is drawn for a radius of 12, as the left one of a pair. A mouth is drawn for a half-width of 18.
_BALL = f'<ellipse rx="12" ry="14.5" fill="{EYE_WHITE}"/>'
_GLINT = f'<circle cx="4.5" cy="-3" r="2.5" fill="{EYE_WHITE}" stroke="none"/>'
_OPEN = f'{_BALL}<ellipse cx="2.5" cy=".5" rx="7.3" ry="8.6" fill="{INK}" stroke="none"/>{_GLINT}'
_WIDE = f'<ellipse rx="13.5" ry="17" fill="{EYE_WHITE}"/><circle cx="1" r="4.6" fill="{INK}" stroke="none"/>'
_HEAVY = (
    f'<path d="M-12 0H12A12 12 0 0 1-12 0Z" fill="{EYE_WHITE}"/>'
    f'<path d="M-4 0H8A6 7 0 0 1-4 0Z" fill="{INK}" stroke="none"/>'
    '<path d="M-8 17Q0 21 8 17" stroke-width="2"/>'
)
_SMILING = '<path d="M-11 5Q0-13 11 5" stroke-width="4"/>'
_SHUT = '<path d="M-11 0Q0 12 11 0" stroke-width="4"/>'
_STREAMING = f'<path d="M-7 5Q-12 24-7 36Q0 41 6 36Q9 22 5 5Z" fill="#8fd0f5" stroke-width="2"/>{_SHUT}'
_HEART = '<path d="M0 14C-22 0-13-19 0-7C13-19 22 0 0 14Z" fill="#e5405f"/>'

_LEVEL = "M-10-21Q0-26 10-22"
_RAISED = "M-10-25Q0-33 10-26"
_WORRIED = "M-12-17Q0-19 10-27"
_FROWNING = "M-12-24L13-12"

_THROAT = 'fill="#7c2a3c"'
_TONGUE = 'fill="#f4808a" stroke="none"'
_SMILE = '<path d="M-17-3Q0 13 17-4"/>'
_GRIN = (
    f'<path d="M-18-5Q0-1 18-6Q16 18 0 18Q-16 18-18-5Z" {_THROAT}/>'
    f'<ellipse cy="12" rx="9" ry="4.5" {_TONGUE}/>'
)
_DOWN = '<path d="M-14 8Q0-6 14 8"/>'
_WAIL = f'<path d="M-15 15Q-14-6 0-6Q14-6 15 15Q0 10-15 15Z" {_THROAT}/>'
_GRITTED = (
    f'<rect x="-15" y="-3" width="30" height="13" rx="5" fill="{EYE_WHITE}"/>'
    '<path d="M-5-3V10M5-3V10" stroke-width="2"/>'
)
_GASP = f'<ellipse cy="5" rx="8.5" ry="11" {_THROAT}/>'
_WOBBLE = '<path d="M-16 5Q-11-3-5 4T5 4T16 3"/>'
_ASKEW = '<path d="M-11 6Q0 1 12 1"/>'
_SNORE = f'<ellipse cy="4" rx="5" ry="5.5" {_THROAT}/>'
_JAWS = (
    f'<ellipse cy="7" rx="18" ry="16" {_THROAT}/><ellipse cy="16" rx="10" ry="5" {_TONGUE}/>'
    f'<path d="M-12-4Q0-12 12-4V1H-12Z" fill="{EYE_WHITE}" stroke-width="2"/>'
)
_AJAR = f'<path d="M-12-2Q0 0 12-3Q10 13 0 13Q-10 13-12-2Z" {_THROAT}/>'

_FEATURES = {
    Expression.CALM: _Features(_OPEN, _LEVEL, _SMILE),
    Expression.HAPPY: _Features(_OPEN, _RAISED, _GRIN),
    Expression.LAUGHING: _Features(_SMILING, _LEVEL, _GRIN),
    Expression.SAD: _Features(_OPEN, _WORRIED, _DOWN),
    Expression.CRYING: _Features(_STREAMING, _WORRIED, _WAIL),
    Expression.ANGRY: _Features(_OPEN, _FROWNING, _GRITTED),
    Expression.SURPRISED: _Features(_WIDE, _RAISED, _GASP),
    Expression.SCARED: _Features(_WIDE, _WORRIED, _WAIL),
    Expression.PUZZLED: _Features(_OPEN, _WORRIED, _ASKEW),
    Expression.TIRED: _Features(_HEAVY, "", _GASP),
    Expression.SLEEPING: _Features(_SHUT, "", _SNORE),
    Expression.LOVING: _Features(_HEART, _RAISED, _SMILE),
    Expression.SICK: _Features(_HEAVY, _WORRIED, _WOBBLE),
    Expression.BITING: _Features(_OPEN, _RAISED, _JAWS),
    Expression.TALKING: _Features(_OPEN, _LEVEL, _AJAR),
}
_PEN = f'fill="none" stroke="{INK}" stroke-linecap="round" stroke-linejoin="round"'


def eyes(expression: Expression, x: float, y: float, gap: float, radius: float) -> str:
    """A pair whose centres are `gap` apart, looking right. With no gap, one eye in profile."""
    features = _FEATURES[expression]
    brow = f'<path d="{features.brow}" stroke-width="3.6"/>' if features.brow else ""

    def eye(side: int) -> str:
        place = f"translate({x + side * gap / 2:g} {y:g}) scale({radius / 12:.3f})"
        return f'<g transform="{place}">{features.eye}<g transform="scale({-side} 1)">{brow}</g></g>'

    return f'<g {_PEN} stroke-width="3">{eye(-1)}{eye(1) if gap else ""}</g>'


def mouth(expression: Expression, x: float, y: float, radius: float) -> str:
    place = f"translate({x:g} {y:g}) scale({radius / 18:.3f})"
    return f'<g {_PEN} stroke-width="3.6" transform="{place}">{_FEATURES[expression].mouth}</g>'
