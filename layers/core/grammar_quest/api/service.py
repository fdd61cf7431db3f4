"""The routes that describe the service itself."""

from collections.abc import Callable
from functools import cache
from typing import Literal

from aws_lambda_powertools.event_handler import Response

from grammar_quest.api.openapi import describe
from grammar_quest.api.resolver import Api
from grammar_quest.common.values import Value


class Health(Value):
    status: Literal["ok"] = "ok"


def mount(api: Api, check: Callable[[], None]) -> None:
    description = cache(lambda: describe(api))

    @api.get("/health", summary="Say whether games can be played", tags=["Service"])
    def health() -> Health:
        check()
        return Health()

    @api.get("/openapi.json", include_in_schema=False)
    def openapi() -> Response[dict[str, object]]:
        return Response(200, "application/json", description())
