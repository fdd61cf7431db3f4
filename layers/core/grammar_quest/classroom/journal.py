"""What classes need from the store of their pupils' writings."""

from typing import Protocol

from grammar_quest.classroom.writings import Writing
from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.players.decisions import Remarking


class Search(Value):
    class_id: str | None
    """None, with a `pupil_id`, for a learner outside a class."""
    pupil_id: str | None = None
    turn_id: str | None = None
    game_id: str | None = None
    type: MistakeType | None = None
    point: str | None = None
    """The writings that are evidence on it, either way."""
    unfit: bool = False
    disputed: bool = False
    ruled: bool = False
    since: float | None = None
    before: float | None = None


class Journal(Protocol):
    """The games' stores add to it, in the transaction that stores the turn."""

    def find(self, search: Search, limit: int | None = 100) -> list[Writing]:
        """Newest first. But open disputes lead, and so does unseen unfit text, with self-harm before all."""

    def count(self, search: Search) -> int: ...

    def rulings_version(self, pupil_id: str) -> str:
        """It changes with each ruling on their sentences, and with each undoing."""

    def waiting(self, class_id: str) -> tuple[int, int]:
        """How many disputes are open, and how many unfit texts are unseen."""

    def dispute(self, turn_id: str) -> None: ...

    def mark_seen(self, turn_id: str, *, seen: bool) -> None: ...

    def amend(self, remarking: Remarking) -> None:
        """For a turn whose game is gone. Raises `ConflictError` if another ruling came first."""
