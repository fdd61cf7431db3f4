"""A learning platform on the stack, behind a stage's prefix."""

from types import SimpleNamespace

import pytest
from moto.stepfunctions.parser.asl.component.state.wait.wait_function.wait_function import WaitFunction

from grammar_quest.lti import scores
from grammar_quest.wiring import lti as wiring
from tests.aws.stack import ApiGateway, allows, sample
from tests.platforms.moodle import Moodle
from tests.support.launching import Administrator, LaunchedPupil
from tests.support.product import Player

MACHINE = "ScoresStateMachine"


@pytest.fixture
def stage(stack, serve):
    client = serve(ApiGateway(stack, stage="/play"))
    client.base_url = client.base_url.join("/play/")
    return client


@pytest.fixture
def administrator(stack, stage):
    return Administrator(stage, stack.secret("OperatorKey")["OPERATOR_KEY"])


def test_nothing_runs_for_platforms_until_one_is_registered(stack, stage, administrator):
    runs = len(stack.executions(MACHINE))
    refusal = administrator.request("POST", "/invitations", json=administrator.page).json()
    assert "LearningPlatforms=true" in refusal["detail"]
    stack.update(LearningPlatforms="true")
    Player.start(stage).request("DELETE").raise_for_status()
    assert len(stack.executions(MACHINE)) == runs


def test_a_run_follows_the_move_and_goes_on_until_the_score_arrives(stack, stage, administrator, monkeypatch):
    stack.update(LearningPlatforms="true")
    clock = SimpleNamespace(now=0, time=lambda: clock.now)
    monkeypatch.setattr(wiring, "time", clock)
    monkeypatch.setattr(WaitFunction, "_wait_interval", lambda *_, **__: None)
    monkeypatch.setattr(scores, "FIRST_WAIT_SECONDS", 0)
    with Moodle() as moodle:
        course = administrator.register(moodle)
        link, person = course.add_link(custom={"quest": "own.comic"}, maximum=100), course.add_pupil()
        player = LaunchedPupil(stage, link.launch(person)).comic("own.comic")
        player.say("The cat sleeps.")
        assert stack.execution({"id": "minute-0", "attempt": 1}, MACHINE)["status"] == "SUCCEEDED"

        stack["tidy"].events.clear()  # That run went round again if a move came while it looked.
        clock.now, moodle.mishaps = 60, [503]
        player.request("POST", "/finish").raise_for_status()
        assert stack.execution({"id": "minute-1", "attempt": 1}, MACHINE)["status"] == "SUCCEEDED"
        assert (link.grade(person), len(stack["tidy"].events)) == (1, 2)

    stack["tidy"].invoke(sample("tidy-schedule"))
    administrator.request("DELETE", f"/platforms/{administrator.platforms()[0]['id']}").raise_for_status()
    for function in (stack["api"], stack["tidy"]):
        added = [grant for grant in stack.grants(function) if "Lti" in grant[1] or MACHINE in grant[1]]
        assert added
        assert all(any(allows(grant, call) for call in function.calls) for grant in added)
