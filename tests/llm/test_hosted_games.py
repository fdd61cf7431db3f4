"""Comics played over HTTP, with hosted engines and a provider that has good days and bad ones."""

import io
import logging
import threading

import pytest
from PIL import Image

from grammar_quest.comic import play
from grammar_quest.language.levels import Level
from tests.support.hosted_turn import REPLIES, SENTENCE, good_reply
from tests.support.product import Player, entity
from tests.support.provider import KEY, Dribble, ErrorIn200, Hangup, Raw, Stall, Status, Truncated

HOSTED = "gpt-oss-120b"

pytestmark = pytest.mark.usefixtures("no_backoff")


@pytest.fixture
def host(launch, serve, provider):
    provider.script("*", good_reply)

    def start(preset="gpt-oss-120b-cerebras", **settings):
        services = launch(**provider.options(preset, **settings))
        services.engines.gateway.warm_up()
        return serve(services.api)

    return start


@pytest.mark.parametrize("preset", ["gpt-oss-120b-cerebras", "claude-haiku-anthropic"])
def test_a_hosted_model_marks_the_turn_and_directs_the_panel(host, provider, preset):
    player = Player.start(host(preset), level="B1", language="es")
    turn = player.send(SENTENCE).json()
    panel = player.panel(1)
    assert turn["corrected"] == "The detective examines the desk."
    assert entity(panel, "detective")["effects"] == "split into two quarrelling halves"
    assert panel["narration"] == "El detective se parte en dos."
    assert panel["engines"]["mutation"] == turn["engines"]["coverage"] == provider.requests[0].body["model"]
    assert sorted(request.role for request in provider.requests) == ["analyzer", "coverage", "mutation"]
    assert all("Spanish" in request.system for request in provider.requests)


def test_the_two_calls_of_a_turn_wait_at_the_same_time(host, provider):
    both = threading.Barrier(2, timeout=10)
    for role in ("analyzer", "coverage"):
        provider.script(role, lambda request: (both.wait(), good_reply(request))[1])
    assert set(Player.start(host()).send(SENTENCE).json()["engines"].values()) == {HOSTED}


def test_every_level_has_prompts_of_its_own_and_the_mutation_engine_sees_data(host, provider):
    site = host()
    provider.script("coverage", REPLIES["coverage"] | {"covered": ["detective", "unicorn"], "answers": False})
    for level in Level:
        Player.start(site, level=level).say(SENTENCE)
    prompts = {role: {each.system for each in provider.requests_for(role)} for role in REPLIES}
    assert {role: len(each) for role, each in prompts.items()} == {
        "analyzer": 5,
        "coverage": 5,
        "unmentioned": 4,
        "mutation": 5,
    }
    assert not any("detective" in request.system or "{%" in request.system for request in provider.requests)
    request = provider.requests_for("mutation")[-1]
    assert request.body["temperature"] == 0.8
    assert request.data["marked_text"] == "The detective [m1: examine] the desk."
    assert set(request.data["mistakes"][0]) == {
        "id",
        "type",
        "fragment",
        "severity",
        "correction",
        "direction",
    }
    assert {"entity_id": "desk", "fate": "dim"} in request.data["unmentioned"]


def test_the_mutation_engine_is_shown_no_correction_for_a_hint(host, provider):
    provider.script("analyzer", {"mistakes": [REPLIES["analyzer"]["mistakes"][0] | {"correction": None}]})
    Player.start(host()).say(SENTENCE)
    [mistake] = provider.requests_for("mutation")[0].data["mistakes"]
    assert (mistake["fragment"], mistake["correction"]) == ("examine", None)


def test_the_levels_rules_hold_whatever_the_model_answers(host, provider):
    change = REPLIES["mutation"]["changes"][0] | {"deleted": True}
    changes = [change, change | {"game_entity_id": "unicorn"}]
    provider.script("mutation", {"changes": changes, "scene_state": "collapsed", "narration": "Gone!"})
    panel = Player.start(host(), level="A2").say(SENTENCE)
    assert (panel["scene_state"], entity(panel, "detective")["deleted"]) == ("degraded", False)


def test_an_objection_always_comes_with_a_hint(host, provider):
    provider.script("coverage", REPLIES["coverage"] | {"covered": ["desk"], "objection": "off_topic"})
    turn = Player.start(host()).send("I like my desk.").json()
    assert (turn["accepted"], turn["covered"], turn["engines"]["coverage"]) == (False, [], HOSTED)
    assert turn["hint"].startswith("Write about this picture.")


def test_swearing_gets_past_neither_from_the_player_nor_from_the_model(host, provider):
    provider.script("mutation", REPLIES["mutation"] | {"narration": "Oh shit."})
    player = Player.start(host(), level="B1")
    assert player.send("The detective examine the fucking desk.").json()["objection"] == "unfit"
    assert player.say(SENTENCE)["engines"]["mutation"] == "embedded"


def with_a_nul(request):
    return {
        key: "a\0b" if key in ("hint", "narration") else value for key, value in good_reply(request).items()
    } | (
        {"mistakes": [REPLIES["analyzer"]["mistakes"][0] | {"explanation": "a\0b"}]}
        if request.role == "analyzer"
        else {}
    )


BAD_DAYS = {
    "down": Status(503),
    "throttled": Status(429, retry_after=600),
    "wrong key": Status(401),
    "error in a 200": ErrorIn200(502),
    "hangs up": Hangup(),
    "stalls": Stall(),
    "dribbles": Dribble(),
    "a proxy's page": Raw(b"<html>Sign in to the school network</html>"),
    "prose": "Certainly! Here is my analysis.",
    "truncated": Truncated(),
    "a NUL": with_a_nul,
}


@pytest.mark.parametrize("trouble", BAD_DAYS)
def test_on_a_providers_bad_day_the_turn_is_still_answered_and_drawn(
    host, provider, monkeypatch, caplog, trouble
):
    if trouble in ("stalls", "dribbles"):
        monkeypatch.setattr(play, "TURN_SECONDS", 1.5)
    caplog.set_level(logging.DEBUG)
    site = host()
    provider.script("*", BAD_DAYS[trouble])
    player = Player.start(site, level="B1")
    answer = player.send("The detective examines the desk")
    turn, panel = answer.raise_for_status().json(), player.panel(1)
    assert (turn["accepted"], turn["corrected"]) == (True, "The detective examines the desk.")
    assert provider.requests
    assert set((turn["engines"] | panel["engines"]).values()) == {"embedded"}
    assert (panel["status"], panel["scene_state"]) == ("mutated", "degraded")
    assert Image.open(io.BytesIO(site.get(panel["image_url"]).content)).size == (960, 720)
    assert not any(secret in caplog.text for secret in (KEY, "examines the desk"))
    assert KEY not in answer.text + str(panel)


def test_an_outage_costs_one_player_the_wait_even_across_instances(host, provider):
    first, second = host(), host()
    provider.script("*", Status(503))
    Player.start(first).say(SENTENCE)
    asked = len(provider.requests)
    assert Player.start(second).say(SENTENCE)["status"] == "mutated"
    assert 0 < asked == len(provider.requests)


@pytest.mark.parametrize("settings", [{"daily_budget_usd": 0}, {"preset": "embedded"}])
def test_without_a_budget_or_a_preset_the_keys_spend_nothing(host, provider, settings):
    assert Player.start(host(**settings)).say(SENTENCE)["status"] == "mutated"
    assert not provider.requests
