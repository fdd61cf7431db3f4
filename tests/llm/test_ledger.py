import threading
import time
from datetime import timedelta

import pytest
from pydantic import BaseModel

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.ledger import DatabaseLedger
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.llm.allowance import Payer, allowance
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.fallback import with_fallback
from grammar_quest.llm.ledger import DEPLOYMENT, MemoryLedger, Reservation, today
from grammar_quest.llm.meter import metered
from tests.support.provider import Refusal, Slow, Status, Truncated

MODEL = "cerebras:gpt-oss-120b"
HOSTED = {"text": "hosted"}

pytestmark = pytest.mark.usefixtures("no_backoff")


class Said(BaseModel):
    text: str


def hosted(gateway):
    return lambda user: (
        gateway.ask("analyzer", system="", user=user, reply=Said, temperature=0, max_tokens=9).value.text
    )


def engine(gateway):
    return with_fallback(hosted(gateway), lambda _: "embedded")


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def ledger(request):
    if request.param == "memory":
        yield MemoryLedger()
    elif request.param == "sqlite":
        yield DatabaseLedger(request.getfixturevalue("sqlite"))
    else:
        database = Database(request.getfixturevalue("postgres").new_database())
        database.migrate()
        yield DatabaseLedger(database)
        database.close()


def test_thirty_reservations_at_once_never_pass_a_limit(ledger):
    reservation = Reservation(today(), 0.25, {DEPLOYMENT: 2, "5b": 1})
    refusals = in_parallel(ledger.reserve, [reservation] * 30, at_most=30)
    assert (refusals.count(None), refusals.count("5b")) == (4, 26)
    # The refused ones left nothing charged to the deployment, and tomorrow starts afresh.
    assert ledger.reserve(Reservation(today(), 1, {DEPLOYMENT: 2})) is None
    assert ledger.reserve(Reservation(today(), 0.25, {DEPLOYMENT: 2})) == DEPLOYMENT
    assert ledger.reserve(Reservation(today() + timedelta(days=1), 2, {DEPLOYMENT: 2})) is None


def test_concurrent_calls_never_overspend_the_budget(provider, ledger):
    provider.script("painter", Slow(0.05, b"picture"))
    gateways = [provider.gateway(ledger=ledger, daily_budget_usd=0.3) for _ in range(2)]

    def paint(gateway):
        try:
            return gateway.paint("Age it.", b"art", 2)
        except ModelError as error:
            return error.fault

    with metered() as meter:
        results = in_parallel(paint, gateways * 15, at_most=30)
    assert set(results) == {b"picture", Failure.OVER_BUDGET}
    assert meter.cost_usd == pytest.approx(len(provider.requests) * 0.034)
    assert meter.cost_usd <= 0.3


def test_what_a_call_did_not_use_comes_back(provider, ledger):
    provider.script("*", HOSTED)
    ask = engine(provider.gateway(ledger=ledger, daily_budget_usd=0.003))  # Room to reserve for one.
    assert [ask("Hi"), ask("Hi"), ask("Hi")] == ["hosted"] * 3


def test_a_class_at_its_cap_falls_back_alone(provider):
    provider.script("*", HOSTED)
    ask = engine(provider.gateway())
    with allowance(60, Payer(id="5b", daily_cap_usd=0.0001)):
        assert ask("Hi") == "embedded"
    with allowance(60, Payer(id="6a", daily_cap_usd=1)):
        assert ask("Hi") == "hosted"


def test_a_schools_own_server_needs_no_budget(provider):
    provider.script("*", HOSTED)
    assert engine(provider.gateway("own-server", daily_budget_usd=0))("Hi") == "hosted"


def test_tokens_cost_and_time_are_summed_for_each_role(provider, database):
    provider.script("*", Status(503), HOSTED)
    ledger = DatabaseLedger(database)
    with metered() as meter:
        hosted(provider.gateway(ledger=ledger))("Hi")
    [row] = ledger.usage_since(today())
    assert (row.role, row.model, row.calls, row.failures) == ("analyzer", "gpt-oss-120b", 2, 1)
    assert row.input_tokens == sum(call.input_tokens for call in meter.calls) > 0
    assert row.output_tokens == sum(call.output_tokens for call in meter.calls) > 0
    assert row.seconds == pytest.approx(sum(call.seconds for call in meter.calls))
    assert ledger.spent_usd(today(), DEPLOYMENT) == pytest.approx(row.cost_usd) == meter.cost_usd


def test_one_instances_outage_spares_the_others_the_wait(provider, ledger):
    provider.script("*", Status(503))
    first, second = (engine(provider.gateway(ledger=ledger)) for _ in range(2))
    assert [first("Hi"), second("Hi"), first("Hi")] == ["embedded"] * 3
    assert len(provider.requests) == 3


def test_after_a_pause_one_call_tries_and_its_success_lets_everyone_back(provider, ledger):
    ledger.pause(MODEL, Failure.DOWN, time.time() - 1)
    fell_back = threading.Semaphore(0)
    provider.script("*", lambda _: all(fell_back.acquire(timeout=30) for _ in range(9)) and HOSTED, HOSTED)
    ask = with_fallback(hosted(provider.gateway(ledger=ledger)), lambda _: fell_back.release())
    assert in_parallel(ask, ["Hi"] * 10).count("hosted") == len(provider.requests) == 1
    assert (ledger.paused_until(MODEL), ask("Hi")) == (None, "hosted")


def test_a_pause_lasts_as_long_as_the_provider_asks(provider):
    provider.script("*", Status(429, retry_after=600))
    ledger = MemoryLedger()
    engine(provider.gateway(ledger=ledger))("Hi")
    assert ledger.paused_until(MODEL) > time.time() + 500


@pytest.mark.parametrize("step", [Refusal(), Truncated(), "nonsense", Status(400)])
def test_nothing_that_one_sentence_can_cause_pauses_the_model(provider, step):
    provider.script("*", lambda request: HOSTED if request.user == "Hi" else step)
    ask = engine(provider.gateway())
    assert [ask("Something awkward"), ask("Hi")] == ["embedded", "hosted"]


def test_work_with_no_fallback_tries_even_a_paused_model(provider):
    provider.script("*", HOSTED)
    ledger = MemoryLedger()
    ledger.pause(MODEL, Failure.DOWN, time.time() + 60)
    assert hosted(provider.gateway(ledger=ledger))("Hi") == "hosted"
