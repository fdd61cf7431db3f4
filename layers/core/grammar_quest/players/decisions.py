"""A teacher's word on one turn, and how it gets into a game and the record together."""

from collections.abc import Callable, Sequence

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import Mistake
from grammar_quest.players.played import Findings, UntrueWords

ADDED = "t"
"""How the id of a teacher's own mark begins."""


class Decision(Value):
    """All that the teacher has changed. It replaces their earlier decision, so an empty one undoes it."""

    withdrawn: tuple[str, ...] = Field((), description="The ids of the game's marks that were no mistakes.")
    added: tuple[Mistake, ...] = ()
    answers: bool | None = Field(None, description="Null leaves the game's judgement.")
    untrue: tuple[UntrueWords, ...] | None = Field(None, description="Null leaves the game's judgement.")
    comment: str = ""

    def all_marks(self, marks: Sequence[Mistake]) -> tuple[Mistake, ...]:
        """The game's and the teacher's, withdrawn or not, in reading order."""
        by_the_game = (mark for mark in marks if not mark.id.startswith(ADDED))
        return tuple(sorted((*by_the_game, *self.added), key=lambda mark: mark.start))

    def standing(self, marks: Sequence[Mistake]) -> tuple[Mistake, ...]:
        return tuple(mark for mark in self.all_marks(marks) if mark.id not in self.withdrawn)

    def overruling(self, findings: Findings) -> Findings:
        said = {"answers": self.answers, "untrue": self.untrue}
        return findings.model_copy(update={name: each for name, each in said.items() if each is not None})


class Remarking(Value):
    """A game's store hands it to the journal, in the transaction that changes the turn."""

    game_id: str
    turn_id: str
    revision: int
    """Of the writing as the teacher ruled on it. The journal refuses any other."""
    decision: Decision | None
    undoes: bool = False
    """A dispute is open again, and at most the teacher's comment stays."""
    marks: tuple[Mistake, ...]
    findings: Findings
    """Both are the game's own."""


Remark = Callable[[Remarking], None]
"""Raises `NotFoundError` if the game is gone."""
