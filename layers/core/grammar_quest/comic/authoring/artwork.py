"""Art as a quest holds it, and what an author's own picture must be before it is let in."""

import re
from base64 import b64decode
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from grammar_quest.common.errors import InvalidError
from grammar_quest.common.files import decode
from grammar_quest.common.values import digest

ART = "art/"
MOST_BYTES = 2_000_000
LONGEST_SIDE = 4096
MOST_SHAPES = 20_000
"""Counted with every reference written out, as the renderer will have to."""
DEEPEST = 60

_DECLARATION = re.compile(r"^\s*<\?xml[^>]*>")
_REFERENCE = re.compile(r"""url\(\s*['"]?\s*([^'")\s]*)""", re.IGNORECASE)
_INLINE_IMAGE = re.compile(r"data:image/(?:png|jpe?g);base64,")
_OVERSIZED = f"is more than {LONGEST_SIDE} pixels wide or high"
_SIDES = ("width", "height")
_PIXELS_PER = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_REFUSED_TAGS = {
    "script": "holds a script",
    "foreignObject": "holds HTML (`foreignObject`)",
    "text": "holds text, which needs a font; convert the text to paths",
}


@dataclass(frozen=True)
class Artwork:
    data: bytes = field(repr=False)
    extension: str
    width: float
    height: float

    @cached_property
    def key(self) -> str:
        return f"{ART}{digest(self.data)}.{self.extension}"


class ArtError(InvalidError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__("bad-art", f"`{name}` {cause}.")


def vetted(data: bytes, name: str) -> Artwork:
    """Raises `ArtError` unless the picture is whole, of a sensible size and self-contained."""
    if len(data) > MOST_BYTES:
        raise ArtError(name, f"is larger than {MOST_BYTES // 1_000_000} MB")
    if name.lower().endswith(".png"):
        return Artwork(data, "png", *_bitmap_size(data, name, ["PNG"]))
    if not name.lower().endswith(".svg"):
        raise ArtError(name, "is neither a .png nor a .svg file")
    data = _DECLARATION.sub("", decode(data, name)).encode()
    try:
        root = fromstring(data)
    except DefusedXmlException:
        raise ArtError(name, "declares XML entities; save it as plain SVG") from None
    except ParseError as error:
        raise ArtError(name, f"is not valid SVG ({error})") from None
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise ArtError(name, 'does not start with <svg xmlns="http://www.w3.org/2000/svg">')
    for element in root.iter():
        _require_self_contained(element, name)
    _require_modest(root, name)
    artwork = Artwork(data, "svg", *_svg_size(root, name))
    _require_drawable(artwork, name)
    return artwork


def _require_drawable(svg: Artwork, name: str) -> None:
    from grammar_quest.ink.art import rasterize

    try:
        is_blank = rasterize(svg.data, 200, 200).getbbox() is None
    except (OSError, ValueError) as error:
        raise ArtError(name, f"can't be drawn ({error})") from None
    if is_blank:
        raise ArtError(name, "shows nothing")


def _bitmap_size(data: bytes, name: str, formats: list[str]) -> tuple[int, int]:
    from PIL import Image

    too_large = ArtError(name, _OVERSIZED)
    try:
        with Image.open(BytesIO(data), formats=formats) as image:
            if max(image.size) > LONGEST_SIDE:
                raise too_large
            image.load()
            return image.size
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise ArtError(name, f"is damaged, or not really a {' or '.join(formats)} image") from None


def _svg_size(root: Element, name: str) -> tuple[float, float]:
    try:
        _, _, *box = root.get("viewBox", "0 0 - -").replace(",", " ").split()
        width, height = (
            _pixels(root.get(side, "100%"), whole) for side, whole in zip(_SIDES, box, strict=True)
        )
    except (KeyError, ValueError):
        raise ArtError(name, "has no size; give it a `viewBox`") from None
    if max(width, height) > LONGEST_SIDE:
        raise ArtError(name, _OVERSIZED)
    if not (width >= 1 and height >= 1):
        raise ArtError(name, f"has the impossible size {width:g} by {height:g}")
    return width, height


def _pixels(length: str, whole: str) -> float:
    if length.endswith("%"):
        return float(length[:-1]) / 100 * float(whole)
    number = length.strip().rstrip("ptxmcin")
    return float(number) * _PIXELS_PER[length.strip().removeprefix(number)]


def _require_self_contained(element: Element, name: str) -> None:
    tag = _local(element.tag)
    if tag in _REFUSED_TAGS:
        raise ArtError(name, _REFUSED_TAGS[tag])
    if any(_local(attribute).startswith("on") for attribute in element.attrib):
        raise ArtError(name, "holds a script")
    if tag == "style" and "@import" in (element.text or "").lower():
        raise ArtError(name, "refers to an outside style sheet")
    for target in _references(element):
        # The renderer reads any other target of an image as a path, even one that starts with `#`.
        if inline := _INLINE_IMAGE.match(target):
            _bitmap_size(_decoded(target[inline.end() :]), f"{name}, or an image in it,", ["PNG", "JPEG"])
        elif not target.startswith("#") or (tag in ("image", "feImage") and ".." in target):
            raise ArtError(name, f"refers to the outside file `{target[:60]}`; embed it or remove it")


def _decoded(encoded: str) -> bytes:
    try:
        return b64decode(encoded)
    except ValueError:
        return b""


def _require_modest(root: Element, name: str) -> None:
    by_reference = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}
    waiting, shapes = [(root, 0)], 1
    while waiting:
        element, depth = waiting.pop()
        parts = [*element, *(by_reference[to] for to in _references(element) if to in by_reference)]
        shapes += len(parts)
        if depth > DEEPEST:
            raise ArtError(name, f"refers to itself, or is nested more than {DEEPEST} deep")
        if shapes > MOST_SHAPES:
            raise ArtError(name, f"has more than {MOST_SHAPES:,} shapes")
        waiting += [(part, depth + 1) for part in parts]


def _references(element: Element) -> list[str]:
    links = [value.strip() for attribute, value in element.items() if _local(attribute) == "href"]
    styles = [value for attribute, value in element.items() if _local(attribute) not in ("href", "d")]
    if _local(element.tag) == "style":
        styles.append(element.text or "")
    return [*links, *(target for style in styles for target in _REFERENCE.findall(style))]


def _local(qualified: str) -> str:
    return qualified.rpartition("}")[2]
