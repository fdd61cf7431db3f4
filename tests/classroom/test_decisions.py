"""Whatever a teacher decides, the game, its picture, its score and the record agree."""

import json
import random
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
import sqlalchemy as sa

from grammar_quest.adapters.database.games import games
from grammar_quest.classroom.evidence import weighed, writing_of
from grammar_quest.classroom.records import Sums
from grammar_quest.classroom.sentences import fingerprints
from grammar_quest.comic.played import played
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.language.mistakes import MistakeType
from tests.support import marker
from tests.support.product import bearer, entity, product
from tests.support.school import TEACHER_KEY, Pupil, Teacher

FAULTY, CLEAN = "Detective examine the desk.", "The detective examines the desk."
DESK = {"start": 23, "end": 26, "type": "article", "correction": "his", "point": "articles"}

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def ana(teacher):
    return Pupil(teacher, "Ana")


def say(player, text, **more):
    turn = player.send(text, **more).raise_for_status().json()
    player.panel(player.game()["panel"])
    return turn["id"]


def decide(teacher, turn, **decision):
    return teacher.request("PUT", f"/sentences/{turn}/ruling", json=decision)


def undo(teacher, turn):
    return teacher.request("DELETE", f"/sentences/{turn}/ruling").raise_for_status().json()


def dispute(pupil, turn):
    return pupil.request("POST", "/disputes", json={"turn_id": turn})


def heard(pupil):
    rulings = pupil.request("GET", "/rulings").raise_for_status().json()["rulings"]
    return [(each["outcome"], each["comment"]) for each in rulings]


def state(pupil, player):
    game = player.game()
    return game["turns"], game["score"], player.panel(1)["image_url"], pupil.me()["record"]


@on_sqlite
@pytest.mark.parametrize(
    ("text", "decision", "score", "mistakes"),
    [
        (FAULTY, {"withdrawn": ["m1", "m2"]}, 100, 0),
        (CLEAN, {"added": [DESK]}, 67, 1),
        (CLEAN, {"answers": False}, 33, 0),
        (CLEAN, {"untrue": [{"start": 27, "end": 31, "kind": "thing"}]}, 33, 0),
    ],
)
def test_a_decision_changes_everything_and_undoing_it_changes_everything_back(
    teacher, ana, text, decision, score, mistakes
):
    player = ana.comic()
    turn = say(player, text)
    before = state(ana, player)
    decide(teacher, turn, **decision, comment="Look again.").raise_for_status()
    _, new_score, picture, record = state(ana, player)
    assert (new_score, record["overall"]["mistakes"]) == (score, mistakes)
    assert record["points"] != before[3]["points"]
    assert picture != before[2] or not decision.keys() & {"withdrawn", "added"}
    assert heard(ana) == [("changed", "Look again.")]
    undo(teacher, turn)
    assert (state(ana, player), heard(ana)) == (before, [("commented", "Look again.")])


@on_sqlite
def test_a_mark_of_any_type_can_be_added_and_is_drawn(teacher, ana):
    player = ana.comic()
    turn = say(player, CLEAN)
    for kind in MistakeType:
        decide(teacher, turn, added=[{"start": 4, "end": 13, "type": kind}]).raise_for_status()
        panel = player.panel(1)
        drawn = [effect["type"] for each in panel["entities"] for effect in each["signature"]]
        assert (panel["status"], drawn) == ("mutated", [kind])


@on_sqlite
def test_a_decision_that_makes_no_sense_is_refused_with_its_cause(teacher, ana):
    player = ana.comic()
    turn, refused = say(player, FAULTY), say(player, "Bonjour tout le monde, comment allez-vous?")
    mark = {"start": 10, "end": 17, "type": "tense"}
    for about, decision, code in [
        ("nothing", {}, "unknown-turn"),
        (turn, {"withdrawn": ["m3"]}, "unknown-mistake"),
        (turn, {"added": [mark]}, "marks-overlap"),
        (turn, {"added": [mark | {"end": 99}]}, "invalid-span"),
        (turn, {"added": [mark | {"point": "ablative"}]}, "unknown-point"),
        (turn, {"revision": 1}, "already-ruled"),
        (refused, {"answers": True}, "turned-back"),
        (ana.act(ana.adventure(), "I look around me.")["id"], {"answers": False}, "not-judged"),
    ]:
        assert decide(teacher, about, **decision).json()["code"] == code
    assert decide(teacher, turn, withdrawn=["m2"], added=[mark]).json()["mistakes"][1]["id"] == "t1"
    assert decide(teacher, refused, comment="In English, please.").status_code == 200


@on_sqlite
def test_a_pupil_hears_how_far_the_teacher_agrees_and_stays_where_they_are(teacher, ana):
    player = ana.comic()
    turn = say(player, FAULTY)
    dispute(ana, turn)
    ana.comic("moon")
    for withdrawn, outcome in [(["m1", "m2"], "agreed"), (["m1"], "partly_agreed"), ([], "marks_kept")]:
        teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": withdrawn}).raise_for_status()
        assert heard(ana) == [(outcome, "")]
        assert ("teacher" in player.panel(1)["narration"]) == (outcome == "agreed")
        assert (undo(teacher, turn)["dispute"], heard(ana)) == ("open", [])
    assert decide(teacher, turn, withdrawn=["m1"], comment="Good point.").json()["dispute"] == "upheld"
    for _ in range(2):
        assert (undo(teacher, turn)["dispute"], heard(ana)) == ("open", [("commented", "Good point.")])
    assert teacher.read()["pupils"][0]["whereabouts"]["quest"] == "moon"
    assert len(ana.comic().send(FAULTY).json()["mistakes"]) == 2


@on_sqlite
def test_a_dispute_is_rejected_though_another_mark_was_withdrawn_before_it(teacher, ana):
    turn = say(ana.comic(), FAULTY)
    decide(teacher, turn, withdrawn=["m1"]).raise_for_status()
    dispute(ana, turn).raise_for_status()
    ruled = teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": []}).json()
    assert (ruled["dispute"], heard(ana)) == ("rejected", [("marks_kept", "")])
    assert decide(teacher, turn, withdrawn=["m1"], comment="Look again.").json()["dispute"] == "rejected"


@on_sqlite
def test_a_withdrawn_mark_takes_its_repair_with_it(teacher, ana):
    player = ana.comic()
    turn = say(player, "The detective examine the desk.")
    say(player, CLEAN)
    player.advance()
    say(player, "The detective examine the teacup.")
    decide(teacher, turn, withdrawn=["m1"]).raise_for_status()
    tally = ana.me()["record"]["types"]["agreement"]
    assert (tally["mistakes"], tally["repaired_unaided"]) == (1, 0)


@on_sqlite
def test_an_adventure_gives_and_takes_hit_points_and_a_deleted_one_leaves_the_record(teacher, ana, site):
    def hp_and_mistakes():
        game = site.get(adventure, headers=bearer(ana.token)).json()
        return game.get("situation", {}).get("hp"), ana.me()["record"]["overall"]["mistakes"]

    adventure = ana.adventure()
    turn = ana.act(adventure, "She examine the room.")["id"]
    in_parallel(lambda _: decide(teacher, turn, withdrawn=["m1"]), range(4))
    assert hp_and_mistakes() == (20, 0)
    decide(teacher, turn, added=[{"start": 16, "end": 20, "type": "spelling"}]).raise_for_status()
    assert hp_and_mistakes() == (18, 2)
    site.delete(adventure, headers=bearer(ana.token))
    undo(teacher, turn)
    assert hp_and_mistakes() == (None, 1)


def test_of_opposite_rulings_at_once_one_stands_everywhere(teacher, ana):
    player = ana.comic()
    turn = say(player, FAULTY)
    dispute(ana, turn)
    for _ in range(3):
        answers = in_parallel(
            lambda ids: teacher.request("POST", f"/disputes/{turn}", json={"withdrawn": ids}),
            [["m1"], ["m2"], []],
        )
        (winner,) = (answer.json() for answer in answers if answer.status_code != 409)
        standing = [mistake["type"] for mistake in winner["mistakes"]]
        assert [mistake["type"] for mistake in player.game()["turns"][0]["mistakes"]] == standing
        assert {effect["type"] for effect in entity(player.panel(1), "detective")["signature"]} == set(
            standing
        )
        assert list(ana.me()["record"]["types"]) == standing
        undo(teacher, turn)


@on_sqlite
def test_a_withdrawn_mistake_takes_its_damage_from_later_panels_too(teacher, ana):
    player = ana.comic()
    turn = say(player, FAULTY)
    player.advance()
    decide(teacher, turn, withdrawn=["m2"]).raise_for_status()
    assert [effect["type"] for effect in entity(player.panel(2), "detective")["signature"]] == ["article"]


def test_a_ruling_that_comes_between_does_not_turn_a_pupils_turn_away(launch, serve):
    def analyze(passage):
        if passage.text == CLEAN:
            decide(teacher, first, withdrawn=["m1"]).raise_for_status()
        return marker.analyze(passage)

    teacher = Teacher(serve(launch(teacher_key=TEACHER_KEY, replacing={"engines.analyzer": analyze}).api))
    player = Pupil(teacher, "Ana").comic()
    first = say(player, FAULTY)
    assert player.say(CLEAN)["scene_state"] == "normal"


def test_a_released_record_adds_up_to_what_it_was_and_its_rulings_can_be_undone(tmp_path, serve):
    release = Path(__file__).parents[1] / "releases" / "1.0"
    answers = json.loads((release / "answers.json").read_bytes())["answers"]
    path, token = next((path, token) for path, token, _ in answers if path.startswith("/v1/classes/"))
    with product(shutil.copytree(release / "data", tmp_path / "data")) as services:
        teacher = Teacher.__new__(Teacher)
        teacher.client, teacher.id, teacher.token = serve(services.api), path.split("/")[3], token

        def records():
            return [pupil["record"] for pupil in teacher.read()["pupils"]]

        released, sentences = records(), teacher.read("/sentences")["sentences"]
        for each in sentences:
            withdrawn = [mark["id"] for mark in each["withdrawn"]]
            decide(teacher, each["turn_id"], withdrawn=withdrawn, comment="Seen.").raise_for_status()
        assert records() == released
        (upheld,) = (each for each in sentences if each["dispute"] == "upheld")
        assert len(undo(teacher, upheld["turn_id"])["mistakes"]) == len(upheld["mistakes"]) + 1
        now, then = (sum(each["overall"]["mistakes"] for each in all_) for all_ in (records(), released))
        assert now == then + 1


def rebuilt(services, order, times):
    """From the games alone. `order` has the ids of each turn and its game."""
    had, panels, dated = set(), defaultdict(list), []
    for game_id, turn_id in order:
        game = services.comics.store.get(game_id)
        place = [turn.id for turn in game.turns].index(turn_id)
        turn, as_found = game.turns[place], game.model_copy(update={"turns": game.turns[:place]})
        quest = services.comics.catalogue.edition(game.quest_version).quest
        tries = panels[game_id, turn.panel]
        tries.append(writing_of(played(quest, as_found, turn), had, times[turn_id]))
        dated.append((weighed(tries)[-1].evidence, times[turn_id]))
        if turn.accepted:
            had |= fingerprints(turn.text, [m for m in turn.analysis.mistakes if m.id.startswith("m")])
    return Sums().plus(dated).record().model_dump(mode="json")


def test_after_anything_the_record_is_the_one_rebuilt_from_the_games(teacher, ana, services, database_url):
    dice = random.Random(database_url.partition(":")[0])
    players, order = [ana.comic(), ana.comic(withhold_corrections=True)], []

    def write(player, _turn):
        who = dice.choice(["Detective", "The detective"])
        what = dice.choice(["desk", "dessk", "teacup", "teecup", "desk and the desks", "desk 42"])
        text = f"{who} {dice.choice(['examine', 'examines', 'examines', 'walked to'])} the {what}."
        panel = dice.randint(1, player.game()["panel"])
        order.append((player.id, say(player, text, panel=panel, helped=dice.random() < 0.1)))

    def rule(_player, turn):
        text = turn["text"]
        marks = [mark.id for mark in marker.mark(text)]
        the = text.index(" the ") + 1
        decide(
            teacher,
            turn["id"],
            withdrawn=dice.sample(marks, dice.randint(0, len(marks))),
            added=dice.choice([[], [{"start": the, "end": the + 3, "type": "article", "point": "articles"}]]),
            answers=dice.choice([None, None, True, False]),
        )

    moves = [
        *[write] * 4,
        *[rule] * 3,
        *[lambda player, _: player.request("POST", "/advance")] * 2,
        lambda _, turn: dispute(ana, turn["id"]),
        lambda _, turn: teacher.request("POST", f"/disputes/{turn['id']}", json={"withdrawn": ["m1"]}),
        lambda _, turn: undo(teacher, turn["id"]),
        lambda player, turn: player.request("POST", f"/turns/{turn['id']}/reveal").raise_for_status(),
    ]
    for _ in range(45):
        player = dice.choice(players)
        turns = player.game()["turns"]
        turn = dice.choice(turns) if turns else None
        dice.choice(moves if turn else [write])(player, turn)
        writings = teacher.read("/sentences")["sentences"]
        times = {each["turn_id"]: each["written_at"] for each in writings}
        assert ana.me()["record"] == rebuilt(services, order, times)

    assert sum(each["revision"] for each in writings) >= 5
    with services.platform.database.read() as connection:
        scores = dict(connection.execute(sa.select(games.c.id, games.c.score)).all())
    assert scores == {player.id: player.game()["score"] for player in players}


def test_expiry_changes_no_record_even_when_it_is_added_up_again(teacher, ana, services):
    say(ana.comic(), FAULTY)
    turn = say(ana.comic(), "The detective examine the teacup.")
    before, newest = ana.me()["record"], teacher.read("/sentences")["sentences"][0]
    services.classes.journal.delete_older_than(newest["written_at"])
    decide(teacher, turn, comment="Good try.").raise_for_status()
    assert (len(teacher.sentences()), ana.me()["record"]) == (1, before)
    assert heard(ana) == [("commented", "Good try.")]
