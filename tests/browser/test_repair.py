"""Playing a comic in the page, with the analyzer and the judge of tests/support."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import judge, marker
from tests.support.game_page import quest_called
from tests.support.pages import serious_violations
from tests.support.product import Player, bearer

DETECTIVE = quest_called("detective").panels


@pytest.fixture
def services(launch):
    return launch(replacing={"engines.analyzer": marker.analyze, "comics.coverage": judge.cover})


def test_a_mistake_shows_a_hint_and_its_effect_until_the_correction_is_asked_for(player):
    whole = player.start().picture_bytes()
    player.write("The detective examine the desk.")

    expect(player.marks).to_have_text(["examine"])
    expect(player.feedback).to_contain_text("The verb has to match.")
    assert "examines" not in player.page.content()
    assert player.picture_bytes() != whole
    expect(player.picture).to_have_attribute("alt", re.compile("detective: splits in two"))

    player.reveal()
    expect(player.feedback.locator("ins")).to_have_text("examines")
    expect(player.feedback).to_contain_text("Write examines.")


def test_a_second_try_with_mistakes_brings_the_correction(player):
    player.start().write("Detective examine the desk.")
    expect(player.feedback.locator("ins")).to_have_count(0)
    player.write("The detective examine the desk.")
    expect(player.feedback.locator("ins")).to_have_text("examines")


def test_the_server_holds_corrections_back_and_knows_whether_a_repair_was_helped(player, site):
    player.start().write("The detective examine the desk.")
    saved = player.saved_game()
    elsewhere = Player(site, saved["id"], saved["token"])
    assert "examines" not in str(elsewhere.game())
    player.write("The detective examines the desk.")
    player.go_on()
    player.write("The detective walked to the door.")
    player.reveal()
    player.write("The detective walks to the door.")
    assert [turn["helped"] for turn in elsewhere.game()["turns"]] == [False, False, False, True]


def test_a_correct_rewrite_heals_the_panel(player):
    whole = player.start().picture_bytes()
    player.write("The detective examine the desk.")
    player.write("The detective examines the desk.")

    assert player.picture_bytes() == whole
    expect(player.feedback).to_contain_text("You fixed it!")
    expect(player.page.locator("#news")).to_contain_text("Healed: detective. Nothing is damaged.")


def test_before_shows_the_panel_with_no_damage(player):
    whole = player.start().picture.get_attribute("src")
    player.write("The detective examine the desk.")
    player.page.get_by_role("radio", name="Before").check()
    expect(player.page.locator("#frames img").last).to_have_attribute("src", whole)
    player.page.get_by_role("radio", name="After").check()
    expect(player.page.locator("#frames img").last).not_to_have_attribute("src", whole)


def test_an_earlier_effect_outlasts_a_clean_sentence_and_is_mended_by_correcting_its_own(player):
    player.start().write("The detective examine the desk.")
    player.go_on()
    player.write(DETECTIVE[1].answers[0])
    expect(player.picture).to_have_attribute("alt", re.compile("detective: splits in two"))

    player.tap("detective")
    expect(player.inspector.locator("mark")).to_have_text("examine")
    player.inspector.get_by_role("button", name="Mend panel 1").click()
    expect(player.box).to_have_value("The detective examine the desk.")
    assert serious_violations(player.page) == []
    player.write("The detective examines the desk.")

    expect(player.picture).to_have_attribute("alt", re.compile("Panel 2 .* Healed: detective"))
    expect(player.page.locator("#narration")).to_have_text("Panel 1 is mended!")
    expect(player.page.get_by_role("button", name="Mend panel 1")).to_have_count(0)


def test_off_topic_text_gets_a_hint_and_stays_in_the_box(player):
    whole = player.start().picture_bytes()
    player.write("I like pizza very much.")
    expect(player.page.locator("#objection")).to_contain_text("picture")
    expect(player.box).to_have_value("I like pizza very much.")
    expect(player.page.locator("#next")).to_be_hidden()
    assert player.picture_bytes() == whole


def test_a_collapsed_story_goes_on_only_after_a_rewrite(player):
    player.start(level="C2").write("The detective examines " + " and ".join(["the dessk"] * 6))
    expect(player.page.get_by_role("heading", name="The story has collapsed!")).to_be_visible()
    expect(player.page.locator("#next")).to_be_hidden()
    expect(player.page.get_by_role("button", name="Rewrite")).to_be_in_viewport()
    assert serious_violations(player.page) == []

    questions = []
    player.page.once("dialog", lambda question: questions.append(question.message) or question.dismiss())
    player.press("Start again")
    assert "You will lose this game" in questions[0]

    player.write(DETECTIVE[0].answers[0])
    expect(player.page.locator("#collapse")).to_be_hidden()
    expect(player.page.locator("#next")).to_be_visible()


def test_a_repaired_sentence_is_not_cheered_while_the_story_is_collapsed(player, site):
    player.start(level="B2").play_through(DETECTIVE[:1])
    player.write("The detective walked to the door.")
    game = player.saved_game()
    ruinous = "The detective examines " + " and ".join(["the dessk"] * 9)
    Player(site, game["id"], game["token"]).say(ruinous, panel=1)

    player.write("The detective walks.")
    expect(player.page.locator("#collapse")).to_be_visible()
    expect(player.stars).to_have_text(["True answer", "Correct English"])


def test_the_ending_has_the_comic_to_keep_and_what_to_practise(player):
    page = player.start().page
    sentence = "The detective examine the desk. <script>alert(1)</script> <img src=x>"
    player.write(sentence)
    expect(player.feedback.locator(".sentence")).to_have_text(sentence)
    player.go_on()
    player.play_through(DETECTIVE[1:])

    expect(page.locator("#strip .sentence").first).to_contain_text("<script>alert(1)</script> <img src=x>")
    expect(page.locator("main script, img[src=x]")).to_have_count(0)
    expect(page.locator("#score")).to_have_text("16 of 18 stars")
    expect(page.locator("#practise h3")).to_have_text(["Agreement"])
    assert serious_violations(page) == []

    with page.expect_download() as download:
        player.press("Save as a picture")
    with Image.open(download.value.path()) as picture:
        assert download.value.suggested_filename == f"detective.{picture.format.lower()}"
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 1


def test_a_reload_keeps_the_game_the_draft_and_the_shown_correction(player):
    player.start().write("The detective examine the desk.")
    player.reveal()
    player.box.fill("The detective exam")
    player.page.reload()
    expect(player.box).to_have_value("The detective exam")
    expect(player.feedback.locator("ins")).to_have_text("examines")

    player.page.goto("/")
    player.page.get_by_role("link", name="Continue").first.click()
    expect(player.box).to_have_value("The detective exam")


def test_a_sentence_written_offline_arrives_when_the_connection_is_back(player):
    page = player.start().page
    page.context.set_offline(True)
    player.send("The detective examine the desk.")
    expect(page.locator("#connection")).to_contain_text("Nothing is lost")
    page.context.set_offline(False)
    expect(player.marks).to_have_text(["examine"])
    expect(page.locator("#connection")).to_be_hidden()


def test_a_turn_whose_answer_was_lost_is_played_once_even_after_a_reload(player, site):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = player.start().page
    page.route("**/turns", lose_the_answer)
    player.send("The detective examine the desk.")
    expect(page.locator("#connection")).to_be_visible()
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    with page.expect_response("**/turns"):
        page.go_back()

    expect(player.marks).to_have_text(["examine"])
    game = player.saved_game()
    assert len(site.get(f"/v1/games/{game['id']}", headers=bearer(game["token"])).json()["turns"]) == 1


def test_a_picture_that_was_lost_on_the_way_is_fetched_again(player):
    player.start().page.route("**/*.webp", lambda route: route.abort(), times=1)
    player.write("The detective examine the desk.")
    expect(player.picture).to_have_js_property("naturalWidth", 960)


def test_a_game_that_is_gone_leads_back_to_the_quests(player, site):
    game = player.start().saved_game()
    site.delete(f"/v1/games/{game['id']}", headers=bearer(game["token"]))
    player.send("The detective examines the desk.")
    expect(player.page.locator("#home-problem")).to_contain_text("That game is not here")
    expect(player.page.get_by_role("link", name="Continue")).to_have_count(0)


def test_a_stale_tab_neither_skips_a_panel_nor_writes_on_the_wrong_one(player):
    player.start().write(DETECTIVE[0].answers[0])
    advancing, writing = player.in_another_tab(), player.in_another_tab()
    player.go_on()
    player.write(DETECTIVE[1].answers[0])

    advancing.go_on()
    expect(advancing.page.locator("#objection")).to_contain_text("another tab")
    expect(advancing.page.locator("#prompt")).to_have_text(DETECTIVE[1].prompt["en"])

    writing.press("Rewrite")
    writing.write("The detective examine the desk.")
    expect(writing.page.locator("#mending")).to_contain_text("Mend panel 1")
    writing.press("Not now")
    expect(writing.feedback).to_contain_text(DETECTIVE[1].answers[0])


def test_next_plays_what_is_typed_and_goes_on_only_if_it_is_flawless(player):
    prompt = player.page.locator("#prompt")
    player.start().write("Detective examine the desk.")
    player.box.fill("The detective examine the desk.")
    player.go_on()
    expect(player.feedback.locator("del")).to_have_text(["examine"])
    expect(prompt).to_have_text(DETECTIVE[0].prompt["en"])

    player.box.fill("The detective examines the desk.")
    player.go_on()
    expect(prompt).to_have_text(DETECTIVE[1].prompt["en"])
    expect(player.picture).to_have_attribute("alt", re.compile("Nothing is damaged"))


def test_text_that_is_turned_back_stops_next_only_once(player):
    player.start().write("The detective examine the desk.")
    player.box.fill("I like pizza very much.")
    player.go_on()
    expect(player.page.locator("#objection")).to_be_visible()
    player.go_on()
    expect(player.page.locator("#prompt")).to_have_text(DETECTIVE[1].prompt["en"])


def test_what_must_be_named_is_said_beforehand_and_an_omission_is_mended(player):
    player.start(level="C2").play_through(DETECTIVE[:1])
    expect(player.page.locator("#must-name")).to_contain_text("desk")
    player.write("The detective walks to the door.")
    expect(player.feedback).to_contain_text("You didn’t name: desk")
    player.go_on()

    player.press("Mend panel 2")
    player.write("The detective walks past the desk to the door.")
    expect(player.picture).to_have_attribute("alt", re.compile("Panel 3 .* Healed: .*desk"))


def test_a_tap_lists_every_effect_though_only_two_are_drawn(player):
    player.start(level="A2").write("Detective examine the desk.")
    player.go_on()
    player.write("The detective walked to the door.")
    player.tap("detective")
    for effect in ("silhouette", "splits in two", "ages by decades"):
        expect(player.inspector).to_contain_text(effect)


def test_a_stale_tab_catches_up_with_a_repair_made_in_another(player):
    player.start().write("The detective examine the desk.")
    other = player.in_another_tab()
    other.play_through(DETECTIVE[:1])

    player.go_on()
    expect(player.page.locator("#objection")).to_contain_text("another tab")
    expect(player.page.locator("#mending")).to_be_hidden()
    expect(player.box).to_be_visible()
    expect(player.box).to_have_value("")
    expect(player.page.locator("#news")).to_contain_text("Panel 2 shows")


def test_the_second_half_of_a_double_tap_on_next_does_nothing(player):
    page = player.start().page
    player.write(DETECTIVE[0].answers[0])
    page.clock.set_fixed_time("2030-01-01T10:00:00")
    # Pins "Draw it!" under the finger, wherever the next panel's layout would put it.
    for button in ("#next", "#send"):
        page.locator(button).evaluate("it => it.style.cssText = 'position: fixed; inset: 0; z-index: 99'")
    page.touchscreen.tap(200, 400)
    expect(page.locator("#prompt")).to_have_text(DETECTIVE[1].prompt["en"])
    player.wait()

    page.touchscreen.tap(200, 400)
    expect(page.locator("#objection")).to_be_empty()
    page.clock.set_fixed_time("2030-01-01T10:00:01")
    page.touchscreen.tap(200, 400)
    expect(page.locator("#objection")).to_contain_text("Write a sentence")
