"""Work that goes on after the answer has been sent."""

from collections.abc import Callable

from grammar_quest.values import Value


class Job(Value):
    """Names a row that is already committed. Everything else is read from the database."""

    id: str
    attempt: int = 1


Workflow = Callable[[Job], None]
"""Starts a job and returns. Starting one twice is harmless, because its steps are idempotent."""
