"""Scene Coverage's judgement as a model call."""

import pytest

from grammar_quest.comic.bundled import bundled_quest
from grammar_quest.comic.coverage import CoverageRequest
from grammar_quest.comic.edits import Recolour
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.comic.stages import empty_stage
from tests.support.hosted_turn import REPLIES

GARDEN = as_written(bundled_quest("detective").quest)[4]
TEXT = "🐶 The dog sleeps under the red bench."


def quote(fragment, kind, before="", after=""):
    return {"before": before, "fragment": fragment, "after": after, "kind": kind}


@pytest.fixture
def services(launch, provider):
    return launch(**provider.options("gpt-oss-120b-cerebras"))


@pytest.fixture
def cover(services, provider):
    def ask(scene, **reply):
        """The request fails the test if the engine waits for the reading."""
        provider.script("coverage", REPLIES["coverage"] | reply)
        return services.comics.coverage(CoverageRequest(TEXT, scene, "B1", "en", pytest.fail))

    return ask


def test_quotes_become_spans_and_one_that_cannot_be_located_is_dropped(cover):
    quotes = [quote("red", "colour"), quote("on a sofa", "thing"), quote("under the", "place", "sleeps")]
    coverage = cover(GARDEN, untrue=quotes, answers=False)
    found = [(each.kind, TEXT[each.start : each.end]) for each in coverage.untrue]
    assert (coverage.answers, found) == (False, [("place", "under the"), ("colour", "red")])


def test_the_model_is_given_the_answers_and_the_picture_as_the_learner_saw_it(cover, provider):
    cover(GARDEN.edited([Recolour(entity_id="bench", colour="red")]))
    (request,) = provider.requests
    entities = {entity["id"]: entity for entity in request.data["entities"]}
    assert request.data["model_answers"] == list(GARDEN.panel.answers)
    assert (entities["dog"]["pose"], entities["dog"]["rests_on"]) == ("sleeping", "bench")
    assert entities["bench"]["colours"] == ["red"]
    assert "fence" in entities["garden"]["parts"]


def test_a_picture_that_nobody_saw_is_not_described(cover, services, provider):
    cover(Scene.of(services.comics.marker.staged_from(["The dog sleeps on a bench."], empty_stage())))
    (request,) = provider.requests
    assert {key for each in request.data["entities"] for key in each} == {
        "id",
        "description",
        "words",
        "pronoun",
    }
    assert "saw no picture" in request.system


def test_on_an_empty_stage_nothing_is_off_topic_untrue_or_an_answer(cover):
    coverage = cover(
        Scene.of(empty_stage()), objection="off_topic", hint="No.", untrue=[quote("red", "colour")]
    )
    assert (coverage.objection, coverage.hint, coverage.answers, coverage.untrue) == (None, None, None, ())


def test_a_text_that_is_turned_back_is_not_judged(cover):
    coverage = cover(GARDEN, objection="off_topic", answers=True, untrue=[quote("red", "colour")])
    assert (coverage.objection, coverage.answers, coverage.untrue) == ("off_topic", None, ())
