"""How the page shows a judgement, with the analyzer and the judge of tests/support."""

import pytest
from playwright.sync_api import expect

from tests.support import judge, marker
from tests.support.game_page import GamePage
from tests.support.pages import serious_violations


@pytest.fixture
def services(launch):
    return launch(replacing={"engines.analyzer": marker.analyze, "comics.coverage": judge.cover})


def test_an_untrue_sentence_is_shown_beside_the_story_and_costs_only_its_star(player):
    story = player.start().picture.get_attribute("src")
    player.write("The detective sleeps under the desk.")

    expect(player.feedback.locator(".sentence .untrue")).to_have_text("under the desk")
    expect(player.marks).to_have_count(0)
    expect(player.feedback).to_contain_text("in another place")
    pictures = player.feedback.locator(".small-picture > img")
    assert [each.get_attribute("src") for each in pictures.all()] == [
        player.picture.get_attribute("src"),
        story,
    ]
    expect(player.stars).to_have_text(["Correct English"])
    expect(player.page.locator("#next")).to_be_visible()
    expect(player.feedback).to_contain_text("its star comes only with a true answer")
    expect(player.page.locator("#send")).to_be_in_viewport(ratio=1)
    assert serious_violations(player.page) == []

    player.page.go_back()
    player.page.get_by_role("link", name="Continue").first.click()
    expect(player.feedback.locator(".comparison")).to_be_visible()
    expect(player.page.locator("#news")).to_be_empty()

    player.write("The detective examines the desk.")
    expect(player.stars).to_have_text(["True answer", "No mistakes!", "Target grammar"])
    expect(pictures).to_have_count(0)
    expect(player.feedback.locator(".point-note")).to_have_count(0)


def test_a_sentence_that_does_not_answer_is_asked_for_more(player):
    player.start().write("The detective is happy.")
    expect(player.feedback).to_contain_text("tell us more")
    expect(player.feedback.locator(".comparison")).to_be_visible()
    expect(player.stars).to_have_text(["Correct English"])


def test_a_true_sentence_that_avoids_the_point_is_told_so_and_may_be_rewritten(player):
    player.start().write("The detective has examined the desk.")
    expect(player.feedback).to_contain_text("That is true! For one more star")
    expect(player.stars).to_have_text(["True answer", "Correct English"])
    expect(player.feedback.locator(".comparison")).to_have_count(0)
    expect(player.page.locator("#send")).to_be_visible()
    expect(player.page.locator("#next")).to_be_visible()


def test_a_mistake_among_untrue_words_has_both_marks(player):
    text = "🐉 The detective sleeps under the dessk now."
    player.start().write(text)
    expect(player.feedback.locator(".sentence")).to_have_text(text)
    expect(player.feedback.locator(".sentence .untrue")).to_have_text(["under the", "dessk"])
    expect(player.marks).to_have_text(["dessk"])


@pytest.mark.parametrize("language", ["en", "ar"])
def test_things_fly_to_the_story_s_picture_unless_motion_is_unwanted(visit, language):
    player = GamePage(visit(reduced_motion="no-preference", locale=language)).start()
    player.write("The detective sleeps under the desk with two purple elephants.")
    cutouts = player.feedback.locator(".cutout")
    cutouts.evaluate_all(
        "all => all.flatMap(it => it.getAnimations()).forEach(it => (it.pause(), it.currentTime = 2200))"
    )
    story = player.feedback.locator(".small-picture").last.bounding_box()
    landed = player.feedback.locator(".lands").first.bounding_box()
    assert story["x"] < landed["x"] + landed["width"] / 2 < story["x"] + story["width"]
    expect(player.feedback.locator(".fades")).to_have_css("opacity", "0")

    player.page.emulate_media(reduced_motion="reduce")
    expect(cutouts.first).to_have_css("animation-name", "none")
    expect(player.feedback.locator(".lands").first).to_have_css("opacity", "0")


def test_words_that_could_not_be_drawn_are_named(player):
    player.start().write("The detective puts a carburettor on the desk.")
    expect(player.feedback).to_contain_text("We couldn’t draw: carburettor")


def test_a_turn_that_was_never_judged_lacks_no_star(player):
    def as_first_released(route):
        game = route.fetch().json()
        for turn in game["turns"]:
            turn["meaning"]["answers"], turn["stars"] = None, ["grammar"]
        route.fulfill(json=game)

    player.start().page.route("**/v1/games/*", as_first_released)
    player.write("The detective examines the desk.")
    expect(player.feedback.locator(".earned li")).to_have_text(["No mistakes!"])
