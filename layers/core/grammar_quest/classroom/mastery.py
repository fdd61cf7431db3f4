"""How well a learner has one grammar point, and when to review it."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Self

from fsrs import Card, Rating, Scheduler, State
from pydantic import Field

from grammar_quest.common.values import Value

DAY = 86_400
RECENT_TRIES = 6
RUN = 3
"""So many right tries in a row end a weakness."""
LASTING_DAYS = 7

# Without fuzzing the same tries always give the same date. Without steps a review is never due in minutes.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)
_EPOCH = datetime.fromtimestamp(0, UTC)


class Standing(StrEnum):
    NEW = "new"
    WEAK = "weak"
    LEARNING = "learning"
    STRONG = "strong"


class PointRecord(Value):
    right: int = 0
    wrong: int = 0
    standing: Standing = Field(Standing.NEW, description="By the last six tries.")
    stars: int = Field(0, description="1 for a right try, 2 when strong, 3 when it has lasted for days.")
    due: float | None = Field(None, description="When to review it, in seconds since 1970.")

    @property
    def tries(self) -> int:
        return self.right + self.wrong

    def is_due(self, now: float) -> bool:
        """To the nearest day, so that it doesn't matter at what hour someone plays."""
        return self.due is not None and self.due < now + DAY / 2


class Memory(Value):
    """What FSRS knows of a point since its last review."""

    stability: float | None
    difficulty: float | None
    reviewed_at: float
    was_right: bool
    days_to_next: int


class Mastery(Value):
    right: int = 0
    wrong: int = 0
    recent: tuple[bool, ...] = ()
    memory: Memory | None = None

    def after(self, is_right: bool, now: float) -> Self:
        return type(self)(
            right=self.right + is_right,
            wrong=self.wrong + (not is_right),
            recent=(*self.recent, is_right)[-RECENT_TRIES:],
            memory=_reviewed(self.memory, is_right, now),
        )

    @property
    def standing(self) -> Standing:
        right, wrong = self.recent.count(True), self.recent.count(False)
        if not self.recent:
            return Standing.NEW
        if self.recent[-RUN:] == (True,) * RUN:
            return Standing.STRONG if right > RUN and wrong <= 1 else Standing.LEARNING
        return Standing.WEAK if 2 * wrong >= right else Standing.LEARNING

    def record(self) -> PointRecord:
        if self.memory is None:
            return PointRecord()
        is_strong = self.standing is Standing.STRONG
        return PointRecord(
            right=self.right,
            wrong=self.wrong,
            standing=self.standing,
            stars=bool(self.right) + is_strong + (is_strong and self.memory.days_to_next >= LASTING_DAYS),
            due=self.memory.reviewed_at + self.memory.days_to_next * DAY,
        )


def _reviewed(memory: Memory | None, is_right: bool, now: float) -> Memory:
    """A sitting is one review, which its first wrong try fails. Cramming puts nothing off."""
    card, days = Card(card_id=0, due=_EPOCH), 0
    if memory:
        days = round((now - memory.reviewed_at) / DAY)
        if days == 0 and (is_right or not memory.was_right):
            return memory
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, _EPOCH, last_review=_EPOCH)
    moment = _EPOCH + timedelta(days=days)
    card, _ = _SCHEDULER.review_card(card, Rating.Good if is_right else Rating.Again, moment)
    return Memory(
        stability=card.stability,
        difficulty=card.difficulty,
        reviewed_at=now,
        was_right=is_right,
        days_to_next=(card.due - moment).days,
    )
