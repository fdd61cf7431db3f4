"""The answers of the assignment routes, and the spreadsheet."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import Self
from urllib.parse import quote, urlencode
from zoneinfo import ZoneInfo

from pydantic import Field

from grammar_quest.classroom.assignments import Assignment, Result, Status
from grammar_quest.classroom.codes import qr
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.common.spreadsheets import Cell, to_csv
from grammar_quest.common.values import Value
from grammar_quest.players.played import Activity

LONGEST_TEAMS_TITLE = 50
COLUMNS = ("nickname", "assignment", "quest", "set", "due", "status", "finished", "late", "score", "level")


class Task(Value):
    id: str
    activity: Activity
    quest: str | None = Field(description="Null for the adventure.")
    title: str
    due: date | None = Field(description="In the class's time zone.")
    due_time: time | None = Field(description="Null for the end of that day.")
    due_at: float | None = Field(description="The same moment, in seconds since 1970.")
    set_at: float

    @classmethod
    def of(cls, assignment: Assignment, time_zone: str, **more: object) -> Self:
        shared = assignment.model_dump(include=set(cls.model_fields))
        worked_out = {"activity": assignment.activity, "due_at": assignment.deadline(time_zone)}
        return cls.model_validate(shared | worked_out | more)


class HomeworkItem(Result, Task):
    pass


class Homework(Value):
    time_zone: str
    assignments: tuple[HomeworkItem, ...] = Field(
        description="What is not done first, the soonest due first."
    )


class PupilResult(Result):
    pupil_id: str
    nickname: str


class AssignmentSummary(Task):
    pupils: tuple[str, ...] | None = Field(description="Null if it is for everyone.")
    assigned: int
    done: int
    average_score: int | None = Field(description="Of those who have one.")


class AssignmentView(AssignmentSummary):
    results: tuple[PupilResult, ...] = Field(description="By nickname.")

    @classmethod
    def adding_up(cls, assignment: Assignment, time_zone: str, results: Sequence[PupilResult]) -> Self:
        scores = [each.score for each in results if each.score is not None]
        return cls.of(
            assignment,
            time_zone,
            results=results,
            assigned=len(results),
            done=sum(each.status is Status.DONE for each in results),
            average_score=round(sum(scores) / len(scores)) if scores else None,
        )

    @property
    def summary(self) -> AssignmentSummary:
        return AssignmentSummary(**self.model_dump(exclude={"results"}))


class AssignmentList(Value):
    time_zone: str
    assignments: tuple[AssignmentSummary, ...] = Field(description="Newest first.")


class Suggestion(Value):
    quest: str
    title: str
    pupils: tuple[str, ...]


class Suggestions(Value):
    suggestions: tuple[Suggestion, ...] = Field(description="The one for most pupils first.")
    placed: dict[str, str] = Field(description="The level that placement last gave, by the id of the pupil.")


class Links(Value):
    link: str = Field(description="It holds the join code while that admits new pupils.")
    qr: str
    classroom: str = Field(description="Opens Google Classroom's page for sharing the link.")
    teams: str

    @classmethod
    def of(cls, assignment: Assignment, school_class: SchoolClass, page: str) -> Self:
        joining = f"&code={school_class.code}" if school_class.settings.open else ""
        link, title = f"{page}#assignment={assignment.id}{joining}", assignment.title
        classroom = urlencode({"url": link, "title": title, "itemtype": "assignment"}, quote_via=quote)
        teams = urlencode({"href": link, "assignTitle": title[:LONGEST_TEAMS_TITLE]}, quote_via=quote)
        return cls(
            link=link,
            qr=qr(link),
            classroom=f"https://classroom.google.com/share?{classroom}",
            teams=f"https://teams.microsoft.com/share?{teams}",
        )


def spreadsheet(assignments: Sequence[AssignmentView], time_zone: str) -> bytes:
    """A row for each assignment and pupil, with times as the class's clocks showed them."""

    def clock(moment: float | None) -> str | None:
        return (
            None
            if moment is None
            else f"{datetime.fromtimestamp(moment, ZoneInfo(time_zone)):%Y-%m-%d %H:%M}"
        )

    def row(task: Task, each: PupilResult) -> list[Cell]:
        what: list[Cell] = [task.title, task.quest or task.activity, clock(task.set_at), clock(task.due_at)]
        how: list[Cell] = [each.status, clock(each.finished_at), "yes" if each.late else "no"]
        return [each.nickname, *what, *how, each.score, each.placed_level]

    return to_csv(COLUMNS, (row(task, each) for task in assignments for each in task.results))
