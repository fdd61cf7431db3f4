import json
import sys

import pytest

from grammar_quest.evaluation.catalog import plan
from grammar_quest.evaluation.comparison import compare
from grammar_quest.evaluation.judges import ApiJudge, CommandJudge
from grammar_quest.evaluation.mutation.review import DIMENSIONS
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services
from tests.support.evaluating import some_cases
from tests.support.provider import Refusal, Stall

FAKE_CLAUDE = """
import json, pathlib, sys, time
here = pathlib.Path(__file__).parent
(here / "asked.json").write_text(json.dumps([sys.argv[1:], sys.stdin.buffer.read().decode()]))
printed = (here / "printed").read_text()
time.sleep(60) if printed == "stall" else print(printed)
"""


def scores(*numbers, **low):
    fine = dict.fromkeys(DIMENSIONS, 5)
    return {
        "scores": [{"number": n, "reason": "Too tame."} | fine | (low if n == 2 else {}) for n in numbers]
    }


@pytest.fixture
def judged(tmp_path):
    """A report on one case with two changes."""
    dataset = some_cases(tmp_path / "cases.jsonl", "three-mistakes")
    return lambda judge: plan(
        "mutation", Services(Settings(), strict=True), dataset=dataset, judge=judge
    ).report()


@pytest.fixture
def by_api(provider):
    def judge(step):
        provider.script("judge", step)
        return ApiJudge(provider.gateway("embedded"), patience_seconds=0.5 if isinstance(step, Stall) else 60)

    return judge


@pytest.fixture
def by_command(tmp_path):
    def judge(printed):
        (tmp_path / "fake_claude.py").write_text(FAKE_CLAUDE, encoding="utf-8")
        (tmp_path / "printed").write_text(json.dumps(printed).strip('"'), encoding="utf-8")
        command = [sys.executable, str(tmp_path / "fake_claude.py")]
        return CommandJudge(command, "opus", patience_seconds=0.5 if printed == "stall" else 60)

    return judge


def assert_an_error(report, cause):
    assert report.cases[0].status == "fail"
    assert cause in report.cases[0].trials[0].error
    assert not compare(report, report).passes


def test_the_judge_is_opt_in(judged):
    report = judged(None)
    assert report.judge is None
    assert not set(DIMENSIONS) & set(report.summary.dimensions)


def test_a_score_of_three_on_any_change_warns(judged, by_api):
    report = judged(by_api(scores(1, 2, intensity=3, essence=4)))
    checks = report.cases[0].trials[0].checks
    assert [(checks[name].status, checks[name].score) for name in DIMENSIONS] == [
        ("pass", 5),
        ("warn", 3),
        ("pass", 4),
        ("pass", 5),
    ]
    assert "Too tame." in checks["intensity"].detail
    assert (report.summary.cost_usd, report.summary.judge_cost_usd > 0) == (0, True)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (Refusal(), "declined"),
        (Stall(), "time"),
        (scores(1), "scored the changes [1], and was asked for [1, 2]"),
        (scores(1, 1), "scored the changes [1, 1]"),
        (scores(1, 2, essence=6), "does not fit the schema"),
    ],
)
def test_a_judge_that_fails_over_the_api_gives_an_error(judged, by_api, step, cause):
    assert_an_error(judged(by_api(step)), cause)


def test_the_command_gets_a_schema_no_tools_and_the_case_on_standard_input(judged, by_command, tmp_path):
    report = judged(
        by_command({"subtype": "success", "structured_output": scores(1, 2), "total_cost_usd": 0.25})
    )
    assert (report.cases[0].status, report.judge, report.summary.judge_cost_usd) == ("pass", "opus", 0.25)
    (flag, *arguments), prompt = json.loads((tmp_path / "asked.json").read_bytes())
    options = dict(zip(arguments[::2], arguments[1::2], strict=True))
    assert (flag, options["--output-format"], options["--tools"]) == ("-p", "json", "")
    assert json.loads(options["--json-schema"])["required"] == ["scores"]
    assert json.loads(prompt)["sentence"] == "Detective examine desk"


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("stall", "did not answer in 0.5 seconds"),
        ("Not logged in", "Not logged in"),
        ({"subtype": "success", "result": "I would rather not."}, "no scores: I would rather not."),
        ({"is_error": True, "subtype": "error_max_turns", "structured_output": scores(1, 2)}, "no scores"),
        ({"structured_output": scores(2)}, "scored the changes [2]"),
        ({"structured_output": {"scores": "fine"}}, "do not fit the schema"),
    ],
)
def test_a_command_that_fails_gives_an_error(judged, by_command, printed, cause):
    assert_an_error(judged(by_command(printed)), cause)
