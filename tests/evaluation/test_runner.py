import json
from threading import Barrier

import pytest

from grammar_quest.common.values import Value
from grammar_quest.evaluation.comparison import compare
from grammar_quest.evaluation.journal import Journal
from grammar_quest.evaluation.report import Report, Setup
from grammar_quest.evaluation.runner import Run
from grammar_quest.evaluation.suite import Case, Check, Suite, share
from grammar_quest.evaluation.summary import wilson
from grammar_quest.llm.failures import Failure, ModelError
from tests.support.evaluating import evaluate


class Marks(Value):
    """A result that says how it is to be checked."""

    taste: str = "pass"
    smell: str = "pass"


def run(solve, ids="abc", **fields):
    suite = Suite(
        roles=(),
        read=list,
        solve=solve,
        checks={
            name: lambda _, marks, name=name: Check(status=getattr(marks, name))
            for name in Marks.model_fields
        },
        count=lambda _, marks: {"dishes": 1, "tasty": marks.taste == "pass"},
        totals=lambda sums: {"tastiness": share(sums["tasty"], sums["dishes"])},
    )
    usual = {"suite": "soup", "dataset": "d", "preset": "embedded", "models": {}, "judge": None, "repeats": 1}
    return Run(Setup(size=len(ids), **usual | fields), suite, [Case(id=key) for key in ids])


def report(**marks):
    return run(lambda case: Marks(**marks.get(case.id, {}))).report()


def failing_on(key, error):
    def solve(case):
        if case.id == key:
            raise error
        return Marks()

    return solve


def test_a_case_is_as_good_as_its_worst_check():
    cases = report(a={"taste": "warn"}, b={"taste": "warn", "smell": "fail"}).cases
    assert [case.status for case in cases] == ["warn", "fail", "pass"]


def test_eight_workers_work_at_the_same_time():
    all_eight = Barrier(8, timeout=30)
    result = run(lambda _: (all_eight.wait(), Marks())[1], "abcdefgh").report(workers=8)
    assert result.summary.pass_rate.value == 1


def test_repeats_are_averaged_within_a_case_and_do_not_narrow_the_interval():
    tastes = iter(["pass", "fail", "pass"])
    result = run(lambda _: Marks(taste=next(tastes)), "a", repeats=3).report(workers=1)
    assert result.cases[0].status == "pass"
    assert result.summary.dimensions["taste"] == wilson(2 / 3, 1)
    assert result.summary.counts == {"dishes": 1, "tasty": pytest.approx(2 / 3, abs=1e-4)}


def test_intervals_match_the_textbook():
    assert dict(wilson(0.8, 10)) == pytest.approx({"value": 0.8, "low": 0.4902, "high": 0.9433})
    every_other = run(lambda case: Marks(taste=["pass", "fail"][int(case.id) % 2]), [*map(str, range(100))])
    total = every_other.report().summary.totals["tastiness"]
    assert dict(total) == pytest.approx({"value": 0.5, "low": 0.4, "high": 0.6}, abs=0.02)


def test_a_case_with_no_answer_fails_and_the_others_go_on():
    result = run(failing_on("b", ModelError(Failure.TIMED_OUT))).report()
    assert [case.status for case in result.cases] == ["pass", "fail", "pass"]
    assert not compare(result, result).passes


@pytest.mark.parametrize("interruption", [KeyboardInterrupt(), ModelError(Failure.OVER_BUDGET)])
@pytest.mark.parametrize(("preset", "solved_again"), [("embedded", ["c"]), ("another", ["a", "b", "c"])])
def test_only_the_same_run_carries_on_after_an_interruption(tmp_path, interruption, preset, solved_again):
    notes, solved = tmp_path / "notes", []
    first = run(failing_on("c", interruption))
    with pytest.raises(type(interruption)):
        first.report(workers=1, journal=Journal(notes, first.setup))
    notes.write_bytes(notes.read_bytes() + b'\n{"run": "cut sh')
    second = run(lambda case: solved.append(case.id) or Marks(), preset=preset)
    assert second.report(workers=1, journal=Journal(notes, second.setup)).summary.pass_rate.value == 1
    assert solved == solved_again


FAIL, WARN = {"taste": "fail"}, {"taste": "warn"}


@pytest.mark.parametrize(
    ("before", "after", "passes"),
    [
        ({}, {}, True),
        ({"a": FAIL}, {}, True),
        ({}, {"a": WARN}, False),
        ({"a": FAIL}, {"b": FAIL}, True),
        ({"a": WARN}, {"b": FAIL}, False),
        ({"a": FAIL}, {"a": FAIL | {"smell": "fail"}}, False),
    ],
)
def test_a_net_negative_change_does_not_pass(before, after, passes):
    assert compare(report(**before), report(**after)).passes == passes


@pytest.mark.parametrize(
    ("tamper", "told"),
    [
        (lambda data: data["cases"][1].update(status="warn"), "b  status: pass -> warn"),
        (lambda data: data.update(dataset="other"), "different datasets"),
        (lambda data: data["cases"].pop(), "AFTER lacks the case c"),
        (lambda data: data["cases"].append(data["cases"][0]), "the case a more than once"),
        (lambda data: data["cases"][0]["trials"][0]["checks"].pop("smell"), "no score for a on smell"),
        (lambda data: data.update(judge="opus"), "judge did not run for BEFORE"),
    ],
)
def test_a_worse_or_incomplete_report_exits_with_1_and_says_why(tmp_path, tamper, told):
    before, after = tmp_path / "before.json", tmp_path / "after.json"
    report().write(before)
    assert evaluate("compare", before, before).exit_code == 0
    tamper(data := json.loads(before.read_bytes()))
    after.write_text(json.dumps(data), encoding="utf-8")
    result = evaluate("compare", before, after)
    assert result.exit_code == 1
    assert told in result.output


def test_a_case_that_both_reports_lack_is_still_missing():
    short = Report(**dict(report()) | {"cases": report().cases[:2]})
    assert "BEFORE has 2 of the dataset's 3 cases." in compare(short, short).obstacles
