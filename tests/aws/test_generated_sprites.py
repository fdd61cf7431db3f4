"""The generated painter and its cache, through the state machine, S3 and PostgreSQL."""

import threading

import pytest
import sqlalchemy as sa

from grammar_quest.adapters.database.sprites import leases, sprites
from tests.support import image_model
from tests.support.product import Player, eventually
from tests.support.provider import Status

SPLIT = "The detective examine the desk."


@pytest.fixture
def database(stack, provider_urls):
    stack.update(provider_urls, Painter="generated")
    database = stack["sprite"].services().platform.database
    with database.write() as connection:
        connection.execute(sprites.delete())
        connection.execute(leases.delete())
    return database


def picture_of(panel):
    return panel["image_url"].partition("?")[0]


def test_a_miss_stores_the_sprite_and_its_vector_and_a_second_player_hits_it(
    stack, database, cloud, provider
):
    first = Player.start(cloud).say(SPLIT)
    with database.read() as connection:
        stored = connection.execute(sa.select(sprites)).one()
    assert stack.keys("sprites/") == [stored.key]
    assert any(stored.embedding)
    assert len(provider.requests_for("painter")) == 2

    second = Player.start(cloud).say("The detective examine his desk.")
    assert (first["status"], second["status"]) == ("mutated", "mutated")
    assert picture_of(second) == picture_of(first)
    assert len(provider.requests_for("painter")) == 2


def sketched(player):
    """The panel while it shows ink and waits for the image model."""
    return eventually(lambda: (panel := player.peek(1))["image_url"] != panel["canonical_url"] and panel)


def test_ink_shows_while_the_model_paints_and_is_then_replaced(database, cloud, provider):
    seen = threading.Event()
    provider.script("painter", lambda request: seen.wait() and image_model.obedient(request))
    player = Player.start(cloud)
    player.send(SPLIT)
    ink = sketched(player)
    seen.set()
    assert (ink["status"], ink["ready"]) == ("mutating", True)
    assert picture_of(player.panel(1)) != picture_of(ink)


def inked_picture(stack):
    """The only one drawn since the deployment."""
    (key,) = set(stack.keys("pictures/")) - stack.deployed_keys
    return key


def test_when_painting_fails_the_ink_picture_stays_and_play_goes_on(stack, database, cloud, provider):
    provider.script("painter", Status(400))
    player = Player.start(cloud)
    panel = player.say(SPLIT)
    assert panel["status"] == "sprite_failed"
    assert picture_of(panel).endswith(inked_picture(stack))
    assert len(stack["sprite"].events) == 1, "the gateway alone retries a model"
    assert stack.keys("sprites/") == []
    assert player.advance()["panel"] == 2


@pytest.mark.parametrize("error", ["Sandbox.Timedout", "Lambda.Unknown"])
def test_a_sprite_that_times_out_is_retried_once_and_then_stays_in_ink(stack, database, cloud, error):
    stack["sprite"].crash(error)
    panel = Player.start(cloud).say(SPLIT)
    assert (panel["status"], len(stack["sprite"].events)) == ("sprite_failed", 2)
    assert picture_of(panel).endswith(inked_picture(stack))
