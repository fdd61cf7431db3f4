"""Spell extractions, with their checkpoints and corrections. The transcripts themselves are blobs."""

import time
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from grammar_quest.adapters.database import schema
from grammar_quest.adapters.database.engine import Database
from grammar_quest.common.workflows import Job
from grammar_quest.spells.attempts import Outcome
from grammar_quest.spells.corrections import Correction
from grammar_quest.spells.extractions import Extraction
from grammar_quest.spells.reports import Report

extractions = sa.Table(
    "spell_extractions",
    schema.metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("token_hash", sa.Text, nullable=False),
    sa.Column("engine", sa.Text, nullable=False),
    sa.Column("chunks", sa.Integer, nullable=False),
    sa.Column("status", sa.Text, nullable=False, index=True),
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("lease_until", sa.Double, nullable=False),
    sa.Column("report", schema.Document(Report)),
    sa.Column("error", sa.Text),
    sa.Column("updated_at", sa.Double, nullable=False, index=True),
)

checkpoints = sa.Table(
    "spell_checkpoints",
    schema.metadata,
    schema.owner_column("extraction_id", extractions.c.id, primary_key=True),
    sa.Column("chunk", sa.Integer, primary_key=True),
    sa.Column("run_id", sa.Text, nullable=False),
    sa.Column("outcome", schema.Document(Outcome), nullable=False),
    sa.Column("settled", sa.Boolean, nullable=False),
)

corrected_casts = sa.Table(
    "spell_corrections",
    schema.metadata,
    schema.owner_column("extraction_id", extractions.c.id, primary_key=True),
    sa.Column("cast_id", sa.Text, primary_key=True),
    sa.Column("correction", schema.Document(Correction), nullable=False),
)

_RUNNING = extractions.c.status == "running"


class SqlExtractions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, extraction: Extraction, corrections: Mapping[str, Correction]) -> None:
        rows = [{"cast_id": cast_id, "correction": each} for cast_id, each in corrections.items()]
        with self._database.write() as connection:
            connection.execute(extractions.insert().values(**dict(extraction), updated_at=time.time()))
            if rows:
                connection.execute(corrected_casts.insert().values(extraction_id=extraction.id), rows)

    def get(self, extraction_id: str) -> Extraction | None:
        query = schema.select(extractions, Extraction).where(extractions.c.id == extraction_id)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return Extraction(**row._asdict()) if row else None

    def count_running(self, now: float) -> int:
        return self._count(_RUNNING, extractions.c.lease_until > now)

    def count_settled(self, extraction_id: str) -> int:
        return self._count(checkpoints.c.extraction_id == extraction_id, checkpoints.c.settled)

    def stalled(self, now: float) -> Sequence[Job]:
        query = schema.select(extractions, Job).where(_RUNNING, extractions.c.lease_until <= now)
        with self._database.read() as connection:
            return [Job(**row._asdict()) for row in connection.execute(query)]

    def untouched_since(self, moment: float) -> Sequence[str]:
        with self._database.read() as connection:
            return connection.scalars(
                sa.select(extractions.c.id).where(extractions.c.updated_at < moment)
            ).all()

    def renew(self, job: Job, lease_until: float) -> bool:
        return self._change(job, lease_until=lease_until)

    def hand_over(self, job: Job, lease_until: float) -> bool:
        return self._change(job, attempt=job.attempt + 1, lease_until=lease_until)

    def give_back(self, job: Job) -> bool:
        return self._change(job, attempt=job.attempt - 1, lease_until=0)

    def outcomes(self, extraction_id: str, run_id: str) -> dict[int, Outcome]:
        with self._database.read() as connection:
            return {row.chunk: row.outcome for row in connection.execute(_outcomes(extraction_id, run_id))}

    def outcome(self, extraction_id: str, run_id: str, chunk: int) -> Outcome | None:
        with self._database.read() as connection:
            row = connection.execute(
                _outcomes(extraction_id, run_id).where(checkpoints.c.chunk == chunk)
            ).first()
        return row.outcome if row else None

    def checkpoint(
        self, job: Job, run_id: str, chunk: int, outcome: Outcome, *, settled: bool, lease_until: float
    ) -> bool:
        progress = {"run_id": run_id, "outcome": outcome, "settled": settled}
        upsert = (
            self._database.insert(checkpoints)
            .values(extraction_id=job.id, chunk=chunk, **progress)
            .on_conflict_do_update(index_elements=list(checkpoints.primary_key), set_=progress)
        )
        with self._database.write() as connection:
            if not connection.execute(_update(job, lease_until=lease_until)).rowcount:
                return False
            connection.execute(upsert)
        return True

    def finish(self, job: Job, report: Report) -> bool:
        return self._change(job, status="finished", report=report)

    def fail(self, job: Job, error: str) -> bool:
        return self._change(job, status="failed", error=error)

    def corrections(self, extraction_id: str) -> dict[str, Correction]:
        query = corrected_casts.select().where(corrected_casts.c.extraction_id == extraction_id)
        with self._database.read() as connection:
            return {row.cast_id: row.correction for row in connection.execute(query)}

    def correct(self, extraction_id: str, cast_id: str, correction: Correction) -> None:
        """Also puts off the extraction's expiry. If it was deleted meanwhile, nothing is stored."""
        touch = extractions.update().where(extractions.c.id == extraction_id).values(updated_at=time.time())
        upsert = (
            self._database.insert(corrected_casts)
            .values(extraction_id=extraction_id, cast_id=cast_id, correction=correction)
            .on_conflict_do_update(
                index_elements=list(corrected_casts.primary_key), set_={"correction": correction}
            )
        )
        with self._database.write() as connection:
            if connection.execute(touch).rowcount:
                connection.execute(upsert)

    def delete(self, extraction_id: str) -> None:
        self._database.execute(extractions.delete().where(extractions.c.id == extraction_id))

    def _change(self, job: Job, **values: object) -> bool:
        return self._database.execute(_update(job, **values))

    def _count(self, *conditions: sa.ColumnElement[bool]) -> int:
        with self._database.read() as connection:
            return connection.execute(sa.select(sa.func.count()).where(*conditions)).scalar_one()


def _update(job: Job, **values: object) -> sa.Update:
    its_own = (extractions.c.id == job.id, extractions.c.attempt == job.attempt, _RUNNING)
    return extractions.update().where(*its_own).values(**values, updated_at=time.time())


def _outcomes(extraction_id: str, run_id: str) -> sa.Select[int, Outcome]:
    of_the_run = (checkpoints.c.extraction_id == extraction_id, checkpoints.c.run_id == run_id)
    return sa.select(checkpoints.c.chunk, checkpoints.c.outcome).where(*of_the_run)
