"""The comic touches: beards, pigeons and the rest of the doodles folder."""

from functools import cache
from importlib.resources import files

from grammar_quest.ink.art import natural_size, rasterize
from grammar_quest.ink.layers import Layer


def doodle(name: str, width: float) -> Layer:
    art = doodle_art(name)
    natural_width, natural_height = natural_size(art)
    return Layer(rasterize(art, max(1, round(width)), max(1, round(width * natural_height / natural_width))))


@cache
def doodle_art(name: str) -> bytes:
    return (files("grammar_quest.ink") / "doodles" / f"{name}.svg").read_bytes()
