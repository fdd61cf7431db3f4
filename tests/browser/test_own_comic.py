"""Making one's own comic in the page, and what can be done with a finished one."""

import re

import pytest
from playwright.sync_api import expect

from grammar_quest.comic.stages import OWN_COMIC
from tests.support import marker
from tests.support.game_page import GamePage
from tests.support.pages import serious_violations
from tests.support.school import TEACHER_KEY, Pupil, Teacher


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY, replacing={"engines.analyzer": marker.analyze})


def test_every_example_is_drawn_whole(player):
    examples = player.start(OWN_COMIC).page.locator("#example-list button")
    assert serious_violations(player.page) == []
    first, *others = examples.all_inner_texts()
    examples.first.click()
    expect(player.box).to_have_value(first)
    for text in (first, *others):
        player.write(text)
        expect(player.stars).to_have_text(["No mistakes!"])
        expect(player.feedback).not_to_contain_text("couldn’t draw")
        player.press("Rewrite")


def test_each_panel_goes_on_from_the_last_until_the_writer_finishes(player):
    page = player.start(OWN_COMIC).page
    expect(page.locator("#finish")).to_be_hidden()
    player.write("A cat sleeps.")
    expect(page.locator("#compare")).to_be_hidden()
    player.go_on()
    expect(player.picture).to_have_attribute("alt", re.compile("Panel 2 .*cat"))
    page.once("dialog", lambda question: question.dismiss())
    player.press("Finish")
    expect(player.box).to_be_visible()
    page.once("dialog", lambda question: question.accept())
    player.press("Finish")

    expect(page.locator("#strip .sentence")).to_have_text(["A cat sleeps."])
    with page.expect_download() as download:
        player.press("Save as a picture")
    assert download.value.suggested_filename.startswith("own-comic.")


def test_finish_keeps_what_is_typed_and_a_finished_comic_is_mended_and_kept(player):
    page = player.start(OWN_COMIC).page
    player.write("A cat sleeps on a dessk.")
    player.go_on()
    player.box.fill("A dog sings.")
    page.once("dialog", lambda question: question.accept())
    player.press("Finish")
    expect(page.locator("#score")).to_have_text("1 of 2 stars")

    page.get_by_role("link", name="Mend panel 1").click()
    player.write("A cat sleeps on a desk.")
    player.press("My comic")
    expect(page.locator("#score")).to_have_text("2 of 2 stars")

    page.get_by_role("link", name="Home").click()
    player.start(OWN_COMIC).page.go_back()
    page.locator("#comics a", has_text="Score").click()
    expect(page.locator("#strip .sentence")).to_have_text(["A cat sleeps on a desk.", "A dog sings."])


def test_a_pupil_makes_one_at_the_level_of_a_class_that_offers_it(site, visit):
    def room(*quests):
        return visit(f"/class#card={Pupil(Teacher(site, level='C1', quests=quests), 'Ana').token}")

    expect(room("moon").locator("li.quest h3")).to_have_text(["Grandma Goes to the Moon"])
    page = room(OWN_COMIC)
    expect(page.locator(".quest .facts").first).to_contain_text("How strict: C1")
    player = GamePage(page).start(OWN_COMIC)
    player.write("A cat sleeps.")
    expect(player.stars).to_have_text(["No mistakes!"])
