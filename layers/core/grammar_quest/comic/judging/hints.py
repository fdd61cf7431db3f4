"""What a learner is told of a judgement, in their language."""

from pathlib import Path

from grammar_quest.comic.engines import Coverage, Untrue
from grammar_quest.common.phrasebook import Phrasebook

_PHRASES = Phrasebook(Path(__file__).with_name("phrases"))


def explanation(untrue: Untrue, text: str, language: str) -> str:
    return _PHRASES.say(language, untrue.kind, words=text[untrue.start : untrue.end])


def hint(coverage: Coverage, language: str) -> str | None:
    """A sentence that doesn't answer gets a request for more, and no rebuke."""
    if coverage.untrue:
        return _PHRASES.say(language, "compare")
    return _PHRASES.say(language, "more") if coverage.answers is False and not coverage.objection else None
