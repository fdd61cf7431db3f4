"""The comic touches: beards, pigeons and the rest of the doodles folder."""

from functools import cache
from importlib.resources import files
from math import ceil, log2

from grammar_quest.ink.art import natural_size, rasterize
from grammar_quest.ink.layers import Layer


def doodle(name: str, width: float) -> Layer:
    return drawn(doodle_art(name), width)


def drawn(art: bytes, width: float) -> Layer:
    """Rendering is slow and resizing is quick, so art is rendered at only a few widths."""
    natural_width, natural_height = natural_size(art)
    rendered = min(2 ** ceil(log2(max(width, 1))), 512)
    image = rasterize(art, rendered, max(1, round(rendered * natural_height / natural_width)))
    return Layer(image).scaled(width / rendered)


@cache
def doodle_art(name: str) -> bytes:
    return (files("grammar_quest.ink") / "doodles" / f"{name}.svg").read_bytes()
