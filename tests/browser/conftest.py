import pytest

from tests.support.game_page import GamePage


@pytest.fixture
def address(site):
    return str(site.base_url).rstrip("/")


@pytest.fixture
def faults():
    """A script error or a breach of the content policy, on any page that is watched, fails the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visit(browser, address, faults):
    """Opens a path on a device of its own: a phone, unless told otherwise."""
    devices = []

    def open_page(path="/", **options):
        phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "reduced_motion": "reduce"}
        devices.append(browser.new_context(base_url=address, **phone | options))
        page = devices[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(path)
        return page

    yield open_page
    for device in devices:
        device.close()


@pytest.fixture
def player(visit):
    return GamePage(visit())
