"""Extractions that go on in the background: starting, polling and deleting them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import NotFoundError, TooManyError
from grammar_quest.common.values import Value
from grammar_quest.common.workflows import Dispatcher, Job
from grammar_quest.players import tokens
from grammar_quest.spells.attempts import Outcome
from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR
from grammar_quest.spells.extractor import Extractor
from grammar_quest.spells.reports import Report
from grammar_quest.spells.uploads import Upload

MOST_RUNNING = 20

Status = Literal["running", "finished", "failed"]


class Extraction(Value):
    id: str
    token_hash: str
    engine: str
    chunks: int
    lease_until: float
    attempt: int = 1
    status: Status = "running"
    report: Report | None = None
    error: str | None = None

    @property
    def job(self) -> Job:
        return Job(id=self.id, attempt=self.attempt)


class ExtractionStore(Protocol):
    """A method that takes a job changes nothing, and returns False, unless that job is the one running."""

    def add(self, extraction: Extraction) -> None: ...

    def get(self, extraction_id: str) -> Extraction | None: ...

    def count_running(self, now: float) -> int: ...

    def count_settled(self, extraction_id: str) -> int: ...

    def untouched_since(self, moment: float) -> Sequence[str]: ...

    def renew(self, job: Job, lease_until: float) -> bool: ...

    def outcomes(self, extraction_id: str, run_id: str) -> dict[int, Outcome]: ...

    def outcome(self, extraction_id: str, run_id: str, chunk: int) -> Outcome | None: ...

    def checkpoint(
        self, job: Job, run_id: str, chunk: int, outcome: Outcome, *, settled: bool, lease_until: float
    ) -> bool: ...

    def finish(self, job: Job, report: Report) -> bool: ...

    def fail(self, job: Job, error: str) -> bool: ...

    def delete(self, extraction_id: str) -> None: ...


def upload_key(extraction_id: str) -> str:
    return f"transcripts/{extraction_id}.json"


@dataclass(frozen=True)
class Extractions:
    store: ExtractionStore
    blobs: Blobs
    extractor: Extractor
    dispatcher: Dispatcher

    def begin(self, upload: Upload, token: str, *, may_spend: bool) -> Extraction:
        if self.store.count_running(time.time()) >= MOST_RUNNING:
            raise TooManyError("too-many-extractions", "Too many transcripts are being read. Try again soon.")
        run = upload.run_by(self.extractor if may_spend else EMBEDDED_EXTRACTOR)
        extraction = Extraction(
            id=tokens.new_id(),
            token_hash=tokens.hashed(token),
            engine=run.extractor.engine,
            chunks=len(run.chunks),
            lease_until=self.dispatcher.new_lease(),
        )
        # The row comes first, so that expiry finds every transcript that was ever stored.
        self.store.add(extraction)
        self.blobs.put(upload_key(extraction.id), upload.model_dump_json().encode())
        self.dispatcher.start(extraction.job)
        return extraction

    def open(self, extraction_id: str, token: str) -> Extraction:
        extraction = self.store.get(extraction_id)
        if extraction is None:
            raise NotFoundError("no-such-extraction", "There is no such extraction. It may have expired.")
        tokens.require(token, extraction.token_hash)
        return extraction

    def poll(self, extraction_id: str, token: str) -> Extraction:
        extraction = self.open(extraction_id, token)
        if extraction.status != "running" or extraction.lease_until > time.time():
            return extraction
        self.dispatcher.restart(extraction.job)
        return self.open(extraction_id, token)

    def delete(self, extraction_id: str) -> None:
        self.blobs.delete(upload_key(extraction_id))
        self.store.delete(extraction_id)

    def delete_older_than(self, moment: float) -> None:
        for extraction_id in self.store.untouched_since(moment):
            self.delete(extraction_id)
