"""A finished SVG, with the marks on it that say where other things go."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import BytesIO
from xml.etree.ElementTree import iterparse

Mark = tuple[float, ...]


@dataclass(frozen=True)
class Drawing:
    svg: bytes = field(repr=False)
    width: float
    height: float
    """Its natural size, in pixels of the panel."""
    marks: Mapping[str, Mark] = field(hash=False)
    """The root's `data-` attributes, such as `hand`. `content/README.md` explains each."""

    @classmethod
    def of(cls, svg: bytes) -> "Drawing":
        """One of our own, whose `viewBox` starts at the origin."""
        _, root = next(iterparse(BytesIO(svg), events=["start"]))
        _, _, width, height = numbers(root.attrib["viewBox"])
        marks = {key[5:]: numbers(value) for key, value in root.items() if key.startswith("data-")}
        return cls(svg, width, height, marks)


def numbers(text: str) -> Mark:
    return tuple(map(float, re.findall(r"-?\d*\.?\d+", text)))
