import json
from dataclasses import replace

import pytest

from grammar_quest.evaluation.suites import spells as suite
from grammar_quest.llm.failures import ModelError
from grammar_quest.spells import hosted
from grammar_quest.spells.checkpoints import AcceptedChunks
from grammar_quest.spells.runs import Configuration
from tests.support.provider import Status, Truncated
from tests.support.transcripts import FIGHT, THREE_CHUNKS, as_srt, finding, run_of

SRT = as_srt(FIGHT)
NOTHING = {"casts": []}


@pytest.fixture
def extractor(provider, monkeypatch):
    monkeypatch.setattr(hosted, "LONGEST_PAUSE_SECONDS", 0)
    return hosted.hosted_extractor(provider.gateway())


def test_the_model_gets_canonical_names_as_an_input_of_their_own(provider, extractor):
    provider.script("extractor", NOTHING)

    run_of(SRT, extractor, overlay="spells: [{name: Hex, aliases: [Jinx]}]").extract_all()

    [request] = provider.requests
    sent = json.dumps(request.body)
    assert {"Hex", "Arcane Hand"} < set(request.data["spells"])
    assert not any(word in sent for word in ("Jinx", "Bigby", '"enum"'))
    assert request.data["segments"][1] == [2, "Priya", "I cast Magic Missile at the troll."]


def test_display_names_are_put_in_after_validation(provider, extractor):
    provider.script("extractor", {"casts": [finding("bigby’s  hand", [3, 2, 2])]})

    report = run_of(SRT, extractor, roster="Priya: Thessaly").extract_all()

    [cast] = report.casts
    assert (cast.spell, cast.caster, cast.start_seconds) == ("Arcane Hand", "Thessaly", 5)
    assert "never mention Arcane Hand" in report.warnings[0]
    assert (report.engine, report.complete) == ("gpt-oss-120b", True)


def test_an_unknown_name_rejects_the_whole_chunk_after_three_equal_calls(provider, extractor):
    provider.script("extractor", {"casts": [finding(), finding("Frost Whip", [4])]})

    report = run_of(SRT, extractor).extract_all()

    assert (report.complete, report.casts) == (False, ())
    assert report.chunks[0].attempts[-1].issues[0].message == '"Frost Whip" is not in the catalog.'
    assert "Frost Whip" in report.suggested_overlay
    assert [request.body for request in provider.requests] == [provider.requests[0].body] * 3


@pytest.mark.parametrize(
    ("step", "blamed"),
    [
        (Status(503), "extractor"),
        (Truncated(), "extractor"),
        ("Gladly!", "generic/valid_json"),
        ({"casts": [{"spell": "Fly"}]}, "generic/valid_json_schema"),
    ],
)
def test_every_kind_of_failure_draws_on_the_same_three_calls(provider, extractor, step, blamed):
    provider.script("extractor", step)

    report = run_of(SRT, extractor).extract_all()

    assert len(provider.requests) == 3
    assert [attempt.issues[0].validator for attempt in report.chunks[0].attempts] == [blamed] * 3


def test_a_discarded_attempt_leaves_its_cost_and_none_of_its_warnings(provider, extractor):
    doubtful = {"casts": [finding("Wish"), finding("Frost Whip")]}
    provider.script("extractor", doubtful, "Gladly!", {"casts": [finding()]})
    game = suite.Game(
        id="fight", transcript=SRT, casts=[{"spell": "Magic Missile"}, {"spell": "Cure Wounds"}]
    )

    report = suite.solve(extractor, game)

    assert report.warnings == ()
    assert all(attempt.cost_usd > 0 for attempt in report.chunks[0].attempts)
    assert +suite.count(game, report) == {
        "true_positives": 1,
        "false_negatives": 1,
        "chunks": 1,
        "accepted_on_attempt_3": 1,
        "unknown_name_rejections": 1,
        "retries_rejected": 1,
        "retries_accepted": 1,
    }


def test_a_refused_key_fails_at_once(provider, extractor):
    provider.script("extractor", Status(401))

    with pytest.raises(ModelError, match="CEREBRAS_API_KEY"):
        run_of(THREE_CHUNKS, extractor).extract_all()
    assert len(provider.requests) == 1


def test_two_chunks_accounts_of_one_cast_merge_and_two_casters_stay_two(provider, extractor):
    run = run_of(THREE_CHUNKS, extractor)
    shared = run.chunks[2][3].number
    duel = [finding("Counterspell", [shared], caster=caster) for caster in ("Priya", "The hag")]
    a_line_later = [cast | {"segments": [shared + 1]} for cast in reversed(duel)]
    provider.script("extractor", {"casts": duel}, {"casts": a_line_later}, NOTHING)

    casts = run.extract_all().casts

    assert sorted((cast.caster, len(cast.source_refs)) for cast in casts) == [("Priya", 2), ("The hag", 2)]


def test_checkpoints_belong_to_one_catalog_and_one_configuration(provider, extractor, blobs):
    provider.script("extractor", NOTHING)
    run = run_of(SRT, extractor)

    def calls_for(run):
        before = len(provider.requests)
        run.extract(1, AcceptedChunks(blobs))
        return len(provider.requests) - before

    assert [calls_for(run), calls_for(run_of(SRT, extractor))] == [1, 0]
    assert calls_for(run_of(SRT, extractor, overlay="spells: [Hex]")) == 1
    assert calls_for(run_of(SRT, extractor, roster="Priya: Thessaly")) == 1
    assert calls_for(replace(run, configuration=Configuration(retries=1))) == 1
    assert calls_for(replace(run, extractor=replace(extractor, version="a new prompt"))) == 1
