from io import BytesIO

import pytest
from PIL import Image, ImageColor
from resvg_py import svg_to_bytes

from grammar_quest.art.colouring import colours_of, recoloured
from grammar_quest.art.drawing import Drawing
from grammar_quest.art.inking import ink
from grammar_quest.art.library import files
from grammar_quest.art.palette import COLOURS, EYE_WHITE, INK, SHADE


def finished(name):
    return Drawing.of(files("drawings")[name][None].read_bytes())


def bars(*colours_and_widths):
    shapes, left = "", 0
    for colour, width in colours_and_widths:
        shapes += f'<rect fill="{colour}" x="{left}" width="{width}" height="100"/>'
        left += width
    return Drawing.of(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {left} 100">{shapes}</svg>'.encode()
    )


def picture(drawing):
    return Image.open(BytesIO(svg_to_bytes(drawing.svg.decode(), skip_system_fonts=True))).convert("RGB")


@pytest.mark.parametrize("name", COLOURS)
def test_each_colour_of_the_palette_goes_by_its_own_name(name):
    assert colours_of(bars((COLOURS[name], 100)))[0] == name


@pytest.mark.parametrize(
    ("name", "fair", "unfair"),
    [
        ("apple", {"red"}, {"green", "pink"}),
        ("dog", {"white", "brown"}, {"black", "red"}),
        ("crown", {"gold", "yellow"}, {"blue", "silver"}),
        ("mouse", {"grey"}, {"blue", "purple", "black"}),
    ],
)
def test_a_drawing_is_named_by_its_large_parts_and_not_by_details(name, fair, unfair):
    names = set(colours_of(finished(name)))
    assert fair <= names
    assert not unfair & names


@pytest.mark.parametrize("name", ["cat", "dog", "apple", "ball", "tree", "bicycle"])
def test_a_recoloured_drawing_is_mainly_that_colour(name):
    found = [colours_of(recoloured(finished(name), colour))[0] for colour in COLOURS.values()]
    assert found == list(COLOURS)


def test_the_main_hue_changes_with_its_shades_and_the_rest_stays():
    drawing = bars(("#e04030", 60), ("#a02c20", 20), ("#40b040", 20))
    image = picture(recoloured(drawing, COLOURS["blue"]))
    main, darker, leaf = (image.getpixel((x, 50)) for x in (30, 70, 90))
    assert main == ImageColor.getrgb(COLOURS["blue"])
    assert darker[0] < darker[2] < main[2]
    assert leaf == (0x40, 0xB0, 0x40)


def test_a_sketch_keeps_its_outline_shade_and_eyes():
    sheep = ink(
        '<svg viewBox="0 0 200 200"><circle class="shaded" fill="#fffdf6" cx="100" cy="100" r="90"/>'
        '<eyes x="100" y="80" gap="40" r="12"/></svg>'
    )
    black = recoloured(sheep, COLOURS["black"])
    assert colours_of(black)[0] == "black"
    for kept in (INK, SHADE, EYE_WHITE):
        assert black.svg.count(kept.encode()) == sheep.svg.count(kept.encode()) > 0


def test_a_white_animal_keeps_the_whites_of_its_eyes():
    dog = finished("dog")
    x, y, radius = dog.marks["face"]
    eyes = picture(recoloured(dog, COLOURS["black"])).crop((x - radius / 2, y - 12, x + radius / 2, y + 12))
    assert sum(eyes.convert("L").histogram()[240:]) > 100


def test_a_drawing_in_ink_alone_has_no_colour_to_change():
    drawing = bars((INK, 100))
    assert colours_of(drawing) == ()
    assert recoloured(drawing, COLOURS["red"]) == drawing
