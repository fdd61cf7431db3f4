"""Panels that are drawn from their author's sentences, on the authoring page's example."""

import re

import pytest

from grammar_quest.comic.authoring.manifest import load
from grammar_quest.comic.authoring.preview import inked
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.authoring.sources import source_at
from grammar_quest.comic.sandbox import Sandbox
from grammar_quest.comic.scene import as_written
from grammar_quest.common.documents import DocumentError
from grammar_quest.language.levels import Level
from tests.support.product import Player, entity, product
from tests.support.quests import IN_SENTENCES, example, folder_of, line_of, png

CATS = "Three red cats are sleeping under a table."
ALL = ("answer", "grammar", "point")


def changed(*replacements):
    return example(*replacements, text=IN_SENTENCES)


def one_panel(panel, top=""):
    meta = "meta: {id: one, title: One, summary: One}\nending: The end"
    return f"{meta}\n{top}\npanels:\n  - {{prompt: Look!, {panel}}}"


@pytest.fixture(scope="module")
def comics(tmp_path_factory):
    with product(tmp_path_factory.mktemp("data"), prepared=False) as services:
        yield services.comics


@pytest.fixture(scope="module")
def cake(comics, tmp_path_factory):
    folder = folder_of(tmp_path_factory.mktemp("cake"), {"quest.yaml": IN_SENTENCES})
    return Proofreader(comics.embedded_marker).approve(source_at(folder))


@pytest.fixture
def play(comics, cake):
    def played(number, text, language="en"):
        return Sandbox.of_quest(comics.marker, comics.damager, cake, number).play(text, Level.A2, language)

    return played


@pytest.fixture
def loaded(tmp_path):
    return lambda manifest, **files: load(folder_of(tmp_path, {"quest.yaml": manifest, **files}))


def test_those_who_return_keep_their_looks_and_the_story_stays_where_it_was(cake):
    first, second, *_ = as_written(cake.quest)
    assert [(scene.actors["cat"].count, scene.actors["cat"].colour) for scene in (first, second)] == [
        (3, "red")
    ] * 2
    assert second.background.id == first.background.id
    assert (second.panel.entity("rex").name, second.panel.entity("rex").role) == ("Rex", "essential")
    assert all(scene.is_canonical for scene in as_written(cake.quest))


@pytest.mark.parametrize(
    ("panel", "top", "tense"),
    [
        ("answers: The dog ate a cake.", "", "past"),
        ("answers: The dog is going to eat a cake.", "", "future"),
        ("answers: The dog ate a cake.", "tense: future", "future"),
        ("answers: The dog ate a cake., tense: present", "tense: future", "present"),
        ("answers: The dog ate a cake., background: park, entities: {dog: {}}", "", "present"),
    ],
)
def test_the_tense_is_the_panels_or_the_quests_or_the_first_answers(loaded, panel, top, tense):
    assert loaded(one_panel(panel, top)).quest.panels[0].bound_tense == tense


def test_a_picture_adds_to_placed_entities_and_can_bring_an_authors_own_art(loaded):
    manifest = one_panel(
        "answers: Zog is on the bench., background: garden, entities: {bench: {x: 70}}, "
        "picture: Zog is on the blue bench.",
        "cast: {zog: {art: zog.png, words: Zog}}",
    )
    package = loaded(manifest, **{"zog.png": png()})
    [scene] = as_written(package.quest)
    assert (scene.actors["bench"].colour, scene.actors["zog"].places[0].landmarks) == ("blue", ("bench",))
    assert package.art[scene.panel.entity("zog").sprite] == png()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (CATS, "A quokka is sleeping under a table.", "can't draw “quokka”.* say in `picture`"),
        ("The girl bakes a cake.", "The girl bakes a zither.", "can't draw “zither”"),
        ("[wish]", "[wsh]", "no grammar point `wsh`. Did you mean `wish`"),
        ("clock: 7:30", "clock: 7:90", "a time of day"),
        ("{girl: The", "{gril: The", "not in the main picture. Did you mean `girl`"),
        ("The girl has a horse.", "The girl wants a horse.", "can't hold a bubble"),
        ("prompt: Why", "says: {girl: A cat sleeps.}\n    prompt: Why", "room for 2"),
    ],
)
def test_a_fault_is_named_with_its_line_and_cause(loaded, old, new, cause):
    with pytest.raises(DocumentError) as raised:
        loaded(changed((old, new)))
    [fault] = raised.value.faults
    assert fault.line == line_of(old, IN_SENTENCES)
    assert re.search(cause, fault.cause)


@pytest.mark.parametrize(
    ("panel", "cause"),
    [
        ("answers: The dog eats a cake., points: passive", "No answer uses `passive`"),
        ("answers: Two dogs eat a cake., picture: Four dogs eat a cake.", "contradicts “Two dogs”"),
        ("answers: The dog has eaten., earlier: The dog eats.", "say in `picture` what the main"),
        ("answers: The dog eats., entities: {dog: {}}", "`background` is missing"),
    ],
)
def test_a_panel_that_could_not_be_won_is_refused(comics, tmp_path, panel, cause):
    source = source_at(folder_of(tmp_path, {"quest.yaml": one_panel(panel)}))
    with pytest.raises(DocumentError, match=cause):
        Proofreader(comics.embedded_marker).approve(source)


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (1, "The cats are under the table."),
        (2, "The dog is chasing three cats at 7:30."),
        (3, "The dog has eaten the cake."),
        (4, "She wishes that she had a pony."),
    ],
)
def test_a_true_answer_that_uses_the_point_earns_three_stars(play, number, text):
    turn = play(number, text).turn
    assert (turn.stars, turn.meaning.hint) == (ALL, None)


@pytest.mark.parametrize(
    ("number", "text", "words"),
    [
        (1, "Three cats are sleeping on the table.", "on the table"),
        (1, "Two cats are sleeping under the table.", "Two cats"),
        (2, "Rex chases the green cats.", "green"),
        (2, "The cats chase Rex.", "The cats"),
        (2, "Rex chases the cats at a quarter to eight.", "quarter to eight"),
        (3, "The girl is sad because Rex has eaten her pizza.", "her pizza"),
        (3, "The girl has eaten the cake.", "The girl"),
        (3, "Rex is eating the cake.", "the cake"),
        (4, "The girl wishes she had an elephant.", "an elephant"),
        (4, "The girl has a horse.", "a horse"),
    ],
)
def test_the_picture_its_clock_its_frames_and_its_bubble_can_each_contradict(play, number, text, words):
    turn = play(number, text).turn
    assert words in [text[each.start : each.end] for each in turn.meaning.untrue]
    assert turn.stars == ("grammar",)


def test_a_true_answer_that_avoids_the_point_is_told_so_and_is_no_mistake(play):
    turn = play(4, "The girl wants a horse.", "es").turn
    assert (turn.stars, turn.mistakes) == (("answer", "grammar"), ())
    assert turn.meaning.hint.startswith("¡Es verdad!")
    assert "Wish" in turn.meaning.hint


def test_a_sentence_about_what_only_a_bubble_shows_is_not_off_topic(play):
    assert play(4, "The horse is lovely.").turn.accepted


def test_a_learners_sentence_replaces_only_what_it_speaks_of(play):
    assert play(1, CATS).scene.is_canonical
    cats = play(1, "The cats are on the table.").scene.actors["cat"]
    assert ([place.relation for place in cats.places], cats.count, cats.actions) == (["on"], 3, ["sleep"])
    [bubble] = play(4, "The girl wishes she had an elephant.").scene.bubbles
    assert "elephant" in [edit.entity_id for edit in bubble.edits]


def test_frames_and_the_clock_are_drawn(cake):
    for number, field, other in ((2, "clock", None), (3, "earlier", cake.quest.panels[2].earlier[::-1])):
        panel = cake.quest.panels[number - 1]
        without = panel.model_copy(update={field: other})
        assert inked(panel, cake.art.__getitem__, {}) != inked(without, cake.art.__getitem__, {})


def test_damage_follows_a_character_but_the_next_panels_own_facts_win(services, site, cake):
    services.comics.catalogue.add(cake)
    player = Player.start(site, quest="cake", level="A2")
    panel = player.say("Two blue cats is sleeping under a table.")
    assert panel["stars"] == list(ALL)
    assert panel["points"][0] in site.get("/v1/course").json()["points"]
    cats = entity(player.advance(), "cat")
    assert (cats["count"], cats["colour"], cats["added"]) == (3, "red", False)
    assert [effect["type"] for effect in cats["signature"]] == ["agreement"]


def test_the_course_lists_forty_points_from_the_easiest(site):
    points = site.get("/v1/course").json()["points"]
    assert (len(points), points[0]["id"], points[0]["level"], points[-1]["level"]) == (40, "be", "A1", "B2")
