"""The grammar points of the course, and their recognition in a parse. Each point is one YAML file here."""

from grammar_quest.language.points.catalogue import Point, points
from grammar_quest.language.points.recognition import Use, uses

__all__ = ["Point", "Use", "points", "uses"]
