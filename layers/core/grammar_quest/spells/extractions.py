"""Extractions that go on in the background: starting, polling, reviewing and deleting them."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import ConflictError, ForbiddenError, NotFoundError, TooManyError
from grammar_quest.common.values import EMBEDDED, Value
from grammar_quest.common.workflows import Dispatcher, Job
from grammar_quest.players import tokens
from grammar_quest.players.visitors import Charge, Cost
from grammar_quest.spells.attempts import Outcome
from grammar_quest.spells.casts import Cast, SourceRef
from grammar_quest.spells.corrections import Correction, kept
from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR
from grammar_quest.spells.extractor import Extractor
from grammar_quest.spells.reports import Report
from grammar_quest.spells.transcripts.reading import File
from grammar_quest.spells.uploads import Upload

MOST_RUNNING = 20
TURNS_TO_UNPACK_A_CHUNK = 0.02
ROW_BYTES = 2_000
"""What each chunk and each spell's name may add to the checkpoints, the report and the corrections."""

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

    @property
    def casts(self) -> tuple[Cast, ...]:
        if self.report is None:
            raise ConflictError("not-finished", "This extraction has not finished, so it has no casts.")
        return self.report.casts


class ExtractionStore(Protocol):
    """A method that takes a job changes nothing, and returns False, unless that job is the one running."""

    def add(self, extraction: Extraction, corrections: Mapping[str, Correction]) -> None: ...

    def get(self, extraction_id: str) -> Extraction | None: ...

    def count_running(self, now: float) -> int: ...

    def count_settled(self, extraction_id: str) -> int: ...

    def untouched_since(self, moment: float) -> Sequence[str]: ...

    def renew(self, job: Job, lease_until: float) -> bool: ...

    def give_back(self, job: Job) -> bool:
        """Ends the job's lease and uncounts its attempt, because it was asked to stop and did not fail."""

    def outcomes(self, extraction_id: str, run_id: str) -> dict[int, Outcome]: ...

    def outcome(self, extraction_id: str, run_id: str, chunk: int) -> Outcome | None: ...

    def checkpoint(
        self, job: Job, run_id: str, chunk: int, outcome: Outcome, *, settled: bool, lease_until: float
    ) -> bool: ...

    def finish(self, job: Job, report: Report) -> bool: ...

    def fail(self, job: Job, error: str) -> bool: ...

    def corrections(self, extraction_id: str) -> dict[str, Correction]: ...

    def correct(self, extraction_id: str, cast_id: str, correction: Correction) -> None: ...

    def delete(self, extraction_id: str) -> None: ...


def upload_key(extraction_id: str) -> str:
    return f"transcripts/{extraction_id}.json"


@dataclass(frozen=True)
class Extractions:
    store: ExtractionStore
    blobs: Blobs
    extractor: Extractor
    dispatcher: Dispatcher
    charge: Charge

    def begin(self, upload: Upload, token: str, *, may_spend: bool) -> Extraction:
        """Stores the upload and starts on it. Whoever `may_spend` gets a hosted model, and has no quota."""
        return self._begin(upload, token, {}, may_spend=may_spend)

    def begin_again(
        self,
        earlier: Extraction,
        overlays: Sequence[File],
        roster: File | None,
        token: str,
        *,
        may_spend: bool,
    ) -> Extraction:
        """A new extraction with the earlier one's files and corrections. The earlier one is left as it is."""
        if earlier.engine != EMBEDDED and not may_spend:
            detail = f"{earlier.engine} read this transcript. Reading it again needs the operator's key."
            raise ForbiddenError("operator-only", detail)
        if not may_spend:
            self.charge(Cost(turns=earlier.chunks))
        upload = self._upload_of(earlier).extended(overlays, roster)
        return self._begin(upload, token, self.store.corrections(earlier.id), may_spend=may_spend)

    def _begin(
        self, upload: Upload, token: str, corrections: Mapping[str, Correction], *, may_spend: bool
    ) -> Extraction:
        if self.store.count_running(time.time()) >= MOST_RUNNING:
            raise TooManyError("too-many-extractions", "Too many transcripts are being read. Try again soon.")
        run, packed = upload.run_by(self.extractor if may_spend else EMBEDDED_EXTRACTOR), upload.packed()
        if not may_spend:
            rows = len(run.chunks) + upload.count_names() + len(corrections)
            self.charge(Cost(stored_bytes=len(packed) + rows * ROW_BYTES))
        extraction = Extraction(
            id=tokens.new_id(),
            token_hash=tokens.hashed(token),
            engine=run.extractor.engine,
            chunks=len(run.chunks),
            lease_until=self.dispatcher.new_lease(),
        )
        # The row comes first, so that expiry finds every transcript that was ever stored.
        self.store.add(extraction, corrections)
        self.blobs.put(upload_key(extraction.id), packed)
        self.dispatcher.start(extraction.job)
        return extraction

    def open(self, extraction_id: str, token: str) -> Extraction:
        extraction = self.store.get(extraction_id)
        if extraction is None:
            raise _gone()
        tokens.require(token, extraction.token_hash)
        return extraction

    def poll(self, extraction_id: str, token: str) -> Extraction:
        extraction = self.open(extraction_id, token)
        if extraction.status != "running" or extraction.lease_until > time.time():
            return extraction
        self.dispatcher.restart(extraction.job)
        return self.open(extraction_id, token)

    def lines_around(self, extraction: Extraction, cast_id: str, reach: int) -> list[SourceRef]:
        """The lines that a cast cites, each with `reach` lines of its file before and after it."""
        self.charge(Cost(turns=extraction.chunks * TURNS_TO_UNPACK_A_CHUNK))
        segments = self._upload_of(extraction).transcript.segments
        near = {
            segment.number: segment
            for ref in _cast(extraction, cast_id).source_refs
            for segment in segments[max(ref.segment - 1 - reach, 0) : ref.segment + reach]
            if segment.file == ref.file
        }
        return [SourceRef.to(near[number]) for number in sorted(near)]

    def correct(self, extraction: Extraction, cast_id: str, correction: Correction) -> None:
        """Replaces any earlier correction of that cast."""
        self.store.correct(extraction.id, _cast(extraction, cast_id).id, correction)

    def kept_casts(self, extraction: Extraction) -> list[Cast]:
        return kept(extraction.casts, self.store.corrections(extraction.id))

    def delete(self, extraction_id: str) -> None:
        self.blobs.delete(upload_key(extraction_id))
        self.store.delete(extraction_id)

    def delete_older_than(self, moment: float) -> None:
        for extraction_id in self.store.untouched_since(moment):
            self.delete(extraction_id)

    def _upload_of(self, extraction: Extraction) -> Upload:
        try:
            return Upload.unpacked(self.blobs.get(upload_key(extraction.id)))
        except FileNotFoundError:
            raise _gone() from None


def _cast(extraction: Extraction, cast_id: str) -> Cast:
    for cast in extraction.casts:
        if cast.id == cast_id:
            return cast
    raise NotFoundError("no-such-cast", "This extraction has no such cast.")


def _gone() -> NotFoundError:
    return NotFoundError("no-such-extraction", "There is no such extraction. It may have expired.")
