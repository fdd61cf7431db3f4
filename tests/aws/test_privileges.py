"""What each function uses on a tour of the product, against what the template gives it."""

import base64

from grammar_quest.comic import catalogue, expiry
from grammar_quest.settings import Settings
from tests.aws import template
from tests.aws.stack import allows, sample
from tests.aws.template import FUNCTIONS
from tests.support.product import Player, bearer
from tests.support.quests import EXAMPLE, svg, zipped
from tests.support.transcripts import FIGHT, as_srt, encoded
from tests.support.writing import Author

HOSTED = {"ModelPreset": "gpt-oss-120b-cerebras", "Painter": "generated"}
NOT_SETTINGS = {"SECRETS", "POWERTOOLS_SERVICE_NAME", "AWS_ENDPOINT_URL_LAMBDA"}
SPELLS = "/v1/spell-extractions"
TRANSCRIPT = {"files": [encoded(as_srt(FIGHT))]}


def play(stack, cloud):
    operator = bearer(stack.secret("OperatorKey")["OPERATOR_KEY"])
    for _ in ("a miss", "a hit"):
        player = Player.start(cloud)
        player.say("Detective examines the dessk.")
        player.request("GET", "/comic").raise_for_status()
    player.request("DELETE").raise_for_status()
    assert len(stack.keys("comics/")) == 1
    archive = base64.b64encode(zipped({"quest.yaml": EXAMPLE})).decode()
    cloud.post("/v1/quests", json={"archive": archive}, headers=operator).raise_for_status()
    extraction = cloud.post(SPELLS, json=TRANSCRIPT, headers=operator).json()
    stack.settle()
    again = {"again": {"id": extraction["id"], "token": extraction["token"]}}
    cloud.post(SPELLS, json=again, headers=operator).raise_for_status()
    stack.settle()
    cloud.delete(f"{SPELLS}/{extraction['id']}", headers=bearer(extraction["token"])).raise_for_status()


def play_in_class(stack, cloud):
    teacher = bearer(stack.secret("TeacherKey")["TEACHER_KEY"])
    code = cloud.post("/v1/classes", json={"name": "7B", "quests": ["detective"]}, headers=teacher).json()[
        "code"
    ]
    card = cloud.post("/v1/pupils", json={"code": code, "nickname": "Zoë"}).json()["token"]
    game = cloud.post("/v1/pupils/me/games", json={"quest": "detective"}, headers=bearer(card)).json()
    Player(cloud, game["id"], card).say("The detective examine the desk.")


def practise_and_write(stack, cloud):
    """Both leave something for tidying."""
    practice = Player.start(cloud, "practice.plurals")
    practice.advance()
    practice.request("DELETE").raise_for_status()
    author = Author(cloud, key=stack.secret("TeacherKey")["TEACHER_KEY"])
    cast = {"zog": {"art": author.upload("zog.svg", svg()), "words": ["Zog"]}}
    author.publish(author.write("Zog sits on a chair.", cast=cast))
    author.account.request("DELETE").raise_for_status()


def tidy_up(stack, cloud):
    """After an aborted redraw, a redraw and an extraction that never started, and an expired transcript."""
    api, jobs = stack["api"].services(), []
    for dispatcher in (api.comics.dispatcher, api.spells.dispatcher):
        object.__setattr__(dispatcher, "workflow", jobs.append)
    Player.start(cloud).send("The detective examines the desks.")
    Player.start(cloud).send("The detective examines the desk.")
    cloud.post(SPELLS, json=TRANSCRIPT)
    notice = sample("tidy-aborted")
    notice["detail"]["input"] = jobs[0].model_dump_json()
    stack["tidy"].invoke(notice)

    api.comics.store.hold(jobs[1].id, 0)
    api.spells.store.renew(jobs[2], 0)
    stack["tidy"].invoke(sample("tidy-schedule"))
    stack.settle()
    stack["tidy"].services().settings.retention_days = 1e-9
    stack["tidy"].invoke(sample("tidy-schedule"))
    drawn = {*stack.keys("pictures/"), *stack.keys("comics/")}
    stack["tidy"].invoke(sample("tidy-schedule"))
    assert drawn > drawn.intersection(stack.keys()) == drawn.intersection(api.platform.pictures.index.shown())


def test_each_function_is_given_what_it_uses_and_uses_what_it_is_given(
    stack, cloud, provider_urls, monkeypatch
):
    monkeypatch.setattr(catalogue, "GRACE_SECONDS", 0)
    monkeypatch.setattr(expiry, "SWEEP_EVERY_SECONDS", 0)
    # The text models are down, so that both they and the embedded engines are called.
    stack.update(provider_urls, **HOSTED)
    stack["prepare"].calls = stack.first_deployment.calls
    stack["prepare"].settings_read |= stack.first_deployment.settings_read
    stack.deploy()
    for visit in (play, play_in_class, practise_and_write, tidy_up):
        visit(stack, cloud)

    assert stack.forbidden_calls() == set()
    unused_grants = {
        (name, *grant)
        for name, function in stack.functions.items()
        for grant in stack.grants(function)
        if not any(allows(grant, call) for call in function.calls)
    }
    assert unused_grants == set()

    offered = {setting for name in FUNCTIONS for setting in given_to(stack, name)} - {"WORKFLOW"}
    assert offered <= {setting.upper() for setting in Settings.model_fields}
    for name, function in stack.functions.items():
        read = {setting.upper() for setting in function.settings_read}
        assert (name, read & offered - given_to(stack, name)) == (name, set())
        assert (name, template.own_variables(name).keys() - NOT_SETTINGS - read) == (name, set())


def given_to(stack, function):
    """The settings in its environment and in its secrets."""
    environment = template.environment(function, stack.names)
    kept = {setting for arn in environment.get("SECRETS", "").split() for setting in stack.secret(arn)}
    return (environment.keys() | kept) - NOT_SETTINGS - {"DATABASE_PASSWORD"}
