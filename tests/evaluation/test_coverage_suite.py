"""The coverage suite, and through it the hosted judge, against the loopback provider."""

import json

import pytest

from grammar_quest.common.documents import DocumentError
from grammar_quest.evaluation.report import Report
from tests.support.evaluating import evaluate
from tests.support.hosted_turn import REPLIES

CASE = {
    "id": "under",
    "quest": "detective",
    "panel": 5,
    "text": "He finds a dog under the bench.",
    "answers": True,
    "untrue": "place",
    "words": "under the bench",
}
FOUND = {"before": "finds a dog", "fragment": "under", "after": "the bench.", "kind": "place"}


@pytest.fixture
def run(provider, tmp_path):
    def hosted(case, **reply):
        provider.script("coverage", REPLIES["coverage"] | reply)
        dataset, out = tmp_path / "cases.jsonl", tmp_path / "report.json"
        dataset.write_text(json.dumps(case), encoding="utf-8")
        options = ["--preset", "gpt-oss-120b-cerebras", "--dataset", dataset, "--out", out, "--no-html"]
        evaluate("run", "coverage", *options, environment=provider.environment("embedded"))
        return {name: each.value for name, each in Report.read(out).summary.dimensions.items()}

    return hosted


def test_a_right_judgement_passes_and_only_coverage_is_called(run, provider):
    assert run(CASE, untrue=[FOUND]) == {"acceptance": 1, "answers": 1, "truth": 1}
    assert [request.role for request in provider.requests] == ["coverage"]


@pytest.mark.parametrize(
    ("case", "reply", "scores"),
    [
        (CASE, {"untrue": []}, {"truth": 0}),
        (CASE, {"untrue": [FOUND | {"kind": "size"}]}, {"truth": 0}),
        (CASE, {"untrue": [FOUND], "answers": False}, {"answers": 0}),
        (CASE | {"untrue": None, "words": ""}, {"untrue": [FOUND]}, {"truth": 0}),
        (CASE | {"objection": "off_topic"}, {"untrue": [FOUND]}, {"acceptance": 0}),
    ],
)
def test_each_wrong_judgement_costs_its_own_dimension(run, case, reply, scores):
    assert run(case, **reply) == {"acceptance": 1, "answers": 1, "truth": 1} | scores


@pytest.mark.parametrize(
    ("change", "cause"), [({"panel": 7}, "has a panel 7"), ({"words": "on the sofa"}, "quoted from the text")]
)
def test_a_case_that_fits_no_panel_or_misquotes_its_text_is_refused(run, change, cause):
    with pytest.raises(DocumentError, match=cause):
        run(CASE | change)
