from base64 import b64encode

import pytest

from tests.support.adventuring import Adventurer, analyze
from tests.support.product import bearer, eventually


@pytest.fixture
def services(launch):
    return launch(replacing={"engines.embedded.analyze": analyze}, adventure={"starting_hp": 9, "minor": 2})


def test_a_turn_is_graded_by_the_operators_weights_and_kept(site):
    player = Adventurer(site, level="A2", language="fr")
    turn = player.do("🐉🐉 I looks at the well.")

    assert (turn["hp_damage"], turn["score"], turn["situation"]["hp"]) == (-2, 80, 7)
    assert [(each["start"], each["end"]) for each in turn["mistakes"]] == [(5, 10)]
    assert turn["feedback_summary"].startswith("Points de vie perdus : 2.")
    assert (turn["engine"], turn["narrator"]) == ("embedded", "embedded")
    assert player.view()["turns"] == [turn]


def test_a_repeated_key_returns_the_first_answer(site):
    player = Adventurer(site)
    first = player.do("I looks at the well.", key="k")
    player.do("I talk to Marta.")
    assert player.do("I looks at the road.", key="k") == first
    assert player.view()["situation"]["hp"] == 7


@pytest.mark.parametrize(
    ("method", "path"), [("GET", ""), ("GET", "/transcript"), ("POST", "/turns"), ("DELETE", "")]
)
def test_an_adventure_opens_only_with_its_own_token(site, method, path):
    player = Adventurer(site)
    player.token = Adventurer(site).token
    assert player.request(method, path, json={"text": "I look around me."}).status_code == 401


def test_a_deleted_adventure_is_gone(site):
    player = Adventurer(site)
    assert player.request("DELETE").status_code == 204
    assert player.request("GET").json()["code"] == "unknown-adventure"


def test_an_unknown_story_is_refused_with_those_on_offer(site):
    offered, _ = site.get("/v1/adventures/stories").json()["stories"]
    refusal = site.post("/v1/adventures", json={"story": "nope"})
    assert refusal.status_code == 404
    assert offered["id"] in refusal.json()["detail"]


@pytest.mark.parametrize("text", ["I wait. " * 126, "I wait\0 here."])
def test_a_turn_that_cannot_be_kept_is_refused(site, text):
    player = Adventurer(site)
    assert player.send(text).status_code == 422
    assert player.view()["turns"] == []


def test_the_transcript_leaves_out_blocked_turns_and_gives_up_its_spells(site):
    player = Adventurer(site)
    player.do("I call a taxi.", "I cast Light.")
    exported = player.request("GET", "/transcript")
    log = exported.json()

    assert (log["format"], log["version"]) == ("grammar-quest-adventure", 1)
    assert [segment["speaker"] for segment in log["segments"]] == ["Narrator", "Robin", "Narrator"]

    upload = {"files": [{"name": "log.json", "content": b64encode(exported.content).decode()}]}
    started = site.post("/v1/spell-extractions", json=upload).raise_for_status().json()
    address, token = f"/v1/spell-extractions/{started['id']}", bearer(started["token"])
    report = eventually(lambda: site.get(address, headers=token).json()["report"])
    assert [(cast["spell"], cast["caster"]) for cast in report["casts"]] == [("Light", "Robin")]


def test_another_game_brings_its_own_context(site):
    context = {"location": "A garage", "character": "A mechanic", "inventory": ["phone"]}
    body = {"text": "I looks at my phone."}

    assert site.post("/v1/grade", json=body).json()["errors"][0]["category"] == "ANACHRONISM"
    assert site.post("/v1/grade", json=body | {"context": context}).json()["errors"] == [
        {
            "layer": 1,
            "category": "agreement",
            "explanation": "Write look.",
            "blocks": False,
            "substring": "looks",
            "fix": "look",
            "point": "present_simple",
            "hint_only": False,
            "suggestion": None,
        }
    ]
