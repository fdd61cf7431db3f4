"""The mistakes that belong to a point, as the `mistakes` of its file describe them.

All that a claim says must hold. This one is for "can to swim", whichever of two types it was given:

    {types: verb_form preposition, removed: to}

A correction is found at the words that it put in or moved. One that only takes words out is found at the two
beside the gap, and belongs to a point only through `removed`.
"""

from typing import Annotated, Literal

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.language.points.patterns import SPACED, WordPattern, Words


class Claim(Value):
    types: Annotated[frozenset[MistakeType], SPACED] = Field(min_length=1)
    removed: Words = frozenset()
    """The learner wrote one of these, and the correction took it out or replaced it."""
    at: WordPattern | None = None
    """It fits the word at which the correction is found."""
    within: Literal["use", "sentence", "any"] = "use"
    """That word is one of those that make the point, or is in a sentence that uses it, or may be anywhere."""

    @property
    def precision(self) -> int:
        return bool(self.removed) + bool(self.at)

    @property
    def names_both_sides(self) -> bool:
        """Only such a claim can own a wrong content word, such as "said" for "told"."""
        return bool(self.removed and self.at)
