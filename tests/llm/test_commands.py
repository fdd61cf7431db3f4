import json

import pytest
from typer.testing import CliRunner

from grammar_quest.cli.main import app
from tests.support.hosted_turn import SENTENCE, good_reply
from tests.support.product import Player
from tests.support.provider import KEY


@pytest.fixture
def run(provider, tmp_path):
    def invoke(*arguments, data_dir=tmp_path, **settings):
        environment = provider.environment(**settings)
        return CliRunner().invoke(app, [*arguments, "--data-dir", str(data_dir)], env=environment)

    provider.script("*", {"ready": True})
    provider.script("painter", b"picture")
    provider.script("embedder", [1.0])
    return invoke


def test_the_doctor_spends_nothing_on_keys_that_are_not_in_use(run, provider):
    result = run("doctor", preset="embedded")
    assert (result.exit_code, provider.requests) == (0, [])
    assert "set MODEL_PRESET" in result.output


def test_the_doctor_tries_each_model_in_use_once(run, provider):
    result = run("doctor", preset="claude-haiku-anthropic", painter="generated")
    assert result.exit_code == 0, result.output
    assert [each.role for each in provider.requests] == [
        "analyzer",
        "grader",
        "narrator",
        "painter",
        "embedder",
    ]


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"cerebras_api_key": "sk-wrong"}, "Set CEREBRAS_API_KEY"),
        ({"cerebras_api_key": None}, "Set CEREBRAS_API_KEY"),
        ({"narrator_model": "llama-retired"}, "Narrator: cerebras:llama-retired was not found"),
        ({"daily_budget_usd": 0}, "Raise DAILY_BUDGET_USD"),
    ],
)
def test_the_doctor_says_what_to_fix(run, settings, advice):
    result = run("doctor", **settings)
    assert result.exit_code == 1
    assert advice in result.output
    assert not any(key in result.output for key in (KEY, "sk-wrong"))


def test_the_doctor_goes_on_past_a_broken_database_and_storage(run, tmp_path):
    (tmp_path / "not a database").write_bytes(b"x" * 4096)
    (tmp_path / "files").write_bytes(b"")
    lines = run("doctor", database_url=f"sqlite:///{tmp_path / 'not a database'}").output.splitlines()
    assert lines[0].startswith("FIX  Database")
    assert lines[1].startswith("FIX  Storage")
    assert lines[-1].startswith("ok   Analyzer, coverage")


def test_costs_reports_what_a_game_spent_on_each_role(run, provider, launch, serve):
    provider.script("*", good_reply)
    services = launch(**provider.options())
    Player.start(serve(services.api), level="B1").say(SENTENCE)
    data_dir = services.settings.data_dir
    report = json.loads(run("costs", "--json", data_dir=data_dir).output)
    assert [(row["role"], row["calls"]) for row in report["usage"]] == [
        ("analyzer", 1),
        ("coverage", 1),
        ("mutation", 1),
    ]
    assert report["spent_today_usd"] == pytest.approx(sum(row["cost_usd"] for row in report["usage"]))
    table = run("costs", data_dir=data_dir).output
    assert "gpt-oss-120b" in table
    assert f"${report['spent_today_usd']:.4f} used of $100.00" in table
