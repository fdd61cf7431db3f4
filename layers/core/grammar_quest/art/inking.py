"""Turns a sketch of flat shapes into a drawing in the game's style: outlined, shaded, and with a face."""

from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element, fromstring

from grammar_quest.art import faces
from grammar_quest.art.drawing import Drawing, numbers
from grammar_quest.art.faces import Expression
from grammar_quest.art.palette import INK, SHADE

OUTLINE = 3.4
CONTOUR = 10
_LIGHT = "translate(7 -7)"
_STYLE = ("class", "fill", "stroke", "stroke-width")


def ink(sketch: str, expression: Expression = Expression.CALM) -> Drawing:
    """`content/README.md` says what a sketch may hold."""
    root = fromstring(sketch)
    left, top, width, height = numbers(root.attrib["viewBox"])
    marks = ""
    for key, value in root.items():
        if key.startswith("data-"):
            x, y, *size = numbers(value)
            marks += f' {key}="{" ".join(f"{number:g}" for number in (x - left, y - top, *size))}"'
    clips = count()
    shapes = "".join(_inked(shape, expression, clips) for shape in root)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"{marks}>'
        f'<g transform="translate({-left:g} {-top:g})" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(map(_contour, root))}{shapes}</g></svg>"
    )
    return Drawing.of(svg.encode())


def _contour(shape: Element) -> str:
    """Drawn beneath everything, so that it shows only around the whole."""
    styles = shape.get("class", "").split()
    if {"mark", "loose"} & set(styles):
        return ""
    if shape.tag == "g":
        return _group(shape, "".join(map(_contour, shape)))
    if "limb" in styles:
        return _line(shape, INK, float(shape.attrib["stroke-width"]) + CONTOUR)
    return _shape(shape, f'fill="{INK}" stroke="{INK}" stroke-width="{CONTOUR}"') if shape.get("fill") else ""


def _inked(shape: Element, expression: Expression, clips: Iterator[int]) -> str:
    styles, fill = shape.get("class", "").split(), shape.get("fill")
    if shape.tag == "g":
        return _group(shape, "".join(_inked(part, expression, clips) for part in shape))
    if shape.tag == "eyes":
        return faces.eyes(expression, *(float(shape.get(key, 0)) for key in ("x", "y", "gap", "r")))
    if shape.tag == "mouth":
        return faces.mouth(expression, *(float(shape.attrib[key]) for key in ("x", "y", "r")))
    colour, width = shape.get("stroke", INK), float(shape.get("stroke-width", OUTLINE))
    if "limb" in styles:
        return _line(shape, INK, width + OUTLINE) + _line(shape, colour, width - OUTLINE)
    if fill is None:
        return _line(shape, colour, width)
    painted = _shape(shape, f'fill="{fill}"')
    if "shaded" in styles:
        clip, shadow = f"shade{next(clips)}", _shape(shape, f'fill="{SHADE}" fill-opacity=".17"')
        painted += (
            f'{shadow}<clipPath id="{clip}">{_shape(shape, "")}</clipPath>'
            f'<g clip-path="url(#{clip})"><g transform="{_LIGHT}">{painted}</g></g>'
        )
    return painted if "mark" in styles else painted + _line(shape, colour, width)


def _line(shape: Element, colour: str, width: float) -> str:
    return _shape(shape, f'fill="none" stroke="{colour}" stroke-width="{width:g}"')


def _shape(shape: Element, style: str) -> str:
    return f"<{shape.tag} {_geometry(shape)} {style}/>"


def _group(group: Element, content: str) -> str:
    return f"<g {_geometry(group)}>{content}</g>"


def _geometry(shape: Element) -> str:
    return " ".join(f'{key}="{value}"' for key, value in shape.items() if key not in _STYLE)
