"""Homework, from setting it to the gradebook."""

import csv
import io
import time
from datetime import UTC, date, datetime
from datetime import time as clock
from urllib.parse import parse_qs, urlsplit

from grammar_quest.classroom.assignments import Attempt, Terms, result
from tests.support.adventuring import FRIENDLY_WAY
from tests.support.product import bearer
from tests.support.school import PAGE, Learner, Pupil, Teacher, only_on_sqlite
from tests.support.writing import Author


def assign(teacher, *assignments):
    return teacher.request("POST", "/assignments", json={"assignments": assignments}).json()


def homework(pupil):
    due = pupil.request("GET", "/assignments").raise_for_status().json()["assignments"]
    return [(each["quest"], each["status"]) for each in due]


def finish_own_comic(pupil, text):
    player = pupil.comic("own.comic")
    player.say(text)
    return player.request("POST", "/finish").raise_for_status().json()


def test_the_teacher_sees_who_finished_when_and_with_what_score(site):
    teacher = Teacher(site, time_zone="Pacific/Auckland")
    ana, bo, cy = (Pupil(teacher, name) for name in ("=Ana", "Bo", "Cy"))
    finish_own_comic(cy, "The cat sleeps.")
    (set_,) = assign(teacher, {"quest": "own.comic", "due": "2099-01-15"})["assignments"]
    assert set_["due_at"] == datetime(2099, 1, 15, 10, 59, 59, tzinfo=UTC).timestamp()

    before = time.time()
    poor = finish_own_comic(ana, "Detective examine the desk.")
    after = time.time()
    good = finish_own_comic(ana, "The detective examines the desk.")
    begun = bo.comic("own.comic")
    seen = teacher.read(f"/assignments/{set_['id']}")
    assert poor["score"] < good["score"] == seen["average_score"]
    assert [(each["status"], each["score"], each["game_id"]) for each in seen["results"]] == [
        ("done", good["score"], good["id"]),
        ("started", None, begun.id),
        ("not_started", None, None),
    ]
    assert before < seen["results"][0]["finished_at"] < after
    assert teacher.read(f"/pupils/{bo.id}/assignments") == bo.request("GET", "/assignments").json()

    sheet = teacher.request("GET", "/assignments.csv").content.decode("utf-8-sig")
    first, *others = csv.DictReader(io.StringIO(sheet))
    assert (first["nickname"], first["due"], first["late"]) == ("'=Ana", "2099-01-15 23:59", "no")
    assert [row["score"] for row in (first, *others)] == [str(good["score"]), "", ""]


def test_what_is_assigned_is_on_offer_to_those_pupils_alone(site):
    teacher = Teacher(site, comics=False, adventures=False)
    ana, bo = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    assign(
        teacher,
        {"quest": "detective", "pupils": [ana.id]},
        {"activity": "adventure", "pupils": [ana.id], "due": "2099-02-01"},
        {"quest": "practice.articles", "due": "2099-01-01"},
    )
    ana.comic(), ana.adventure()
    assert homework(ana) == [
        ("practice.articles", "not_started"),
        (None, "started"),
        ("detective", "started"),
    ]
    assert homework(bo) == homework(Pupil(teacher, "Latecomer")) == [("practice.articles", "not_started")]
    assert bo.request("POST", "/games", json={"quest": "detective"}).json()["code"] == "not-on-offer"
    assert bo.request("POST", "/adventures", json={}).json()["code"] == "not-on-offer"
    assert homework(Learner(site)) == []

    teacher.request("DELETE", f"/pupils/{ana.id}")
    assert len(homework(bo)) == 1


def test_an_adventure_scores_the_share_of_its_turns_without_mistakes(teacher):
    pupil = Pupil(teacher, "Ana")
    assign(teacher, {"activity": "adventure"})
    adventure = pupil.adventure()
    for text in ("She examine the room.", "Abro la puerta de la casa.", *FRIENDLY_WAY):
        pupil.act(adventure, text)
    (done,) = pupil.request("GET", "/assignments").json()["assignments"]
    assert (done["status"], done["score"]) == ("done", round(100 * 10 / 12))


def test_terms_can_be_changed_and_a_double_click_sets_nothing_twice(teacher, site):
    ana, bo = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    body = {"assignments": [{"quest": "moon", "pupils": [ana.id], "due": "2099-07-01", "due_time": "08:30"}]}
    headers = bearer(teacher.token) | {"Idempotency-Key": "once"}
    for _ in range(2):
        (set_,) = site.post(f"/v1/classes/{teacher.id}/assignments", json=body, headers=headers).json()[
            "assignments"
        ]
    path = f"/assignments/{set_['id']}"

    teacher.request("PUT", json={"name": "7b", "time_zone": "Europe/Berlin"})
    teacher.request("PUT", json={"name": "7b, from a page that knows no time zones"})
    changed = teacher.request("PATCH", path, json={"pupils": [bo.id]}).json()
    assert changed["due_at"] == datetime(2099, 7, 1, 6, 30, tzinfo=UTC).timestamp()
    assert (homework(ana), homework(bo)) == ([], [("moon", "not_started")])
    assert teacher.request("PATCH", path, json={"due": None, "pupils": None}).json()["assigned"] == 2
    teacher.request("DELETE", path)
    assert homework(bo) == []


@only_on_sqlite
def test_a_faulty_assignment_is_refused_and_none_of_its_batch_is_set(teacher, site):
    stranger = Pupil(Teacher(site), "Ana")
    for faulty, code in [
        ({"quest": "dragon"}, "unknown-quest"),
        ({"quest": "practice.nothing"}, "unknown-quest"),
        ({"quest": "course.today"}, "not-assignable"),
        ({"quest": "moon", "pupils": [stranger.id]}, "unknown-pupil"),
        ({"quest": "moon", "due": "0001-01-01"}, "due-in-the-past"),
        ({"quest": "moon", "due_time": "08:00"}, "time-without-date"),
        ({"quest": "moon", "pupils": []}, "invalid-request"),
        ({}, "invalid-request"),
    ]:
        assert assign(teacher, {"quest": "detective"}, faulty)["code"] == code
    assert teacher.read("/assignments")["assignments"] == []
    for zone in ("Mars/Olympus", "../../etc/passwd", "Europe", ""):
        assert "time zone" in teacher.request("PUT", json={"name": "7b", "time_zone": zone}).json()["detail"]


@only_on_sqlite
def test_a_due_date_is_not_moved_to_before_the_work_was_set(site):
    teacher = Teacher(site, time_zone="Asia/Tokyo")
    Pupil(teacher, "Ana")
    (set_,) = assign(teacher, {"quest": "detective"})["assignments"]
    moved = teacher.request(
        "PATCH", f"/assignments/{set_['id']}", json={"due": "0001-01-01", "due_time": "08:00"}
    )
    assert teacher.request("GET", "/assignments.csv").status_code == 200
    assert moved.json()["code"] == "due-in-the-past"


@only_on_sqlite
def test_a_link_to_share_holds_the_join_code_only_while_it_admits(teacher):
    (set_,) = assign(teacher, {"quest": "detective"})["assignments"]
    links = teacher.read(f"/assignments/{set_['id']}/links", **PAGE)
    assert links["link"] == f"{PAGE['page']}#assignment={set_['id']}&code={teacher.code}"
    classroom, teams = (parse_qs(urlsplit(links[each]).query) for each in ("classroom", "teams"))
    assert classroom["url"] == teams["href"] == [links["link"]]
    teacher.request("PUT", json={"name": "7b", "open": False})
    assert teacher.code not in str(teacher.read(f"/assignments/{set_['id']}/links", **PAGE))


@only_on_sqlite
def test_placement_suggests_what_to_set_next(teacher):
    ana, bo = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    player = ana.comic("course.placement")
    while not player.request("POST", "/advance").raise_for_status().json()["placed_level"]:
        pass
    suggested = teacher.read("/suggestions")
    assert suggested["placed"] == {ana.id: "A1"}

    assign(
        teacher, *({"quest": each["quest"], "pupils": each["pupils"]} for each in suggested["suggestions"])
    )
    assert homework(bo) == [("course.placement", "not_started")]
    assert [quest.partition(".")[0] for quest, _ in homework(ana)] == ["practice"] * 3
    again = {each["quest"] for each in teacher.read("/suggestions")["suggestions"]}
    assert again.isdisjoint(each["quest"] for each in suggested["suggestions"])


@only_on_sqlite
def test_a_teachers_own_quest_can_be_assigned_to_a_class_that_has_it(site, teacher):
    author = Author(site)
    own = author.new_class()
    quest = author.publish(author.write("The cat is sleeping.", meta={"title": "Naps"}), own)
    assert assign(teacher, {"quest": quest})["code"] == "unknown-quest"
    assert assign(own, {"quest": quest})["assignments"][0]["title"] == "Naps"
    pupil = Pupil(own, "Ana")
    pupil.comic(quest)
    assert homework(pupil) == [(quest, "started")]


def test_late_goes_by_the_first_finish_or_by_the_clock():
    def late(*finishes, now):
        games = [
            Attempt(game_id="g", pupil_id="p", quest="q", updated_at=at, finished_at=at) for at in finishes
        ]
        return result(games, set_at=10, deadline=20, now=now).late

    assert [late(now=19), late(now=21), late(15, 25, now=30), late(5, 25, now=30)] == [
        False,
        True,
        False,
        True,
    ]


def test_a_deadline_follows_summer_time():
    def noon_in_kyiv(day):
        return datetime.fromtimestamp(Terms(due=day, due_time=clock(12)).deadline("Europe/Kyiv"), UTC).hour

    assert [noon_in_kyiv(date(2027, 3, day)) for day in (27, 28)] == [10, 9]
