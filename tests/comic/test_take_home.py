"""The comic that a learner saves."""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from grammar_quest.art.library import library
from grammar_quest.comic.bundled import bundled, bundled_quest
from grammar_quest.comic.stages import OWN_COMIC, OWN_PANELS, own_comic
from grammar_quest.comic.take_home import OPENMOJI_CREDIT, advice, heading
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.ink.strip import strip
from grammar_quest.ink.typefaces import printable, typeface_for
from grammar_quest.language.mistakes import MistakeType
from tests.support import marker
from tests.support.product import Player


@pytest.fixture
def services(launch):
    return launch(replacing={"engines.embedded.analyze": marker.analyze})


@pytest.fixture
def saved(monkeypatch):
    """Saves a player's comic, and gives the words on it: title, captions, advice and credit."""
    words = []

    def watched(title, panels, footer, credit):
        words[:] = [title, [text for _, text in panels], footer, credit]
        return strip(title, panels, footer, credit)

    def save(player):
        image = player.request("GET", "/comic").raise_for_status().json()["image"]
        assert Image.open(BytesIO(b64decode(image.partition(",")[2]))).format == "JPEG"
        return words

    monkeypatch.setattr("grammar_quest.ink.strip.strip", watched)
    return save


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_letter_of_every_bundled_title_and_piece_of_advice(language):
    titles = [package.quest.meta.title[language] for package in bundled()]
    phrases = [
        heading(own_comic().quest, language),
        advice([], language),
        advice(list(MistakeType), language),
    ]
    for text in titles + phrases:
        face = typeface_for(text, 32, "Bold")
        assert face, f"{text} needs `python -m tools.subset_fonts`"
        assert printable(text, face) == text


def test_the_title_and_the_advice_are_in_the_games_language_and_the_pages_words(site, saved):
    player = Player.start(site, language="es-MX")
    player.say("The detective examines the desks.")
    name = site.get("/static/locales/es.json").json()["type.number"]
    title, _, footer, _ = saved(player)
    assert (title, footer) == ("La galleta desaparecida", f"Para practicar: {name}")


def test_a_title_that_the_fonts_lack_is_given_in_english():
    quest = bundled_quest("moon").quest
    meta = quest.meta.model_copy(update={"title": {"en": "The Dragon", "zh": "龍的故事"}})
    assert heading(quest.model_copy(update={"meta": meta}), "zh") == "The Dragon"


def test_openmoji_is_credited_only_where_it_is_used(site, saved):
    animal = next(key for key, item in library().items() if item.openmoji and item.is_alive and key.isalpha())
    player = Player.start(site, OWN_COMIC)
    player.say("A boy is here.")
    assert saved(player)[2:] == ["Not one mistake!", ""]
    player.say(f"The {animal} is here.")
    assert saved(player)[2:] == ["Not one mistake!", OPENMOJI_CREDIT]


def test_a_panel_that_is_not_written_yet_is_left_out(site, saved):
    player = Player.start(site, OWN_COMIC)
    for _ in range(OWN_PANELS - 1):
        player.say("A boy is sleeping.")
        player.advance()
    assert saved(player)[:2] == ["My own comic", ["A boy is sleeping."] * (OWN_PANELS - 1)]
    player.say("The boy is dancing.")
    assert len(saved(player)[1]) == OWN_PANELS


def test_a_comic_is_drawn_once_and_again_when_it_has_changed(play, saved):
    player = play()
    player.say("Detective examine the desk.")
    saved(player).clear()
    assert saved(player) == []
    player.say("The detective examines the desk.")
    assert saved(player)[1] == ["The detective examines the desk."]
