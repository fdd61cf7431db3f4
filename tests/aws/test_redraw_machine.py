"""The real state machine file, run by moto over the real handlers."""

import json
import threading
from contextlib import contextmanager

import httpx
import pytest

from grammar_quest.adapters.step_functions import starter
from grammar_quest.common.workflows import Job
from grammar_quest.language.embedded.analyzer import analyze
from tests.aws.stack import sample
from tests.support.product import Player, entity, eventually

FAULTY = "Detective examines the dessk."
"""It changes two entities."""
CLEAN = "The detective examines the desk."


def last_job(stack):
    return stack["mutation"].events[-1]["job"]


def tries_at(stack, entity_id):
    return sum(event["sprite"]["entity_id"] == entity_id for event in stack["sprite"].events)


def is_desk(event):
    return event["sprite"]["entity_id"] == "desk"


@contextmanager
def held(function, step):
    """The first event for this step waits until the block ends. Yields a way to wait for its job."""
    jobs, release = [], threading.Event()

    def before(event):
        if event["step"] == step and not jobs:
            jobs.append(event["job"])
            release.wait()

    function.before = before
    try:
        yield lambda: eventually(lambda: jobs)[0]
    finally:
        release.set()


def comparable(panel):
    """Without the ids and URLs, which differ from game to game."""

    def own(fields):
        return {name: value for name, value in fields.items() if not name.endswith(("_url", "turn_id"))}

    return json.loads(json.dumps(panel), object_hook=own)


def three_sentences(client):
    player, seen = Player.start(client), []
    for text in ["Detective examine desk", "Detective walked to door", "The detective opens the door."]:
        panel = player.say(text)
        picture = client.get(panel["image_url"]).raise_for_status().content
        seen.append((comparable(panel), picture, player.game()["turns"][-1]["mistakes"]))
        player.advance()
    return seen


def test_the_three_sentences_give_the_same_mistakes_effects_and_pictures_as_on_one_machine(
    stack, cloud, site
):
    stack["analyzer"].module["models"].analyze = analyze
    seen = three_sentences(cloud)
    assert seen == three_sentences(site)
    assert "decades" in entity(seen[-1][0], "detective")["effects"]
    assert stack.execution(last_job(stack))["status"] == "SUCCEEDED"
    assert sum("text" in event for event in stack["analyzer"].events) == 3
    assert stack.keys("ink/") == []


def test_the_steps_pass_ids_and_never_the_learners_words(stack, cloud):
    Player.start(cloud).say(FAULTY)
    assert "dessk" not in json.dumps([stack[name].events for name in ("mutation", "sprite", "compose")])


@pytest.mark.parametrize("error", ["UnavailableError", "Lambda.TooManyRequestsException"])
def test_an_error_that_passes_is_retried(stack, cloud, error):
    stack["sprite"].crash(error, times=2, when=is_desk)
    assert Player.start(cloud).say(FAULTY)["status"] == "mutated"
    assert (tries_at(stack, "desk"), tries_at(stack, "detective")) == (3, 1)
    assert stack.execution(last_job(stack))["status"] == "SUCCEEDED"


def test_a_sprite_that_runs_out_of_retries_does_not_lose_the_others(stack, cloud):
    stack["sprite"].crash("UnavailableError", when=is_desk)
    player = Player.start(cloud)
    assert player.say(FAULTY)["status"] == "sprite_failed"
    assert tries_at(stack, "desk") == 6
    painted = {sprite["entity_id"]: bool(sprite["key"]) for sprite in stack["compose"].events[-1]["sprites"]}
    assert painted == {"desk": False, "detective": True}
    assert stack.execution(last_job(stack))["error"] == "SpriteFailed"


def test_running_a_failed_job_again_mends_its_panel(stack, cloud):
    stack["sprite"].crash("Sandbox.Timedout", times=2, when=is_desk)
    player = Player.start(cloud)
    assert player.say(FAULTY)["status"] == "sprite_failed"
    machine, job = stack.names["RedrawStateMachine"], last_job(stack)
    stack.states.start_execution(stateMachineArn=machine, name="again", input=json.dumps(job))
    eventually(lambda: player.peek(1)["status"] == "mutated")


@pytest.mark.parametrize(("function", "step"), [("mutation", "mutate"), ("compose", "compose")])
def test_when_a_step_runs_out_of_retries_the_turn_is_finished_in_ink(stack, cloud, function, step):
    stack[function].crash("UnavailableError", when=lambda event: event["step"] == step)
    player = Player.start(cloud)
    panel = player.say(FAULTY)
    assert entity(panel, "desk")["effects"]
    assert panel["image_url"] != panel["canonical_url"]
    assert stack.execution(last_job(stack))["error"] == "RedrawFailed"
    assert player.request("POST", "/advance").status_code == httpx.codes.OK


def test_a_duplicate_start_runs_nothing(stack, cloud):
    start = starter(stack.names["RedrawStateMachine"])
    before = len(stack.executions())
    with held(stack["mutation"], "mutate") as waiting:
        Player.start(cloud).send(FAULTY)
        start(Job(**waiting()))
    stack.execution(waiting())
    start(Job(**waiting()))
    assert len(stack.executions()) == before + 1
    assert len(stack["mutation"].events) == 2


def test_a_late_step_from_an_older_turn_does_not_overwrite_the_newer_one(stack, cloud):
    player = Player.start(cloud)
    with held(stack["compose"], "compose") as waiting:
        player.send(FAULTY)
        older = waiting()
        healed = player.say(CLEAN)
    assert stack.execution(older)["status"] == "SUCCEEDED"
    assert player.peek(1) == healed
    assert entity(healed, "desk")["effects"] == ""


def test_an_aborted_execution_does_not_leave_its_panel_mutating(stack, cloud):
    player = Player.start(cloud)
    with held(stack["mutation"], "unmentioned") as waiting:
        player.send(FAULTY)
        notice = sample("tidy-aborted")
        notice["detail"]["input"] = json.dumps(waiting())
        assert player.peek(1)["status"] == "mutating"
        stack["tidy"].invoke(notice)
        assert player.peek(1)["status"] == "mutated"
        assert entity(player.peek(1), "desk")["effects"]


@pytest.mark.parametrize("restarter", ["poll", "schedule"])
def test_an_execution_that_never_started_is_started_once_its_lease_runs_out(stack, cloud, restarter):
    machine = stack.names["RedrawStateMachine"]
    stack["api"].environment |= {"REDRAW_STATE_MACHINE": f"{machine}Gone", "LEASE_SECONDS": "0.001"}
    player = Player.start(cloud)
    assert player.send(FAULTY).json()["accepted"]
    assert stack["mutation"].events == []

    stack.update()
    if restarter == "schedule":
        stack["tidy"].invoke(sample("tidy-schedule"))
        eventually(lambda: stack["compose"].events)
    assert player.panel(1)["status"] == "mutated"
    assert last_job(stack)["attempt"] == 2


def test_an_inline_workflow_has_redrawn_the_panel_before_it_answers(stack, cloud):
    stack.update({"WORKFLOW": "inline"})
    player = Player.start(cloud)
    player.send(CLEAN)
    assert player.peek(1)["status"] == "mutated"
    assert stack["mutation"].events == []
