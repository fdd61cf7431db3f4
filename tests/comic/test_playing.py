"""Whole games over HTTP, on both databases."""

from io import BytesIO

from PIL import Image

from grammar_quest.comic.bundled import bundled_quest
from tests.support.product import Player, entity

CLEAN = [
    "The detective examines the desk.",
    "The detective walks to the door.",
    "The detective opens the door.",
]


def types(panel, entity_id):
    return [effect["type"] for effect in entity(panel, entity_id)["signature"]]


def test_the_three_sentences_play_with_the_embedded_engines(site):
    player = Player.start(site)
    assert player.panel(1)["status"] == "canonical"

    first = player.say("Detective examine desk")
    assert {"article", "agreement"} <= set(types(first, "detective"))
    assert "identity" in entity(first, "detective")["effects"]
    assert "split" in entity(first, "detective")["effects"]
    assert (first["status"], first["scene_state"]) == ("mutated", "degraded")
    assert Image.open(BytesIO(site.get(first["image_url"]).content)).size == (960, 720)

    entered = player.advance()
    assert entity(entered, "detective")["effects"] == entity(first, "detective")["effects"]
    assert entered["image_url"] != entered["canonical_url"]
    second = player.say("Detective walked to door")
    assert entity(second, "detective")["effects"].startswith(entity(first, "detective")["effects"])
    assert "decades" in entity(second, "detective")["effects"]

    player.advance()
    third = player.say("The detective opens the door.")
    assert entity(third, "detective")["effects"] == entity(second, "detective")["effects"]
    assert third["scene_state"] == "normal"


def test_off_topic_text_gets_a_hint_and_does_no_damage(play):
    player = play()
    before = player.panel(1)
    turn = player.send("I walked home and eat pizza with my friends.").json()
    assert (turn["accepted"], turn["mistakes"]) == (False, [])
    assert turn["hint"]
    assert player.panel(1) == before
    assert player.request("POST", "/advance").json()["code"] == "no-accepted-turn"


def test_a_rewrite_starts_from_the_panel_as_it_was_entered(play):
    player = play()
    player.say("Detective examine the desk.")
    assert types(player.say("The detective examine the desk."), "detective") == ["agreement"]
    healed = player.say(CLEAN[0])
    assert entity(healed, "detective")["effects"] == ""
    assert healed["image_url"] == healed["canonical_url"]


def test_correcting_an_earlier_sentence_mends_only_what_it_caused(play):
    player = play()
    player.say("Detective examine the desk.")
    player.advance()
    damaged = player.say("The detective walked to the door.")
    causes = [(cause["panel"], cause["fragment"]) for cause in entity(damaged, "detective")["causes"]]
    assert causes == [(2, "walked"), (1, "examine"), (1, "Detective")]

    first = player.say(CLEAN[0], panel=1)
    second = player.panel(2)
    assert first["image_url"] == first["canonical_url"]
    assert types(second, "detective") == ["tense"]
    assert "identity" not in entity(second, "detective")["effects"]
    assert second["image_url"] != damaged["image_url"]
    assert player.game()["panel"] == 2


def test_being_left_out_dims_for_one_panel_and_only_where_the_level_says(play):
    strict, lenient = play("B1"), play("A2")
    assert not entity(lenient.say("The detective is very hungry."), "desk")["dimmed"]
    desk = entity(strict.say("The detective is very hungry."), "desk")
    assert (desk["dimmed"], desk["effects"], desk["left_out_in"]) == (True, "", 1)
    assert not entity(strict.advance(), "desk")["dimmed"]


def test_the_teacup_falls_when_its_desk_is_deleted(play):
    player = play("C1")
    player.say(CLEAN[0])
    player.advance()
    standing = entity(player.panel(2), "teacup")["box"]
    panel = player.say("The detective walks from the dessk to the door.")
    assert entity(panel, "desk")["deleted"]
    assert entity(panel, "teacup")["fallen"]
    assert entity(panel, "teacup")["box"]["y"] > standing["y"]
    assert panel["scene_state"] == "degraded"


def test_a_collapsed_game_goes_on_only_after_a_rewrite(play):
    player = play("C2")
    assert player.say("The detective examines the dessk.")["scene_state"] == "collapsed"
    assert player.game()["status"] == "collapsed"
    assert player.request("POST", "/advance").json()["code"] == "scene-collapsed"
    assert player.say(CLEAN[0])["scene_state"] == "normal"
    assert player.advance()["panel"] == 2


def test_severities_add_up_across_panels_to_a_limit_that_the_operator_can_set(marked, serve):
    player = Player.start(serve(marked(levels={"B2": {"collapses_past": 1}}).api))
    assert player.say("Detective examine the desk.")["scene_state"] == "degraded"
    player.advance()
    assert player.say("The detective walked to the door.")["scene_state"] == "collapsed"


def test_the_embedded_engine_deletes_by_the_operators_rules(marked, serve):
    client = serve(marked(levels={"B1": {"deletable": ["tiny_prop"]}}).api)
    panel = Player.start(client, level="B1").say("The detective examines the teecup on the desk.")
    assert entity(panel, "teacup")["deleted"]


def test_advancing_from_the_last_panel_finishes_the_game(play):
    quest = bundled_quest("detective").quest
    player = play("A2")
    player.say("The detective examine the desk.")
    for panel in quest.panels[1:]:
        player.advance()
        player.say(panel.answers[0])
    finished = player.request("POST", "/advance", key="last").json()
    assert (finished["status"], finished["practise"]) == ("finished", ["agreement"])
    assert finished["ending"] == quest.ending["en"]
    assert player.request("POST", "/advance", key="last").json() == finished
    assert player.send(CLEAN[0]).json()["code"] == "game-finished"
    assert player.request("GET", "/comic").json()["image"].startswith("data:image/jpeg;base64,")


def test_narration_is_in_the_players_language_and_effects_stay_english(play):
    panel = play(language="es-MX").say("The detective examine the desk.")
    assert "se parte en dos" in panel["narration"]
    assert "split" in entity(panel, "detective")["effects"]


def test_a_repeated_idempotency_key_returns_the_first_answer(play):
    player = play()
    first = player.send("Detective examine the desk.", key="one").json()
    player.panel(1)
    assert player.send("Detective examine the desk.", key="one").json() == first
    assert [player.request("POST", "/advance", key="two").json()["panel"] for _ in range(2)] == [2, 2]
    assert len(player.game()["turns"]) == 1
    player.say(CLEAN[1])
    player.advance()
    assert player.request("POST", "/advance", key="two").json()["panel"] == 2
    assert player.game()["panel"] == 3


def test_a_restart_loses_nothing(marked, serve):
    services = marked()
    player = Player.start(serve(services.api))
    panel, game = player.say("Detective examine the desk."), player.game()
    services.close()
    player.client = serve(marked().api)
    assert (player.panel(1), player.game()) == (panel, game)
    assert player.client.get(panel["image_url"]).status_code == 200


def test_a_game_has_a_cap_on_turns(marked, serve):
    player = Player.start(serve(marked(max_turns_per_game=1).api))
    player.say(CLEAN[0])
    refused = player.send(CLEAN[0])
    assert (refused.status_code, refused.json()["code"]) == (429, "too-many-turns")


def test_a_deleted_game_is_gone(play):
    player = play()
    player.say(CLEAN[0])
    assert player.request("DELETE").status_code == 204
    assert player.request("GET").status_code == 404


def test_a_mended_story_no_longer_says_that_it_collapses(marked, serve):
    player = Player.start(serve(marked(levels={"B2": {"collapses_past": 1}}).api))
    player.say("Detective examine the desk.")
    player.advance()
    assert "collapses" in player.say("The detective walked to the door.")["narration"]
    player.say(CLEAN[0], panel=1)
    assert "collapses" not in player.panel(2)["narration"]
    assert "older" in player.panel(2)["narration"]


def test_a_turn_earns_only_the_points_that_it_used_rightly(play):
    player = play()
    assert player.send(CLEAN[0]).json()["points"] == ["present_simple", "articles"]
    player.panel(1)
    assert player.send("The detective examine the desk.").json()["points"] == ["articles"]


def test_a_sentence_that_answers_fades_nothing_below_b2(play):
    for level, is_dimmed in (("B1", False), ("B2", True)):
        player = play(level)
        player.say(CLEAN[0])
        assert ("desk" in player.advance()["must_name"]) == is_dimmed
        assert entity(player.say(CLEAN[1]), "desk")["dimmed"] == is_dimmed


def test_an_omission_that_destroyed_something_can_be_mended_from_a_later_panel(play):
    player = play("C2")
    player.say(CLEAN[0])
    assert set(player.advance()["must_name"]) == {"door", "desk", "detective"}
    player.say(CLEAN[1])
    desk = entity(player.advance(), "desk")
    assert (desk["deleted"], desk["left_out_in"]) == (True, 2)
    player.say("The detective walks from the desk to the door.", panel=2)
    assert not entity(player.panel(3), "desk")["deleted"]


def test_what_a_sentence_adds_is_drawn_damaged_carried_on_and_undone_by_a_rewrite(play):
    player = play("B1")
    turn = player.send("The detective examine three purple elephants.").json()
    panel = player.panel(1)
    elephants = entity(panel, "elephant")
    assert turn["stars"] == []
    assert (elephants["added"], elephants["count"], elephants["colour"]) == (True, 3, "purple")
    assert (entity(panel, "detective")["action"], types(panel, "detective")) == ("examine", ["agreement"])
    assert entity(player.advance(), "elephant")["count"] == 3
    player.say(CLEAN[0], panel=1)
    assert player.panel(2)["image_url"] == player.panel(2)["canonical_url"]


def test_a_true_answer_with_no_mistakes_earns_every_star(play):
    turn = play().send(CLEAN[0]).json()
    assert turn["stars"] == ["answer", "grammar", "point"]
    assert turn["meaning"] == {"answers": True, "untrue": [], "undrawn": [], "hint": None}


def test_a_tap_finds_what_is_visible_by_its_own_name(play):
    assert {"magnifying glass", "window", "clock", "book"} <= {
        part["name"] for part in play().panel(1)["parts"]
    }


def test_next_from_a_stale_tab_skips_no_panel(play):
    player = play()
    player.say(CLEAN[0])
    player.advance()
    player.say(CLEAN[1])
    assert player.request("POST", "/advance?from_panel=1").json()["code"] == "moved-on"
    assert player.request("POST", "/advance?from_panel=2").json()["panel"] == 3


def test_ones_own_comic_goes_on_from_panel_to_panel_ends_when_one_likes_and_can_be_mended(play, site):
    own = site.get("/v1/quests").json()
    assert own["own_comic"]["id"] not in [quest["id"] for quest in own["quests"]]
    player = play("B1", quest=own["own_comic"]["id"])
    assert player.request("POST", "/finish").json()["code"] == "no-accepted-turn"
    turn = player.send("A queen walked in the forest.").json()
    assert (turn["meaning"]["answers"], types(player.panel(1), "queen")) == (None, ["tense"])
    player.advance()
    second = player.say("She has a dragon.")
    assert [each["noun"] for each in second["entities"]] == ["forest", "queen", "dragon"]
    assert player.request("POST", "/finish").json()["status"] == "finished"
    player.say("A queen walks in the forest.", panel=1)
    assert types(player.panel(2), "queen") == []
    assert player.request("GET", "/comic").json()["image"].startswith("data:image/jpeg;base64,")


def test_mending_an_earlier_panel_cannot_make_a_later_one_unfit(play):
    player = play("B1", quest="own.comic")
    player.say("There is a boy.")
    player.advance()
    assert "bed" in [each["noun"] for each in player.say("The boy is sleeping in the bed.")["entities"]]
    player.say("There are two boys.", panel=1)
    assert "bed" not in [each["noun"] for each in player.panel(2)["entities"]]


def test_a_quest_cannot_be_finished_early(play):
    player = play()
    player.say(CLEAN[0])
    assert player.request("POST", "/finish").json()["code"] == "not-own-comic"
