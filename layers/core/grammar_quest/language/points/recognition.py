"""Finds the grammar points that a sentence uses."""

from collections import defaultdict
from functools import cache

from grammar_quest.common.values import Value
from grammar_quest.language.parse import Parse
from grammar_quest.language.points.catalogue import points
from grammar_quest.language.points.patterns import Key, Matcher, WordPattern


class Use(Value):
    """A point, wherever one sentence uses it."""

    point: str
    spans: tuple[tuple[int, int], ...]
    """The few words that make the point, in reading order: for `articles`, each article and no noun."""


def uses(parse: Parse) -> list[Use]:
    """One for each point that the sentence uses, in the order of the course."""
    matcher, index = Matcher(parse), _index()
    spans: dict[str, set[tuple[int, int]]] = defaultdict(set)
    for node in parse.nodes:
        for key in matcher.index_keys(node):
            for point, pattern in index.get(key, ()):
                for word in matcher.match(pattern, node) or ():
                    spans[point].add((word.start, word.end))
    return [Use(point=point, spans=tuple(sorted(spans[point]))) for point in points() if point in spans]


@cache
def _index() -> dict[Key, list[tuple[str, WordPattern]]]:
    """Lets each word meet only the few patterns that could fit it."""
    index = defaultdict(list)
    for point in points().values():
        for pattern in point.patterns:
            for key in pattern.index_keys():
                index[key].append((point.id, pattern))
    return index
