"""The pages of a class, each person on a device of their own."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import marker
from tests.support.game_page import GamePage
from tests.support.pages import serious_violations
from tests.support.product import bearer
from tests.support.school import Pupil, Teacher
from tests.support.teacher_page import LAPTOP, downloaded, follow, open_tab, press

KEY = "the-staffroom-key"
MARKUP = "=<img src=x><b>Bo</b>"


@pytest.fixture
def services(launch):
    return launch(teacher_key=KEY, replacing={"engines.analyzer": marker.analyze})


@pytest.fixture
def teacher(visit):
    """With no account, as in the first release."""
    page = visit(f"/teacher#key={KEY}&view=new", viewport=LAPTOP)
    page.on("dialog", lambda question: question.accept())
    page.get_by_label("Name of the class").fill("7B")
    page.get_by_text("What pupils may play").click()
    page.get_by_label("Grandma Goes to the Moon").uncheck()
    press(page, "Create the class")
    expect(page.get_by_role("heading", name="Pupils: 0")).to_be_visible()
    return page


@pytest.fixture
def join(teacher, visit):
    """Joins as the QR code would."""

    def as_pupil(nickname):
        page = visit(f"/class#code={teacher.locator('#invitation .code').text_content()}")
        page.get_by_label("Nickname").fill(nickname)
        press(page, "Join")
        return page

    return as_pupil


def test_a_lesson_with_a_teacher_and_two_pupils(teacher, join):
    assert KEY not in teacher.url
    ana, bo = GamePage(join("Ana")), GamePage(join(MARKUP))
    expect(bo.page.locator("#hello")).to_have_text(f"Hello, {MARKUP}!")
    expect(ana.page.locator("#title-pirate")).to_have_text("The Pirate and the Octopus")
    expect(ana.page.get_by_text("Grandma Goes to the Moon")).to_have_count(0)

    ana.start().write("The detective examine the desk.")
    ana.write("The detective examines the desk.")
    ana.go_on()
    bo.start().write("The detective examines the fucking desk.")
    bo.write("The detective examines the desks.")

    seats = teacher.locator("#pupils li")
    expect(seats.filter(has_text="Ana")).to_contain_text("The Missing Biscuit: panel 2")
    expect(seats.filter(has_text=MARKUP)).to_contain_text("The Missing Biscuit: panel 1")
    assert serious_violations(teacher) == []

    open_tab(teacher, "Progress", "Mistakes")
    expect(teacher.locator("#map thead button")).to_have_text(["Agreement", "Singular and plural"])
    expect(teacher.locator("#map tr", has_text="Ana")).to_contain_text("1/1")
    assert serious_violations(teacher) == []
    teacher.get_by_role("button", name="Ana, Agreement").click()
    expect(teacher.get_by_role("dialog").locator("del")).to_have_text(["examine"])
    press(teacher, "Close")
    open_tab(teacher, "Reports")
    rows = csv.DictReader(downloaded(teacher, "Mistakes").splitlines())
    assert {row["nickname"] for row in rows} == {"Ana", f"'{MARKUP}"}

    bo.press("My sentence was right")
    expect(bo.feedback).to_contain_text("Your teacher will look at it.")
    open_tab(teacher, "Review")
    expect(teacher.locator("#unfit")).to_contain_text("fucking")
    expect(teacher.locator("#disputes mark")).to_have_text(["desks"])
    assert serious_violations(teacher) == []
    press(teacher, "The pupil is right")
    expect(bo.picture).to_have_attribute("alt", re.compile("Healed: desk"))
    expect(bo.feedback).to_contain_text("Your teacher agrees with you.")
    expect(teacher.locator("img[src=x]")).to_have_count(0)
    open_tab(teacher, "Progress", "Reports")
    case = json.loads(downloaded(teacher, "Download the disputes you agreed with"))
    assert case["text"] == "The detective examines the desks."

    ana.page.get_by_role("link", name="Home").click()
    ana.page.get_by_role("link", name="Me", exact=True).click()
    expect(ana.page.locator("#record tbody tr")).to_have_text([re.compile("Agreement.*1/1")])
    assert serious_violations(ana.page) == []


def test_the_projector_shows_what_a_pupil_added_only_while_the_teacher_has_it_picked(site, visit):
    school = Teacher(site, KEY)
    link = f"/teacher#class={school.id}&token={school.token}"
    phone, wall = visit(link), visit(f"{link}&view=projector", viewport={"width": 1280, "height": 800})
    projected, tile = wall.locator("#gallery img"), phone.locator("#to-pick button")
    expect(wall.locator("#empty-wall")).to_contain_text("No pictures yet.")

    ana = Pupil(school, "Ana").comic("own.comic")
    elephant = ana.say("A purple elephant is dancing.")["image_url"]
    expect(phone.locator("#pupils")).to_contain_text("Make your own comic: panel 1")
    expect(phone.locator("#section-pictures .count")).to_have_text("1")
    expect(wall.locator("#empty-wall")).to_contain_text("Pictures waiting for the teacher: 1")
    expect(projected).to_have_count(0)

    open_tab(phone, "Pictures")
    tile.tap()
    expect(phone.locator("#waiting")).to_have_text("Waiting for you: 0")
    expect(projected).to_have_attribute("src", elephant)
    assert "Ana" not in wall.locator("body").inner_text()
    assert serious_violations(phone) == []

    ana.advance()
    ana.say("Three frogs are sleeping.")
    expect(tile).to_contain_text("Three frogs are sleeping.")
    expect(tile).to_have_attribute("aria-pressed", "false")
    expect(projected).to_have_attribute("src", elephant)
    phone.locator("#picked-earlier button").tap()
    expect(projected).to_have_count(0)


def test_a_picture_that_has_not_appeared_cannot_be_picked(site, visit):
    school = Teacher(site, KEY)
    phone = visit(f"/teacher#class={school.id}&token={school.token}&view=pictures")
    phone.route("**/pictures/*", lambda request: request.abort())
    phone.clock.install()
    Pupil(school, "Ana").comic("own.comic").say("A purple elephant is dancing.")
    tile = phone.locator("#to-pick button")
    expect(tile).to_be_visible()
    phone.clock.run_for(5000)
    expect(tile).to_be_disabled()


def test_a_teacher_withholds_the_own_comic_and_offers_it_again(site, visit):
    school = Teacher(site, KEY)
    page = visit(f"/teacher#class={school.id}&token={school.token}&view=settings")
    listed = site.get("/v1/quests").json()
    written = sorted(each["id"] for each in listed["quests"] + listed["stories"])
    page.get_by_text("What pupils may play").click()
    for is_offered, quests in ((False, written), (True, [])):
        page.get_by_label("Make your own comic").set_checked(is_offered)
        press(page, "Save")
        expect(page.get_by_text("Saved.")).to_be_visible()
        assert sorted(school.read()["quests"]) == quests


def test_a_card_brings_a_pupil_back_to_their_game_on_another_device(teacher, join, visit):
    phone = join("Ana")
    phone.get_by_role("link", name="Me", exact=True).click()
    press(phone, "Show my card")
    card = phone.locator("#card .code").text_content()
    phone.go_back()
    GamePage(phone).start().write("The detective examine the desk.")

    laptop = visit("/class")
    laptop.get_by_label("The code on your card").fill(card.lower().replace("-", " "))
    assert serious_violations(laptop) == []
    press(laptop, "Sign in with my card")
    laptop.get_by_role("link", name="Continue").first.click()
    expect(GamePage(laptop).marks).to_have_text(["examine"])

    follow(teacher, "Ana")
    press(teacher, "Name, level and card")
    press(teacher, "Replace a lost card")
    new_card = teacher.get_by_role("dialog").locator(".code").text_content()
    laptop.goto("/class")
    expect(laptop.locator("#return")).to_contain_text("This card doesn’t work.")
    laptop.goto(f"/class#card={new_card}")
    expect(laptop.locator("#hello")).to_have_text("Hello, Ana!")
    assert new_card not in laptop.url


def test_a_teacher_rearranges_the_class_from_another_device_and_deletes_it(teacher, join, visit):
    pupil = join("Ana")
    expect(pupil.locator("#hello")).to_be_visible()
    expect(join("ana").locator("#join")).to_contain_text("Someone has this nickname.")

    open_tab(teacher, "Settings")
    at_home = visit(teacher.get_by_label("Private link").input_value())
    open_tab(at_home, "Settings")
    at_home.get_by_label("Language of hints").select_option("es")
    press(at_home, "Save")
    expect(at_home.get_by_text("Saved.")).to_be_visible()
    assert serious_violations(at_home) == []
    pupil.reload()
    expect(pupil.locator("#hello")).to_have_text("¡Hola, Ana!")

    open_tab(teacher, "Class")
    follow(teacher, "Ana")
    press(teacher, "Name, level and card")
    press(teacher, "Delete this pupil")
    expect(teacher.get_by_role("heading", name="Pupils: 0")).to_be_visible()
    open_tab(teacher, "Settings")
    press(teacher, "Delete the class")
    expect(at_home.locator("#problem")).to_contain_text("There is no such class.")


def test_creating_a_class_asks_for_the_key_and_keeps_the_form(visit):
    page = visit("/teacher")
    follow(page, "Make a class without an account")
    page.get_by_label("Name of the class").fill("7B")
    press(page, "Create the class")
    page.get_by_label("Teachers’ key").fill(KEY)
    press(page, "Create the class")
    expect(page.get_by_role("heading", name="7B")).to_be_visible()


def test_the_privacy_page_deletes_the_comics_of_this_browser(player, site):
    game = player.start().saved_game()
    player.page.goto("/privacy")
    expect(player.page.locator("#delete")).to_be_visible()
    assert serious_violations(player.page) == []
    player.page.on("dialog", lambda question: question.accept())
    press(player.page, "Delete my progress")
    expect(player.page.get_by_role("status")).to_have_text("It is deleted.")
    assert site.get(f"/v1/games/{game['id']}", headers=bearer(game["token"])).status_code == 404


def test_a_ruling_is_sent_once_however_often_it_is_clicked(teacher, join):
    ana = GamePage(join("Ana")).start()
    ana.write("The detective examines the desks.")
    ana.press("My sentence was right")
    open_tab(teacher, "Review")
    rulings = []
    teacher.route("**/disputes/*", lambda ruling: rulings.append(ruling))
    teacher.get_by_role("button", name="The pupil is right").dblclick()
    teacher.keyboard.press("Enter")
    teacher.evaluate("fetch('privacy').then(answer => answer.status)")

    (ruling,) = rulings
    ruling.continue_()
    expect(teacher.locator("#settled")).to_contain_text("you agreed")
    expect(teacher.locator("#problem")).to_be_empty()


@pytest.mark.parametrize("pictures", [1, 2, 4])
def test_a_few_pictures_fill_most_of_the_projector(site, visit, pictures):
    school = Teacher(site, KEY)
    for number in range(pictures):
        Pupil(school, f"Ana {number}").comic("own.comic").say(f"{number + 2} frogs are sleeping.")
    for pupil in school.read()["pupils"]:
        choice = {"picture_id": pupil["picture_to_pick"]["id"]}
        school.request("PUT", f"/pupils/{pupil['id']}/picked-picture", json=choice).raise_for_status()
    link = f"/teacher#class={school.id}&token={school.token}&view=projector"
    wall = visit(link, viewport={"width": 1366, "height": 768})

    expect(wall.locator("#gallery img")).to_have_count(pictures)
    gallery = wall.locator("#gallery").bounding_box()
    assert gallery["width"] * gallery["height"] > 1366 * 768 / 2
    for part in ("#gallery", "#invitation"):
        expect(wall.locator(part)).to_be_in_viewport(ratio=1)
