"""A teacher's routes. All but the first need the class's key, or the sign-in of one of its teachers."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field, SecretStr

from grammar_quest.api.classes import CLASS, TAGS, Opened, csv_answer
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.classroom.codes import PageAddress
from grammar_quest.classroom.journal import Search
from grammar_quest.classroom.people import ClassSettings
from grammar_quest.classroom.teaching import Teaching
from grammar_quest.classroom.views import ClassView, Gallery, NewClassView, Pass, Sentences
from grammar_quest.common.errors import ForbiddenError
from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.players import tokens


class Pick(Value):
    picture_id: str = Field(
        max_length=200, pattern=r"^[\w./-]+$", description="The `id` of the picture that the teacher saw."
    )


def teacher_key_check(api: Api, teacher_key: SecretStr | None, *, open_to_all: bool) -> Callable[[], None]:
    """Who may begin, with an account or with a class."""

    def require() -> None:
        if not (open_to_all or api.bears(teacher_key) or api.is_operator):
            raise ForbiddenError("teacher-key-needed", "This needs the teachers' key as the bearer token.")

    return require


def mount(api: Api, teaching: Teaching, opened: Opened, require_teacher_key: Callable[[], None]) -> None:
    @api.post(
        "/v1/classes", summary="Create a class", tags=TAGS, security=BEARER, status_code=HTTPStatus.CREATED
    )
    def create_class(body: ClassSettings) -> NewClassView:
        teacher = teaching.accounts.find(api.bearer)
        if teacher is None:
            require_teacher_key()
        token = tokens.token_for(api.idempotency_key, api.bearer, body.model_dump_json())
        return NewClassView(**dict(teaching.overview(teaching.create(body, token, teacher))), token=token)

    @api.post(f"{CLASS}/key", summary="Replace the class's private link", tags=TAGS, security=BEARER)
    def replace_key(class_id: str) -> NewClassView:
        token = tokens.new_token()
        return NewClassView(
            **dict(teaching.overview(teaching.change_key(opened(class_id), token))), token=token
        )

    @api.get(CLASS, summary="See who is where, and their records", tags=TAGS, security=BEARER)
    def read_class(class_id: str) -> ClassView:
        return teaching.overview(opened(class_id))

    @api.put(CLASS, summary="Set the level, language and quests", tags=TAGS, security=BEARER)
    def rearrange_class(class_id: str, body: ClassSettings) -> ClassView:
        return teaching.overview(teaching.change_settings(opened(class_id), body))

    @api.delete(CLASS, summary="Delete a class and all its data", tags=TAGS, security=BEARER, status_code=204)
    def delete_class(class_id: str) -> Response[None]:
        teaching.register.delete_class(opened(class_id).id)
        return Response(HTTPStatus.NO_CONTENT)

    _mount_passes(api, teaching, opened)
    _mount_projector(api, teaching, opened)
    _mount_reports(api, teaching, opened)


def _mount_passes(api: Api, teaching: Teaching, opened: Opened) -> None:
    @api.get(f"{CLASS}/code", summary="Show the join code", tags=TAGS, security=BEARER)
    def read_code(class_id: str, page: PageAddress) -> Pass:
        return Pass.of("code", opened(class_id).code, api.public_page(page))

    @api.post(f"{CLASS}/code", summary="Replace the join code", tags=TAGS, security=BEARER)
    def replace_code(class_id: str, page: PageAddress) -> Pass:
        return Pass.of("code", teaching.change_code(opened(class_id)).code, api.public_page(page))


def _mount_projector(api: Api, teaching: Teaching, opened: Opened) -> None:
    picked = f"{CLASS}/pupils/<pupil_id>/picked-picture"

    @api.get(f"{CLASS}/gallery", summary="See the pictures without names", tags=TAGS, security=BEARER)
    def read_gallery(class_id: str) -> Gallery:
        return teaching.gallery(opened(class_id))

    @api.put(picked, summary="Pick a pupil's picture for the projector", tags=TAGS, security=BEARER)
    def pick_picture(class_id: str, pupil_id: str, body: Pick) -> ClassView:
        school_class = opened(class_id)
        teaching.pick(school_class, pupil_id, body.picture_id)
        return teaching.overview(school_class)

    @api.delete(picked, summary="Take a picked picture off the projector", tags=TAGS, security=BEARER)
    def unpick_picture(class_id: str, pupil_id: str) -> ClassView:
        school_class = opened(class_id)
        teaching.unpick(school_class, pupil_id)
        return teaching.overview(school_class)


def _mount_reports(api: Api, teaching: Teaching, opened: Opened) -> None:
    @api.get(f"{CLASS}/sentences", summary="Read what pupils wrote", tags=TAGS, security=BEARER)
    def read_sentences(
        class_id: str,
        pupil: Annotated[str | None, Query(pattern=r"^\w+$")] = None,
        type: MistakeType | None = None,
        unfit: bool = False,
        disputed: bool = False,
    ) -> Sentences:
        search = Search(
            class_id=opened(class_id).id, pupil_id=pupil, type=type, unfit=unfit, disputed=disputed
        )
        return Sentences.of(teaching.journal.find(search))

    @api.get(f"{CLASS}/records.csv", summary="Export the records", tags=TAGS, security=BEARER)
    def export_records(class_id: str) -> Response[str]:
        return csv_answer(teaching.spreadsheet(opened(class_id)))

    @api.get(
        f"{CLASS}/cases.jsonl", summary="Export upheld disputes as test cases", tags=TAGS, security=BEARER
    )
    def export_cases(class_id: str) -> Response[str]:
        return Response(HTTPStatus.OK, "text/plain; charset=utf-8", teaching.upheld_cases(opened(class_id)))
