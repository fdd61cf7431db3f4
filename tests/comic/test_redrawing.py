"""Phase 2 when things go wrong, on both databases. The tests hold each job and run its steps themselves."""

import shutil
import threading
import time
from dataclasses import replace
from unittest.mock import Mock

import pytest

from grammar_quest.adapters.database import games
from grammar_quest.comic import marking
from grammar_quest.comic.engines import ApplyResponse
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.workflows import MOST_ATTEMPTS
from tests.support import marker
from tests.support.product import Player, entity

FAULTY = "Detective examine the desks."
CLEAN = "The detective examines the desk."


@pytest.fixture
def held(marked, serve):
    def start(replacing=None, **settings):
        jobs = []
        services = marked({"platform.workflow": lambda *_: jobs.append} | (replacing or {}), **settings)
        return services, Player.start(serve(services.api)), jobs

    return start


def test_play_waits_for_the_effects_and_not_for_the_picture(held):
    services, player, jobs = held()
    player.send(FAULTY)
    assert (player.peek(1)["status"], player.peek(1)["ready"]) == ("mutating", False)
    for refused in (player.send(CLEAN), player.request("POST", "/advance")):
        assert (refused.status_code, refused.json()["code"]) == (409, "still-mutating")

    services.comics.redrawer.unmentioned(jobs[0])
    services.comics.redrawer.mutate(jobs[0])
    assert (player.peek(1)["status"], player.peek(1)["ready"]) == ("mutating", True)
    assert player.request("POST", "/advance").status_code == 200


def test_a_late_step_from_an_older_turn_changes_nothing(held):
    services, player, jobs = held()
    player.send(FAULTY)
    services.comics.redrawer.unmentioned(jobs[0])
    sprites = [
        services.comics.redrawer.paint(jobs[0], sprite)
        for sprite in services.comics.redrawer.mutate(jobs[0]).sprites
    ]
    player.send(CLEAN)
    services.comics.redrawer.run(jobs[0])
    assert not player.peek(1)["ready"]

    services.comics.redrawer.run(jobs[1])
    healed = player.peek(1)
    services.comics.redrawer.compose(jobs[0], sprites)
    services.comics.redrawer.give_up(jobs[0])
    assert player.peek(1) == healed
    assert healed["image_url"] == healed["canonical_url"]


def test_the_first_stored_mutation_wins(held):
    services, player, jobs = held()
    player.send(FAULTY)

    def overtaken(_request):
        services.comics.redrawer.mutate(jobs[0])
        return ApplyResponse(changes=(), scene_state="normal", narration="", engine="the slower one")

    redrawer = services.comics.redrawer
    replace(redrawer, damager=replace(redrawer.damager, mutate=overtaken)).run(jobs[0])
    assert player.peek(1)["engines"]["mutation"] == "embedded"


@pytest.mark.parametrize(("key", "statuses"), [(None, {200, 409}), ("same", {200})])
def test_of_many_turns_at_once_exactly_one_is_stored(held, key, statuses):
    together = threading.Barrier(10)

    def analyze(passage):
        together.wait(30)
        return marker.analyze(passage)

    _, player, jobs = held({"engines.analyzer": analyze})
    answers = in_parallel(lambda _: player.send(FAULTY, key=key), range(10))
    assert {answer.status_code for answer in answers} == statuses
    assert len({answer.json()["id"] for answer in answers if answer.is_success}) == 1
    assert (len(player.game()["turns"]), len(jobs)) == (1, 1)


def test_polling_restarts_a_lost_redraw_a_bounded_number_of_times_and_then_ends_it(held):
    _, player, jobs = held(lease_seconds=0.05)
    player.send(FAULTY)
    panel = player.panel(1)
    assert [job.attempt for job in jobs] == list(range(1, MOST_ATTEMPTS + 1))
    assert panel["status"] == "mutated"
    assert entity(panel, "detective")["effects"]


def test_a_workflow_that_cannot_start_still_answers_the_turn(marked, serve):
    def refuse(_job):
        raise ConnectionError

    player = Player.start(serve(marked({"platform.workflow": lambda *_: refuse}, lease_seconds=0.05).api))
    assert player.say(FAULTY)["status"] == "mutated"


def test_after_a_crash_a_resent_turn_is_one_turn_and_start_up_finishes_it(held, marked, serve):
    _, player, _ = held(lease_seconds=3600)
    first = player.send(FAULTY, key="once").json()

    restarted = marked()
    restarted.tidy(after_restart=True)
    player.client = serve(restarted.api)
    assert player.send(FAULTY, key="once").json() == first
    assert player.panel(1)["status"] == "mutated"
    assert len(player.game()["turns"]) == 1


def test_the_ink_picture_shows_while_a_model_paints_and_stays_when_it_fails(marked, serve):
    painting, may_fail = threading.Event(), threading.Event()

    def painter(_order):
        painting.set()
        may_fail.wait(30)
        raise TimeoutError

    player = Player.start(serve(marked({"comics.generated_painter": painter}).api))
    player.send(FAULTY)
    assert painting.wait(30)
    sketch = player.peek(1)
    assert sketch["status"] == "mutating"
    assert sketch["image_url"] != sketch["canonical_url"]

    may_fail.set()
    assert (player.panel(1)["status"], player.panel(1)["image_url"]) == ("sprite_failed", sketch["image_url"])
    assert player.advance()["panel"] == 2


def test_an_engine_that_breaks_leaves_the_turn_to_the_embedded_one(marked, serve):
    player = Player.start(serve(marked({"comics.mutation": lambda _request: 1 / 0}).api))
    assert "split" in entity(player.say(FAULTY), "detective")["effects"]


def test_only_games_that_have_lain_idle_expire(marked, serve):
    services = marked()
    client = serve(services.api)
    idle, active = Player.start(client), Player.start(client)
    moment = time.time()
    active.say(CLEAN)
    services.comics.store.delete_older_than(moment)
    assert (idle.request("GET").status_code, active.request("GET").status_code) == (404, 200)


def test_lost_art_ends_a_redraw_and_comes_back_at_the_next_start(marked, serve):
    services = marked()
    player = Player.start(serve(services.api))
    shutil.rmtree(services.settings.data_dir / "files")
    player.client = serve(marked(prepared=False).api)
    assert player.say(FAULTY)["status"] == "sprite_failed"
    player.client = serve(marked().api)
    assert player.say(FAULTY)["status"] == "mutated"


def test_a_turn_loads_its_game_twice_and_is_read_once(marked, serve, monkeypatch):
    services = marked(workflow="inline")
    player = Player.start(serve(services.api))
    player.say(CLEAN)
    loads, readings = Mock(wraps=games._read_game), Mock(wraps=marking.read)
    monkeypatch.setattr(games, "_read_game", loads)
    monkeypatch.setattr(marking, "read", readings)
    player.send(FAULTY)
    assert (loads.call_count, readings.call_count) == (2, 1)
    assert player.peek(1)["status"] == "mutated"
