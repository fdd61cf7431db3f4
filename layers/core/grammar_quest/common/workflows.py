"""Work that goes on after the answer has been sent."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from grammar_quest.common.values import Value

MOST_ATTEMPTS = 3

logger = logging.getLogger(__name__)


class Job(Value):
    """Names a row that is already committed. Everything else is read from the database."""

    id: str
    attempt: int = 1


Workflow = Callable[[Job], None]
"""Starts a job and returns. Starting one twice is harmless, because its steps are idempotent."""


class Leases(Protocol):
    def stalled(self, now: float) -> Sequence[Job]:
        """The jobs that have not ended, and whose leases run out by then."""

    def hand_over(self, job: Job, lease_until: float) -> bool:
        """To the next attempt. Of several callers, one gets True."""


@dataclass(frozen=True)
class Dispatcher:
    """Starts jobs, and starts them again when their leases run out."""

    leases: Leases
    workflow: Workflow
    give_up: Callable[[Job], None]
    lease_seconds: float

    def new_lease(self) -> float:
        return time.time() + self.lease_seconds

    def start(self, job: Job) -> None:
        try:
            self.workflow(job)
        except Exception:
            # The row is committed, so its request must be answered. A later poll finds the lease run out.
            logger.exception("Job %s could not be started", job.id)

    def restart(self, job: Job) -> None:
        if self.leases.hand_over(job, self.new_lease()):
            take_over = self.start if job.attempt < MOST_ATTEMPTS else self.give_up
            take_over(Job(id=job.id, attempt=job.attempt + 1))

    def sweep(self, *, after_restart: bool = False) -> None:
        """Look after the jobs that nobody polls. A restarted host doesn't wait for its own old leases."""
        for job in self.leases.stalled(math.inf if after_restart else time.time()):
            self.restart(job)
