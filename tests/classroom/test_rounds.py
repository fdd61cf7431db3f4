"""A live round, from the teacher's choice of a picture to its end."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from grammar_quest.classroom import live
from grammar_quest.comic import catalogue
from tests.support.product import Player, bearer
from tests.support.school import Learner, Pupil, Teacher, everything_stored, only_on_sqlite
from tests.support.writing import Author

FAULTY = "Detective examine the desk."
WITH_A_CAT = "The detective examines the desk with a cat."
WITH_A_DOG = "The detective examines the desk with a dog."


def start(teacher, quest="detective", key=None, **more):
    headers = bearer(teacher.token) | ({"Idempotency-Key": key} if key else {})
    return teacher.client.post(
        f"/v1/classes/{teacher.id}/round", json={"quest": quest, **more}, headers=headers
    )


def join(pupil):
    return Player(
        pupil.client, pupil.request("POST", "/round").raise_for_status().json()["game_id"], pupil.token
    )


def part(pupil):
    return pupil.request("GET", "/news").raise_for_status().json()["part"]


def entries(teacher):
    return teacher.read("/round")["round"]["entries"]


def wall(teacher):
    return teacher.read("/round/wall")["wall"]


def show_pictures(teacher, seen, shown=True):
    pictures = {entry["pupil_id"]: entry["picture_id"] for entry in seen}
    teacher.request("PUT", "/round/pictures", json={"pictures": pictures, "shown": shown}).raise_for_status()


def show_sentence(teacher, turn_id, shown=True):
    return teacher.request("PUT", f"/round/sentences/{turn_id}", json={"shown": shown})


@pytest.fixture
def teacher(site):
    teacher = Teacher(site, comics=False)
    start(teacher).raise_for_status()
    return teacher


def test_what_a_pupil_added_reaches_the_wall_only_as_the_teacher_saw_it(teacher):
    ana, bo, cy, _idle = (join(Pupil(teacher, name)) for name in ("Ana", "Bo", "Cy", "Di"))
    own = [ana.say("The detective examine the desk."), bo.say(WITH_A_CAT), cy.say(WITH_A_CAT)]
    assert [entry["showing"] for entry in entries(teacher)] == ["shown", "waiting", "waiting"]
    assert (wall(teacher)["written"], wall(teacher)["pictures"]) == (3, [own[0]["image_url"]])

    seen = entries(teacher)
    cy.say(WITH_A_DOG)
    show_pictures(teacher, seen)
    assert wall(teacher)["pictures"] == [own[0]["image_url"], own[1]["image_url"]]

    show_pictures(teacher, seen[:2], shown=False)
    assert [entry["showing"] for entry in entries(teacher)] == ["held_back", "held_back", "waiting"]
    assert wall(teacher)["pictures"] == []


def test_the_wall_has_only_picked_sentences_and_never_an_unfit_one(teacher, monkeypatch):
    ana = Pupil(teacher, "Anastasia")
    player = join(ana)
    unfit = player.send("The detective fucks the desk.").json()
    player.say(FAULTY)
    player.say(WITH_A_CAT)
    first, second = entries(teacher)[0]["sentences"]
    assert (first["text"], bool(first["mistakes"]), second["mistakes"]) == (FAULTY, True, [])
    assert not any(secret in json.dumps(wall(teacher)) for secret in ("examine", "Anastasia", ana.id))
    assert (unfit["objection"], show_sentence(teacher, unfit["id"]).status_code) == ("unfit", 404)

    for sentence in (second, first, second):
        show_sentence(teacher, sentence["turn_id"]).raise_for_status()
    assert wall(teacher)["sentences"] == [{"text": text, "image_url": None} for text in (WITH_A_CAT, FAULTY)]
    show_pictures(teacher, entries(teacher))
    show_sentence(teacher, first["turn_id"], shown=False)
    assert wall(teacher)["sentences"] == [{"text": WITH_A_CAT, "image_url": player.panel(1)["image_url"]}]

    monkeypatch.setattr(live, "MOST_SENTENCES", 1)
    assert show_sentence(teacher, first["turn_id"]).json()["code"] == "wall-full"
    rival = Teacher(teacher.client)
    start(rival)
    assert show_sentence(rival, first["turn_id"]).status_code == 404


def test_taps_at_once_make_one_round_and_one_game(teacher):
    ana = Pupil(teacher, "Ana")
    with ThreadPoolExecutor(4) as taps:
        rounds = set(taps.map(lambda _: start(teacher, key="tap").json()["round"]["id"], range(4)))
        games = set(taps.map(lambda _: join(ana).id, range(4)))
    assert len(rounds) == 1
    assert [game["game_id"] for game in ana.me()["games"]] == list(games) == [part(ana)["game_id"]]


def test_a_round_counts_for_the_record_and_is_not_the_homework_that_it_is_cut_from(teacher):
    ana = Pupil(teacher, "Ana")
    teacher.request("POST", "/assignments", json={"assignments": [{"quest": "detective"}]}).raise_for_status()
    player = join(ana)
    player.say(FAULTY)
    player.request("POST", "/advance").raise_for_status()
    assert part(ana) == {"game_id": player.id, "finished": True}
    assert teacher.read("/sheet", pupil=ana.id)["counted"] == {"texts": 1, "words": 4, "mistakes": 2}
    assert ana.request("GET", "/assignments").json()["assignments"][0]["status"] == "not_started"


def test_an_ended_round_lets_games_go_on_and_leaves_nothing_once_they_are_gone(
    teacher, services, monkeypatch
):
    ana = Pupil(teacher, "Ana")
    player, version = join(ana), teacher.read("/round")["round"]["id"]
    monkeypatch.setattr(catalogue, "GRACE_SECONDS", -1)
    teacher.request("DELETE", "/round").raise_for_status()
    services.tidy()
    assert (part(ana), wall(teacher)) == (None, None)
    assert ana.request("POST", "/round").json()["code"] == "no-round"
    player.say(FAULTY)

    start(teacher)
    join(ana).say(WITH_A_CAT)
    latest = teacher.read("/round")["round"]
    show_sentence(teacher, latest["entries"][0]["sentences"][0]["turn_id"]).raise_for_status()
    teacher.request("DELETE").raise_for_status()
    services.tidy()
    stored = everything_stored(services)
    assert not any(trace in stored for trace in (version, latest["id"], WITH_A_CAT))


@only_on_sqlite
def test_another_one_is_a_new_picture_and_a_new_game(teacher):
    ana = Pupil(teacher, "Ana")
    first = join(ana)
    first.say(FAULTY)
    pictures = teacher.read("/round/panels", quest="detective")["pictures"]

    def shows(answer, url):
        return (
            teacher.client.get(answer.json()["round"]["task"]["image_url"]).content
            == teacher.client.get(url).content
        )

    assert shows(start(teacher), pictures[1])
    assert (entries(teacher), part(ana)["game_id"]) == ([], None)
    assert shows(start(teacher, panel=len(pictures)), pictures[-1])
    assert shows(start(teacher), pictures[0])

    point = teacher.client.get("/v1/course").json()["points"][0]["id"]
    assert start(teacher, f"practice.{point}").json()["round"]["task"]["points"] == [point]
    assert [each["id"] for each in join(ana).panel(1)["points"]] == [point]


@only_on_sqlite
def test_a_story_will_do_and_so_will_a_teachers_own_quest_in_her_class(teacher):
    story = teacher.client.get("/v1/quests").json()["stories"][0]["id"]
    start(teacher, story, panel=3).raise_for_status()
    assert join(Pupil(teacher, "Ana")).game()["panels"] == 1

    author = Author(teacher.client)
    hers = author.new_class()
    quest = author.publish(author.write("The cat is sleeping.", "The cat is running."), hers)
    assert start(teacher, quest).json()["code"] == "unknown-quest"
    start(hers, quest, panel=2).raise_for_status()
    assert join(Pupil(hers, "Bo")).send("The cat is running.").json()["meaning"]["answers"]


@only_on_sqlite
def test_a_refused_choice_leaves_the_round_as_it_was(teacher):
    before = teacher.read("/round")
    assert start(teacher, panel=99).json()["code"] == "unknown-panel"
    assert start(teacher, "own.comic").json()["code"] == "no-picture"
    for quest in ("nothing", "practice.nothing", "course.today", "class.round"):
        assert start(teacher, quest).json()["code"] == "unknown-quest"
    assert teacher.read("/round") == before


@only_on_sqlite
def test_a_round_is_for_its_class_and_for_two_hours(teacher, monkeypatch):
    ana, stranger = Pupil(teacher, "Ana"), Pupil(Teacher(teacher.client), "Bo")
    assert (part(stranger), part(Learner(teacher.client))) == (None, None)
    assert part(ana) == {"game_id": None, "finished": False}
    later = time.time() + 2 * 3_600
    monkeypatch.setattr(time, "time", lambda: later)
    assert part(ana) is None


@only_on_sqlite
def test_rounds_are_not_among_the_games_on_a_pupils_home_page(teacher):
    ana = Pupil(teacher, "Ana")
    join(ana).say(FAULTY)
    assert ana.request("GET", "/course").json()["games"] == []
