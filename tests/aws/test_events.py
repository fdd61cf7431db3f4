"""The samples in events/, each named after its function, and the custom resource."""

import json

import pytest

from grammar_quest.common.errors import UnavailableError
from tests.aws.stack import sample
from tests.aws.template import FUNCTIONS, ROOT
from tests.support.product import Player, bearer
from tests.support.transcripts import FIGHT, as_srt, encoded

SAMPLES = sorted(path.stem for path in (ROOT / "events").glob("*.json"))
SAMPLE_JOB = sample("sprite-paint")["job"]["id"]

ANSWERS = {
    "analyzer-check": lambda answer: answer["mistakes"][0]["fragment"] == "examine",
    "analyzer-infer": lambda answer: answer[0]["entails"] > answer[0]["contradicts"],
    "analyzer-screen": lambda answer: answer == "threat",
    "api-page": lambda answer: '<base href="/play/">' in answer["body"],
    "api-start-game": lambda answer: answer["statusCode"] == 201,
    "tidy-schedule": lambda answer: answer is None,
    "tidy-scores": lambda answer: answer == {"more": False},
}
# The samples to replay first, and then whether the panel is (ready for the next move, its status).
REDRAW_STEPS = {
    "mutation-unmentioned": ([], (False, "mutating")),
    "mutation-mutate": (["mutation-unmentioned"], (True, "mutating")),
    "compose-sketch": (["mutation-mutate"], (True, "mutating")),
    "sprite-paint": (["mutation-mutate"], (True, "mutating")),
    "compose-compose": (["mutation-mutate"], (True, "sprite_failed")),
    "compose-give-up": ([], (True, "mutated")),
    "tidy-aborted": ([], (True, "mutated")),
}
EXTRACTION_STEPS = {
    "spells-plan": ([], ("running", 0)),
    "spells-extract": ([], ("running", 1)),
    "spells-finish": (["spells-extract"], ("finished", 1)),
    "spells-fail": ([], ("failed", 0)),
}


def replay(stack, name, job_id=SAMPLE_JOB):
    event = json.loads(json.dumps(sample(name)).replace(SAMPLE_JOB, job_id))
    return stack[name.partition("-")[0]].invoke(event)


@pytest.fixture
def jobs(stack):
    """The API's jobs are committed, and left here for a sample to do."""
    started, services = [], stack["api"].services()
    services.platform.workflow = lambda _run, _machine: started.append
    return started


def test_every_function_has_a_sample_and_every_sample_is_replayed_here():
    assert {f"{name.partition('-')[0].title()}Function" for name in SAMPLES} == set(FUNCTIONS)
    assert set(SAMPLES) == {*ANSWERS, *REDRAW_STEPS, *EXTRACTION_STEPS, "prepare-create"}


@pytest.mark.parametrize("name", ANSWERS)
def test_a_sample_is_answered(stack, name):
    assert ANSWERS[name](replay(stack, name))


@pytest.mark.parametrize("name", REDRAW_STEPS)
def test_a_sample_takes_a_redraw_a_step_further(stack, jobs, cloud, name):
    player, (earlier, expected) = Player.start(cloud), REDRAW_STEPS[name]
    player.send("The detective examine the desk.")
    for step in [*earlier, name]:
        replay(stack, step, jobs[0].id)
    assert (player.peek(1)["ready"], player.peek(1)["status"]) == expected
    assert bool(stack.keys("ink/")) == (name == "sprite-paint")
    player.request("DELETE")


def test_the_steps_of_a_game_that_is_gone_do_nothing(stack):
    before = stack.keys()
    for name in REDRAW_STEPS:
        replay(stack, name)
    assert stack.keys() == before


@pytest.mark.parametrize("name", EXTRACTION_STEPS)
def test_a_sample_takes_an_extraction_a_step_further(stack, jobs, cloud, name):
    started = cloud.post("/v1/spell-extractions", json={"files": [encoded(as_srt(FIGHT))]}).json()
    path, token = f"/v1/spell-extractions/{started['id']}", bearer(started["token"])
    earlier, expected = EXTRACTION_STEPS[name]
    for step in [*earlier, name]:
        replay(stack, step, started["id"])
    state = cloud.get(path, headers=token).json()
    assert (state["status"], state["chunks_done"]) == expected
    cloud.delete(path, headers=token)


def code(version):
    return {"Code": f"arn:aws:lambda:us-east-1:123456789012:layer:grammar-quest-core:{version}"}


def update(old, new):
    return {"RequestType": "Update", "OldResourceProperties": code(old), "ResourceProperties": code(new)}


def test_cloudformation_is_told_which_request_succeeded(stack, cloud):
    answer, request = stack.deploy(), sample("prepare-create")
    assert answer["Status"] == "SUCCESS"
    assert all(answer[name] == request[name] for name in ["StackId", "RequestId", "LogicalResourceId"])
    assert stack.deploy(**update(9, 10))["PhysicalResourceId"] == answer["PhysicalResourceId"]
    assert "detective" in [quest["id"] for quest in cloud.get("/v1/quests").json()["quests"]]


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({}, "FAILED"),
        (update(9, 10), "FAILED"),
        (update(10, 9), "SUCCESS"),
        ({"RequestType": "Delete"}, "SUCCESS"),
    ],
)
def test_a_broken_database_fails_a_deployment_but_never_a_rollback_or_a_deletion(stack, request_, status):
    def away():
        raise UnavailableError("database-unavailable", "The database is not available.")

    stack["prepare"].module.update(services=away, PAUSE_SECONDS=0)
    answer = stack.deploy(**request_)
    assert answer["Status"] == status
    assert ("database is not available" in answer.get("Reason", "")) == (status == "FAILED")
