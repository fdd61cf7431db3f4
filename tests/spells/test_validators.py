import json

import pytest

from grammar_quest.spells.attempts import Outcome, settle
from grammar_quest.spells.extractor import Extractor, Reply, Request
from grammar_quest.spells.validators import DEFAULT_CHAIN, MOST_ISSUES, Validator, validate
from tests.support.transcripts import FIGHT, finding, run_of

RUN = run_of("\n".join(FIGHT))
REQUEST = Request(RUN.chunks[1], RUN.catalog, RUN.party)


def reply(*casts):
    return json.dumps({"casts": casts})


def faults(text):
    return [(issue.validator, issue.field) for issue in validate(text, REQUEST).errors]


def test_the_chain_has_its_stated_names_in_order():
    assert [validator.name for validator in DEFAULT_CHAIN] == [
        "generic/valid_json",
        "generic/valid_json_schema",
        "extract/dnd/spells/shape",
        "extract/dnd/spells/catalog",
        "extract/dnd/spells/source_refs",
        "extract/dnd/spells/source_relatedness",
    ]


def test_a_reply_that_cannot_be_read_goes_no_further():
    assert faults("Sure! Here are") == [("generic/valid_json", "$")]
    assert faults(reply(finding(level=1))) == [("generic/valid_json_schema", "casts[0].level")]


def test_one_pass_reports_every_fault_by_its_field():
    assert faults(
        reply(finding(effect=" "), finding("Hex"), finding(segments=[2, 99]), finding(segments=[]))
    ) == [
        ("extract/dnd/spells/shape", "casts[0].effect"),
        ("extract/dnd/spells/shape", "casts[3].segments"),
        ("extract/dnd/spells/catalog", "casts[1].spell"),
        ("extract/dnd/spells/source_refs", "casts[2].segments[1]"),
    ]


def test_issues_are_bounded_in_number_and_length():
    errors = validate(reply(*[finding("X" * 5000)] * 500), REQUEST).errors

    assert len(errors) == 2 * MOST_ISSUES
    assert max(len(issue.message) for issue in errors) <= 200


def test_citing_segments_that_never_name_the_spell_only_warns():
    errors, warnings = validate(reply(finding("magic  missile", [1])), REQUEST)

    assert not errors
    assert [issue.validator for issue in warnings] == ["extract/dnd/spells/source_relatedness"]


def settled(**options):
    extractor = Extractor("test", "1", lambda _: Reply(text=reply(finding("Hex"))))
    return settle(REQUEST, extractor, Outcome(), lambda _: None, **options)


def test_without_configuration_nothing_is_retried():
    assert len(settled().attempts) == 1


def test_a_validator_that_breaks_uses_up_an_attempt():
    outcome = settled(retries=2, chain=[Validator("broken", lambda *_: 1 / 0)])

    assert [attempt.issues[0].message for attempt in outcome.attempts] == [
        "The validator failed with ZeroDivisionError."
    ] * 3


def test_cancellation_is_not_retried():
    calls = []

    def interrupted(request):
        calls.append(request)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        settle(REQUEST, Extractor("test", "1", interrupted), Outcome(), lambda _: None, retries=2)
    assert len(calls) == 1
