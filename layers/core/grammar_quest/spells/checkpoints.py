"""Where a run keeps its progress, so that a chunk is never paid for twice."""

from dataclasses import dataclass
from typing import Protocol

from pydantic import ValidationError

from grammar_quest.common.blobs import Blobs
from grammar_quest.spells.attempts import Outcome


class Checkpoints(Protocol):
    def load(self, run_id: str, chunk: int) -> Outcome | None: ...

    def save(self, run_id: str, chunk: int, outcome: Outcome) -> None: ...


class NoCheckpoints:
    """For a run that is quicker to repeat than to resume."""

    def load(self, run_id: str, chunk: int) -> None:
        return None

    def save(self, run_id: str, chunk: int, outcome: Outcome) -> None:
        pass


@dataclass(frozen=True)
class AcceptedChunks:
    """The command's checkpoints. Running it again is asking for another try at the chunks that failed."""

    blobs: Blobs

    def load(self, run_id: str, chunk: int) -> Outcome | None:
        try:
            return Outcome.model_validate_json(self.blobs.get(f"{run_id}/{chunk}.json"))
        except (FileNotFoundError, ValidationError):
            return None

    def save(self, run_id: str, chunk: int, outcome: Outcome) -> None:
        if outcome.accepted:
            self.blobs.put(f"{run_id}/{chunk}.json", outcome.model_dump_json().encode())
