"""What Scene Coverage is given, to decide whether a text is about the panel and true of it."""

from collections.abc import Callable
from dataclasses import dataclass

from grammar_quest.comic.engines import Coverage
from grammar_quest.comic.scene import Scene
from grammar_quest.language.levels import Level
from grammar_quest.language.reading import Reading


@dataclass(frozen=True)
class Understanding:
    corrected: str
    reading: Reading
    answers: tuple[Reading, ...]
    """Of the panel's model answers, in their order."""


@dataclass(frozen=True)
class CoverageRequest:
    text: str
    scene: Scene
    """As the learner was shown it."""
    level: Level
    language: str
    understood: Callable[[], Understanding]
    """Waits for the analyzer and the parser, which are at work meanwhile."""


CoverageEngine = Callable[[CoverageRequest], Coverage]
