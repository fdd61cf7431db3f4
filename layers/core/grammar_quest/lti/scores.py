"""A pupil's score on its way to a gradebook."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from enum import StrEnum
from http import HTTPStatus
from typing import Any, Self

from grammar_quest.classroom.assignment_views import AssignmentView
from grammar_quest.classroom.assignments import Result
from grammar_quest.common.values import Value

FULL_MARKS = 100
FIRST_WAIT_SECONDS = 60
LONGEST_WAIT_SECONDS = 3_600
CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
PASSING_REFUSALS = (
    HTTPStatus.UNAUTHORIZED,
    HTTPStatus.REQUEST_TIMEOUT,
    HTTPStatus.CONFLICT,  # Moodle's answer to a timestamp that is not after its own.
    HTTPStatus.TOO_MANY_REQUESTS,
)


class Delivery(StrEnum):
    SENT = "sent"
    WAITING = "waiting"
    REFUSED = "refused"


class Grade(Value):
    """What a gradebook should show, and in which column."""

    line_item: str
    points: int
    comment: str | None
    finished_at: float

    @classmethod
    def of(cls, result: Result, line_item: str) -> Self | None:
        """Placement has no score, so it gets full marks for being done, and its level as the comment."""
        if result.finished_at is None:
            return None
        return cls(
            line_item=line_item,
            points=FULL_MARKS if result.placed_level else result.score or 0,
            comment=result.placed_level,
            finished_at=result.finished_at,
        )


class Score(Value):
    """Only the newest grade is kept, so an older one can never overtake it."""

    assignment_id: str
    pupil_id: str
    grade: Grade
    due_at: float | None = 0
    tries: int = 0
    problem: str | None = None
    timestamp: int = 0
    """That of the last try."""
    has_arrived: bool = False
    """Whether the gradebook ever took one."""

    @property
    def work(self) -> tuple[str, str]:
        return self.assignment_id, self.pupil_id

    @property
    def status(self) -> Delivery:
        if self.due_at is not None:
            return Delivery.WAITING
        return Delivery.REFUSED if self.problem else Delivery.SENT

    def changed_to(self, grade: Grade) -> Self:
        return self._with(grade=grade, due_at=0, tries=0)

    def stamped(self, now: float) -> Self:
        """Moodle refuses a second score with the same whole second."""
        return self._with(timestamp=max(int(now), self.timestamp + 1))

    def arrived(self) -> Self:
        return self._with(due_at=None, tries=0, problem=None, has_arrived=True)

    def postponed(self, problem: str, now: float) -> Self:
        wait = min(FIRST_WAIT_SECONDS * 2**self.tries, LONGEST_WAIT_SECONDS)
        return self._with(due_at=now + wait, tries=self.tries + 1, problem=problem)

    def refused(self, status: int, problem: str, now: float) -> Self:
        is_for_good = HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR
        if is_for_good and status not in PASSING_REFUSALS:
            return self._with(due_at=None, problem=problem)
        return self.postponed(problem, now)

    def message(self, user_id: str) -> dict[str, Any]:
        # Canvas would otherwise take a delay or a ruling for work that was handed in late.
        handed_in = {"new_submission": not self.has_arrived, "submitted_at": _iso(self.grade.finished_at)}
        return {
            "userId": user_id,
            "timestamp": _iso(self.timestamp),
            "scoreGiven": self.grade.points,
            "scoreMaximum": FULL_MARKS,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            CANVAS_SUBMISSION: handed_in,
        } | ({"comment": self.grade.comment} if self.grade.comment else {})

    @property
    def url(self) -> str:
        """Moodle's line items have a query."""
        path, mark, query = self.grade.line_item.partition("?")
        return f"{path.rstrip('/')}/scores{mark}{query}"

    def _with(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


def unsent_changes(
    known: Iterable[Score], assignments: Iterable[AssignmentView], line_items: Mapping[str, str | None]
) -> Iterator[Score]:
    """A score to send for each result that is new, or differs from its `known` one."""
    by_work = {each.work: each for each in known}
    for assignment in assignments:
        line_item = line_items.get(assignment.id)
        for result in assignment.results:
            if not (line_item and (grade := Grade.of(result, line_item))):
                continue
            last = by_work.get((assignment.id, result.pupil_id))
            if last is None:
                yield Score(assignment_id=assignment.id, pupil_id=result.pupil_id, grade=grade)
            elif last.grade != grade:
                yield last.changed_to(grade)


def _iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
