"""How a point is taught: its contrast and its practice, as `docs/practice.md` describes them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.common.values import Value


def _in_every_language(text: dict[str, str]) -> dict[str, str]:
    if missing := [language for language in LANGUAGES if not text.get(language, "").strip()]:
        raise ValueError(f"It is missing in {', '.join(missing)}")
    if unknown := sorted(text.keys() - set(LANGUAGES)):
        raise ValueError(f"The game does not speak {', '.join(unknown)}")
    return text


InEveryLanguage = Annotated[dict[str, str], AfterValidator(_in_every_language)]

Fields = dict[str, str | tuple[str, ...]]
"""A `word`, and what goes with it."""
Choices = str | tuple[str | Fields, ...]
"""Some words, or the names of lists that hold them."""


class Drawn(Value):
    """The fields of a manifest's panel that make its picture."""

    background: str | None = None
    picture: str | None = None
    earlier: tuple[str | dict[str, str], ...] = ()
    clock: str | None = None
    thinks: dict[str, str] = {}
    says: dict[str, str] = {}
    asks: dict[str, str] = {}


class Example(Drawn):
    """One side of a contrast. Without a `picture` it is drawn from its text."""

    text: str


class Exercise(Drawn):
    """A shape of panel. Each of its texts is a template, to be filled from its `slots`."""

    slots: dict[str, Choices]
    prompt: InEveryLanguage
    start: str | None = None
    """How the sentence should begin. The prompt says so, and likewise for the next."""
    use: str | None = None
    tense: str | None = None
    context: str | None = None
    answers: tuple[str, ...] = Field(min_length=1)
    cues: tuple[str, ...] = Field(min_length=1)
    fault: str
    """The answer with a mistake that is typical of the point."""
    miss: str
    """Good English about another place, number, actor or time."""


class Practice(Value):
    words: dict[str, Choices] = {}
    """Lists of its own, besides those of the shared vocabulary."""
    exercises: tuple[Exercise, ...] = Field(min_length=1)
