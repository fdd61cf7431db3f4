"""Pictures that no game shows are deleted, and no game is left without its picture."""

import os
import shutil
import threading
from pathlib import Path

import pytest

from grammar_quest.adapters.database import pictures as picture_tables
from grammar_quest.adapters.database.pictures import SqlPictureIndex
from grammar_quest.comic import expiry
from grammar_quest.comic.expiry import ExpiringPictures
from grammar_quest.common.blobs import COMICS, PICTURES
from tests.support.product import Player, bearer, product
from tests.support.school import Learner, only_on_sqlite

RELEASE = Path(__file__).parents[1] / "releases" / "1.0"
FIRST, SECOND = "The detective examine the desk.", "The detective examines the dessk."
KEY = f"{PICTURES}spare.webp"


def stored(services):
    return {f"/{key}" for key in services.platform.blobs.keys(PICTURES)}


def sweep_twice(services):
    for _ in range(2):
        services.platform.pictures.sweep()


@pytest.fixture
def spare(database, blobs):
    """Pictures of which the next sweep would delete the only one."""
    pictures = ExpiringPictures(blobs, SqlPictureIndex(database))
    pictures.put(KEY, b"a picture")
    pictures.sweep()
    return pictures


def test_only_the_pictures_that_nothing_shows_go_and_only_at_the_second_sweep(marked, serve, monkeypatch):
    monkeypatch.setattr(picture_tables, "AT_A_TIME", 1)
    services = marked()
    site = serve(services.api)
    player, leaver = Player.start(site), Player.start(site, "frog")
    Player.start(site, "practice.plurals").advance()
    rewritten = player.say(FIRST)["image_url"]
    player.say(SECOND)
    left = leaver.say("The frog sits on the dessk.")["image_url"]
    leaver.request("DELETE").raise_for_status()
    services.platform.blobs.put("sprites/paid-for.png", b"a painting")
    sweep_twice(services)
    shown = stored(services)

    assert not shown & {rewritten, left}
    covers = site.get("/v1/quests").json()["quests"]
    assert {quest[field] for quest in covers for field in ("cover_url", "thumbnail_url")} <= shown
    assert {player.peek(1)[field] for field in ("image_url", "canonical_url")} <= shown
    assert services.platform.blobs.exists("sprites/paid-for.png")

    assert player.say(FIRST)["image_url"] == rewritten
    services.platform.pictures.sweep()
    assert stored(services) == shown | {rewritten}


@only_on_sqlite
def test_a_sweep_between_finding_a_picture_and_showing_it_takes_nothing(marked, serve, monkeypatch):
    services = marked()
    player = Player.start(serve(services.api))
    first = player.say(FIRST)["image_url"]
    player.say(SECOND)
    services.platform.pictures.sweep()
    show = services.comics.store.show
    monkeypatch.setattr(
        services.comics.store,
        "show",
        lambda *shown, **how: (services.platform.pictures.sweep(), show(*shown, **how)),
    )
    assert player.say(FIRST)["image_url"] == first
    assert first in stored(services)
    sweep_twice(services)
    assert first in stored(services)


def test_whoever_asks_for_a_picture_that_is_being_deleted_is_told_that_it_is_gone(spare, blobs, monkeypatch):
    answers, delete = [], blobs.delete
    asker = threading.Thread(target=lambda: answers.append(spare.exists(KEY)))

    def delete_while_asked(*keys):
        if keys:
            asker.start()
            asker.join(0.1)  # If it didn't wait for the sweep, it would find the file now.
        delete(*keys)

    monkeypatch.setattr(blobs, "delete", delete_while_asked)
    spare.sweep()
    asker.join()
    assert answers == [False]


def test_a_sweep_that_fails_is_finished_by_the_next(spare, blobs, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(blobs, "delete", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            spare.sweep()
    spare.sweep()
    assert not blobs.exists(KEY)


def test_tidying_sweeps_only_when_a_sweep_is_due(database, blobs, monkeypatch):
    blobs.put(KEY, b"a picture")
    for _ in range(3):
        ExpiringPictures(blobs, SqlPictureIndex(database)).tidy()
    assert blobs.exists(KEY)
    monkeypatch.setattr(expiry, "SWEEP_EVERY_SECONDS", 0)
    ExpiringPictures(blobs, SqlPictureIndex(database)).tidy()
    assert not blobs.exists(KEY)


def test_a_take_home_comic_goes_with_its_game_or_its_learner_and_else_at_the_next_sweep(marked, serve):
    services = marked()
    site = serve(services.api)
    learner = Learner(site)
    players = [Player.start(site), learner.comic(), Player.start(site), Player.start(site)]
    ids = [player.id for player in players]
    services.tidy()
    for game_id in ids:
        services.platform.blobs.put(f"{COMICS}{game_id}-state.jpg", b"a comic")

    def owners():
        return {game_id for key in services.platform.blobs.keys(COMICS) for game_id in ids if game_id in key}

    players[0].request("DELETE").raise_for_status()
    assert owners() == set(ids[1:])
    learner.request("DELETE").raise_for_status()
    assert owners() == set(ids[2:])
    services.comics.store.delete(ids[2])
    services.tidy()
    assert owners() == {ids[3]}
    services.platform.pictures.sweep()
    assert owners() == set()


def test_a_file_that_is_being_written_is_not_listed_and_one_that_a_crash_left_is(blobs, tmp_path):
    blobs.put(KEY, b"a picture")
    for name in (".new", ".abandoned"):
        (tmp_path / "blobs" / PICTURES / name).touch()
    os.utime(tmp_path / "blobs" / PICTURES / ".abandoned", (0, 0))
    assert set(blobs.keys(PICTURES)) == {KEY, f"{PICTURES}.abandoned"}


def test_an_adventures_picture_expires_and_is_drawn_again_when_asked_for(services, site):
    game = site.post("/v1/adventures", json={}).json()

    def picture():
        answer = site.get(f"/v1/adventures/{game['id']}/pictures/0", headers=bearer(game["token"]))
        return answer.json()["image_url"]

    url = picture()
    sweep_twice(services)
    assert site.get(url).status_code == 404
    assert site.get(picture()).status_code == 200


def test_every_picture_that_the_first_release_showed_is_kept(tmp_path):
    folder = shutil.copytree(RELEASE / "data", tmp_path / "data")
    with product(folder, prepared=False) as services:
        services.platform.database.migrate()
        answers = (RELEASE / "answers.json").read_text(encoding="utf-8")
        shown = {url for url in stored(services) if url in answers}
        sweep_twice(services)
        assert shown
        assert shown <= stored(services)
