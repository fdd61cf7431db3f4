"""Mistakes, tied to the exact characters that make them."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from pydantic import Field

from grammar_quest.common.values import Value


class MistakeType(StrEnum):
    ARTICLE = "article"
    TENSE = "tense"
    AGREEMENT = "agreement"
    NUMBER = "number"
    PREPOSITION = "preposition"
    WORD_ORDER = "word_order"
    VERB_FORM = "verb_form"
    PRONOUN = "pronoun"
    WORD_CHOICE = "word_choice"
    SPELLING = "spelling"
    PUNCTUATION = "punctuation"
    CAPITALIZATION = "capitalization"
    FRAGMENT = "fragment"
    RUN_ON = "run_on"

    @property
    def is_of_grammar(self) -> bool:
        return self not in (MistakeType.SPELLING, MistakeType.CAPITALIZATION, MistakeType.PUNCTUATION)


DIRECTIONS = {
    MistakeType.TENSE: ("earlier", "later"),
    MistakeType.NUMBER: ("more", "fewer"),
    MistakeType.CAPITALIZATION: ("smaller", "larger"),
}
"""How what was written differs from what was meant. A preposition's direction is the word itself."""


class Mistake(Value):
    id: str
    type: MistakeType
    start: int = Field(ge=0, description="In code points of the text exactly as submitted.")
    end: int = Field(gt=0)
    fragment: str = Field(min_length=1)
    correction: str = Field(description="Replaces the span.")
    severity: float = Field(ge=0, le=1)
    explanation: str
    direction: str | None = None
    point: str | None = Field(default=None, description="The id of the grammar point that it breaks, if any.")
    hint_only: bool = Field(
        default=False, description="The place is wrong, but no fix is claimed: `correction` is the fragment."
    )


def numbered(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """In reading order, from `m1`."""
    in_order = sorted(mistakes, key=lambda mistake: mistake.start)
    return tuple(each.model_copy(update={"id": f"m{number}"}) for number, each in enumerate(in_order, 1))


def corrected(text: str, mistakes: Iterable[Mistake]) -> str:
    """Where a mistake is only a hint, the text stays as wrong as it was."""
    return _replace_spans(text, mistakes, lambda mistake: mistake.correction)


def marked(text: str, mistakes: Iterable[Mistake]) -> str:
    """The text with each mistake in brackets, as in `Detective [m2: examine] desk`."""
    return _replace_spans(text, mistakes, lambda mistake: f"[{mistake.id}: {mistake.fragment}]")


def _replace_spans(text: str, mistakes: Iterable[Mistake], replacement: Callable[[Mistake], str]) -> str:
    pieces, position = [], 0
    for mistake in sorted(mistakes, key=lambda mistake: mistake.start):
        pieces += [text[position : mistake.start], replacement(mistake)]
        position = mistake.end
    return "".join([*pieces, text[position:]])
