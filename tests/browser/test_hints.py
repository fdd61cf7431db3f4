"""A mistake with no fix is never shown as if it had one."""

import pytest
from playwright.sync_api import expect

from tests.support import marker
from tests.support.game_page import quest_called
from tests.support.school import TEACHER_KEY, Pupil, Teacher

HINTED = "The detective blorfs the desk."
BOTH = "The detective examine and blorfs the desk."


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY, replacing={"engines.embedded.analyze": marker.analyze})


def test_a_hint_shows_at_once_with_nothing_to_reveal_and_its_repair_is_unaided(player):
    player.start().write(HINTED)
    expect(player.feedback).to_contain_text(marker.HINT)
    expect(player.page.get_by_role("button", name="Show the correction")).to_have_count(0)
    player.write("The detective blorfs his desk.")
    expect(player.feedback.locator("ins")).to_have_count(0)
    with player.page.expect_request("**/turns") as sent:
        player.write("The detective examines the desk.")
    assert sent.value.post_data_json["helped"] is False


def test_a_corrected_sentence_that_holds_a_hint_says_that_it_is_still_wrong(player):
    player.start().write(BOTH)
    player.reveal()
    expect(player.feedback.locator("ins")).to_have_text(["examines"])
    expect(player.feedback).to_contain_text("still wrong")
    player.go_on()
    player.play_through(quest_called("detective").panels[1:])
    for part in ("#strip li", "#practise li"):
        first = player.page.locator(part).first
        expect(first.locator("mark", has_text="blorfs")).to_have_text("blorfs")
        expect(first).to_contain_text("still wrong")


def test_the_adventure_marks_a_hint_and_strikes_nothing_out(visit):
    page = visit("/adventure")
    page.locator("#stories button").first.click()
    page.locator("#turn").fill("I look around and blorfs the well.")
    page.locator("#turn").press("Enter")
    expect(page.locator(".said mark")).to_have_text("blorfs")
    expect(page.locator(".said")).to_contain_text(marker.HINT)


def test_the_teacher_sees_a_marks_point_and_that_a_hint_had_no_correction(site, visit):
    school = Teacher(site)
    ana = Pupil(school, "Ana")
    ana.request("POST", "/disputes", json={"turn_id": ana.comic().send(BOTH).json()["id"]})
    page = visit(f"/teacher#class={school.id}&token={school.token}&view=review")
    fix, hint = page.locator("#disputes label").first, page.locator("#disputes label").last
    expect(fix).to_contain_text(school.read("/sentences")["point_titles"]["present_simple"])
    expect(hint).to_contain_text("blorfs (a hint, with no correction)")
