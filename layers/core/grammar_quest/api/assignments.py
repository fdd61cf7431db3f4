"""The routes of homework, for teachers and for pupils."""

from http import HTTPStatus

from aws_lambda_powertools.event_handler import Response
from pydantic import Field

from grammar_quest.api.classes import CLASS, Opened, csv_answer
from grammar_quest.api.pupils import ME
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.assigning import Assigning
from grammar_quest.classroom.assignment_views import (
    AssignmentList,
    AssignmentView,
    Homework,
    Links,
    Suggestions,
    spreadsheet,
)
from grammar_quest.classroom.assignments import NewAssignment, Terms
from grammar_quest.classroom.attending import Attending
from grammar_quest.classroom.codes import PageAddress
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.common.values import Value

ALL = f"{CLASS}/assignments"
ONE = f"{ALL}/<assignment_id>"
TAGS = ["Assignments"]


class NewAssignments(Value):
    assignments: tuple[NewAssignment, ...] = Field(min_length=1, max_length=100)


def mount(api: Api, assigning: Assigning, attending: Attending, opened: Opened) -> None:
    @api.get(f"{ME}/assignments", summary="See what is due", tags=TAGS, security=BEARER)
    def read_my_homework() -> Homework:
        pupil = attending.open(api.token)
        if school_class := attending.school_class(pupil):
            return assigning.homework(school_class, pupil)
        return Homework(time_zone="UTC", assignments=())

    @api.get(
        f"{CLASS}/pupils/<pupil_id>/assignments", summary="See a pupil's homework", tags=TAGS, security=BEARER
    )
    def read_homework(class_id: str, pupil_id: str) -> Homework:
        school_class = opened(class_id)
        return assigning.homework(school_class, assigning.roster.pupil(school_class, pupil_id))

    _mount_all(api, assigning, opened)
    _mount_one(api, assigning, opened)


def _mount_all(api: Api, assigning: Assigning, opened: Opened) -> None:
    def listed(school_class: SchoolClass) -> AssignmentList:
        newest_first = tuple(view.summary for view in reversed(assigning.views(school_class)))
        return AssignmentList(time_zone=school_class.settings.time_zone, assignments=newest_first)

    @api.post(ALL, summary="Set assignments", tags=TAGS, security=BEARER, status_code=HTTPStatus.CREATED)
    def assign(class_id: str, body: NewAssignments) -> AssignmentList:
        school_class = opened(class_id)
        assigning.assign(school_class, body.assignments, api.idempotency_key)
        return listed(school_class)

    @api.get(ALL, summary="List the assignments", tags=TAGS, security=BEARER)
    def list_assignments(class_id: str) -> AssignmentList:
        return listed(opened(class_id))

    @api.get(f"{CLASS}/suggestions", summary="Suggest assignments from placement", tags=TAGS, security=BEARER)
    def suggest_assignments(class_id: str) -> Suggestions:
        return assigning.suggestions(opened(class_id))

    @api.get(f"{ALL}.csv", summary="Export the results", tags=TAGS, security=BEARER)
    def export_results(class_id: str) -> Response[str]:
        school_class = opened(class_id)
        sheet = spreadsheet(assigning.views(school_class), school_class.settings.time_zone)
        return csv_answer(sheet)


def _mount_one(api: Api, assigning: Assigning, opened: Opened) -> None:
    @api.get(ONE, summary="See who finished, when and with what score", tags=TAGS, security=BEARER)
    def read_assignment(class_id: str, assignment_id: str) -> AssignmentView:
        school_class = opened(class_id)
        return assigning.views(school_class, assigning.find(school_class, assignment_id))[0]

    @api.patch(ONE, summary="Change the due date or the pupils", tags=TAGS, security=BEARER)
    def change_assignment(class_id: str, assignment_id: str, body: Terms) -> AssignmentView:
        school_class = opened(class_id)
        changed = assigning.change(school_class, assignment_id, body.model_dump(exclude_unset=True))
        return assigning.views(school_class, changed)[0]

    @api.delete(ONE, summary="Delete an assignment", tags=TAGS, security=BEARER, status_code=204)
    def delete_assignment(class_id: str, assignment_id: str) -> Response[None]:
        assigning.delete(opened(class_id), assignment_id)
        return Response(HTTPStatus.NO_CONTENT)

    @api.get(f"{ONE}/links", summary="Share an assignment on Classroom or Teams", tags=TAGS, security=BEARER)
    def share_assignment(class_id: str, assignment_id: str, page: PageAddress) -> Links:
        school_class = opened(class_id)
        return Links.of(assigning.find(school_class, assignment_id), school_class, api.public_page(page))
