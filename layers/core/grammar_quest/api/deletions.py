"""What follows every deletion, whether of a game or of the pupil or class that it goes with."""

from collections.abc import Callable
from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.middlewares import NextMiddleware

from grammar_quest.api.resolver import Api


def mount(api: Api, delete_files: Callable[[], None]) -> None:
    """`delete_files` deletes those that have lost their rows."""

    def follow(app: Api, handle: NextMiddleware) -> Response[Any]:
        response = handle(app)
        if app.current_event.http_method == "DELETE":
            delete_files()
        return response

    api.use([follow])
