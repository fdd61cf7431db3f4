import json
import logging
import subprocess
import sys
import time
import traceback
from email.utils import formatdate

import pytest
from pydantic import BaseModel, Field

from grammar_quest.common.concurrency import in_parallel
from grammar_quest.llm.allowance import allowance
from grammar_quest.llm.clients.exchange import BODY_LIMIT
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.meter import metered
from tests.support.provider import (
    KEY,
    Dribble,
    ErrorIn200,
    Hangup,
    Raw,
    Refusal,
    Stall,
    Status,
    Truncated,
)

CEREBRAS, OPENROUTER, ANTHROPIC = "gpt-oss-120b-cerebras", "gemini-flash-openrouter", "claude-haiku-anthropic"
SENTENCE = "Xiadani hide the biscuit"
GOOD = {"words": [{"text": "cat"}]}

both_protocols = pytest.mark.parametrize("preset", [CEREBRAS, ANTHROPIC])
pytestmark = pytest.mark.usefixtures("no_backoff")


class Word(BaseModel):
    text: str = Field(pattern="^[a-z\0]+$")


class Words(BaseModel):
    words: list[Word] = Field(min_length=1)


def ask(gateway, role="analyzer", **options):
    return gateway.ask(
        role, system="List.", user=SENTENCE, reply=Words, temperature=2, max_tokens=99, **options
    )


def failure(call, *args, **options):
    with pytest.raises(ModelError) as caught:
        call(*args, **options)
    return caught.value


@pytest.mark.parametrize("role", ["analyzer", "grader", "narrator"])
@pytest.mark.parametrize("preset", [CEREBRAS, OPENROUTER, ANTHROPIC, "own-server"])
def test_every_preset_sends_a_request_that_its_provider_accepts(provider, preset, role):
    provider.script(role, GOOD)
    answer = ask(provider.gateway(preset), role)
    [request] = provider.requests
    assert answer.value == Words(**GOOD)
    assert (request.system, request.user, request.body["model"]) == ("List.", SENTENCE, answer.model)


def test_each_models_quirks_shape_its_request(provider):
    provider.script("*", GOOD)
    for preset, role in [
        (CEREBRAS, "grader"),
        (OPENROUTER, "grader"),
        (ANTHROPIC, "coverage"),
        (ANTHROPIC, "narrator"),
    ]:
        ask(provider.gateway(preset), role)
    cerebras, openrouter, haiku, sonnet = (request.body for request in provider.requests)
    assert (cerebras["reasoning_effort"], cerebras["max_completion_tokens"]) == ("low", 2099)
    assert openrouter["provider"] == {"require_parameters": True}
    assert (haiku["tool_choice"], haiku["max_tokens"]) == ({"type": "tool", "name": "coverage"}, 99)
    assert sonnet["output_config"]["format"]["type"] == "json_schema"


@pytest.mark.parametrize("reply", [{"words": []}, {"words": [{"text": "CAT"}]}])
def test_bounds_are_never_sent_and_still_hold(provider, reply):
    provider.script("*", reply)
    assert failure(ask, provider.gateway()).fault is Failure.OFF_SCHEMA
    assert not any(word in json.dumps(provider.requests[0].body) for word in ("minItems", "pattern", "$ref"))


@both_protocols
@pytest.mark.parametrize(
    "trouble",
    [
        Status(408),
        Status(429),
        Status(500),
        Status(529),
        ErrorIn200(502),
        Hangup(),
        Raw(b"<html>"),
        Raw(b"{}"),
        "Sure!",
    ],
)
def test_passing_trouble_gets_three_requests_in_all(provider, preset, trouble):
    provider.script("*", trouble)
    assert failure(ask, provider.gateway(preset)).transient
    assert len(provider.requests) == 3


def test_a_caller_with_retries_of_its_own_gets_one_request(provider):
    provider.script("*", Status(429, retry_after=7), GOOD)
    assert failure(ask, provider.gateway(), attempts=1).retry_after == 7
    assert len(provider.requests) == 1


@both_protocols
@pytest.mark.parametrize(
    ("status", "fault"),
    [
        (400, Failure.BAD_REQUEST),
        (401, Failure.BAD_KEY),
        (402, Failure.NO_CREDIT),
        (403, Failure.BAD_KEY),
        (404, Failure.UNKNOWN_MODEL),
    ],
)
def test_a_fault_of_configuration_fails_at_once(provider, preset, status, fault):
    provider.script("*", Status(status))
    error = failure(ask, provider.gateway(preset))
    assert (error.fault, error.transient, len(provider.requests)) == (fault, False, 1)


@pytest.mark.parametrize(
    ("preset", "step", "advice"),
    [
        (OPENROUTER, Status(403, reason="Key limit exceeded (total limit)."), "spending limit"),
        (OPENROUTER, Status(403, reason="Workspace monthly budget of $500.00 exceeded."), "spending limit"),
        (OPENROUTER, Status(403, availability="region_restricted"), "region"),
        (OPENROUTER, Status(400, availability="model_not_found"), "not found"),
        (OPENROUTER, Status(404, availability="privacy_restricted"), "data policy"),
        (OPENROUTER, Status(404, availability="constraint_filtered"), "parameters"),
        (ANTHROPIC, Status(400, reason="Your credit balance is too low to access the API."), "no credit"),
        (
            ANTHROPIC,
            Status(400, reason="You have reached your specified API usage limits."),
            "spending limit",
        ),
    ],
)
def test_a_fault_of_the_account_is_named_whatever_its_status_and_is_an_outage(provider, preset, step, advice):
    provider.script("*", step)
    error = failure(ask, provider.gateway(preset))
    assert advice in str(error)
    assert (error.is_outage, error.transient, len(provider.requests)) == (True, False, 1)


@pytest.mark.parametrize(("preset", "sent"), [(CEREBRAS, 1.5), (OPENROUTER, None)])
def test_a_temperature_goes_only_to_a_model_that_is_known_to_take_one(provider, preset, sent):
    provider.script("*", GOOD)
    ask(provider.gateway(preset))
    assert provider.requests[0].body.get("temperature") == sent


@pytest.mark.parametrize("key", [None, " ", "sk-\nhalf", "sk-“quoted”"])
def test_a_key_that_cannot_be_sent_names_its_setting(provider, key):
    assert "CEREBRAS_API_KEY" in str(failure(ask, provider.gateway(cerebras_api_key=key)))
    assert not provider.requests


def test_a_pasted_key_may_end_in_a_line_break(provider):
    provider.script("*", GOOD)
    assert ask(provider.gateway(cerebras_api_key=f"{KEY}\r\n")).value.words


@pytest.mark.parametrize("in_choice", [False, True])
def test_an_error_inside_a_200_is_treated_as_that_error(provider, in_choice):
    provider.script("*", ErrorIn200(503, in_choice), GOOD, ErrorIn200(402, in_choice))
    gateway = provider.gateway(OPENROUTER)
    assert ask(gateway).value.words
    assert (failure(ask, gateway).fault, len(provider.requests)) == (Failure.NO_CREDIT, 3)


@pytest.mark.parametrize(
    ("preset", "step"),
    [
        (OPENROUTER, Status(403)),
        (OPENROUTER, Status(403, reason="Request blocked: my budget is exceeded")),
        (OPENROUTER, Status(400, metadata={"error_type": "content_policy_violation"})),
        (CEREBRAS, Refusal()),
        (ANTHROPIC, Refusal()),
    ],
)
def test_a_refusal_is_neither_retried_nor_an_outage(provider, preset, step):
    provider.script("*", step)
    error = failure(ask, provider.gateway(preset))
    assert (error.fault, error.is_outage, len(provider.requests)) == (Failure.REFUSED, False, 1)


@both_protocols
@pytest.mark.parametrize("text", [None, "", json.dumps(GOOD)])
def test_a_reply_that_ran_out_of_tokens_is_reported_as_truncated(provider, preset, text):
    provider.script("*", Truncated(text))
    with metered() as meter:
        assert failure(ask, provider.gateway(preset)).fault is Failure.TRUNCATED
    assert len(meter.calls) == 1
    assert meter.cost_usd > 0


def test_a_list_sent_as_a_string_in_a_tool_call_is_decoded_or_rejected(provider):
    provider.script("*", {"words": json.dumps(GOOD["words"])}, {"words": '[{"text": "ca'})
    gateway = provider.gateway(ANTHROPIC)
    assert ask(gateway).value == Words(**GOOD)
    assert failure(ask, gateway).fault is Failure.OFF_SCHEMA


@both_protocols
def test_a_nul_in_a_valid_reply_is_retried(provider, preset):
    provider.script("*", {"words": [{"text": "c\0t"}]}, GOOD)
    assert ask(provider.gateway(preset)).value == Words(**GOOD)


def test_retry_after_is_waited_out(provider):
    arrivals = []

    def throttled_once(_):
        arrivals.append(time.monotonic())
        return GOOD if arrivals[1:] else Status(429, retry_after=0.2)

    provider.script("*", throttled_once)
    ask(provider.gateway())
    assert arrivals[1] - arrivals[0] >= 0.19


@pytest.mark.parametrize("as_date", [False, True])
def test_a_wait_that_would_pass_the_deadline_is_not_begun(provider, as_date):
    provider.script("*", Status(503, formatdate(time.time() + 900, usegmt=True) if as_date else 900), GOOD)
    assert failure(ask, provider.gateway()).retry_after == pytest.approx(900, abs=60)
    assert len(provider.requests) == 1


@both_protocols
@pytest.mark.parametrize("step", [Stall(), Dribble()])
def test_the_deadline_ends_a_reply_that_never_would(provider, preset, step):
    provider.script("*", step)
    gateway = provider.gateway(preset)
    gateway.warm_up()
    with allowance(0.2), metered() as meter:
        assert failure(ask, gateway).fault is Failure.TIMED_OUT
    assert meter.cost_usd > 0


def test_with_no_time_left_nothing_is_sent(provider):
    with allowance(0):
        assert failure(ask, provider.gateway()).fault is Failure.NO_TIME
    assert not provider.requests


def test_an_endless_answer_is_not_kept_in_memory(provider):
    provider.script("*", Raw(b" " * (BODY_LIMIT + 1)))
    assert "too long" in str(failure(ask, provider.gateway(), attempts=1))


@both_protocols
@pytest.mark.parametrize(
    "step",
    [
        GOOD,
        Status(401),
        Status(500),
        ErrorIn200(403),
        SENTENCE,
        {SENTENCE: KEY},
        {"words": [{"text": SENTENCE}]},
    ],
)
def test_no_key_or_sentence_reaches_a_log_or_an_error(provider, caplog, preset, step):
    caplog.set_level(logging.DEBUG)
    provider.script("*", step)
    try:
        said = repr(ask(provider.gateway(preset), attempts=1))
    except ModelError as error:
        said = repr(error) + "".join(traceback.format_exception(error))
    assert "Model call" in caplog.text
    assert KEY not in said + caplog.text
    assert "Xiadani" not in said + caplog.text


def test_a_meter_counts_failed_attempts_and_other_threads(provider):
    provider.script("*", "nonsense", GOOD)
    gateway = provider.gateway()
    with metered() as meter:
        answers = in_parallel(lambda role: ask(gateway, role), ["analyzer", "coverage"])
    assert sorted(str(call.fault) for call in meter.calls) == ["None", "None", "not_json"]
    listed = sum(call.input_tokens * 0.35 + call.output_tokens * 0.75 for call in meter.calls) / 1e6
    assert meter.cost_usd == pytest.approx(listed)
    assert meter.cost_usd == pytest.approx(sum(answer.cost_usd for answer in answers))


def test_words_in_place_of_a_picture_are_retried_and_then_fail(provider):
    provider.script("painter", "I would rather not.", b"picture", "No.")
    gateway = provider.gateway()
    with metered() as meter:
        assert gateway.paint("Age it.", b"art", 2.0) == b"picture"
    assert meter.calls[-1].cost_usd == 0.034
    assert (provider.requests[0].image, provider.requests[0].body["temperature"]) == (b"art", 2.0)
    assert (failure(gateway.paint, "Age it.", b"art", 0).fault, len(provider.requests)) == (
        Failure.NO_IMAGE,
        5,
    )


def test_an_address_in_place_of_a_picture_is_not_fetched(provider):
    images = [{"image_url": {"url": f"{provider.url}/picture.png"}}]
    provider.script("painter", Raw(json.dumps({"choices": [{"message": {"images": images}}]}).encode()))
    assert failure(provider.gateway().paint, "Age it.", b"art", 0).fault is Failure.NO_IMAGE


def test_an_embedding_must_point_somewhere(provider):
    provider.script("embedder", [0.0, 0.0], [0.6, 0.8])
    assert provider.gateway().embed("faded") == [0.6, 0.8]


def test_no_sdk_is_imported_before_it_is_needed():
    program = """
import sys
from grammar_quest.llm import gateway, ledger, settings
gateway.Gateway(settings.ModelSettings(model_preset="own-server"), ledger.MemoryLedger())
sys.exit(bool({"openai", "anthropic"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
