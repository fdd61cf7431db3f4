"""Reading aloud, with a scripted `speechSynthesis`."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import marker
from tests.support.game_page import GamePage, quest_called
from tests.support.pages import serious_violations

UNUSABLE = [
    {"name": "Online", "lang": "en-US", "localService": False, "default": True},
    {"name": "Anna", "lang": "de-DE", "localService": True, "default": False},
]
VOICES = [*UNUSABLE, {"name": "Local", "lang": "en_GB", "localService": True, "default": False}]
SENTENCE = "Listen to the correct sentence"


@pytest.fixture
def services(launch):
    return launch(replacing={"engines.embedded.analyze": marker.analyze})


@pytest.fixture
def speaking(visit):
    def open_page(path, voices, **options):
        page = visit("about:blank", **options)
        page.add_init_script(path=Path(marker.__file__).with_name("speech.js"))
        page.goto(path)
        install(page, voices)
        return page

    return open_page


def install(page, voices):
    page.evaluate("voices => speechSynthesis.install(voices)", voices)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def being_read(page):
    return page.evaluate("speechSynthesis.current?.text ?? null")


def heard(listen):
    listen.click()
    return being_read(listen.page)


def test_only_an_english_voice_on_the_device_reads_and_it_stops_when_it_should(speaking):
    player = GamePage(page := speaking("/", UNUSABLE)).start()
    prompt, question = (
        button(page, "Listen to the question"),
        quest_called("detective").panels[0].prompt["en"],
    )
    player.tap("desk")
    expect(page.locator(".listen:visible")).to_have_count(0)

    install(page, VOICES)
    prompt.press("Enter")
    assert page.evaluate("speechSynthesis.spoken") == [["Local", question]]
    expect(prompt).to_have_attribute("aria-pressed", "true")
    assert heard(prompt) is None

    word = button(page, "Listen to the word")
    assert [heard(prompt), heard(word)] == [question, "desk"]
    assert serious_violations(page) == []
    expect(page.locator("[aria-pressed=true]")).to_have_accessible_name("Listen to the word")
    page.evaluate("speechSynthesis.finish()")
    expect(word).to_have_attribute("aria-pressed", "false")

    # The voice has gone, and the browser has not said so.
    page.evaluate("speechSynthesis.voices.pop()")
    assert heard(prompt) is None
    install(page, VOICES)
    assert heard(prompt) == question
    page.locator("#leave").click()
    expect(page.locator("#home")).to_be_visible()
    assert being_read(page) is None


def test_a_sentence_is_read_only_once_it_is_right_english(speaking):
    player = GamePage(page := speaking("/", VOICES)).start("own.comic")
    player.write("The detective examine the desk.")
    expect(player.marks).to_have_count(1)
    expect(button(page, SENTENCE)).to_have_count(0)
    player.reveal()
    assert heard(button(page, SENTENCE)) == "The detective examines the desk."
    player.go_on()
    assert being_read(page) is None

    player.write("The cat blorfs the dessk.")
    player.reveal()
    expect(player.feedback.locator("ins")).to_have_text("desk")
    expect(button(page, SENTENCE)).to_have_count(0)
    page.once("dialog", lambda dialog: dialog.accept())
    player.press("Finish")
    expect(page.locator("#strip li")).to_have_count(2)
    assert heard(button(page.locator("#strip"), SENTENCE)) == "The detective examines the desk."
    assert heard(button(page, "Listen to the story")) == page.locator("#last-word").text_content()


def test_the_adventure_reads_its_story_words_clue_and_corrections(speaking):
    page = speaking("/adventure", VOICES, locale="es")
    page.locator("#stories button").first.click()
    assert page.locator(".telling p").first.text_content() in heard(button(page, "Escuchar la historia"))
    assert page.locator("#at-hand .tag").first.text_content() in heard(
        button(page, "Escuchar las palabras").first
    )
    page.locator("#ask-clue").click()
    assert heard(button(page, "Escuchar la pista")) == page.locator("#clue").text_content()
    for number, text in enumerate(["I look around and blorfs the well.", "I look at the dessk."], 1):
        page.locator("#turn").fill(text)
        page.locator("#turn").press("Enter")
        expect(page.locator(".said")).to_have_count(number)
    assert heard(button(page, "Escuchar la frase correcta")) == "I look at the desk."
    assert serious_violations(page) == []
