"""Every error, as an `application/problem+json` answer (RFC 9457)."""

import logging
from http import HTTPStatus
from math import ceil

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.exceptions import RequestValidationError
from pydantic import Field

from grammar_quest.common.errors import GrammarQuestError, InvalidError, MalformedError, UnavailableError
from grammar_quest.common.values import Value

PROBLEM_JSON = "application/problem+json"
HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "2"},
}

logger = logging.getLogger(__name__)


class Problem(Value):
    title: str
    status: int
    code: str = Field(description="A stable name for the cause.")
    detail: str = Field(description="The cause, for a person.")


def answer(error: Exception) -> Response[str]:
    known = recognise(error)
    problem = Problem(title=known.status.phrase, status=known.status, code=known.code, detail=known.detail)
    wait = {"Retry-After": str(ceil(known.retry_after))} if known.retry_after else {}
    return Response(
        problem.status, PROBLEM_JSON, problem.model_dump_json(), {**HEADERS.get(known.status, {}), **wait}
    )


def recognise(error: Exception) -> GrammarQuestError:
    """As a stranger may be told it."""
    match error:
        case UnavailableError(code="database-unavailable"):
            logger.warning("%s", error)  # The cause names the host and the user, which are not for strangers.
            return UnavailableError(error.code, "The database is not available. Try again in a moment.")
        case GrammarQuestError():
            return error
        case RequestValidationError():
            causes = (f"{_field(fault['loc'])}: {fault['msg']}." for fault in error.errors()[:5])
            return InvalidError("invalid-request", " ".join(causes))
        case UnicodeDecodeError():
            return MalformedError("not-json", "The body can't be read as JSON: it is not UTF-8.")
    logger.error("A request failed", exc_info=error)
    return GrammarQuestError("internal-error", "Something went wrong on our side. The server's log has it.")


def _field(location: tuple[str | int, ...]) -> str:
    return ".".join(map(str, location[1:] or location))[:80]
