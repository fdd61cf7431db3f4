"""Opt-in: a real llama.cpp server as the peer. `docs/models.md` says how to start one.

The smallest models know no grammar, so this proves the protocol and not the marking.
"""

import os

import pytest

from grammar_quest.comic.bundled import bundled_quest
from grammar_quest.comic.coverage import CoverageRequest
from grammar_quest.comic.hosted.coverage import HostedCoverage
from grammar_quest.comic.hosted.mutation import Mutation
from grammar_quest.comic.scene import Scene
from grammar_quest.language.hosted.analyzer import Findings
from grammar_quest.llm.checkup import try_out
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.gateway import Gateway
from grammar_quest.llm.ledger import MemoryLedger
from grammar_quest.llm.meter import metered
from grammar_quest.llm.settings import ModelSettings

URL = os.environ.get("LLAMA_CPP_URL")

pytestmark = pytest.mark.skipif(not URL, reason="set LLAMA_CPP_URL to a running llama-server")


@pytest.fixture
def gateway():
    return Gateway(ModelSettings(model_preset="own-server", own_server_base_url=URL), MemoryLedger())


def test_a_real_server_keeps_to_our_schemas_and_counts_tokens(gateway):
    panel = bundled_quest("detective").quest.panels[0]
    request = CoverageRequest("The detective examines the desk.", Scene.of(panel), "B2", "en", pytest.fail)
    with metered() as meter:
        try_out(gateway, "analyzer")
        HostedCoverage(gateway)(request)
    assert meter.calls[-1].input_tokens > 300
    assert meter.calls[-1].fault is None
    assert meter.cost_usd == 0


@pytest.mark.parametrize("reply", [Findings, Mutation])
def test_a_real_server_accepts_the_largest_schemas_and_its_truncation_is_seen(gateway, reply):
    with pytest.raises(ModelError) as caught:
        gateway.ask("analyzer", system="Reply.", user="Hello.", reply=reply, temperature=0, max_tokens=2)
    assert caught.value.fault is Failure.TRUNCATED
