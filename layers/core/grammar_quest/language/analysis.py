"""What every grammar analyzer is asked, and what it answers."""

from collections.abc import Callable
from enum import StrEnum

from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake


class Tense(StrEnum):
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"


class Passage(Value):
    text: str
    level: Level = Level.B2
    tense: Tense | None = None
    """The tense in which the scene is told, where that is known."""
    names: tuple[str, ...] = ()
    """Words for what is in the scene, common ("teacup") and proper ("Biscuit"). None is misspelt."""
    facts: tuple[str, ...] = ()
    """What the picture shows, in plain sentences such as `The cat is on the suitcase.`"""
    answers: tuple[str, ...] = ()
    """The panel's model answers."""
    language: str = "en"
    """The language of the explanations."""


class Analysis(Value):
    mistakes: tuple[Mistake, ...]
    """In reading order, numbered from `m1`, and never overlapping."""
    engine: str


Analyzer = Callable[[Passage], Analysis]
