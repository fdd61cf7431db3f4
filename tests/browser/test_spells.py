import pytest
from playwright.sync_api import expect

from tests.support.pages import serious_violations
from tests.support.transcripts import FIGHT, as_srt

SRT = as_srt(FIGHT)


@pytest.fixture
def upload(page, site):
    def upload(text, name="game.srt"):
        page.set_input_files("#files", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        page.get_by_role("button", name="Find the spells").click()

    page.set_default_timeout(60_000)
    page.goto(str(site.base_url.join("/spells")))
    return upload


def spells(page):
    page.wait_for_selector("#results:not([hidden])")
    return page.locator("#timeline h2").all_inner_texts()


def test_a_transcript_becomes_a_timeline_with_its_source_lines(page, upload):
    page.get_by_text("Characters and homebrew").click()
    page.get_by_label("Who plays whom").fill("Priya: <b>Thessaly</b>")
    assert serious_violations(page) == []
    upload(SRT)

    assert spells(page) == ["Magic Missile", "Cure Wounds"]
    first = page.locator("#timeline > li").first
    first.get_by_text("2 source lines").click()
    expect(first).to_contain_text("<b>Thessaly</b>")
    expect(first.get_by_text("I cast Magic Missile at the troll.")).to_be_visible()
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_label("Caster").select_option("Yuki")
    assert spells(page) == ["Cure Wounds"]
    with page.expect_download() as download:
        page.get_by_role("button", name="Save CSV").click()
    assert download.value.path().read_bytes().startswith("\ufefftime,".encode())


def test_unlisted_names_can_be_accepted_and_a_reload_keeps_the_result(page, upload):
    upload(SRT)
    page.get_by_role("button", name="Accept and read again").click()
    page.get_by_role("heading", name="Ember Lash").wait_for()

    page.reload()
    assert spells(page) == ["Magic Missile", "Ember Lash", "Cure Wounds"]

    page.get_by_role("button", name="Delete", exact=True).click()
    page.get_by_role("heading", name="Who cast what?").wait_for()


def test_a_broken_or_oversized_file_is_explained(page, upload):
    upload(SRT.replace("-->", "->", 1))
    page.get_by_text("game.srt:2:").wait_for()

    upload("x" * 4_000_001)
    expect(page.get_by_role("alert")).to_contain_text("The limit is 4 MB")
