import io

import pytest
from PIL import Image

from grammar_quest.adventure.staging import HERO, staged
from grammar_quest.adventure.stories import Story
from grammar_quest.adventure.world import beginning
from tests.support.adventuring import Adventurer, analyze


@pytest.fixture
def services(launch):
    return launch(replacing={"engines.embedded.analyze": analyze})


@pytest.fixture
def player(services, serve):
    return Adventurer(serve(services.api))


def scene_after(services, player, story, *texts):
    player.do(*texts)
    return services.adventures.illustrator.scene(story, services.adventures.store.turns(player.id))


def test_a_picture_is_drawn_when_it_is_asked_for_and_a_blocked_turn_adds_nothing(player):
    player.do("I call a taxi for the goat.", "I give my bread to teh goat.")
    opening, blocked, fed = (player.request("GET", f"/pictures/{n}").json()["image_url"] for n in range(3))
    assert opening == blocked != fed
    assert Image.open(io.BytesIO(player.client.get(fed).content)).size == (960, 720)
    assert [player.request("GET", f"/pictures/{n}").status_code for n in (3, -1)] == [404, 404]
    assert player.client.get(f"/v1/adventures/{player.id}/pictures/0").status_code == 401


def test_it_shows_the_deed_and_only_that_turns_damage(services, player, story):
    scene = scene_after(services, player, story, "I looks at the goat.")
    assert [each.effect.type for each in scene.actors[HERO].damage] == ["agreement"]
    scene = scene_after(services, player, story, "I give my bread to the goat.")
    assert (scene.actors[HERO].poses[0].action, scene.actors[HERO].damage) == ("give", ())
    assert [actor.entity.item for actor in scene.present].count("goat") == 1


def test_a_story_without_art_is_staged_from_its_names():
    things = {"tom": {"name": "fat cat", "look": "Fat."}, "odd": {"name": "wibble", "look": "Odd."}}
    actions = {"end": {"when": "wait", "example": "I wait a little.", "text": "Done.", "wins": "End"}}
    place = {"name": "The old kitchen", "text": "It is warm.", "things": things, "actions": actions}
    story = Story(id="a", title="A", summary="A.", character="Ada", opening="Go.", scenes={"in": place})
    scene = staged(story, beginning(story))
    assert [actor.entity.item for actor in scene.present] == ["kitchen", "explorer", "cat"]
