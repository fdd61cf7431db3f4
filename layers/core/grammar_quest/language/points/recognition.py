"""Finds the grammar points that a sentence uses."""

from grammar_quest.common.values import Value
from grammar_quest.language.parse import Parse
from grammar_quest.language.points.catalogue import points
from grammar_quest.language.points.patterns import Matcher


class Use(Value):
    """A point, wherever one sentence uses it."""

    point: str
    spans: tuple[tuple[int, int], ...]
    """The few words that make the point, in reading order: for `articles`, each article and no noun."""


def uses(parse: Parse) -> list[Use]:
    """One for each point that the sentence uses, in the order of the course."""
    matcher = Matcher(parse)
    found = []
    for point in points().values():
        spans = {
            (word.start, word.end)
            for pattern in point.patterns
            for node in parse.nodes
            for word in matcher.match(pattern, node) or ()
        }
        if spans:
            found.append(Use(point=point.id, spans=tuple(sorted(spans))))
    return found
