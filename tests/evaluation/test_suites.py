import json

import pytest

from grammar_quest.common.documents import DocumentError
from grammar_quest.common.errors import GrammarQuestError
from grammar_quest.evaluation.catalog import suite_names
from grammar_quest.evaluation.datasets import fingerprint
from grammar_quest.evaluation.mutation.cases import read_turns
from grammar_quest.evaluation.report import Report
from grammar_quest.evaluation.suites import analyzer
from grammar_quest.language.analysis import Analysis
from tests.support.evaluating import EVALS, answer, change, evaluate, some_cases
from tests.support.marker import mark
from tests.support.provider import Status

HOSTILE = '<script>document.title = "owned"</script><img src=x onerror=alert(1)>'


@pytest.mark.parametrize("suite", suite_names())
def test_the_embedded_engines_are_no_worse_than_the_baseline(suite, tmp_path):
    """After a change that is meant to move the results, `make baselines` records them."""
    evaluate("run", suite, "--out", tmp_path / "now.json", "--no-html")
    result = evaluate("compare", EVALS / suite / "baseline.json", tmp_path / "now.json")
    assert result.exit_code == 0, result.output


@pytest.fixture
def hosted(provider, tmp_path):
    """Runs two cases against a hosted model that gives these answers in turn."""
    dataset = some_cases(tmp_path / "cases.jsonl", "tense-earlier", "teacup-falls")

    def run(name, *steps):
        provider.script("mutation", *steps)
        out = tmp_path / f"{name}.json"
        options = ["--preset", "gpt-oss-120b-cerebras", "--workers", 1, "--dataset", dataset, "--no-html"]
        result = evaluate(
            "run",
            "mutation",
            "--out",
            out,
            *options,
            environment=provider.environment("embedded"),
        )
        assert result.exit_code == 0
        return out

    return run


AGED = change("detective", "Age him by fifty years.", "aged", ["m1"])
ERASED = change("desk", "Blur the desk away entirely.", "a silhouette", ["m1"], deleted=True)
DROPPED = change("teacup", "Let the teacup drop to the floor.", fallen=True)


def test_a_worse_model_is_caught_and_the_cases_and_dimensions_are_named(hosted):
    good = hosted("good", answer(AGED), answer(ERASED, DROPPED))
    worse = hosted("worse", answer(AGED | {"game_entity_id": "door"}), answer(ERASED))
    report = Report.read(good)
    assert (report.summary.pass_rate.value, report.models) == (1, {"mutation": "cerebras:gpt-oss-120b"})
    assert report.summary.cost_usd > 0
    result = evaluate("compare", good, worse)
    assert result.exit_code == 1
    assert "tense-earlier  binding: pass -> fail" in result.output
    assert "teacup-falls  cascades: pass -> warn" in result.output
    assert evaluate("compare", worse, good).exit_code == 0


def test_no_embedded_engine_stands_in_for_a_model_that_is_down(hosted):
    assert Report.read(hosted("down", Status(503))).summary.errors == 2


def test_a_run_that_a_bad_key_stopped_pays_only_for_what_was_left(hosted, provider, tmp_path):
    with pytest.raises(GrammarQuestError, match="CEREBRAS_API_KEY"):
        hosted("run", answer(AGED), Status(401))
    assert Report.read(hosted("run", answer(ERASED, DROPPED))).summary.pass_rate.value == 1
    assert len(provider.requests) == 3
    assert not list(tmp_path.glob("*.partial"))


def test_the_html_report_shows_pictures_needs_nothing_else_and_keeps_text_as_text(tmp_path, page):
    line = json.loads(some_cases(tmp_path / "cases.jsonl", "tense-earlier").read_bytes())
    line |= {"id": f'">{HOSTILE}', "text": f"{line['text']} {HOSTILE}", "tags": [HOSTILE]}
    (tmp_path / "cases.jsonl").write_text(json.dumps(line), encoding="utf-8")
    evaluate("run", "mutation", "--dataset", tmp_path / "cases.jsonl", "--out", tmp_path / "new/report.json")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_content((tmp_path / "new/report.html").read_text(encoding="utf-8"))
    assert page.locator(".title").inner_text() == line["text"]
    assert page.locator("script").count() == 0
    assert page.locator("img").evaluate("picture => picture.naturalWidth") == 480
    assert "did not run" in page.inner_text("main")
    assert all(url.startswith("data:") for url in requests)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("}}", "}", "not valid JSON"),
        ('"B1"', '"Z9"', "`level`"),
        ('"text"', '"txet"', "`text` is missing"),
        ('"scene": "door"', '"scene": "attic"', "no scene `attic`"),
        ('"fragment": "walked"', '"fragment": "ran"', "`ran` occurs 0 times"),
        ('"earlier"', '"sideways"', "earlier or later"),
        ('["detective"]', '["butler"]', "no entity `butler`"),
        ('"tense-earlier"', '"agreement"', "also on line 1"),
    ],
)
def test_a_broken_line_is_reported_with_its_file_line_and_cause(tmp_path, old, new, cause):
    path = some_cases(tmp_path / "cases.jsonl", "agreement", "tense-earlier")
    first, second = path.read_text(encoding="utf-8").splitlines()
    path.write_text(f"{first}\n\n{second.replace(old, new)}", encoding="utf-8")
    with pytest.raises(DocumentError, match=rf"cases\.jsonl:3: .*{cause}"):
        read_turns(path)


def test_a_dataset_is_known_by_its_cases_and_not_by_how_it_was_saved(tmp_path):
    path = some_cases(tmp_path / "cases.jsonl", "agreement", "tense-earlier")
    text, original = path.read_text(encoding="utf-8"), fingerprint(read_turns(path))
    path.write_bytes("\r\n".join(reversed(text.splitlines())).encode("utf-16"))
    assert fingerprint(read_turns(path)) == original
    path.write_text(text.replace("0.5", "0.6"), encoding="utf-8")
    assert fingerprint(read_turns(path)) != original


@pytest.mark.parametrize(
    ("slips", "false_alarms", "missed", "types", "correction"),
    [
        ({"walk": ("agreement", "walks", 0.5)}, 0, 0, "pass", "pass"),
        ({"walk": ("tense", "walked", 0.5)}, 0, 0, "warn", "warn"),
        ({"home": ("article", "the home", 0.5)}, 1, 1, "pass", "warn"),
        ({}, 0, 1, "pass", "warn"),
    ],
)
def test_the_analyzer_suite_tells_false_alarms_from_misses(slips, false_alarms, missed, types, correction):
    label = {"type": "agreement", "fragment": "walk", "correction": "walks"}
    case = analyzer.Sentence(id="a", text="She walk home.", mistakes=[label])
    found = Analysis(mistakes=mark(case.text, slips), engine="marker")
    counts = analyzer.count(case, found)
    assert (counts["false_alarms"], counts["missed"]) == (false_alarms, missed)
    assert (analyzer.types(case, found).status, analyzer.correction(case, found).status) == (
        types,
        correction,
    )


@pytest.mark.parametrize(
    ("slip", "point", "correction"),
    [
        (("agreement", "walks", 0.5), "pass", "pass"),
        (("agreement", None, 0.5), "pass", "warn"),
        (("verb_form", "walking", 0.5), "warn", "fail"),
    ],
)
def test_the_analyzer_suite_prefers_a_hint_to_a_wrong_correction(slip, point, correction):
    label = {"type": "agreement", "fragment": "walk", "correction": "walks", "point": "present_simple"}
    case = analyzer.Sentence(id="a", text="She walk home.", mistakes=[label], never=["She walking"])
    found = Analysis(mistakes=mark(case.text, {"walk": slip}), engine="marker")
    assert analyzer.named_points(case, found).status == point
    assert analyzer.correction(case, found).status == correction
