"""What the routes under a class have in common."""

from collections.abc import Callable
from http import HTTPStatus

from aws_lambda_powertools.event_handler import Response

from grammar_quest.classroom.people import SchoolClass

CLASS = "/v1/classes/<class_id>"
TAGS = ["Classes"]

Opened = Callable[[str], SchoolClass]
"""A class by its id, if the request's token opens it."""


def csv_answer(sheet: bytes) -> Response[str]:
    return Response(HTTPStatus.OK, "text/csv; charset=utf-8", sheet.decode())
