"""Practice, placement and Today, as a learner's client plays them."""

import time

import pytest

from grammar_quest.comic import catalogue
from grammar_quest.language.points import points
from grammar_quest.wiring import comics
from tests.support.product import Player, bearer

PRACTICE = "practice.present_continuous"


class Learner:
    def __init__(self, site, services):
        self.site, self.services = site, services
        self.card = site.post("/v1/learners", json={"language": "es"}).raise_for_status().json()["token"]

    def start(self, quest):
        answer = self.site.post("/v1/pupils/me/games", json={"quest": quest}, headers=bearer(self.card))
        return Player(self.site, answer.raise_for_status().json()["id"], self.card)

    def course(self, **query):
        answer = self.site.get("/v1/pupils/me/course", params=query, headers=bearer(self.card))
        return answer.raise_for_status().json()

    def task(self, player):
        """The panel that the game is at, with its answers."""
        game = self.services.comics.store.get(player.id)
        return self.services.comics.catalogue.edition(game.quest_version).quest.panels[game.panel - 1]

    def work_through(self, player, knows=lambda _point: True):
        while (game := player.game())["status"] != "finished":
            task = self.task(player)
            if knows(task.points[0]):
                player.say(task.answers[0])
            player.request("POST", "/advance").raise_for_status()
        return game


def spoilt(answer):
    return answer.replace(" is ", " be ").replace(" are ", " be ")


@pytest.fixture
def learner(site, services):
    return Learner(site, services)


def test_a_lesson_has_two_pictures_and_a_rule_in_the_learners_language(site):
    lesson = site.get("/v1/course/present_continuous?language=de").json()
    point = points()["present_continuous"]
    assert (lesson["title"], lesson["rule"]) == (point.titles["de"], point.rule["de"])
    first, second = (site.get(each["image_url"]).raise_for_status().content for each in lesson["contrast"])
    assert first != second
    assert site.get("/v1/course/gerundive").json()["code"] == "unknown-point"


def test_practice_ends_with_its_share_of_stars_and_enters_the_record(learner):
    player = learner.start(PRACTICE)
    assert player.peek(1)["cues"]
    assert player.peek(1)["prompt_translation"]
    player.request("POST", "/advance").raise_for_status()
    game = learner.work_through(player)

    assert (game["kind"], game["panels"], game["score"]) == ("practice", 6, 83)
    assert not player.peek(6)["cues"]
    course = learner.course()
    assert course["best"] == {PRACTICE: 83}
    assert {each["id"]: each for each in course["points"]}["present_continuous"]["standing"] == "strong"
    assert course["games"] == []


def test_an_example_comes_after_two_misses_and_copying_it_is_helped(learner):
    player = learner.start(PRACTICE)
    answer = learner.task(player).answers[0]
    faulty = spoilt(answer)
    assert player.say(faulty)["example"] is None
    assert player.say(faulty.lower())["example"] == answer
    assert player.send(answer).json()["helped"]


def test_damage_stays_on_its_panel_which_closes_when_it_is_left(learner):
    player = learner.start(PRACTICE)
    answer = learner.task(player).answers[0]
    assert any(each["causes"] for each in player.say(spoilt(answer))["entities"])
    second = player.advance()
    assert (second["status"], second["image_url"]) == ("canonical", second["canonical_url"])
    assert player.peek(1)["example"] == answer
    assert player.send(answer, panel=1).json()["code"] == "panel-closed"


@pytest.mark.parametrize(("known", "level"), [((), "A1"), (("A1", "A2"), "B1")])
def test_placement_follows_the_answers_and_sets_where_today_starts(known, level, launch, serve, database_url):
    services = launch(database_url=database_url)
    learner = Learner(serve(services.api), services)
    game = learner.work_through(learner.start("course.placement"), lambda p: points()[p].level in known)

    assert (game["placed_level"], game["score"]) == (level, None)
    assert game["panel"] == game["panels"] <= 12
    course = learner.course()
    assert course["level"] == points()[course["today"]["new"]].level == level


def test_today_takes_up_a_weak_point_and_is_then_done(learner):
    practice = learner.start(PRACTICE)
    for _ in range(2):
        practice.say(spoilt(learner.task(practice).answers[0]))
        practice.advance()
    before = learner.course()["today"]
    assert "present_continuous" in before["review"]
    assert not before["done"]

    today = learner.start("course.today")
    assert learner.task(today).points[0] in before["review"]
    assert learner.work_through(today)["score"] == 100
    assert learner.course(time_zone="Asia/Tokyo")["today"]["done"]


def test_today_needs_a_card_and_a_time_zone_must_exist(site, learner):
    assert site.post("/v1/games", json={"quest": "course.today"}).json()["code"] == "needs-a-card"
    answer = site.get("/v1/pupils/me/course?time_zone=Mars/Olympus", headers=bearer(learner.card))
    assert answer.status_code == 422


def test_practice_that_is_opened_again_before_any_move_is_the_same_game(learner):
    first = learner.start(PRACTICE)
    assert learner.start(PRACTICE).id == first.id
    first.advance()
    assert learner.start(PRACTICE).id != first.id


def test_today_that_was_left_unplayed_is_planned_anew_after_other_play(launch, serve, database_url):
    services = launch(database_url=database_url)
    learner = Learner(serve(services.api), services)
    learner.start("course.today")
    practice = learner.start(PRACTICE)
    for _ in range(2):
        practice.say(spoilt(learner.task(practice).answers[0]))
        practice.advance()

    today = learner.start("course.today")
    assert learner.task(today).points[0] == learner.course()["today"]["review"][0]
    assert learner.start("course.today").id == today.id


def test_practice_that_is_opened_again_is_not_swept_from_under_the_learner(learner, services):
    learner.start(PRACTICE)
    between = time.time()
    again = learner.start(PRACTICE)
    services.comics.store.delete_untouched(between)
    assert again.request("GET").status_code == 200


def test_generated_quests_and_their_pictures_go_with_their_games(launch, serve, database_url, monkeypatch):
    services = launch(database_url=database_url)
    site = serve(services.api)
    played, abandoned, deleted = (Player.start(site, PRACTICE) for _ in range(3))
    played.advance()
    pictures = [each.peek(1)["canonical_url"] for each in (played, abandoned, deleted)]
    game = services.comics.store.get(deleted.id)
    answer = services.comics.catalogue.edition(game.quest_version).quest.panels[0].answers[0]
    pictures.append(deleted.say(spoilt(answer))["image_url"])
    deleted.request("DELETE").raise_for_status()
    services.tidy()
    assert [site.get(url).status_code for url in set(pictures)] == [200] * 4

    monkeypatch.setattr(catalogue, "GRACE_SECONDS", 0)
    monkeypatch.setattr(comics, "UNTOUCHED_SECONDS", 0)
    services.tidy()
    assert [site.get(url).status_code for url in pictures] == [200, 404, 404, 404]
    assert [each.request("GET").status_code for each in (played, abandoned)] == [200, 404]
    assert services.comics.catalogue._store.unused(time.time()) == []
    assert PRACTICE not in [quest["id"] for quest in site.get("/v1/quests").json()["quests"]]


def test_a_learner_on_their_own_keeps_finished_comics_past_the_time_that_others_expire(learner, services):
    finished, unfinished = learner.start("own.comic"), learner.start("own.comic")
    for comic in (finished, unfinished):
        comic.say("A cat sleeps.")
    finished.request("POST", "/finish").raise_for_status()
    assert [each["finished"] for each in learner.course()["games"]] == [True, False]

    services.comics.store.delete_older_than(time.time())
    assert [(each["game_id"], each["score"]) for each in learner.course()["games"]] == [(finished.id, 100)]


def test_their_finished_practice_expires_and_their_placement_stays(learner, services):
    practice, placement = learner.start(PRACTICE), learner.start("course.placement")
    for each in (practice, placement):
        learner.work_through(each, knows=lambda _point: False)

    services.comics.store.delete_older_than(time.time())
    assert practice.request("GET").status_code == 404
    assert learner.course()["level"] == "A1"
