"""Requests that wait for a change.

A route that has nothing new to say raises `NotYetError`. The one-machine host then holds the request, with
no thread, and resolves it again after the change. A Lambda function is billed while it waits, so API
Gateway's events never allow it, and there the client polls.
"""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from grammar_quest.api.resolver import Api

LONGEST_SECONDS = 25
WAITED = "secondsWaited"
"""The key with which a host's event allows waiting."""

Wait = Annotated[
    float,
    Query(
        ge=0,
        le=LONGEST_SECONDS,
        description="Seconds for which the server may hold the answer back, until there is something new. "
        "On AWS it answers at once, so pause before you ask again.",
    ),
]


class NotYetError(BaseException):
    """Like asyncio's `CancelledError` it is no failure, and passes every handler of those."""

    def __init__(self, topic: str, seconds: float) -> None:
        self.topic = topic
        self.seconds = seconds


def wait_for(api: Api, topic: str, seconds: float) -> None:
    """Returns only if the request must be answered as things stand."""
    if (left := seconds - api.current_event.raw_event.get(WAITED, seconds)) > 0:
        raise NotYetError(topic, left)
