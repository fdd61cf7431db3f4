"""The steps of a background extraction. Each takes ids and may be repeated, here or by a state machine."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from threading import Event
from typing import NoReturn

from grammar_quest.common.blobs import Blobs
from grammar_quest.common.workflows import Job
from grammar_quest.llm.failures import ModelError
from grammar_quest.spells.attempts import Outcome
from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR
from grammar_quest.spells.extractions import ExtractionStore, upload_key
from grammar_quest.spells.extractor import Extractor, StoppedError
from grammar_quest.spells.runs import Run
from grammar_quest.spells.uploads import Upload

LEASE_SECONDS = 180
"""Renewed around every call to the extractor, so it only has to outlast one."""
GAVE_UP = "The extraction stopped before it was finished. Upload the transcript again."


class Steps:
    """Once `stopping` is set, every step raises `StoppedError` and leaves its job for the next start-up."""

    def __init__(
        self, store: ExtractionStore, blobs: Blobs, extractor: Extractor, stopping: Event | None = None
    ) -> None:
        self._stopping = stopping or Event()
        self._store = store
        self._blobs = blobs
        self._extractor = extractor
        # Otherwise every chunk would read the whole transcript again.
        self._run_of = lru_cache(maxsize=1)(self._read_run)

    def run(self, job: Job) -> None:
        """All the steps in order. Jobs run side by side here, so each holds its own transcript."""
        own = Steps(self._store, self._blobs, self._extractor, self._stopping)
        with suppress(StoppedError):
            for chunk in own.plan(job):
                own.extract(job, chunk)
            own.finish(job)
        if self._stopping.is_set():
            self._store.give_back(job)

    def plan(self, job: Job) -> list[int]:
        """The chunks that are still to be extracted."""
        if self._stopping.is_set() or not self._store.renew(job, _renewed()):
            raise StoppedError
        run = self._run_of(job)
        done = self._store.outcomes(job.id, run.id)
        return [n for n in run.chunks if not done.get(n, Outcome()).is_settled(run.configuration.retries)]

    def extract(self, job: Job, chunk: int) -> None:
        run = self._run_of(job)
        try:
            run.extract(chunk, _JobCheckpoints(self._store, job, run.configuration.retries), self._stopping)
        except ModelError as error:
            self._fail_with(job, error.detail)

    def finish(self, job: Job) -> None:
        run = self._run_of(job)
        outcomes = self._store.outcomes(job.id, run.id)
        # Checkpoints are missing when the extraction was deleted, or a deployment changed the rules midway.
        if self._stopping.is_set() or outcomes.keys() != run.chunks.keys():
            raise StoppedError
        self._store.finish(job, run.report(outcomes))

    def fail(self, job: Job) -> None:
        self._store.fail(job, GAVE_UP)

    def _read_run(self, job: Job) -> Run:
        extraction = self._store.get(job.id)
        if extraction is None:
            raise StoppedError
        extractors = {each.engine: each for each in (EMBEDDED_EXTRACTOR, self._extractor)}
        if extraction.engine not in extractors:
            self._fail_with(
                job, f"This extraction began with {extraction.engine}, which is no longer configured."
            )
        try:
            upload = Upload.unpacked(self._blobs.get(upload_key(job.id)))
        except FileNotFoundError:
            self._fail_with(job, GAVE_UP)
        return upload.run_by(extractors[extraction.engine])

    def _fail_with(self, job: Job, cause: str) -> NoReturn:
        self._store.fail(job, cause)
        raise StoppedError


@dataclass(frozen=True)
class _JobCheckpoints:
    """Checkpoints in the database. They keep failed attempts too, so no restart earns a chunk more calls."""

    store: ExtractionStore
    job: Job
    retries: int

    def load(self, run_id: str, chunk: int) -> Outcome | None:
        return self.store.outcome(self.job.id, run_id, chunk)

    def save(self, run_id: str, chunk: int, outcome: Outcome) -> None:
        settled = outcome.is_settled(self.retries)
        if not self.store.checkpoint(
            self.job, run_id, chunk, outcome, settled=settled, lease_until=_renewed()
        ):
            raise StoppedError


def _renewed() -> float:
    return time.time() + LEASE_SECONDS
