import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import overflows, serious_violations
from tests.support.transcripts import DOUBTFUL, FIGHT, as_srt

SRT = as_srt(FIGHT)


@pytest.fixture
def upload(page, site):
    def upload(text, name="game.srt"):
        page.set_input_files("#files", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        press(page, "Find the spells")

    page.set_default_timeout(60_000)
    page.goto(str(site.base_url.join("/spells")))
    return upload


def spells(page):
    page.wait_for_selector("#results:not([hidden])")
    return page.locator("#timeline h2").all_inner_texts()


def press(page, name):
    """By the keyboard, which the guard against double taps leaves alone."""
    page.get_by_role("button", name=name).press("Enter")


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text("utf-8-sig")


def test_casts_are_checked_against_their_lines_and_what_is_kept_is_saved(page, upload):
    page.set_viewport_size({"width": 390, "height": 844})
    page.get_by_text("Characters and homebrew").click()
    page.get_by_label("Who plays whom").fill("Priya: <b>Thessaly</b>\nYukki: Wren")
    assert serious_violations(page) == []
    upload(as_srt([*FIGHT, *DOUBTFUL]))

    assert spells(page) == ["Magic Missile", "Cure Wounds", "Haste"]
    expect(page.locator("#remarks")).to_contain_text("Did you mean Yuki?")
    first = page.locator("#timeline > li").first
    first.get_by_text("Lines around it").press("Enter")
    expect(first).to_contain_text("<b>Thessaly</b>")
    expect(first.get_by_text("The troll lifts its club.")).to_be_visible()
    expect(page.locator(".doubtful h2")).to_have_text("Haste")

    press(page, "Remove Haste")
    expect(page.get_by_role("status")).to_have_text("2 kept, 0 of them doubtful. 1 removed.")
    press(page, "Change Cure Wounds")
    page.get_by_label("Cast by").fill("Wren")
    page.get_by_label("Effect").fill("Marcus heals 9.")
    assert serious_violations(page) == []
    assert not overflows(page)
    page.get_by_label("Cast by").press("Enter")
    page.locator(".checked").wait_for()

    page.reload()
    page.get_by_label("Caster").select_option("Wren")
    assert spells(page) == ["Cure Wounds"]
    sheet = saved(page, "Save CSV")
    assert "Cure Wounds,Wren,Marcus heals 9." in sheet
    assert "Haste" not in sheet
    casts = json.loads(saved(page, "Save JSON"))["casts"]
    assert [cast["caster"] for cast in casts] == ["<b>Thessaly</b>", "Wren"]


def test_reading_again_after_a_reload_keeps_the_roster_the_homebrew_and_the_corrections(page, upload):
    page.get_by_text("Characters and homebrew").click()
    page.get_by_label("Who plays whom").fill("Marcus: Dorn")
    page.get_by_label("Homebrew and further spells").fill("Hex\nWitch Bolt")
    upload(as_srt([*FIGHT, "Priya: I cast Hex on the troll."]))
    press(page, "Remove Cure Wounds")
    page.locator(".removed").wait_for()
    page.reload()

    page.get_by_text("1 name not in the spell list").click()
    expect(page.locator("#unlisted")).to_contain_text("Marcus: I cast Ember Lash on it.")
    press(page, "Accept and read again")
    expect(page.get_by_role("alert")).to_have_text("Tick at least one name first.")
    page.get_by_role("checkbox", name="Ember Lash").check()
    press(page, "Accept and read again")
    page.get_by_role("heading", name="Ember Lash").wait_for()

    assert spells(page) == ["Magic Missile", "Ember Lash", "Cure Wounds", "Hex"]
    expect(page.locator("#timeline > li").nth(1)).to_contain_text("Dorn")
    expect(page.locator(".removed h2")).to_have_text("Cure Wounds")


def test_another_transcript_is_read_without_losing_the_first_and_deleting_asks(page, upload):
    upload(SRT)
    press(page, "Read another")
    texts = {"one.txt": b"Ana: I cast Bless on Bo.", "two.txt": b"Bo: I cast Haste on Ana."}
    files = [{"name": name, "mimeType": "text/plain", "buffer": text} for name, text in texts.items()]
    page.set_input_files("#files", files)
    press(page, "Find the spells")
    expect(page.locator("#timeline > li").last).to_contain_text("two.txt", timeout=60_000)

    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Delete")
    page.reload()
    assert spells(page) == ["Bless", "Haste"]
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")

    expect(page.locator("#earlier-list li")).to_have_count(1)
    press(page, "game.srt")
    assert spells(page) == ["Magic Missile", "Cure Wounds"]


def test_a_broken_or_oversized_file_is_explained(page, upload):
    upload(SRT.replace("-->", "->", 1))
    page.get_by_text("game.srt:2:").wait_for()

    upload("x" * 4_000_001)
    expect(page.get_by_role("alert")).to_contain_text("The limit is 4 MB")


def test_a_second_tab_follows_corrections_a_new_reading_and_a_deletion(page, upload):
    upload(SRT)
    spells(page)
    other = page.context.new_page()
    other.goto(page.url)
    spells(other)

    press(page, "Remove Cure Wounds")
    expect(other.locator(".removed h2")).to_have_text("Cure Wounds")

    page.get_by_text("1 name not in the spell list").click()
    page.get_by_role("checkbox", name="Ember Lash").check()
    press(page, "Accept and read again")
    other.get_by_role("heading", name="Ember Lash").wait_for()

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")
    expect(other.get_by_role("alert")).to_have_text("That transcript was deleted in another tab.")
    expect(other.locator("#earlier")).to_be_hidden()
