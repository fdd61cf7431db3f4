import numpy as np
import pytest
from PIL import Image

from grammar_quest.ink.layers import PAPER
from grammar_quest.ink.strip import CELL, GUTTER, can_letter, strip
from grammar_quest.ink.typefaces import typeface_for

COLOURS = [(200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 0, 200), (0, 200, 200)]


def comic(*captions, footer="Practise next: articles", credit=""):
    panels = [
        (Image.new("RGB", (960, 720), colour), text) for colour, text in zip(COLOURS, captions, strict=False)
    ]
    return strip("The Missing Biscuit", panels, footer, credit)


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


def test_a_credit_is_a_line_of_its_own_below_the_rest():
    plain, credited = comic("A cat."), comic("A cat.", credit="Drawings by somebody")
    above = (0, 0, plain.width, plain.height - GUTTER + 1)
    assert credited.crop(above) == plain.crop(above)
    assert len(credited.crop((0, above[3], *credited.size)).getcolors(10_000)) > 1


def test_twelve_panels_make_a_page_of_about_a_sheets_shape():
    page = strip("Mine", [(Image.new("RGB", (960, 720)), "A cat sleeps.")] * 12, "Well done!")
    assert 1.2 < page.height / page.width < 1.5


@pytest.mark.parametrize("footer", ["冠词", "حروف الجر"])
def test_chinese_and_arabic_are_drawn_and_have_no_empty_boxes(footer):
    assert comic("A cat.", footer=f"{footer} 🐉") == comic("A cat.", footer=footer)
    assert comic("A cat.", footer=footer) != comic("A cat.", footer=footer[:-1])


def test_arabic_letters_are_joined_and_a_line_ends_on_the_left():
    face = typeface_for("ببب", 64, "Bold")
    assert face.width("ببب") < 2 * face.width("ب")
    line = face.mask("ببب ببب!")
    inked = np.asarray(line.crop(line.getbbox()))
    assert np.flatnonzero(inked[0]).max() < face.size / 2  # Only the "!" is that tall.


@pytest.mark.parametrize("text", ["龍的故事", "ねこ", "Tom والقط"])
def test_words_that_no_one_font_has_cannot_be_lettered(text):
    assert not can_letter(text)
