import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from grammar_quest.adapters.database.extractions import SqlExtractions
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.errors import NotFoundError, TooManyError
from grammar_quest.common.workflows import MOST_ATTEMPTS, Dispatcher
from grammar_quest.spells.corrections import Correction
from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR
from grammar_quest.spells.extractions import MOST_RUNNING, Extractions, upload_key
from grammar_quest.spells.extractor import Extractor, Reply, StoppedError
from grammar_quest.spells.steps import LEASE_SECONDS, Steps
from grammar_quest.spells.uploads import Upload
from tests.support.transcripts import THREE_CHUNKS, file

UPLOAD = Upload.read([file(THREE_CHUNKS)])


class Table:
    """Extractions whose jobs wait until the test runs them, with a model that may die in mid-call."""

    def __init__(self, database, blobs):
        self.jobs, self.calls, self.dying = [], [], set()
        self.store = SqlExtractions(database)
        extractor = Extractor("a-model", "1", self._extract)
        self.steps = Steps(self.store, blobs, extractor)
        self.dispatcher = Dispatcher(self.store, self.jobs.append, self.steps.fail, LEASE_SECONDS)
        self.extractions = Extractions(self.store, blobs, extractor, self.dispatcher, lambda _cost: None)
        self.id = self.extractions.begin(UPLOAD, "token", may_spend=True).id
        self.poll = partial(self.extractions.poll, self.id, "token")

    def _extract(self, request):
        self.calls.append(request.segments[0].number)
        if len(self.calls) in self.dying:
            raise MemoryError
        return Reply(text='{"casts": []}')

    def let_the_lease_run_out(self):
        assert self.store.renew(self.jobs[-1], time.time() - 1)


@pytest.fixture
def table(database, blobs):
    return Table(database, blobs)


def test_repeating_a_step_costs_nothing(table):
    [job] = table.jobs

    for chunk in table.steps.plan(job) * 2:
        table.steps.extract(job, chunk)
    assert table.steps.plan(job) == []
    table.steps.finish(job)
    table.steps.finish(job)
    table.steps.fail(job)

    assert len(table.calls) == table.store.count_settled(table.id) == 3
    assert (table.poll().status, table.poll().report.complete) == ("finished", True)


def test_polling_restarts_dead_work_once_and_it_goes_on_where_it_stopped(table):
    table.dying = {2}
    with pytest.raises(MemoryError):
        table.steps.run(table.jobs[0])
    table.poll()
    assert len(table.jobs) == 1

    table.let_the_lease_run_out()
    in_parallel(lambda _: table.poll(), range(8))
    [_, restarted] = table.jobs
    table.steps.run(restarted)

    assert [len(chunk.attempts) for chunk in table.poll().report.chunks] == [1, 2, 1]
    assert len(table.calls) == 4


def test_a_step_that_keeps_dying_does_not_earn_its_chunk_a_fourth_call(table):
    table.dying = {1, 2, 3, 4}
    for _ in range(3):
        with pytest.raises(MemoryError):
            table.steps.extract(table.jobs[0], 1)

    table.steps.extract(table.jobs[0], 1)

    assert len(table.calls) == 3


def test_restarts_are_bounded(table):
    for _ in range(MOST_ATTEMPTS):
        table.dispatcher.sweep(after_restart=True)

    assert len(table.jobs) == MOST_ATTEMPTS
    assert table.poll().status == "failed"


def test_a_workflow_that_cannot_start_still_answers_the_upload_and_starts_later(table):
    def refuse(_job):
        raise ConnectionError

    away = replace(table.extractions, dispatcher=replace(table.dispatcher, workflow=refuse, lease_seconds=0))
    extraction = away.begin(UPLOAD, "token", may_spend=True)

    table.extractions.poll(extraction.id, "token")
    table.steps.run(table.jobs[-1])

    assert table.extractions.poll(extraction.id, "token").status == "finished"


def test_a_job_that_was_replaced_makes_no_more_calls(table):
    table.let_the_lease_run_out()
    table.dispatcher.sweep()

    with pytest.raises(StoppedError):
        table.steps.extract(table.jobs[0], 1)
    table.steps.fail(table.jobs[0])

    assert (table.calls, table.poll().status) == ([], "running")


def test_deleting_stops_the_work_and_leaves_nothing(table, blobs):
    table.steps.extract(table.jobs[0], 1)

    table.extractions.delete(table.id)

    with pytest.raises(StoppedError):
        table.steps.extract(table.jobs[0], 2)
    assert len(table.calls) == 1
    assert not blobs.exists(upload_key(table.id))
    assert table.store.count_settled(table.id) == 0


def test_an_extraction_expires_with_its_transcript(table, blobs):
    table.extractions.delete_older_than(time.time() - 60)
    assert table.poll().status == "running"
    table.extractions.delete_older_than(time.time() + 60)

    assert not blobs.exists(upload_key(table.id))
    with pytest.raises(NotFoundError):
        table.poll()


def test_an_extraction_never_goes_on_with_another_engine(table, blobs):
    Steps(table.store, blobs, EMBEDDED_EXTRACTOR).run(table.jobs[0])

    assert "began with a-model" in table.poll().error


def test_only_so_many_run_at_once(sqlite, blobs):
    begin = partial(Table(sqlite, blobs).extractions.begin, UPLOAD, "token", may_spend=False)
    for _ in range(MOST_RUNNING - 1):
        begin()

    with pytest.raises(TooManyError):
        begin()


def test_a_stop_is_heeded_inside_a_chunk_and_costs_neither_it_nor_the_job_an_attempt(table, blobs):
    stopping = Event()

    def stopped_midway(request):
        stopping.set()
        return EMBEDDED_EXTRACTOR.extract(request)

    for _ in range(MOST_ATTEMPTS + 1):
        stopping.clear()
        Steps(table.store, blobs, Extractor("a-model", "1", stopped_midway), stopping).run(table.jobs[-1])
        table.dispatcher.sweep(after_restart=True)
        assert (table.poll().status, table.store.count_settled(table.id)) == ("running", 0)

    table.steps.run(table.jobs[-1])
    assert [len(chunk.attempts) for chunk in table.poll().report.chunks] == [1, 1, 1]


def test_an_upload_is_stored_smaller_than_it_came_and_a_released_one_still_opens(table, blobs):
    assert len(blobs.get(upload_key(table.id))) < len(THREE_CHUNKS)
    assert Upload.unpacked(blobs.get(upload_key(table.id))) == UPLOAD

    [released] = (Path(__file__).parents[1] / "releases/1.0/data/files/transcripts").iterdir()
    assert Upload.unpacked(released.read_bytes()).transcript.segments[0].speaker == "Ana"


def test_the_last_correction_stands_and_is_deleted_with_its_extraction(table):
    for correction in (Correction(removed=True), Correction(caster="Bo")):
        table.store.correct(table.id, "2-bless-1", correction)
    again = table.extractions.begin_again(table.poll(), [], None, "token", may_spend=True)

    table.extractions.delete(table.id)
    table.store.correct(table.id, "2-bless-1", Correction())

    assert table.store.corrections(table.id) == {}
    assert table.store.corrections(again.id) == {"2-bless-1": Correction(caster="Bo")}
