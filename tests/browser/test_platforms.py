"""In the frames of the mock platforms, which are another site to the browser."""

import pytest
from playwright.sync_api import expect

from tests.platforms.browsing import (
    QUEST,
    administer,
    blocks_third_party_cookies,
    choose_the_quest,
    play,
    tool_in,
)
from tests.platforms.canvas import Canvas
from tests.platforms.moodle import Moodle
from tests.platforms.vocabulary import ADMINISTRATOR
from tests.support import marker
from tests.support.launching import OPERATOR_KEY, Administrator
from tests.support.teacher_page import LAPTOP, press

COME_BACK = "Open Grammar Quest again from your course."
# Chromium still lets a frame have partitioned cookies. This takes those away too.
NO_COOKIES_AT_ALL = """
    if (self !== top) Object.defineProperty(document, "cookie", {get: () => "", set() {}});
    const timeout = AbortSignal.timeout;  // A busy machine must not pass for a platform that never answers.
    AbortSignal.timeout = (milliseconds) => timeout.call(AbortSignal, Math.max(milliseconds, 20_000));
"""


@pytest.fixture
def services(launch):
    return launch(operator_key=OPERATOR_KEY, replacing={"engines.embedded.analyze": marker.analyze})


@pytest.fixture
def moodle():
    with Moodle() as platform:
        yield platform


@pytest.fixture
def canvas():
    with Canvas() as platform:
        yield platform


def register(page, platform):
    """By one address. The answer is a course there."""
    press(administer(page), "Make a registration address")
    page.goto(platform.registration_page(page.get_by_label("Registration address").input_value()))
    expect(page.get_by_role("heading")).to_have_text("Closed")
    return platform.add_course(client=platform.clients[-1].activate())


def open_in(page, launch):
    page.goto(launch.page)
    return tool_in(page)


def add_link(page, course, teacher):
    tool = open_in(page, course.choose(teacher))
    choose_the_quest(tool)
    expect(tool.locator("#chosen")).to_have_text(f"Added: {QUEST.meta.title['en']}")
    return course.links[-1]


def test_moodle_from_its_registration_to_a_grade_and_next_years_copy_of_the_course(moodle, services, visit):
    laptop, phone = visit("about:blank", viewport=LAPTOP), visit("about:blank")
    course = register(laptop, moodle)
    teacher, ana = course.add_teacher(), course.add_pupil("Ana Quiroga", *ADMINISTRATOR)
    link = add_link(laptop, course, teacher)

    tool = open_in(phone, link.launch(ana))
    score = play(tool)
    assert blocks_third_party_cookies(tool)
    tool = open_in(laptop, link.launch(teacher))
    expect(tool.locator("#results").get_by_role("row").filter(has_text="Pupil 1")).to_contain_text(str(score))
    expect(tool.locator("#gradebook")).to_contain_text("Waiting to be sent")
    services.lti.send_scores()
    assert link.grade(ana) == score / 100
    expect(tool.locator("#gradebook")).to_contain_text("Scores sent: 1 of 1")

    # As after going Back to an earlier pupil's page.
    tool.goto(tool.url.partition("teacher")[0])
    expect(tool.get_by_role("heading")).to_have_text(COME_BACK)

    (copied,) = (next_year := course.copy("English 8")).links
    next_year.enrol(teacher, *course.roles[teacher.sub])
    tool = open_in(laptop, copied.launch(teacher))
    expect(tool.locator("#gradebook")).to_contain_text("Scores sent: 0 of 0")
    expect(tool.locator("body")).to_contain_text("English 8")
    expect(tool.locator("body")).not_to_contain_text("Pupil 1")

    tool = open_in(phone, copied.launch(next_year.add_pupil("Ben Adeyemi")))
    expect(tool.locator("#prompt")).to_have_text(QUEST.panels[0].prompt["en"])
    assert moodle.refusals == []


def test_canvas_keeps_the_login_for_a_frame_that_can_keep_nothing(canvas, services, visit):
    page = visit("about:blank")
    page.context.add_init_script(NO_COOKIES_AT_ALL)
    course = register(page, canvas)
    link = add_link(page, course, course.add_teacher())

    tool = open_in(page, link.launch(ana := course.add_pupil()))
    score = play(tool)
    assert tool.evaluate("try { sessionStorage } catch (error) { error.name }") == "SecurityError"
    services.lti.send_scores()
    assert link.grade(ana) == score / 100
    assert canvas.refusals == []


def test_moodle_opens_a_new_window_for_a_frame_that_can_keep_nothing(moodle, site, visit):
    course = Administrator(site).register(moodle)
    link = course.add_link(custom={"quest": QUEST.meta.id})
    page = visit("about:blank")
    page.context.add_init_script(NO_COOKIES_AT_ALL)
    tool = open_in(page, link.launch(course.add_pupil()))
    with page.context.expect_page() as opened:
        tool.get_by_role("link", name="Open in a new window").press("Enter")
    expect(opened.value.locator("#prompt")).to_have_text(QUEST.panels[0].prompt["en"])


def test_a_mistyped_detail_is_marked_and_named_by_its_label(moodle, site, visit):
    Administrator(site).register(moodle)
    press(administer(page := visit("about:blank")), "Change")
    sheet = page.get_by_role("dialog")
    for label in ("Token URL", "Sites that may frame it"):
        sheet.get_by_label(label).fill("moodle.test")
    press(sheet, "Save")
    cause = "It must be a whole address that starts with https://."
    expect(sheet.locator(".fault")).to_have_text([f"Token URL: {cause}", f"Sites that may frame it: {cause}"])
    expect(sheet.locator("[aria-invalid]")).to_have_count(2)
    expect(sheet.get_by_label("Token URL")).to_be_focused()


def test_only_a_registered_site_can_frame_the_game_and_nobody_is_a_guest_there(moodle, site, address, page):
    def expect_blocked(origin, path):
        with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
            page.goto(f"{origin}/framing?address={address}{path}")

    expect_blocked(moodle.url, "/")
    Administrator(site).register(moodle)
    for path in ("/", "/teacher", "/adventure"):
        page.goto(f"{moodle.url}/framing?address={address}{path}")
        expect(tool_in(page).get_by_role("heading")).to_have_text(COME_BACK)
    expect_blocked(moodle.url, "/platforms")
    stranger = moodle.another_site()
    for path in ("/", "/teacher", "/launch"):
        expect_blocked(stranger, path)
