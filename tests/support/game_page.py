"""The comic game's page, played as a person plays it."""

from playwright.sync_api import expect

from grammar_quest.comic.bundled import bundled_quest

expect.set_options(timeout=20_000)


def quest_called(quest_id):
    return bundled_quest(quest_id).quest


class GamePage:
    def __init__(self, page):
        self.page = page
        self.box = page.locator("#sentence")
        self.feedback = page.locator("#feedback")
        self.marks = page.locator("#feedback mark")
        self.picture = page.locator("#frames .after")
        self.stars = page.locator("#feedback .won")
        self.inspector = page.locator("#inspector")

    def start(self, quest_id="detective", level=None):
        if level:
            self.choose_level(level)
        self.page.locator(f"button[aria-describedby='title-{quest_id}']").click()
        expect(self.box).to_be_visible()
        return self

    def choose_level(self, level):
        self.page.locator(".levels summary").click()
        self.page.locator("#levels").get_by_role("radio", name=level).check()

    def send(self, text):
        self.box.fill(text)
        self._click_once("#send")

    def write(self, text):
        self.send(text)
        self.wait()

    def go_on(self):
        self._click_once("#next")
        self.wait()

    def _click_once(self, selector):
        """Input resets the guard against double taps, which would swallow a quick machine's next click."""
        self.page.locator(selector).click()
        self.page.evaluate("dispatchEvent(new Event('input'))")

    def skip(self):
        """By keyboard, since two clicks in a row would be taken for a double tap."""
        self.page.locator("#skip").press("Enter")
        expect(self.page.locator("#aside[open], #play:not(.busy)").first).to_be_attached()

    def play_through(self, panels):
        for panel in panels:
            self.write(panel.answers[0])
            self.go_on()

    def wait(self):
        expect(self.page.locator("#play.busy")).to_have_count(0)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()
        self.wait()

    def reveal(self):
        self.press("Show the correction")

    def tap(self, name):
        self.thing(name).click()

    def thing(self, name):
        return self.page.locator("#things").get_by_role("button", name=name, exact=True).first

    def in_another_tab(self):
        other = GamePage(self.page.context.new_page())
        other.page.goto(self.page.url)
        expect(other.picture).to_be_visible()
        return other

    def picture_bytes(self):
        return self.page.request.get(self.picture.evaluate("image => image.src")).body()

    def saved_game(self):
        """The id of the game on the screen, and the card that opens it."""
        learner = self.page.evaluate("JSON.parse(localStorage['grammar-quest:learner'])")
        return {"id": self.page.url.rpartition("#game=")[2], "token": learner["token"]}
