from dataclasses import replace

import pytest
from hypothesis import given, settings

from grammar_quest.ink.layout import arrange, layout
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, WIDTH
from tests.support.stages import FLOOR, effect, office, stages

HOME = {figure.id: figure.box for figure in office().figures}


def bottom(box):
    return box.y + box.height


def middle(box):
    return box.x + box.width / 2


def spans(box, x):
    return box.x < x < box.x + box.width


def sent(word, who="detective", to="desk"):
    return layout(office(**{who: [effect("preposition", word, to)]}))


def test_an_untouched_panel_is_laid_out_as_its_author_drew_it():
    assert layout(office()) == HOME


@pytest.mark.parametrize(
    ("word", "holds"),
    [
        ("on", lambda it, desk: abs(bottom(it) - desk.y) <= 10 and spans(desk, middle(it))),
        ("above", lambda it, desk: bottom(it) < desk.y - 40 and spans(desk, middle(it))),
        ("under", lambda it, desk: it.y > desk.y + desk.height / 2 and spans(desk, middle(it))),
        ("in", lambda it, desk: it.y < desk.y < bottom(it) and spans(desk, middle(it))),
        ("in front of", lambda it, desk: bottom(it) > bottom(desk) and spans(desk, middle(it))),
        ("next to", lambda it, desk: spans(it, desk.x + desk.width + 5) and not spans(desk, middle(it))),
        ("from", lambda it, desk: middle(it) < middle(HOME["detective"])),
    ],
)
def test_a_figure_goes_where_the_preposition_puts_it_and_the_landmark_stays(word, holds):
    boxes = sent(word)
    assert holds(boxes["detective"], boxes["desk"])
    assert boxes["desk"] == HOME["desk"]


def test_what_is_behind_a_thing_is_drawn_before_it():
    order = list(sent("behind"))
    assert order.index("office") < order.index("detective") < order.index("desk")


@pytest.mark.parametrize(("word", "to"), [("of", "desk"), (None, "desk"), ("on", None), ("on", "office")])
def test_with_no_place_to_go_a_figure_tilts_where_it_stands(word, to):
    stage = office(detective=[effect("preposition", word, to)])
    assert layout(stage) == HOME
    assert [each.figure.id for each in arrange(stage) if each.spot.tilt] == ["detective"]


@pytest.mark.parametrize(
    "change",
    [
        effect("capitalization", "larger"),
        effect("capitalization", "smaller"),
        effect("preposition", "from", "detective"),
    ],
)
def test_the_teacup_stays_on_a_desk_that_swells_shrinks_or_moves(change):
    boxes = layout(office(desk=[change]))
    assert boxes["desk"].y != HOME["desk"].y
    assert abs(bottom(boxes["teacup"]) - boxes["desk"].y) <= 1
    assert spans(boxes["desk"], middle(boxes["teacup"]))


def test_a_desk_sent_onto_its_own_teacup_finds_the_teacup_on_the_floor():
    boxes = sent("on", "desk", "teacup")
    assert bottom(boxes["teacup"]) == FLOOR
    assert abs(bottom(boxes["desk"]) - boxes["teacup"].y) <= 10


def test_a_fallen_thing_lies_on_the_floor_on_its_side():
    cup = layout(office(without=["desk"], fallen=["teacup"]))["teacup"]
    assert bottom(cup) == FLOOR
    assert (cup.width, cup.height) == (HOME["teacup"].height, HOME["teacup"].width)


@given(stages())
def test_every_figure_is_placed_and_none_leaves_the_panel(stage):
    boxes = layout(stage)
    assert boxes.keys() == {figure.id for figure in stage.figures}
    for box in (boxes[figure.id] for figure in stage.figures if figure.z != BACKGROUND_Z):
        assert 0 <= box.x <= WIDTH - box.width
        assert 0 <= box.y <= HEIGHT - box.height


@settings(max_examples=40)
@given(stages())
def test_a_figure_that_rests_on_nothing_is_not_moved_by_the_mistakes_of_others(stage):
    bystander = replace(stage.figures[0], signature=(), rests_on=None)
    among = replace(stage, figures=(bystander, *stage.figures[1:]))
    assert layout(among)[bystander.id] == layout(replace(stage, figures=(bystander,)))[bystander.id]
