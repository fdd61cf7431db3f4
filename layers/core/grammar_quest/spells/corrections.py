"""A game master's corrections to the casts of a report. The report itself stays as it was found."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field, StringConstraints

from grammar_quest.common.values import Value
from grammar_quest.spells.casts import Cast
from grammar_quest.spells.validators import LONGEST_TEXT

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Correction(Value):
    """What the game master decided about one cast. An empty one confirms the cast as it was found."""

    removed: bool = False
    caster: _Text | None = Field(None, max_length=LONGEST_TEXT["caster"])
    effect: _Text | None = Field(None, max_length=LONGEST_TEXT["effect"])

    def applied_to(self, cast: Cast) -> Cast:
        changes = {"caster": self.caster or cast.caster, "effect": self.effect or cast.effect}
        return cast.model_copy(update=changes | {"doubtful": False})


def kept(casts: Iterable[Cast], corrections: Mapping[str, Correction]) -> list[Cast]:
    """The casts that were not removed, as corrected. `corrections` are by the ids of casts."""
    paired = ((cast, corrections.get(cast.id)) for cast in casts)
    return [fix.applied_to(cast) if fix else cast for cast, fix in paired if not (fix and fix.removed)]
