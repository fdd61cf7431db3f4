"""The teacher's page, used as a person uses it."""

from playwright.sync_api import expect

LAPTOP = {"width": 1280, "height": 800}


def press(within, name):
    """By keyboard, since a click where the last one was would be taken for a double tap."""
    within.get_by_role("button", name=name, exact=True).press("Enter")


def follow(within, name):
    within.get_by_role("link", name=name).first.press("Enter")


def open_tab(page, *names):
    """A tab, and then any of its sections."""
    for name in names:
        link = page.get_by_role("navigation").get_by_role("link", name=name)
        link.press("Enter")
        expect(link).to_have_attribute("aria-current", "page")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.press("Enter")
    return download.value.path().read_text(encoding="utf-8-sig")
