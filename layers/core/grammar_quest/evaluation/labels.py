"""A mistake as a dataset gives it: by its words, since nobody wants to count characters."""

import re
from itertools import pairwise

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType


class Label(Value):
    type: MistakeType
    fragment: str = Field(min_length=1)
    correction: str
    start: int | None = Field(None, ge=0)
    """Needed only where the fragment occurs more than once."""

    def span(self, text: str) -> tuple[int, int]:
        """Raises `ValueError` unless the label points to exactly one place."""
        if self.start is not None:
            if not text.startswith(self.fragment, self.start):
                raise ValueError(f"the text does not have `{self.fragment}` at {self.start}")
            return self.start, self.start + len(self.fragment)
        before, after = (r"\b" if edge.isalnum() else "" for edge in (self.fragment[0], self.fragment[-1]))
        places = [match.span() for match in re.finditer(before + re.escape(self.fragment) + after, text)]
        if len(places) != 1:
            advice = "; give its `start`" if places else ""
            raise ValueError(f"`{self.fragment}` occurs {len(places)} times in the text{advice}")
        return places[0]


def require_apart(spans: list[tuple[int, int]]) -> None:
    if any(start < end for (_, end), (start, _) in pairwise(sorted(spans))):
        raise ValueError("two mistakes overlap")
