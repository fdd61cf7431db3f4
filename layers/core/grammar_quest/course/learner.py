"""Where a learner stands in the course, and what they should do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from grammar_quest.classroom.attending import Attending
from grammar_quest.classroom.records import Record
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level


class Attempt(Value):
    """One of a learner's games, without its turns."""

    id: str
    quest_id: str
    quest_version: str
    panel: int
    picture: str
    """Its first panel, as they left it."""
    finished_at: float | None
    score: int | None
    placed_level: str | None
    updated_at: float


class Attempts(Protocol):
    def of(self, pupil_id: str) -> list[Attempt]:
        """Those with a move in them, newest first."""


@dataclass(frozen=True)
class Learner:
    record: Record
    attempts: Sequence[Attempt]
    given_level: Level | None
    """By their teacher."""

    @property
    def placed_level(self) -> str | None:
        return next((each.placed_level for each in self.attempts if each.placed_level), None)

    @property
    def level(self) -> str | None:
        """Where new points start. A class at A2 starts from the beginning, as A1 points are played there."""
        if self.placed_level or self.given_level is None or self.given_level is Level.A2:
            return self.placed_level
        return min(self.given_level, Level.B2)


@dataclass(frozen=True)
class Learners:
    attending: Attending
    attempts: Attempts

    def holding(self, card: str) -> Learner:
        pupil = self.attending.open(card)
        chosen = self.attending.settings(pupil)
        given_level = (pupil.level or chosen.level) if chosen else None
        return Learner(pupil.record, self.attempts.of(pupil.id), given_level)
