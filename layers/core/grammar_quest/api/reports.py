"""A teacher's reports by grammar point, by pupil and by date."""

from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query

from grammar_quest.api.classes import CLASS, TAGS, Opened, csv_answer
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.journal import Search
from grammar_quest.classroom.reporting import ClassByPoint, PupilReport, Reporting, Sheet
from grammar_quest.language.mistakes import MistakeType

Id = Annotated[str | None, Query(pattern=r"^\w+$")]
Moment = Annotated[float | None, Query(ge=0, le=1e11, description="In seconds since 1970.")]


def mount(api: Api, reporting: Reporting, opened: Opened) -> None:
    @api.get(f"{CLASS}/points", summary="See the class by grammar point", tags=TAGS, security=BEARER)
    def read_points(class_id: str) -> ClassByPoint:
        return reporting.by_point(opened(class_id))

    @api.get(f"{CLASS}/sheet", summary="Read sentences with their totals", tags=TAGS, security=BEARER)
    def read_sheet(
        class_id: str,
        *,
        pupil: Id = None,
        game: Id = None,
        point: Id = None,
        type: MistakeType | None = None,
        since: Moment = None,
        before: Moment = None,
    ) -> Sheet:
        ids = {"class_id": opened(class_id).id, "pupil_id": pupil, "game_id": game}
        return reporting.sheet(Search(**ids, point=point, type=type, since=since, before=before))

    @api.get(f"{CLASS}/pupils/<pupil_id>/report", summary="Report on a pupil", tags=TAGS, security=BEARER)
    def read_report(class_id: str, pupil_id: str, since: Moment = None, before: Moment = None) -> PupilReport:
        search = Search(class_id=class_id, pupil_id=pupil_id, since=since, before=before)
        return reporting.report(opened(class_id), search)

    @api.get(f"{CLASS}/points.csv", summary="Export the records by point", tags=TAGS, security=BEARER)
    def export_points(class_id: str) -> Response[str]:
        return csv_answer(reporting.points_csv(opened(class_id)))

    @api.get(f"{CLASS}/sentences.csv", summary="Export the sentences", tags=TAGS, security=BEARER)
    def export_sentences(
        class_id: str, pupil: Id = None, since: Moment = None, before: Moment = None
    ) -> Response[str]:
        search = Search(class_id=class_id, pupil_id=pupil, since=since, before=before)
        sheet = reporting.sentences_csv(opened(class_id), search)
        return csv_answer(sheet)
