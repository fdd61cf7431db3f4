"""Requests that wait for a change. Each would wait far longer than the test's client does, unless woken."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.api.waiting import NotYetError
from grammar_quest.common.changes import Changes
from grammar_quest.local.gateway import THREADS
from tests.support.product import Player, bearer, eventually
from tests.support.school import TEACHER_KEY, Pupil, Teacher

FAULTY = "Detective examine the desk."


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY)


@pytest.fixture
def background():
    with ThreadPoolExecutor(THREADS + 10) as threads:
        yield threads


@pytest.fixture
def waiters(services, monkeypatch):
    """The topics that requests have begun to wait on. No wait runs out."""
    topics, listen = [], services.api.changes.listen
    monkeypatch.setattr(NotYetError, "seconds", property(lambda _: 600, lambda *_: None), raising=False)
    monkeypatch.setattr(services.api.changes, "listen", lambda t, since: topics.append(t) or listen(t, since))
    return topics


@pytest.fixture
def painter(services, monkeypatch):
    """Pictures are held up until it is set."""
    may_draw, picture = threading.Event(), services.comics.renderer.picture
    monkeypatch.setattr(services.comics.renderer, "picture", lambda *of: may_draw.wait() and picture(*of))
    yield may_draw
    may_draw.set()


def news(pupil, **query):
    return pupil.request("GET", "/news", params=query).raise_for_status().json()


def test_a_panel_is_answered_when_its_picture_is_drawn(site, painter, waiters, background):
    player = Player.start(site)
    player.send(FAULTY)
    answer = background.submit(player.request, "GET", "/panels/1?wait=25")
    eventually(lambda: waiters)
    assert player.peek(1)["status"] == "mutating", "a client that polls is answered at once"
    painter.set()
    assert answer.result().json()["status"] == "mutated"


def test_a_wait_that_runs_out_gives_the_panel_as_it_stands(site, painter):
    player = Player.start(site)
    player.send(FAULTY)
    assert player.request("GET", "/panels/1?wait=0.05").json()["status"] == "mutating"


def test_an_event_from_api_gateway_never_waits(services, site, painter):
    player = Player.start(site)
    player.send(FAULTY)
    event = {
        "httpMethod": "GET",
        "path": f"/v1/games/{player.id}/panels/1",
        "headers": bearer(player.token),
        "queryStringParameters": {"wait": "25"},
        "requestContext": {"identity": {"sourceIp": "127.0.0.1"}},
    }
    assert json.loads(services.api.resolve(event, LambdaContext())["body"])["status"] == "mutating"


@pytest.mark.parametrize("wait", ["26", "-1", "nan", "soon"])
def test_a_wait_past_the_limit_is_refused(site, wait):
    assert "wait" in Player.start(site).request("GET", f"/panels/1?wait={wait}").json()["detail"]


def test_an_unchanged_panel_is_answered_without_reading_the_turns(services, site, monkeypatch):
    player = Player.start(site)
    panel = player.say(FAULTY)
    monkeypatch.setattr(services.comics.store, "get", None)
    assert player.peek(1) == panel
    assert Player(site, player.id, "another token").request("GET", "/panels/1").status_code == 401


def test_a_whole_school_waits_with_no_thread_each_and_hears_of_a_round(site, waiters, background):
    teacher = Teacher(site)
    ana = Pupil(teacher, "Ana")
    seen = news(ana)["version"]
    answers = [background.submit(news, ana, seen=seen, wait=25) for _ in range(THREADS + 5)]
    eventually(lambda: len(waiters) >= len(answers))
    teacher.request("POST", "/round", json={"quest": "detective"}).raise_for_status()
    assert all(answer.result()["part"] for answer in answers)


def test_a_ruling_and_its_undoing_are_news_to_its_pupil_alone(site, waiters, background):
    teacher = Teacher(site)
    ana, bo = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    ruling = f"/sentences/{ana.comic().send(FAULTY).json()['id']}/ruling"
    known, others = news(ana), news(bo)
    for method, body in (("PUT", {"comment": "Nearly!"}), ("PUT", {"comment": "Good."}), ("DELETE", None)):
        waiters.clear()
        answer = background.submit(news, ana, seen=known["version"], wait=25)
        eventually(lambda: waiters and teacher.request(method, ruling, json=body).is_success)  # noqa: B023
        assert answer.result()["rulings"] != known["rulings"]
        known = answer.result()
    assert news(bo) == others


def test_a_server_that_stops_answers_those_who_wait(services, site, waiters, background):
    ana = Pupil(Teacher(site), "Ana")
    known = news(ana)
    answer = background.submit(news, ana, seen=known["version"], wait=25)
    eventually(lambda: waiters)
    services.api.changes.close()
    assert answer.result() == known


def test_a_change_just_before_the_wait_began_is_not_missed():
    changes, asked = Changes(), time.monotonic()
    changes.announce("one")
    with changes.listen("one", asked) as one, changes.listen("two", asked) as two:
        assert (one.done(), two.done()) == (True, False)
