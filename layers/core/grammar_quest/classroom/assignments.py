"""Homework, and what a pupil's games make of it."""

from collections.abc import Iterable
from datetime import date, datetime, time
from enum import StrEnum
from typing import Annotated, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from grammar_quest.classroom.people import PupilIds
from grammar_quest.common.values import Value
from grammar_quest.players.played import Activity

END_OF_DAY = time(23, 59, 59)


def _on_the_class_clock(moment: time) -> time:
    if moment.tzinfo:
        raise PydanticCustomError("has-zone", "Leave out the offset: it is in the class's time zone")
    return moment


class Terms(Value):
    """Whom an assignment is for, and by when."""

    pupils: PupilIds | None = Field(None, description="With null, everyone, even those who join later.")
    due: date | None = Field(None, le=date(2999, 12, 31), description="In the class's time zone.")
    due_time: Annotated[time, AfterValidator(_on_the_class_clock)] | None = Field(
        None, description="By default, the end of that day."
    )

    def is_for(self, pupil_id: str) -> bool:
        return self.pupils is None or pupil_id in self.pupils

    def deadline(self, time_zone: str) -> float | None:
        """Worked out each time, so that putting the class's time zone right moves every deadline."""
        if self.due is None:
            return None
        moment = END_OF_DAY if self.due_time is None else self.due_time
        return datetime.combine(self.due, moment, ZoneInfo(time_zone)).timestamp()


class Playable(Value):
    activity: Activity = Activity.COMIC
    quest: str | None = Field(None, max_length=100, description="Any id that starts a game, but Today's.")

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if (self.quest is None) == (self.activity is Activity.COMIC):
            raise PydanticCustomError("one-thing", "Give either a `quest`, or `adventure` as the `activity`")
        return self


class NewAssignment(Playable, Terms):
    pass


class Assignment(Terms):
    pupils: frozenset[str] | None
    """Empty before any has been added, and once all have been deleted."""
    id: str
    class_id: str
    quest: str | None
    """None for the adventure."""
    title: str
    set_at: float

    @property
    def activity(self) -> Activity:
        return Activity.COMIC if self.quest else Activity.ADVENTURE


class Attempt(Value):
    """A pupil's game."""

    game_id: str
    pupil_id: str
    quest: str | None
    updated_at: float
    finished_at: float | None = None
    score: int | None = None
    placed_level: str | None = None


class Status(StrEnum):
    NOT_STARTED = "not_started"
    STARTED = "started"
    DONE = "done"


class Result(Value):
    status: Status
    late: bool = Field(description="It was first finished after it was due, or is past due and not done.")
    finished_at: float | None = Field(None, description="The first time, in seconds since 1970.")
    score: int | None = Field(None, description="The best, out of 100. Placement has none.")
    placed_level: str | None = None
    game_id: str | None = Field(None, description="The best finished game, or else the one to go on with.")


def result(attempts: Iterable[Attempt], set_at: float, deadline: float | None, now: float) -> Result:
    """`attempts` are one pupil's at the thing that was set. What they finished before then doesn't count."""
    since = sorted(
        (each for each in attempts if (each.finished_at or each.updated_at) >= set_at),
        key=lambda each: each.finished_at or each.updated_at,
        reverse=True,
    )
    finished = [each for each in since if each.finished_at]
    finished_at = finished[-1].finished_at if finished else None
    late = deadline is not None and (finished_at or now) > deadline
    if finished:
        best = max(finished, key=lambda each: each.score or 0)
        outcome = best.model_dump(include={"game_id", "score", "placed_level"})
        return Result(status=Status.DONE, late=late, finished_at=finished_at, **outcome)
    if since:
        return Result(status=Status.STARTED, late=late, game_id=since[0].game_id)
    return Result(status=Status.NOT_STARTED, late=late)
