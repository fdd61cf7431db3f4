"""A learner outside a class works through the course on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from grammar_quest.language.points import points
from tests.support.game_page import GamePage, quest_called
from tests.support.pages import overflows, serious_violations
from tests.support.product import Player, bearer
from tests.support.school import Learner

POINT = "present_continuous"


@pytest.fixture
def game(services):
    return lambda player: services.comics.store.get(player.saved_game()["id"])


@pytest.fixture
def reached(services, game):
    """The generated panel that a player is at, with its model answers."""

    def panel(player):
        stored = game(player)
        return services.comics.catalogue.edition(stored.quest_version).quest.panels[stored.panel - 1]

    return panel


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def is_sound(page):
    return serious_violations(page) == [] and not overflows(page)


def test_a_lesson_leads_to_practice_and_its_stars_reach_the_map(player, reached):
    page, title = player.page, points()[POINT].title
    stop = page.locator(f"#path a[href$='point={POINT}']")
    expect(page.locator("#path li")).to_have_count(12)
    assert is_sound(page)
    stop.click()
    expect(page.locator("#lesson figure").last.locator("strong")).to_have_text(["is", re.compile("ing$")])
    assert is_sound(page)

    player.press("Practise")
    expect(page.locator("#cues .tag").first).to_be_visible()
    player.press(title)
    expect(page.get_by_role("dialog").locator("figure")).to_have_count(2)
    player.press("Got it")
    skipped = reached(player).answers[0]
    player.skip()
    expect(page.get_by_role("dialog")).to_contain_text(skipped)
    assert is_sound(page)
    player.press("Got it")

    right = reached(player).answers[0]
    player.write(right.lower())
    expect(page.locator("#target img")).to_be_visible()
    expect(player.feedback.locator(".model")).to_have_count(0)
    player.write(right.lower().replace("ing", "ingg"))
    expect(player.feedback.locator(".model")).to_contain_text(right)
    assert is_sound(page)
    for _ in range(5):
        player.write(reached(player).answers[0])
        expect(page.locator("#to-mend button")).to_have_count(0)
        player.go_on()

    expect(page.locator("#outcome")).to_have_text("83/100")
    expect(page.locator("#answers li").first).to_contain_text("Skipped")
    expect(page.locator("#next-steps a").first).to_contain_text("Next:")
    assert is_sound(page)
    link(page, "Home").click()
    page.reload()
    expect(stop.locator(".won").first).to_be_visible()
    expect(page.locator("#comics")).to_be_hidden()


def test_placement_is_brisk_and_leads_to_today_which_introduces_its_point(player, site, game, reached):
    page = player.page
    player.press("Find my level")
    expect(player.box).to_be_visible()
    player.write(reached(player).answers[0][:-1])
    expect(page.locator("#progress")).to_have_accessible_name("Panel 2 of 12")
    expect(player.feedback).to_be_hidden()
    assert is_sound(page)
    while not game(player).finished:
        player.skip()

    expect(page.locator("#outcome .medal")).to_have_text(re.compile("A[12]"))
    without_full_stop = page.locator("#answers li").first
    expect(without_full_stop).to_contain_text("✓ Right")
    expect(without_full_stop.locator("del, .model")).to_have_count(0)
    expect(page.locator("#answers .good")).to_have_count(1)
    assert is_sound(page)
    player.press("Start today’s lesson")
    expect(player.box).to_be_visible()
    lesson, card = page.get_by_role("dialog"), bearer(player.saved_game()["token"])
    new = site.get("/v1/pupils/me/course", headers=card).json()["today"]["new"]
    while new not in reached(player).points:
        expect(lesson).to_have_count(0)
        player.write(reached(player).answers[0])
        player.go_on()
    expect(lesson).to_contain_text("New today")
    player.press("Let me try")
    page.reload()
    expect(page.locator("#cues .tag").first).to_be_visible()
    expect(lesson).to_have_count(0)


def test_a_picture_story_counts_its_words_and_reports_in_arabic(visit):
    player = GamePage(page := visit(locale="ar")).start("fishing")
    parts = [panel.answers[0] for panel in quest_called("fishing").panels]
    pictures, count = page.locator("#story-pictures button"), page.locator("#word-count progress")
    player.box.fill("An old man")
    expect(count).to_have_attribute("value", "3")
    player.play_through(quest_called("fishing").panels)
    expect(page.locator("#objection")).to_contain_text("كلمات أكثر")
    for picture in pictures.all():
        expect(picture).to_be_in_viewport()
    assert is_sound(page)

    parts[0] += " He was happy because it was a warm day, and he wanted a fish for his dinner."
    pictures.first.click()
    expect(page.locator("#mending")).to_be_visible()
    player.write(parts[0])
    pictures.last.click()
    player.go_on()
    words = len(" ".join(parts).split())
    expect(page.locator("#report .figures b")).to_have_text(["3/3", str(words), "0"])
    expect(page.locator("#report")).to_contain_text("because")
    assert is_sound(page)


def test_a_card_moves_progress_to_another_device_which_can_delete_it(player, visit, site):
    phone = player.start().page
    player.write("The detective examine the desk.")
    token = player.saved_game()["token"]
    link(phone, "Home").click()
    link(phone, "Me").click()
    player.press("Show my card")
    assert is_sound(phone)

    laptop = visit()
    laptop.get_by_role("link", name="I have a card").click()
    expect(laptop.get_by_role("heading")).to_have_text(["I have a card"])
    laptop.get_by_role("textbox").fill("AAAA-AAAA-AAAA-AAAA")
    laptop.keyboard.press("Enter")
    expect(laptop.locator("#return")).to_contain_text("Check the code.")
    laptop.get_by_role("textbox").fill("AAAA-AAAA")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_label("Class code")).to_have_value("AAAA-AAAA")
    expect(laptop.get_by_label("Nickname")).to_be_focused()
    laptop.get_by_label("Class code").fill(phone.locator("#card .code").text_content())
    laptop.keyboard.press("Enter")
    laptop.locator("#comics a").click()
    expect(GamePage(laptop).marks).to_have_text(["examine"])

    laptop.once("dialog", lambda question: question.dismiss())
    laptop.goto(f"/class#card={Learner(site).token}")
    expect(laptop.locator("#comics a")).to_have_count(1)

    link(laptop, "Me").click()
    for answer, status in (("dismiss", 200), ("accept", 401)):
        laptop.once("dialog", lambda question, answer=answer: getattr(question, answer)())
        GamePage(laptop).press("Delete my progress")
        expect(laptop.locator("#me" if status == 200 else "#home.newcomer")).to_be_visible()
        assert site.get("/v1/pupils/me", headers=bearer(token)).status_code == status
    expect(laptop.get_by_text("Your progress has been deleted")).to_be_visible()
    phone.reload()
    expect(phone.locator("#home-problem")).to_contain_text("Your progress was deleted")


def test_a_game_that_the_first_release_saved_in_the_browser_still_opens(player, site):
    old = Player.start(site)
    old.say("The detective examine the desk.")
    save = {"id": old.id, "token": old.token, "quest": "detective", "drafts": {"1": "The detective exa"}}
    player.page.evaluate("games => localStorage['grammar-quest:games'] = games", json.dumps({old.id: save}))
    player.page.reload()
    player.page.locator("#comics a", has_text="The Missing Biscuit").click()
    expect(player.box).to_have_value("The detective exa")
    player.write("The detective examines the desk.")
    expect(player.feedback).to_contain_text("You fixed it!")
