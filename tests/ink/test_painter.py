import random
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops

from grammar_quest.art.drawings import svg_of
from grammar_quest.art.library import library
from grammar_quest.ink.art import marked_face, natural_size, rasterize, to_png
from grammar_quest.ink.compose import PICTURE_LIMIT, canonical, compose, encode
from grammar_quest.ink.effects import OMISSION
from grammar_quest.ink.painter import paint
from grammar_quest.ink.stage import HEIGHT, WIDTH
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType
from tests.support.stages import effect, office, on_a_phone, picture, pixels_apart, stages

LOOKS = [(kind, way) for kind in [*MistakeType, OMISSION] for way in DIRECTIONS.get(kind, [None])]


@pytest.mark.parametrize(("who", "pixels"), [("detective", 1500), ("teacup", 250), ("office", 1500)])
def test_on_a_phone_no_two_directions_look_alike(who, pixels):
    seen = {look: on_a_phone(office(**{who: [effect(*look)]})) for look in LOOKS}
    seen["untouched"] = on_a_phone(office())
    assert [(a, b) for a, b in combinations(seen, 2) if pixels_apart(seen[a], seen[b]) < pixels] == []


@pytest.mark.parametrize("look", LOOKS)
def test_strong_looks_different_from_mild(look):
    mild, strong = (on_a_phone(office(detective=[effect(*look, band=band)])) for band in ("mild", "strong"))
    assert pixels_apart(mild, strong) > 300


@pytest.mark.parametrize("look", [look for look in LOOKS if look[0] not in ("article", "agreement")])
def test_a_new_effect_shows_on_top_of_old_ones_and_they_show_through_it(look):
    old, new = [effect("article"), effect("agreement")], [effect(*look)]
    stacked = on_a_phone(office(detective=new + old))
    assert pixels_apart(stacked, on_a_phone(office(detective=old))) > 500
    assert pixels_apart(stacked, on_a_phone(office(detective=new))) > 500


def test_of_two_effects_of_one_type_the_newer_is_drawn():
    later, earlier = effect("tense", "later"), effect("tense", "earlier")
    assert picture(office(detective=[later, earlier])) == picture(office(detective=[later]))


def test_a_pronoun_borrows_the_look_of_its_own_target():
    cat, desk = (on_a_phone(office(detective=[effect("pronoun", target=it)])) for it in ("cat", "desk"))
    assert pixels_apart(cat, desk) > 1000


def test_a_run_on_reaches_its_neighbour():
    stage = office(detective=[effect("run_on", target="teacup")])
    _, _, reach, _ = ImageChops.difference(picture(stage), picture(office())).getbbox()
    assert reach > stage.figures[2].box.x


def test_damage_to_one_figure_leaves_the_far_side_of_the_picture_alone():
    damaged = office(detective=[effect("spelling"), effect("tense", "later"), effect("article")])
    _, _, reach, _ = ImageChops.difference(picture(damaged), picture(office())).getbbox()
    assert reach < WIDTH / 2


def test_a_word_that_is_not_one_of_our_prepositions_is_never_drawn():
    first, second = (picture(office(desk=[effect("preposition", word)])) for word in ("Maria", "smells"))
    assert first == second


def test_a_sprite_from_another_painter_is_placed_dimmed_and_toppled_like_the_art():
    stage = office(fallen=["teacup"], detective=[effect("preposition", "on", "desk"), effect(OMISSION)])
    assert compose(stage, {figure.id: canonical(figure) for figure in stage.figures}) == compose(stage, {})
    assert pixels_apart(compose(stage, {}), compose(office(), {})) > 50_000


def test_a_sprite_is_centred_on_its_box_whatever_its_margin():
    stage = office()
    art = canonical(stage.figures[3])
    assert compose(stage, {"detective": art.crop((-30, -7, art.width + 30, art.height + 7))}) == picture(
        stage
    )


def test_the_beard_follows_the_face_of_a_flipped_figure():
    stage = office(detective=[effect("tense", "earlier")])
    hero = stage.figures[3]
    x, y, radius = marked_face(hero.art, hero.box.width, hero.box.height)
    sprite = paint(replace(hero, flipped=True), stage)
    left, top = (sprite.width - hero.box.width) / 2, (sprite.height - hero.box.height) / 2
    assert min(sprite.getpixel((left + hero.box.width - x - 0.25 * radius, top + y + 1.2 * radius))) > 220


def test_every_character_of_the_library_marks_its_face():
    characters = [item for item in library().values() if item.is_alive and not item.openmoji]
    drawings = [svg_of(item.name) for item in characters]
    assert drawings
    assert all(marked_face(art, *natural_size(art)) for art in drawings)


@settings(max_examples=30)
@given(stages(largest=260))
def test_any_art_with_any_signature_is_drawn_and_always_alike(stage):
    first = picture(stage)
    assert first.size == (WIDTH, HEIGHT)
    assert first == picture(stage)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_a_png_of_any_kind_keeps_its_tones(mode):
    grey = {"1": 0, "I;16": 100 * 257}.get(mode, 100)
    image = Image.new(mode, (4, 4), grey) if mode == "I;16" else Image.new("L", (4, 4), grey).convert(mode)
    assert rasterize(to_png(image), 8, 6).getpixel((3, 3)) == (*[0 if mode == "1" else 100] * 3, 255)


def test_art_fills_its_box_and_scribbling_on_it_spoils_nobody_elses():
    image = rasterize(svg_of("desk"), 50, 200)
    assert image.size == (50, 200)
    image.paste("red", (0, 0, 50, 200))
    assert rasterize(svg_of("desk"), 50, 200) != image


def test_even_a_grainy_picture_is_under_the_limit():
    grain = Image.frombytes("RGB", (WIDTH, HEIGHT), random.Random(1).randbytes(3 * WIDTH * HEIGHT))
    data = encode(grain)
    assert len(data) < PICTURE_LIMIT
    assert Image.open(BytesIO(data)).size == (WIDTH, HEIGHT)
