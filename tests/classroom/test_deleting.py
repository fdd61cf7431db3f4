"""Deleting a class or a pupil, while they play and down to the bytes."""

import logging
import threading
from functools import partial
from itertools import count

import pytest

from grammar_quest.common.concurrency import in_parallel
from tests.support import marker
from tests.support.product import UNHURRIED_SECONDS, bearer
from tests.support.school import PAGE, Learner, Pupil, Teacher, only_on_sqlite

SENTENCE = "The detective examine the desk of Xiadani."
FAKE_ANALYZER = {"engines.embedded.analyze": marker.analyze}


@only_on_sqlite
def test_deleted_sentences_are_gone_from_sqlites_files(site, teacher, tmp_path):
    def is_readable():
        return any(b"Xiadani" in file.read_bytes() for file in tmp_path.glob("test.db*"))

    leaver, learner = Pupil(teacher, "Bo"), Learner(site)
    for writer, deleter, path in [
        (leaver, teacher, f"/pupils/{leaver.id}"),
        (Pupil(teacher, "Ana"), teacher, ""),
        (learner, learner, ""),
    ]:
        writer.comic().say(SENTENCE)
        writer.act(writer.adventure(), "I wave to Xiadani.")
        assert is_readable()
        deleter.request("DELETE", path).raise_for_status()
        assert not is_readable()


def joining(teacher, _pupil):
    return lambda: teacher.client.post("/v1/pupils", json={"code": teacher.code, "nickname": "Bo"})


def starting(_teacher, pupil):
    return lambda: pupil.request("POST", "/games", json={"quest": "detective"})


def writing(_teacher, pupil):
    return partial(pupil.comic().send, SENTENCE)


def adventuring(_teacher, pupil):
    turns, text = f"{pupil.adventure()}/turns", {"text": "I look around the square."}
    return lambda: pupil.client.post(turns, json=text, headers=bearer(pupil.token))


def printing(teacher, _pupil):
    return lambda: teacher.request("POST", "/cards", params=PAGE, json={})


@pytest.mark.parametrize("prepare", [joining, starting, writing, adventuring, printing])
def test_a_class_may_go_between_any_two_steps_of_a_request(prepare, launch, serve, database_url, caplog):
    services = launch(
        database_url=database_url, workflow="inline", open_classes=True, replacing=FAKE_ANALYZER
    )
    site, database, before_each = serve(services.api), services.platform.database, []

    def interrupted(begin):
        if before_each:
            before_each.pop(0)()
        return begin()

    database.read, database.write = partial(interrupted, database.read), partial(interrupted, database.write)
    for step in count():
        teacher = Teacher(site)
        send = prepare(teacher, Pupil(teacher, "Ana"))
        before_each[:] = [*[lambda: None] * step, partial(services.classes.register.delete_class, teacher.id)]
        assert send().status_code in (200, 201, 401, 404), step
        if before_each:
            break
    assert step > 1
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]


def test_a_class_that_is_deleted_in_a_busy_lesson_just_ends(teacher):
    pupils = [Pupil(teacher, f"Pupil {number}") for number in range(4)]
    under_way = threading.Barrier(len(pupils) + 1)

    def play(pupil):
        send = adventuring(teacher, pupil)
        send().raise_for_status()
        under_way.wait(UNHURRIED_SECONDS)
        while (answer := send()).is_success:
            pass
        return answer.status_code

    def delete():
        under_way.wait(UNHURRIED_SECONDS)
        return teacher.request("DELETE").status_code

    *ends, deleted = in_parallel(lambda job: job(), [*(partial(play, pupil) for pupil in pupils), delete])
    assert deleted == 204
    assert set(ends) <= {401, 404}
