from collections import Counter

import pytest

from grammar_quest.art.drawing import Drawing
from grammar_quest.art.faces import Expression
from grammar_quest.art.figure import figure, garments, people, poses
from grammar_quest.art.figure.catalogue import catalogue
from grammar_quest.art.library import Kind, files, library
from grammar_quest.ink.art import rasterize

DYE = "#12ab34"
MARKS = {"face": 3, "top": 3, "body": 4, "legs": 4, "feet": 4}
MARKS |= dict.fromkeys(["mouth", "hand", "seat", "foot", "neck", "back"], 2)


def pixels(drawing):
    return rasterize(drawing.svg, round(drawing.width), round(drawing.height))


def area_of(colour, drawing):
    counts = {shade: count for count, shade in pixels(drawing).getcolors(1 << 20)}
    return counts.get((*bytes.fromhex(colour[1:]), 255), 0)


def offset(drawing, mark, origin):
    return complex(*drawing.marks[mark][:2]) - complex(*drawing.marks[origin][:2])


def assert_tightly_framed(drawing):
    width, height = round(drawing.width), round(drawing.height)
    box = f'viewBox="0 0 {width} {height}"'.encode()
    roomy = drawing.svg.replace(box, f'viewBox="-20 -20 {width + 40} {height + 40}"'.encode())
    edges = rasterize(roomy, width + 40, height + 40).getbbox()
    assert edges == pytest.approx((20, 20, width + 20, height + 20), abs=3)


@pytest.mark.parametrize("person", people())
def test_everyone_has_every_mark_inside_the_drawing_in_every_pose(person):
    for pose in poses():
        drawing = figure(person, [pose])
        assert {name: len(mark) for name, mark in drawing.marks.items()} == MARKS
        for name, (x, y, *_) in drawing.marks.items():
            assert -1 <= x <= drawing.width, (pose, name)
            assert -1 <= y <= drawing.height, (pose, name)


@pytest.mark.parametrize("person", people())
def test_everyone_fills_their_frame(person):
    assert_tightly_framed(figure(person))


@pytest.mark.parametrize("pose", poses())
def test_every_pose_fills_its_frame(pose):
    assert_tightly_framed(figure("grandma", [pose]))


@pytest.mark.parametrize("person", sorted(set(people()) & set(files("drawings"))))
def test_a_figure_is_the_size_of_its_finished_drawing(person):
    finished, jointed = Drawing.of(files("drawings")[person][None].read_bytes()), figure(person)
    assert jointed.height == pytest.approx(finished.height, rel=0.04)
    assert jointed.marks["face"][1:] == pytest.approx(finished.marks["face"][1:], abs=8)


@pytest.mark.parametrize("order", [("sitting", "eating"), ("eating", "sitting")])
def test_a_stance_gives_the_legs_and_another_pose_the_arms(order):
    both = figure("man", order)
    assert offset(both, "foot", "seat") == pytest.approx(
        offset(figure("man", ["sitting"]), "foot", "seat"), abs=0.5
    )
    assert offset(both, "hand", "mouth") == pytest.approx(
        offset(figure("man", ["eating"]), "hand", "mouth"), abs=0.5
    )


def test_the_first_stance_gives_the_legs():
    assert figure("man", ["sitting", "running"]) == figure("man", ["sitting"])


def test_the_top_mark_tilts_with_the_head():
    assert figure("man", ["lying"]).marks["top"][2] < -45 < 45 < figure("man", ["bowing"]).marks["top"][2]


@pytest.mark.parametrize("person", people())
def test_a_colour_goes_to_the_clothes_and_never_to_skin_or_hair(person):
    plain, dyed, who = figure(person), figure(person, colour=DYE), catalogue().people[person]
    assert area_of(DYE, dyed) > 500
    for own in (who.skin, who.hair):
        assert area_of(own, dyed) == pytest.approx(area_of(own, plain), abs=30)


@pytest.mark.parametrize("person", ["detective", "pirate", "woman"])
@pytest.mark.parametrize("garment", garments())
def test_a_garment_that_is_asked_for_can_be_seen(person, garment):
    assert area_of(DYE, figure(person, garments={garment: DYE})) > 100


def test_a_garment_that_someone_already_wears_stays_their_own():
    assert figure("detective", garments={"coat": None}) == figure("detective")


def test_replacing_half_of_a_dress_leaves_the_other_half_dressed():
    assert figure("woman", garments={"jeans": None}) == figure(
        "woman", garments={"jeans": None, "t-shirt": None}
    )


def test_bareheaded_leaves_off_only_a_hat():
    assert figure("chef", bareheaded=True).height < figure("chef").height - 50
    assert figure("boy", bareheaded=True) == figure("boy")


def test_each_expression_gives_a_different_face():
    assert len({figure("girl", expression=expression).svg for expression in Expression}) == len(Expression)


@pytest.mark.parametrize(
    ("request_", "complaint"),
    [
        ({"person": "dragon"}, "no person called 'dragon'"),
        ({"person": "boy", "poses": ["melting"]}, "no pose called 'melting'"),
        ({"person": "boy", "garments": {"kilt": None}}, "no garment called 'kilt'"),
        ({"person": "boy", "colour": "red"}, "six hex digits"),
        ({"person": "boy", "garments": {"coat": "#12"}}, "six hex digits"),
    ],
)
def test_what_cannot_be_drawn_is_a_clear_error(request_, complaint):
    with pytest.raises(ValueError, match=complaint):
        figure(**request_)


def test_every_figure_is_in_the_catalogue_and_no_word_brings_two():
    entries = [library()[person] for person in people()]
    assert {entry.kind for entry in entries} == {Kind.PERSON}
    words = Counter(word for entry in entries for word in entry.words)
    assert [word for word, count in words.items() if count > 1] == []
