"""Reasons to turn a request down. The API answers them as problem+json and the CLI prints them."""

from http import HTTPStatus


class GrammarQuestError(Exception):
    """`code` is a stable slug for programs, and `detail` tells a person the cause.

    `retry_after` is the seconds until the same request may work, where that is known.
    """

    status = HTTPStatus.INTERNAL_SERVER_ERROR

    def __init__(self, code: str, detail: str, retry_after: float = 0) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.detail


class MalformedError(GrammarQuestError):
    status = HTTPStatus.BAD_REQUEST


class InvalidError(GrammarQuestError):
    status = HTTPStatus.UNPROCESSABLE_ENTITY


class UnauthorizedError(GrammarQuestError):
    status = HTTPStatus.UNAUTHORIZED


class ForbiddenError(GrammarQuestError):
    status = HTTPStatus.FORBIDDEN


class NotFoundError(GrammarQuestError):
    status = HTTPStatus.NOT_FOUND


class TooSlowError(GrammarQuestError):
    status = HTTPStatus.REQUEST_TIMEOUT


class ConflictError(GrammarQuestError):
    status = HTTPStatus.CONFLICT


class TooLargeError(GrammarQuestError):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class TooManyError(GrammarQuestError):
    status = HTTPStatus.TOO_MANY_REQUESTS


class NoRoomError(GrammarQuestError):
    status = HTTPStatus.INSUFFICIENT_STORAGE


class UnavailableError(GrammarQuestError):
    """Something we depend on is away, and the same request may work later."""

    status = HTTPStatus.SERVICE_UNAVAILABLE
