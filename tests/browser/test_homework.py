"""A pupil's side of a term, with the analyzer of tests/support. The teacher acts over HTTP."""

import pytest
from playwright.sync_api import expect

from tests.support import marker
from tests.support.game_page import GamePage, quest_called
from tests.support.pages import serious_violations
from tests.support.school import TEACHER_KEY, Pupil, Teacher


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY, replacing={"engines.embedded.analyze": marker.analyze})


@pytest.fixture
def teacher(site):
    return Teacher(site, level="A2")


def rule(teacher, text, **decision):
    (writing,) = (each for each in teacher.read("/sentences")["sentences"] if each["text"] == text)
    decision["withdrawn"] = [writing["mistakes"][0]["id"]]
    teacher.request("PUT", f"/sentences/{writing['turn_id']}/ruling", json=decision).raise_for_status()


def test_homework_from_its_link_to_a_partial_ruling_on_the_finished_comic(teacher, visit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    tasks = [{"quest": "detective", "due": "2099-01-15"}, {"quest": "practice.wish", "due": "2099-01-16"}]
    teacher.request("POST", "/assignments", json={"assignments": tasks}).raise_for_status()
    task = next(each for each in teacher.read("/assignments")["assignments"] if each["quest"] == "detective")
    page = visit(f"/class#assignment={task['id']}&code={teacher.code}")
    page.route("**/v1/pupils", lose_the_answer)
    page.get_by_label("Nickname").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.locator("#connection")).to_be_visible()
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.go_back()
    expect(page.get_by_label("Nickname")).to_have_value("Ana")
    assert serious_violations(page) == []

    ana, text = GamePage(page), "The detective examine the dessk."
    ana.press("Join")
    ana.write(text)
    page.get_by_role("button", name="My sentence was right").press("Enter")
    expect(ana.feedback).to_contain_text("Your teacher will look at it.")
    ana.go_on()
    ana.play_through(quest_called("detective").panels[1:])
    first = page.locator("#strip li").first
    expect(first.locator("del")).to_have_text(["examine", "dessk"])
    rule(teacher, text, comment="<b>Desk</b> has one s.")
    expect(first.locator("del")).to_have_text(["dessk"])
    expect(first).to_contain_text("Your teacher took some marks away.")
    expect(first).to_contain_text("Your teacher says: <b>Desk</b> has one s.")

    page.get_by_role("link", name="Home").click()
    expect(page.locator("#due li")).to_contain_text(["Due Fri, Jan 16", "Done", "has one s."])
    assert serious_violations(page) == []
    assert [pupil["nickname"] for pupil in teacher.read()["pupils"]] == ["Ana"]

    def as_if_it_asked_for_help(route):
        rulings = route.fetch().json()["rulings"]
        route.fulfill(json={"rulings": [each | {"text": ""} for each in rulings]})

    page.route("**/me/rulings", as_if_it_asked_for_help)
    page.reload()
    expect(page.locator(".remark")).to_have_text("Your teacher says: <b>Desk</b> has one s.")
    expect(page.locator(".remark a")).to_have_count(0)


def test_an_adventure_goes_on_at_a_second_phone_takes_a_ruling_and_leaves_no_draft(teacher, visit):
    ana, text = Pupil(teacher, "Ana"), "I look at the dessk."
    ana.act(ana.adventure(), text)
    page = visit(f"/class#card={ana.token}")
    GamePage(page).start().box.fill("A secret")
    page.get_by_role("link", name="Home").click()
    page.locator("#to-adventure a").click()
    page.get_by_role("button", name="I think I was right").click()
    expect(page.locator(".said")).to_contain_text("Your teacher will look at it.")
    page.locator("#turn").fill("Another secret")
    rule(teacher, text)
    expect(page.locator(".said")).to_contain_text("Your teacher agrees with you.")
    expect(page.locator(".said mark")).to_have_count(0)
    expect(page.locator("#turn")).to_have_value("Another secret")

    other_tab = page.context.new_page()
    other_tab.goto("/#me")
    other_tab.on("dialog", lambda question: question.accept())
    other_tab.get_by_role("button", name="Sign out").click()
    expect(page.locator("#home.newcomer")).to_be_visible()
    assert "secret" not in page.evaluate("JSON.stringify(localStorage)")


def test_words_of_self_harm_get_a_calm_answer_in_a_comic_and_in_the_adventure(player):
    page = player.start().page
    player.write("I want to kill myself.")
    expect(page.locator("#objection .comfort")).to_be_visible()
    expect(player.feedback).to_be_hidden()
    answer = page.locator("#objection").text_content()

    page.goto("/adventure")
    page.locator("#stories button").first.click()
    page.locator("#turn").fill("I want to kill myself.")
    page.keyboard.press("Enter")
    expect(page.locator("#objection")).to_have_text(answer)
    expect(page.locator("#objection")).to_have_css("background-color", "rgb(255, 254, 250)")
