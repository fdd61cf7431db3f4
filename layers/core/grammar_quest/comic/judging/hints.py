"""What a learner is told of a judgement, in their language."""

from pathlib import Path

from grammar_quest.comic.engines import Untrue
from grammar_quest.comic.game import Turn
from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.language.points import points

_PHRASES = Phrasebook(Path(__file__).with_name("phrases"))


def explanation(untrue: Untrue, text: str, language: str) -> str:
    return _PHRASES.say(language, untrue.kind, words=text[untrue.start : untrue.end])


def hint(turn: Turn, language: str) -> str | None:
    """A sentence that doesn't answer gets a request for more, and no rebuke."""
    coverage = turn.coverage
    if coverage.untrue:
        return _PHRASES.say(language, "compare")
    if not coverage.answers:
        return _PHRASES.say(language, "more") if coverage.answers is False and turn.accepted else None
    # Whoever tried the point and slipped has not avoided it, and their mistake has its own explanation.
    tried = {*turn.reading.points, *(mistake.point for mistake in turn.mistakes)}
    if coverage.wanted_points and tried.isdisjoint(coverage.wanted_points):
        return _PHRASES.say(language, "point", title=points()[coverage.wanted_points[0]].title)
    return None
