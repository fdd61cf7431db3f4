import numpy as np
import pytest
from PIL import Image

from grammar_quest.ink.layers import PAPER
from grammar_quest.ink.strip import CELL, GUTTER, strip

COLOURS = [(200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 0, 200), (0, 200, 200)]


def comic(*captions, footer="Practise next: articles"):
    panels = [
        (Image.new("RGB", (960, 720), colour), text) for colour, text in zip(COLOURS, captions, strict=False)
    ]
    return strip("The Missing Biscuit", panels, footer)


@pytest.mark.parametrize("count", [1, 2, 5])
def test_every_panel_is_there_in_reading_order(count):
    pixels = np.asarray(comic(*["A cat sleeps."] * count))
    corners = [np.argwhere((pixels == colour).all(axis=2))[0].tolist() for colour in COLOURS[:count]]
    assert corners == sorted(corners)


@pytest.mark.parametrize("caption", ["word " * 199 + "last", "W" * 999 + "a"], ids=["words", "one word"])
def test_the_longest_sentence_is_shown_to_its_end_and_stays_in_its_box(caption):
    page = comic(caption)
    assert page != comic(caption[:-1] + "x")
    margin = page.crop((GUTTER + CELL + 1, 0, page.width, page.height))
    assert margin.getcolors() == [(margin.width * margin.height, PAPER)]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("🐉 The dragon\u200b sleeps.", "The dragon sleeps."),
        ("The\u00a0dragon\r\n\tsleeps.", "The dragon sleeps."),
        ("Jose\u0301 sleeps.", "José sleeps."),
    ],
)
def test_a_caption_has_no_empty_boxes_and_no_stray_spacing(typed, plain):
    assert comic(typed) == comic(plain)


def test_accents_and_markup_are_drawn_as_text():
    assert comic("José") != comic("Jos")
    assert comic("<script>a</script>") != comic("a")


def test_the_footer_is_shown():
    assert comic("A cat.", footer="Practise next: tense") != comic("A cat.", footer="Practise next: number")
