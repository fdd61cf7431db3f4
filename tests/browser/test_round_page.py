"""A live round, with the teacher's laptop, the projector and two pupils' phones."""

import pytest
from playwright.sync_api import expect

from tests.support.game_page import GamePage
from tests.support.pages import serious_violations
from tests.support.school import TEACHER_KEY, Pupil, Teacher
from tests.support.teacher_page import LAPTOP, follow, press

FAULTY = "The detective examine the desk."
WITH_A_CAT = "The detective examines the desk with a cat."


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY)


def test_a_round_from_choosing_its_picture_to_its_end(site, visit):
    school = Teacher(site)
    cards = [Pupil(school, name).token for name in ("Anastasia", "Bo")]
    ana, bo = (GamePage(visit(f"/#card={card}")) for card in cards)
    bo.start("pirate").box.fill("A draft")
    teacher = visit(f"/teacher#class={school.id}&token={school.token}&view=round", viewport=LAPTOP)
    teacher.get_by_label("A picture from").select_option("detective")
    press(teacher, "Picture 1 Start the round")
    with teacher.context.expect_page() as opened:
        follow(teacher, "Open the wall")
    wall = opened.value
    pictures, sentences = wall.locator("#round-gallery li"), wall.locator("#round-sentences li")
    expect(wall.get_by_role("heading")).to_have_text("Written: 0 of 2")

    for pupil, text in ((ana, FAULTY), (bo, WITH_A_CAT)):
        pupil.page.locator("#live-round").dblclick()
        expect(pupil.page.locator("#play.drill")).to_be_visible()
        pupil.write(text)
    expect(wall.get_by_role("heading")).to_have_text("Written: 2 of 2")
    expect(pictures).to_have_count(1)
    expect(sentences).to_have_count(0)

    teacher.locator("#entries .waiting").scroll_into_view_if_needed()
    press(teacher, "Show those you have seen: 1")
    expect(pictures).to_have_count(2)
    teacher.locator(".try", has_text="examine the").press("Enter")
    expect(sentences).to_have_text([FAULTY])
    assert "Anastasia" not in wall.content()
    assert serious_violations(teacher) == serious_violations(wall) == []

    other_phone = GamePage(visit(f"/#card={cards[1]}"))
    other_phone.page.locator("#live-round").click()
    expect(other_phone.feedback).to_contain_text(WITH_A_CAT)
    bo.page.reload()
    bo.go_on()
    expect(bo.page.locator("#next-steps")).to_have_text("Home")

    expect(ana.page.locator("#live-round")).to_be_hidden()
    press(teacher, "Another one")
    expect(pictures).to_have_count(0)
    expect(ana.page.locator("#live-round")).to_be_visible()
    press(teacher, "End the round")
    expect(wall.get_by_role("heading")).to_have_text("No round is on.")
    expect(ana.page.locator("#live-round")).to_be_hidden()
