"""A teacher's term, with the analyzer of tests/support."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from grammar_quest.api.pages import WEB
from grammar_quest.language.points import points
from tests.support import marker
from tests.support.game_page import GamePage, quest_called
from tests.support.pages import overflows, serious_violations
from tests.support.school import PASSPHRASE, TEACHER_KEY, Account, Pupil, Teacher
from tests.support.teacher_page import LAPTOP, downloaded, follow, open_tab, press
from tests.support.writing import Author

EXPORT = "First name,Last name,Email address\r\nAna,Berg,ana@school.test\r\nÉmile,Roux,er@school.test\r\n"
MISSED, WITHDRAWN = "a door", "walked"
TYPED = [
    ["The detective examine the desk.", "The detective examines the desk."],
    ["The detective walked to the door."],
    ["The detective opens a door."],
    ["The detective asks the chef about the empty jar on the table."],
    ["The detective finds a dog on the bench."],
    ["The chef sees a mouse on the detective's head."],
]
"""Ana's tries at each panel of her homework."""


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY, replacing={"engines.embedded.analyze": marker.analyze})


def is_sound(page):
    return serious_violations(page) == [] and not overflows(page)


def private_link(school, view="lesson"):
    return f"/teacher#class={school.id}&view={view}&token={school.token}"


def fill_in(page, button, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)
    press(page, button)


def rows(page, button):
    return list(csv.DictReader(downloaded(page, button).splitlines()))


def test_a_term_in_small_ends_in_a_report_of_what_was_typed(visit, services):
    teacher = visit(f"/teacher#key={TEACHER_KEY}", viewport=LAPTOP, timezone_id="Asia/Tokyo")
    fill_in(teacher, "Create an account", name="Ms Okafor", passphrase=PASSPHRASE)
    press(teacher, "I have kept it")
    teacher.get_by_label("Name of the class").fill("7B")
    press(teacher, "Create the class")

    follow(teacher, "Add your class list")
    export = {"name": "7b.csv", "mimeType": "text/csv", "buffer": EXPORT.encode("utf-8-sig")}
    teacher.get_by_label("Or choose a CSV file").set_input_files(export)
    expect(teacher.get_by_label("Nickname 1")).to_have_value("Ana B.")
    teacher.get_by_label("Nickname 2").fill("Émile")
    press(teacher, "Add pupils")
    press(teacher, "Make the cards")
    expect(teacher.locator(".pass > b")).to_have_text(["Ana B.", "Émile"])
    card = teacher.locator(".pass .code").first.text_content()

    open_tab(teacher, "Homework")
    press(teacher, "Assign placement")
    expect(teacher.locator("#assignments")).to_contain_text("0 of 2 done")
    phone = GamePage(visit(f"/class#card={card}"))
    press(phone.page.locator("#due"), "Start")
    expect(phone.box).to_be_visible()
    while not services.comics.store.get(phone.page.url.rpartition("#game=")[2]).finished:
        phone.skip()

    follow(teacher, "Set homework")
    teacher.get_by_label("What to do").select_option("detective")
    fill_in(teacher, "Assign", due="2099-01-15", due_time="18:00")
    homework = teacher.get_by_label("Link", exact=True).input_value()

    def write(player, panels):
        for tries in panels:
            for text in tries:
                player.write(text)
            player.go_on()

    phone.page.goto(homework)
    expect(phone.page.locator("#prompt")).to_contain_text("The last biscuit")
    write(phone, TYPED[:2])
    laptop = GamePage(visit(f"/class#card={card}", viewport=LAPTOP))
    follow(laptop.page.locator("#due"), "Continue")
    write(laptop, TYPED[2:])
    expect(teacher.locator("#results tr", has_text="Ana B.")).to_contain_text("Done")
    expect(teacher.locator("#results tr", has_text="Émile")).to_contain_text("Not started")
    assert is_sound(teacher)

    press(teacher, "Ana B.")
    wrongly_marked, missed = (
        teacher.locator(".writings > li", has_text=each) for each in (WITHDRAWN, MISSED)
    )
    press(wrongly_marked, "Mark or comment")
    wrongly_marked.get_by_label(WITHDRAWN).check()
    fill_in(wrongly_marked, "Save", comment="A flashback is fine.")
    expect(wrongly_marked).to_contain_text("Mark withdrawn: walked")
    press(missed, "Mark or comment")
    for key in ["ArrowRight"] * 3 + ["Space", "ArrowRight", "Space"]:
        teacher.keyboard.press(key)
    expect(teacher.get_by_label("Correction")).to_have_value(MISSED)
    teacher.get_by_label("Correction").fill("the door")
    teacher.get_by_label("Kind of mistake").select_option("article")
    assert is_sound(teacher)
    press(teacher.get_by_role("dialog"), "Save")
    expect(teacher.get_by_role("dialog").locator("del")).to_have_text([MISSED, "examine"])

    # Counted from what was typed, by the rules of docs/record.md.
    texts = [text for tries in TYPED for text in tries]
    faults = {*marker.SLIPS, MISSED} - {WITHDRAWN}
    marks = {text: sum(bool(re.search(rf"\b{each}\b", text)) for each in faults) for text in texts}
    words, mistakes = sum(len(text.split()) for text in texts), sum(marks.values())
    repaired = sum(marks[tries[0]] - marks[tries[-1]] for tries in TYPED)
    stars = 3 * len(quest_called("detective").panels)
    score = round(100 * (stars - sum(bool(marks[tries[-1]]) for tries in TYPED)) / stars)

    expect(teacher.locator(".totals")).to_contain_text(f"In this list: words {words}, marks {mistakes}.")
    press(teacher, "Close")
    open_tab(teacher, "Progress")
    expect(teacher.locator("#points")).to_contain_text(points()["present_simple"].title)
    open_tab(teacher, "Reports")
    sentences = rows(teacher, re.compile("^Download$"))
    assert [row["sentence"] for row in sentences] == texts
    assert sum(int(row["words"]) for row in sentences) == words
    done = {row["quest"]: row for row in rows(teacher, "Homework") if row["status"] == "done"}
    assert (done["detective"]["due"], done["detective"]["score"]) == ("2099-01-15 18:00", str(score))

    press(teacher, "Open")
    report = teacher.locator(".report", has_text="Ana B.")
    figures = [words, mistakes, f"{round(100 * mistakes / words, 1):g}", repaired]
    expect(report.locator("dd")).to_contain_text([re.compile(f"^{each}$") for each in figures])
    expect(report.locator("tr", has_text="The Missing Biscuit").locator("td").last).to_have_text(str(score))
    expect(report.locator("tr", has_text="Placement").locator("td").last).to_have_text("A1")
    expect(report).to_contain_text("A flashback is fine.")
    assert is_sound(teacher)

    open_tab(teacher, "Homework")
    press(teacher, "Assign all")
    expect(teacher.locator("#assignments li", has_text="Ana B.")).to_have_count(3)


def test_an_account_takes_in_an_old_class_is_recovered_and_shares_it(site, visit):
    old, account, colleague = Teacher(site), Account(site), Account(site, "Mr Lind")
    page = visit(private_link(old))
    expect(page.locator("#class-name")).to_have_text("Class 7b")
    page.goto(private_link(old, "review")[:-5])
    expect(page.locator("#tab-review")).to_have_attribute("aria-current", "page")

    follow(page, "My classes")
    fill_in(page, "Sign in", name=account.name, passphrase="not the passphrase")
    expect(page.locator("form [role=alert]")).to_have_text("The name or the passphrase is wrong.")
    assert is_sound(page)
    follow(page, "I forgot my passphrase")
    page.get_by_label("Recovery code").fill(account.recovery_code)
    fill_in(page, "Sign in", name=account.name, new_passphrase=PASSPHRASE.upper())
    expect(page.get_by_role("heading", name="Keep your recovery code")).to_be_visible()
    assert page.get_by_label("Recovery code").input_value() not in ("", account.recovery_code)
    press(page, "I have kept it")
    press(page.locator(".doors"), "Add to my account")
    follow(page.locator("#classes"), "Class 7b")
    open_tab(page, "Settings")
    page.get_by_label("Your colleague’s sign-in name").fill(colleague.name)
    press(page, "Share the class")
    expect(page.locator("#teachers")).to_contain_text(colleague.name)
    assert colleague.classes() == ["Class 7b"]

    follow(page, "My classes")
    follow(page, "New class")
    page.get_by_label("Name of the class").fill("Adventurers")
    page.get_by_text("What pupils may play").click()
    press(page, "None")
    page.route("**/v1/classes", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Create the class")
    expect(page.locator("form [role=alert]")).to_contain_text("No connection")
    page.get_by_role("button", name="Create the class").dblclick()
    open_tab(page, "Settings")
    expect(page.locator("[name=quests]:checked")).to_have_count(0)
    follow(page, "My classes")
    expect(page.locator("#classes li")).to_have_count(2)
    press(page, "Sign out")
    expect(page.get_by_role("heading", name="For teachers")).to_be_visible()
    assert old.token not in page.evaluate("JSON.stringify(localStorage)")


def test_review_and_the_projector_keep_up_without_undoing_the_teachers_work(site, visit):
    school = Teacher(site)
    ana, bo = Pupil(school, "Ana"), Pupil(school, "Bo")

    def dispute(pupil, text):
        turn = pupil.comic().send(text).json()
        pupil.request("POST", "/disputes", json={"turn_id": turn["id"]}).raise_for_status()

    dispute(ana, "The detective examine the dessk.")
    page = visit(private_link(school, "review"))
    first = page.locator("#disputes > li").first
    first.get_by_label("examine").uncheck()
    dispute(bo, "Detective walked to the desks and blorfs.")
    bo.comic().send("I want to kill myself.")
    expect(page.locator("#section .card").first).to_contain_text("I want to kill myself.")
    expect(page.locator("#disputes > li")).to_have_count(2)
    press(first, "The pupil is right")
    expect(page.locator("#settled del")).to_have_text(["examine"])
    press(page.locator("#urgent"), "Mark as seen")
    expect(page.locator("#tab-review .count")).to_have_text("1")
    page.get_by_text("Already decided").click()
    press(page, "Undo my ruling")
    expect(page.locator("#tab-review .count")).to_have_text("2")

    open_tab(page, "Progress", "Mistakes")
    cells = page.locator("#map td button")
    expect(cells).to_have_count(6)
    assert page.locator(".scroller").evaluate("map => map.scrollWidth <= map.clientWidth")
    open_tab(page, "Grammar points")
    follow(page.locator("#teach-next"), "Show on the projector")
    expect(page.locator("#wall h1")).to_have_text(points()["present_simple"].title)
    expect(page.locator(".contrast img")).to_have_count(2)

    page.goto(private_link(school, "projector"))
    expect(page.locator(".code")).to_have_text(school.code)
    changed = school.request("POST", "/code", params={"page": "http://school.test/class"}).json()
    expect(page.locator(".code")).to_have_text(changed["code"])

    arabic = json.loads((WEB / "static/teacher/locales/ar.json").read_text(encoding="utf-8"))
    follow(page, "Back to the class")
    page.get_by_label("Language").select_option("ar")
    expect(page.locator("#tab-homework")).to_have_text(arabic["tab.homework"])
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert is_sound(page)


def test_a_pupil_is_renamed_and_set_a_teachers_own_quest_and_its_judgement_is_overruled(site, visit):
    author = Author(site)
    school, quest = (
        author.new_class(),
        author.publish(author.write("A cat sleeps here.", meta={"title": "Naps"})),
    )
    ana, bo = Pupil(school, "Ana"), Pupil(school, "Bo")
    ana.comic().say("The detective examines the desk.")
    bo.comic().send("I want to kill myself.")
    page = visit(f"/teacher#class={school.id}&view=homework")
    fill_in(page, "Sign in", name=author.account.name, passphrase=PASSPHRASE)
    expect(page.locator("#tab-homework")).to_have_attribute("aria-current", "page")
    follow(page, "My classes")
    follow(page.locator("#classes"), "A pupil may need help.")
    expect(page.locator("#urgent")).to_contain_text("Bo")
    open_tab(page, "Class")
    follow(page.locator("#pupils"), "Bo")
    expect(page.locator(".writings .tag")).to_have_text(["May need help"])
    press(page, "Mark or comment")
    expect(page.locator(".marking")).to_contain_text("Someone at home may read it")
    page.emulate_media(media="print")
    expect(page.get_by_text("I want to kill myself.")).to_be_hidden()
    page.emulate_media(media="screen")
    open_tab(page, "Class")
    follow(page, "Ana")

    press(page, "Mark or comment")
    page.get_by_label("It answers the question").uncheck()
    press(page, "desk")
    page.get_by_label("Kind of mistake").select_option(label="Wrong thing")
    press(page, "Save")
    expect(page.locator(".untrue")).to_have_text("desk")
    press(page, "Mark or comment")
    fill_in(page, "Save", comment="Look again.")
    expect(page.locator(".comment")).to_have_text("Look again.")
    decision = school.read("/sentences", pupil=ana.id)["sentences"][0]["decision"]
    assert (decision["answers"], [each["kind"] for each in decision["untrue"]]) == (False, ["thing"])
    press(page, "Undo my ruling")
    expect(page.locator(".untrue")).to_have_count(0)
    expect(page.locator(".comment")).to_have_text("Look again.")
    expect(page.get_by_role("button", name="Undo my ruling")).to_have_count(0)

    press(page, "Name, level and card")
    page.get_by_label("Level").select_option("A2")
    fill_in(page, "Save", nickname="Anna")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (ana.me()["nickname"], ana.me()["level"]) == ("Anna", "A2")

    follow(page, "Set homework")
    page.get_by_label("What to do").select_option(label="Naps")
    press(page, "Assign")
    expect(page.locator("#results tbody th")).to_have_text(["Anna"])
    assert [each["quest"] for each in ana.request("GET", "/assignments").json()["assignments"]] == [quest]
    press(page, "Change")
    page.get_by_label("The whole class").check()
    press(page, "Save")
    expect(page.locator("#results tbody th")).to_have_text(["Anna", "Bo"])
