"""Rules of the template and the state machines that the linters don't know."""

import json

import pytest

from grammar_quest.comic.redraw import PAINTING_SECONDS
from grammar_quest.language.levels import Level
from grammar_quest.llm.models import catalog
from grammar_quest.settings import Settings
from tests.aws import template
from tests.aws.stack import sample
from tests.aws.template import DEFAULTS, FUNCTIONS, ROOT, STATE_MACHINES, TEMPLATE

CONNECTIONS_BY_ACU = {"4": 823, "8": 1669}
ACCOUNT_CONCURRENCY = 1000
ALWAYS_UNRESERVED = 100
GLOBAL_VARIABLES = TEMPLATE["Globals"]["Function"]["Environment"]["Variables"]


def tasks_of(states):
    for state in states.values():
        if state["Type"] == "Map":
            yield from tasks_of(state["ItemProcessor"]["States"])
        elif state["Type"] == "Task":
            yield state


def tasks(machine):
    return list(tasks_of(json.loads((ROOT / machine["DefinitionUri"]).read_bytes())["States"]))


def function_of(task, machine):
    arn = machine["DefinitionSubstitutions"][task["Parameters"]["FunctionName"].strip("${}")]
    return arn["!GetAtt"].removesuffix(".Arn")


each_machine = pytest.mark.parametrize("machine", STATE_MACHINES.values(), ids=STATE_MACHINES)


@each_machine
def test_every_task_outwaits_its_function_retries_with_jitter_and_has_a_catch(machine):
    for task in tasks(machine):
        assert task["TimeoutSeconds"] > FUNCTIONS[function_of(task, machine)]["Timeout"]
        assert {retry["JitterStrategy"] for retry in task["Retry"]} == {"FULL"}
        retried = {error for retry in task["Retry"] for error in retry["ErrorEquals"]}
        assert {"UnavailableError", "Lambda.TooManyRequestsException", "Sandbox.Timedout"} <= retried
        assert "Lambda.ResourceNotReadyException" in retried
        assert not retried & {"States.ALL", "States.TaskFailed"}, "these would multiply the gateway's retries"
        assert task["Catch"]


@each_machine
def test_a_state_machine_may_invoke_its_own_functions_and_nothing_else(machine):
    invoked = {("lambda:InvokeFunction", function_of(task, machine)) for task in tasks(machine)}
    assert template.grants(machine, {f"{name}.Arn": name for name in FUNCTIONS}) == invoked


def test_a_sprite_has_time_to_be_painted_and_is_retried_inside_its_lease():
    lease = PAINTING_SECONDS + Settings.model_fields["lease_seconds"].default
    assert PAINTING_SECONDS < FUNCTIONS["SpriteFunction"]["Timeout"] < lease


def test_every_copy_of_every_function_finds_a_connection():
    each = int(template.resolved(GLOBAL_VARIABLES["DATABASE_CONNECTIONS"], DEFAULTS))
    caps = {
        name: function["ReservedConcurrentExecutions"]["!If"][1]
        for name, function in FUNCTIONS.items()
        if name != "PrepareFunction"
    }
    assert each * ACCOUNT_CONCURRENCY < CONNECTIONS_BY_ACU[DEFAULTS["DatabaseMaxCapacity"]]
    assert each * (sum(caps.values()) - caps["AnalyzerFunction"]) < CONNECTIONS_BY_ACU["4"]
    assert sum(caps.values()) <= ACCOUNT_CONCURRENCY - ALWAYS_UNRESERVED


def test_nothing_keeps_a_sleeping_database_awake():
    sleeping = DEFAULTS | {"DatabaseMinCapacity": "0"}
    schedule = FUNCTIONS["TidyFunction"]["Events"]["Regularly"]["Properties"]["Schedule"]
    assert template.resolved(GLOBAL_VARIABLES["DATABASE_CONNECTIONS"], sleeping) == "0"
    assert template.resolved(schedule, sleeping) == "rate(1 day)"


def test_tidy_hears_of_every_redraw_that_ends_without_succeeding():
    pattern = FUNCTIONS["TidyFunction"]["Events"]["RedrawCutOff"]["Properties"]["Pattern"]
    notice = sample("tidy-aborted")
    assert (pattern["source"], pattern["detail-type"]) == ([notice["source"]], [notice["detail-type"]])
    assert set(pattern["detail"]["status"]) == {"ABORTED", "TIMED_OUT", "FAILED"}
    assert pattern["detail"].keys() <= notice["detail"].keys()


def test_the_parameters_offer_what_the_settings_do():
    parameters = TEMPLATE["Parameters"]
    assert set(parameters["ModelPreset"]["AllowedValues"]) == set(catalog().presets)
    assert parameters["DefaultLevel"]["AllowedValues"] == list(Level)
    for name, value in (GLOBAL_VARIABLES | template.own_variables("ApiFunction")).items():
        if isinstance(value, dict) and value.get("!Ref") in DEFAULTS:
            default = Settings.model_fields[name.lower()].default
            assert str(DEFAULTS[value["!Ref"]]).lower() == str(default).lower()


def test_the_sample_environment_overrides_only_what_sam_local_can():
    overrides = json.loads((ROOT / "env.sample.json").read_bytes())["Parameters"]
    assert overrides.keys() <= (GLOBAL_VARIABLES | template.own_variables("ApiFunction")).keys()


def test_the_deployment_page_names_every_parameter():
    page = (ROOT / "docs/aws.md").read_text("utf-8")
    assert [name for name in DEFAULTS if f"`{name}`" not in page] == []
