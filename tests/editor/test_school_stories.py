"""Stories on school topics become quests from their sentences alone."""

from pathlib import Path

import pytest
import yaml

from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.marking import Writer
from grammar_quest.comic.scene import as_written
from grammar_quest.editor.manuscript import Manuscript
from tests.support.product import product
from tests.support.writing import manuscript

STORIES = yaml.safe_load(Path(__file__).with_name("school_stories.yaml").read_bytes())


@pytest.fixture(scope="module")
def marker(tmp_path_factory):
    with product(tmp_path_factory.mktemp("data"), prepared=False) as services:
        yield services.comics.embedded_marker


@pytest.fixture
def draft(marker):
    return lambda *panels: Manuscript(**manuscript(*panels)).draft({}, marker.parse)


@pytest.fixture
def scenes(draft):
    return lambda *panels: as_written(draft(*panels).package().quest)


def figures(scene):
    return {actor.id: actor.entity.item for actor in scene.present if not actor.entity.is_background}


def assert_can_be_won(quest, marker):
    for scene in as_written(quest):
        turn = marker.mark(scene.panel.answers[0], scene, Writer(quest.meta.level, names=quest.names))
        assert (turn.accepted, turn.coverage.answers, turn.mistakes) == (True, True, ()), turn.text


@pytest.mark.parametrize("title", STORIES)
def test_a_story_is_playable_with_no_change_to_its_sentences(draft, marker, title):
    sentences = STORIES[title]
    proved = Proofreader(marker).proved(draft(*sentences))
    faulted = {sentences[fault.location[1]] for fault in proved.notes.found if not fault.is_warning}
    assert len(faulted) <= 1
    if faulted:  # The teacher presses "My answer is right".
        panels = ({"answers": [each], "vouched": list(faulted & {each})} for each in sentences)
        proved = Proofreader(marker).proved(draft(*panels))
    quest = proved.package().quest
    assert all(figures(scene) for scene in as_written(quest))
    assert_can_be_won(quest, marker)


@pytest.mark.parametrize(
    "story",
    [
        {"Mia plays on the beach.": "beach", "Two crabs carry a bucket.": "beach", "It rains.": "beach"},
        {"Tom is in the park.": "park", "He drinks water.": "park", "A doctor helps him.": "park"},
        {"Tom is in the kitchen.": "kitchen", "It snows.": "field", "Tom reads a book.": "kitchen"},
        {"Ana takes a bus to the museum.": "street", "She meets a guide.": "museum"},
        {"Ana is in the garden.": "garden", "She walks to the pyramids.": "nile"},
        {"Rosa meets a baker.": "bakehouse", "She meets a firefighter.": "fire_station"},
    ],
)
def test_a_story_stays_where_it_is_until_a_sentence_moves_it(scenes, story):
    assert [scene.background.entity.item for scene in scenes(*story)] == list(story.values())


def test_a_chosen_background_carries_on(scenes):
    _, second = scenes({"answers": ["A cat sleeps."], "background": "ship"}, "A cow eats a cake.")
    assert second.background.entity.item == "ship"


def test_a_name_is_drawn_as_a_person_a_place_or_a_thing(scenes):
    city, country, person, planet = scenes(
        "London is a big city.", "Brazil grows coffee.", "Zofia is sad.", "A rocket flies past Jupiter."
    )
    assert (city.background.entity.item, figures(city)) == ("skyline", {})
    assert not any(actor.is_person for actor in country.present)
    assert (figures(person), figures(planet)["jupiter"]) == ({"zofia": "girl"}, "jupiter")


def test_a_sentence_that_draws_nobody_keeps_the_cast_and_gives_its_words(draft, marker):
    written = draft("London is a big city.", "Tom is in the park.", "Photosynthesis is important.")
    quest = Proofreader(marker).proved(written).package().quest
    *_, last = as_written(quest)
    assert (last.background.entity.item, figures(last)) == ("park", {"tom": "boy"})
    assert [panel.cues for panel in quest.panels[:2]] == [("London", "be", "big", "city"), ()]
    assert "important" in last.panel.cues
    assert_can_be_won(quest, marker)


def test_they_are_those_of_the_last_panel(scenes):
    *_, last = scenes("A clown waves.", "Tom meets Ana.", "They dance.")
    assert figures(last).keys() == {"tom", "ana"}


def test_a_class_is_several_pupils_and_stays_so(scenes):
    story = scenes("The class meets a clown.", "They dance.")
    assert [scene.actors["class"].count for scene in story] == [3, 3]
