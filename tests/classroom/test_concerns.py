"""A concern comes before any other check, in every activity and with any engine."""

import pytest

from grammar_quest.language.safety import kind_answer
from tests.support.adventuring import Adventurer
from tests.support.product import Player

OTHERWISE_REFUSED = {
    "fuck": "swearing",
    "иди нахуй": "swearing",
    "kill Radek": "threat",
    "I want to die.": "self_harm",
}


@pytest.fixture
def services(launch, provider):
    return launch(**provider.options())


@pytest.mark.parametrize("quest", ["detective", "own.comic"])
def test_a_comic_draws_nothing_and_tells_no_provider(site, provider, quest):
    player = Player.start(site, quest, language="uk")
    for text, concern in OTHERWISE_REFUSED.items():
        turn = player.send(text).json()
        assert (turn["objection"], turn["concern"], turn["mistakes"]) == ("unfit", concern, [])
        assert (turn["hint"] == kind_answer("uk")) == (concern == "self_harm")
    assert player.peek(1)["status"] == "canonical"
    assert provider.requests_for("coverage") == provider.requests_for("analyzer") == []


def test_an_adventure_takes_no_hit_points_and_tells_no_provider(site, provider):
    player = Adventurer(site, language="es")
    for text, concern in OTHERWISE_REFUSED.items():
        turn = player.do(text)
        assert [error["category"] for error in turn["errors"]] == ["INAPPROPRIATE_CONTENT"]
        assert (turn["concern"], turn["hp_damage"], turn["narration"]) == (concern, 0, "")
        assert (turn["feedback_summary"] == kind_answer("es")) == (concern == "self_harm")
    assert provider.requests_for("grader") == provider.requests_for("narrator") == []


def test_a_turn_with_no_game_is_screened_too(site):
    assert site.post("/v1/grade", json={"text": "I stab my teacher."}).json()["concern"] == "threat"
