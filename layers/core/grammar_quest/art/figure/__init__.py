"""One jointed figure, so that every pose works for every person."""

from grammar_quest.art.figure.assembly import figure
from grammar_quest.art.figure.catalogue import garments, people, poses

__all__ = ["figure", "garments", "people", "poses"]
