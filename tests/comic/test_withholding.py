"""Corrections that the server holds back until they are revealed."""

import json

import pytest

from grammar_quest.comic.engines import ApplyResponse, Change, SceneState
from grammar_quest.comic.withholding import gives_away
from grammar_quest.language.analysis import Analysis
from grammar_quest.language.points import points
from tests.support import marker
from tests.support.product import Player, entity
from tests.support.school import TEACHER_KEY, Pupil, Teacher

FAULTY = "The detective examine the desk."
CLEAN = "The detective examines the desk."
SLIPS = marker.SLIPS | {
    "elefants": ("spelling", "elephants", 0.4),
    "purpel": ("spelling", "purple", 0.4),
    "walk": ("agreement", "walks", 0.5),
}


on_one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def analyze(passage):
    return Analysis(mistakes=marker.mark(passage.text, SLIPS), engine="marker")


@pytest.fixture
def site(marked, serve):
    return serve(marked({"engines.analyzer": analyze}, teacher_key=TEACHER_KEY).api)


def write(player, text, **more):
    turn = player.send(text, **more).raise_for_status().json()
    player.panel(turn["panel"])
    return turn


def reveal(player, turn):
    return player.request("POST", f"/turns/{turn['id']}/reveal").raise_for_status().json()


def all_answers(player):
    game = player.game()
    return json.dumps([game, *(player.panel(number + 1) for number in range(game["panel"]))]).lower()


def test_no_answer_has_the_fix_until_it_is_revealed(site):
    player = Player.start(site, language="es", withhold_corrections=True)
    turn = write(player, FAULTY, key="once")
    (mistake,) = turn["mistakes"]
    assert (turn["withheld"], turn["corrected"], mistake["correction"]) == (True, FAULTY, "examine")
    assert (mistake["start"], mistake["type"], mistake["hint_only"]) == (14, "agreement", False)
    assert mistake["explanation"] == points()["present_simple"].rule["es"]
    assert player.send(FAULTY, key="once").json() == turn
    assert player.request("GET", "/comic").is_success
    assert "examines" not in all_answers(player)

    shown = reveal(player, turn)
    assert (shown["withheld"], shown["corrected"]) == (False, CLEAN)
    assert shown["mistakes"][0]["explanation"] == "Write examines."
    assert reveal(player, turn) == shown == player.game()["turns"][0]
    stranger = Player.start(site, withhold_corrections=True)
    assert stranger.request("POST", f"/turns/{turn['id']}/reveal").json()["code"] == "unknown-turn"

    player.advance()
    # This point's rule has "He walks" as its example.
    assert write(player, "The detective walk to the door.")["mistakes"][0]["explanation"] == ""


@on_one_database
def test_a_drawn_thing_does_not_spell_its_own_name_and_finishing_reveals_everything(site):
    player = Player.start(site, "own.comic", withhold_corrections=True)
    write(player, "Two purpel elefants dance.")
    drawn = next(each for each in player.panel(1)["entities"] if each["count"] == 2)
    assert (drawn["noun"], drawn["colour"], drawn["action"]) == ("e…", "p…", "dance")
    player.advance()
    write(player, "They sleep.")
    told = all_answers(player)
    assert "elephant" not in told
    assert "purple" not in told

    finished = player.request("POST", "/finish").json()
    assert finished["turns"][0]["corrected"] == "Two purple elephants dance."
    assert entity(player.panel(1), "elephant")["colour"] == "purple"
    assert write(player, "Two purple elephants dance.", panel=1)["helped"]
    assert not write(player, "They are sleeping.", panel=2)["helped"]


def test_a_second_try_with_mistakes_is_corrected_unasked_and_a_hint_is_no_help(site):
    player = Player.start(site, withhold_corrections=True)
    hinted = write(player, "The detective blorfs the desk.")
    assert (hinted["withheld"], hinted["mistakes"][0]["explanation"]) == (False, marker.HINT)
    reveal(player, hinted)
    second = write(player, FAULTY)
    assert (second["helped"], second["withheld"], second["corrected"]) == (False, False, CLEAN)
    assert [write(player, CLEAN)["helped"] for _ in range(2)] == [True, True]


def test_the_teachers_record_follows_the_reveals_whatever_a_client_claims(site):
    teacher = Teacher(site)
    for nickname, looks in [("Ana", False), ("Bo", True)]:
        pupil = Pupil(teacher, nickname)
        player = pupil.comic(withhold_corrections=True)
        turn = write(player, FAULTY)
        disputed = pupil.request("POST", "/disputes", json={"turn_id": turn["id"]})
        assert "examines" not in disputed.text + all_answers(player)
        if looks:
            reveal(player, turn)
        assert write(player, CLEAN, helped=not looks)["helped"] is looks

    assert [row["record"]["overall"]["repaired_unaided"] for row in teacher.read()["pupils"]] == [1, 0]
    assert (
        teacher.read("/sentences", type="agreement")["sentences"][0]["mistakes"][0]["correction"]
        == "examines"
    )


@on_one_database
def test_a_released_client_gets_whole_mistakes_and_is_helped_only_on_a_rewrite(site):
    teacher = Teacher(site)
    player = Pupil(teacher, "Ana").comic()
    first = write(player, FAULTY, helped=True)
    assert (first["helped"], first["withheld"], first["corrected"]) == (False, False, CLEAN)
    assert write(player, CLEAN, helped=True)["helped"]
    assert teacher.read()["pupils"][0]["record"]["words"] == 5


@on_one_database
def test_a_hosted_models_words_wait_for_the_reveal_only_if_they_quote_the_fix(marked, serve):
    def mutate(request):
        words = "He examines it twice" if request.language == "en" else "Two of him"
        change = Change(
            game_entity_id="detective", edit_instruction="", applied_errors=("m1",), effects=words
        )
        return ApplyResponse(
            changes=(change,), scene_state=SceneState.DEGRADED, narration=words, engine="llm"
        )

    site = serve(marked({"comics.mutation": mutate}).api)
    quoted, discreet = (Player.start(site, language=each, withhold_corrections=True) for each in ("en", "de"))
    turn = write(quoted, FAULTY)
    assert "examines" not in all_answers(quoted)
    reveal(quoted, turn)
    assert quoted.panel(1)["narration"] == "He examines it twice"
    assert discreet.say(FAULTY)["narration"] == "Two of him"


@pytest.mark.parametrize(
    ("wrong", "right", "text", "does"),
    [
        ("childs", "children", "one cat, three Children", True),
        ("childs", "children", "one child, two cats", False),
        ("cant", "can't", "She can’t swim.", True),
        ("door big", "big door", "Like this: “a big door”.", True),
        ("door big", "big door", "A door is big.", False),
        ("to", "", "Take a plain verb.", False),
    ],
)
def test_what_gives_a_fix_away(wrong, right, text, does):
    assert gives_away(text, marker.mark(wrong, {wrong: ("number", right, 0.5)})) is does
