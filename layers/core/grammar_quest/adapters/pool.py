"""Runs workflows on the threads of this process."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from grammar_quest.common.changes import Changes
from grammar_quest.common.workflows import Job, Workflow

logger = logging.getLogger(__name__)


class WorkerPool:
    """It announces each job's id when the job has ended."""

    def __init__(self, workers: int, changes: Changes) -> None:
        self._changes = changes
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="worker")

    def workflow(self, run: Callable[[Job], None]) -> Workflow:
        def attempt(job: Job) -> None:
            try:
                run(job)
            except Exception:
                logger.exception("Job %s failed, and restarts when its lease runs out", job.id)
            self._changes.announce(job.id)

        def start(job: Job) -> None:
            self._threads.submit(attempt, job)

        return start

    def close(self) -> None:
        """Finish the jobs in hand. Those still waiting are in the database, for the next start."""
        self._threads.shutdown(cancel_futures=True)
