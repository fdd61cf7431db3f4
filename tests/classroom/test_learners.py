"""Learners outside a class, and cards."""

import time

from grammar_quest.classroom import attending
from grammar_quest.common.concurrency import in_parallel
from tests.support.product import bearer
from tests.support.school import Learner, Pupil, everything_stored, only_on_sqlite

KEY = {"Idempotency-Key": "a key that nobody would guess"}


def test_a_learner_keeps_a_record_chooses_for_themselves_and_can_delete_it_all(site, services):
    learner = Learner(site, language="uk")
    learner.comic().say("Detective examine the desk of Xiadani.")
    learner.act(learner.adventure(), "I wave to Xiadani.")
    me = learner.me()
    assert (me["school_class"], me["language"], me["level"], len(me["games"])) == (None, "uk", None, 2)
    assert me["record"]["overall"]["mistakes"] == 2

    assert learner.request("PATCH", json={"level": "A2"}).json()["language"] == "uk"
    games = [learner.comic().game(), learner.comic(level="B2", language="fr").game()]
    assert [(game["level"], game["language"]) for game in games] == [("A2", "uk"), ("B2", "fr")]

    assert learner.request("DELETE").status_code == 204
    assert not any(trace in everything_stored(services) for trace in ("Xiadani", learner.id))


@only_on_sqlite
def test_in_a_class_the_teacher_chooses(teacher):
    pupil = Pupil(teacher, "Ana")
    assert pupil.request("PATCH", json={"level": "A2"}).json()["code"] == "in-a-class"
    assert pupil.request("DELETE").json()["code"] == "in-a-class"
    game = pupil.comic(level="A2", language="fr").game()
    assert (game["level"], game["language"]) == ("B2", "en")


def test_a_lost_answer_can_be_fetched_again_and_no_card_is_stored(teacher, site, services):
    joining = {"code": teacher.code, "nickname": "Ana"}
    for path, body in [("/v1/learners", {}), ("/v1/pupils", joining)]:
        answers = in_parallel(lambda each: site.post(each[0], json=each[1], headers=KEY), [(path, body)] * 4)
        (card,) = {answer.json()["token"] for answer in answers}
        assert not any(secret in everything_stored(services) for secret in (card, *KEY.values()))
    teacher.request("PUT", json={"name": "7b", "open": False})
    assert site.post("/v1/pupils", json=joining, headers=KEY).json()["token"] == card
    assert site.get("/v1/pupils/me", headers=bearer(card)).json()["nickname"] == "Ana"


@only_on_sqlite
def test_strangers_who_both_send_a_short_key_do_not_become_one_learner(site):
    answers = [site.post("/v1/learners", json={}, headers={"Idempotency-Key": "1"}) for _ in range(2)]
    assert len({answer.json()["id"] for answer in answers}) == 2


@only_on_sqlite
def test_one_address_makes_only_so_many_learners(site, monkeypatch, one_long_window):
    monkeypatch.setattr(attending, "LEARNERS_PER_ADDRESS", 2)
    assert [site.post("/v1/learners", json={}).status_code for _ in range(3)] == [201, 201, 429]


def test_only_a_learner_who_stays_away_expires(teacher, site, services):
    away, playing, pupil = Learner(site), Learner(site), Pupil(teacher, "Ana")
    player = playing.comic()
    moment = time.time()
    player.say("The detective examines the desk.")
    services.classes.tidy(moment)
    assert [each.request("GET").status_code for each in (away, playing, pupil)] == [401, 200, 200]
