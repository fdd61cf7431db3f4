"""What a request's body may be, whichever route it is for."""

from typing import Annotated, Any

from pydantic import AfterValidator, StringConstraints
from pydantic_core import PydanticCustomError, from_json

from grammar_quest.common.errors import InvalidError, MalformedError, TooLargeError
from grammar_quest.players.delivery import TURN_LIMIT

BODY_LIMIT = 64_000
MANUSCRIPT_LIMIT = 400_000
UPLOAD_LIMIT = 6_000_000
NESTING_LIMIT = 16
UPLOAD_PATHS = (
    "/v1/quests",
    "/v1/spell-extractions",
    "/v1/editor/imports",
    "/v1/editor/pictures",
    "/class-list",
)
EDITOR_PATH = "/v1/editor/"


def _not_blank(text: str) -> str:
    if not text.strip():
        raise PydanticCustomError("blank", "It is empty")
    return text


Text = Annotated[str, StringConstraints(max_length=TURN_LIMIT), AfterValidator(_not_blank)]
"""A turn, kept exactly as it was submitted."""


def check_size(path: str, size: int) -> None:
    usual = MANUSCRIPT_LIMIT if path.startswith(EDITOR_PATH) else BODY_LIMIT
    limit = UPLOAD_LIMIT if path.rstrip("/").endswith(UPLOAD_PATHS) else usual
    if size > limit:
        raise TooLargeError("body-too-large", f"The body is too large: the limit here is {limit:,} bytes.")


def parse(body: str) -> Any:
    try:
        value = from_json(body.removeprefix("\ufeff"), allow_inf_nan=False)
    except ValueError as error:
        cause = f"it is nested more than {NESTING_LIMIT} deep" if "recursion" in str(error) else error
        raise MalformedError("not-json", f"The body can't be read as JSON: {cause}.") from error
    _check(value, depth=0)
    return value


def _check(value: object, depth: int) -> None:
    if isinstance(value, str) and "\0" in value:
        raise InvalidError("nul-character", "The text contains a NUL character (U+0000).")
    if isinstance(value, dict | list):
        if depth == NESTING_LIMIT:
            raise InvalidError("nested-too-deep", f"The JSON is nested more than {NESTING_LIMIT} deep.")
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(part, depth + 1)
