"""What an administrator, a teacher and a pupil do in a browser, whichever platform they come from."""

from playwright.sync_api import expect

from tests.support.game_page import GamePage, quest_called
from tests.support.launching import OPERATOR_KEY
from tests.support.teacher_page import press

QUEST = quest_called("cat-bed")
STORY = (
    "The woman went to a shop and bought a new sofa and a dessk.",
    "The woman took the sofa out of the box and showed it to her cat.",
    "The cat did not like the sofa, so it slept in the box.",
)


def administer(page):
    page.goto("/platforms")
    page.get_by_label("Operator's key").fill(OPERATOR_KEY)
    press(page, "Open")
    return page


def tool_in(page):
    """The platform's first frame. Its name won't do, as the tool may change that."""
    return page.locator("iframe").first.element_handle().content_frame()


def blocks_third_party_cookies(frame):
    return frame.evaluate(
        """() => {
            document.cookie = "probe=1; Secure; SameSite=None";
            return !document.cookie.includes("probe");
        }"""
    )


def choose_the_quest(tool):
    tool.locator("select[name=quest]").select_option(QUEST.meta.id)
    press(tool, "Add to the course")


def play(tool):
    """To the ending, with one slip. The answer is the score there, out of 100."""
    game = GamePage(tool)
    expect(tool.locator("#prompt")).to_have_text(QUEST.panels[0].prompt["en"])
    for sentence in STORY:
        game.write(sentence)
        game.go_on()
    expect(tool.locator("#medal")).to_contain_text("/100")
    score = int(tool.locator("#medal").text_content().partition("/")[0])
    assert 0 < score < 100
    return score
