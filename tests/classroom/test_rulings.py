"""A sentence that a teacher has ruled right is not marked again in that class."""

import pytest

from grammar_quest.players.rulings import Ruling, not_overruled
from tests.support import marker
from tests.support.hosted_turn import SENTENCE, good_reply
from tests.support.product import Player, entity
from tests.support.school import TEACHER_KEY, Pupil, Teacher

FAULTY = "Detective examine the desk."
SLIPS = marker.SLIPS | {
    "she": ("capitalization", "She", 0.2),
    "desk$": ("punctuation", "desk.", 0.2),
    "it,and": ("punctuation", "it, and", 0.2),
}


def rule(teacher, pupil, turn, *withdrawn):
    pupil.request("POST", "/disputes", json={"turn_id": turn["id"]}).raise_for_status()
    teacher.request("POST", f"/disputes/{turn['id']}", json={"withdrawn": withdrawn}).raise_for_status()


def write(pupil, text, quest="detective"):
    player = pupil.comic(quest)
    turn = player.send(text).raise_for_status().json()
    player.panel(1)
    return turn


def marks(turn):
    return [(mistake["id"], mistake["fragment"]) for mistake in turn["mistakes"]]


def test_a_withdrawn_mark_is_gone_for_the_whole_class_and_for_nobody_else(teacher, site):
    ana, bo = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    rule(teacher, ana, write(ana, FAULTY), "m1")
    player = bo.comic()
    assert marks(player.send(FAULTY).json()) == [("m1", "examine")]
    assert [effect["type"] for effect in entity(player.panel(1), "detective")["signature"]] == ["agreement"]
    assert list(bo.me()["record"]["types"]) == ["agreement"]
    assert len(write(Pupil(Teacher(site), "Cy"), FAULTY)["mistakes"]) == 2
    assert len(Player.start(site).send(FAULTY).json()["mistakes"]) == 2


def test_an_open_or_a_rejected_dispute_changes_nothing(teacher):
    ana = Pupil(teacher, "Ana")
    rule(teacher, ana, write(ana, FAULTY))
    ana.request("POST", "/disputes", json={"turn_id": write(ana, FAULTY)["id"]}).raise_for_status()
    assert len(write(ana, FAULTY)["mistakes"]) == 2


def test_a_ruling_holds_in_adventures_and_comics_alike(teacher):
    ana, bo = Pupil(teacher, "Ana"), Pupil(teacher, "Bo")
    rule(teacher, ana, ana.act(ana.adventure(), "She examine the desk."), "m1")
    turn = bo.act(bo.adventure(), "She examine the desk.")
    assert (turn["accepted"], turn["errors"], turn["hp_damage"]) == (True, [], 0)
    assert marks(write(bo, "The detective sits. She examine the desk.")) == []


def test_a_withdrawn_tense_mark_holds_only_in_that_tense(teacher):
    ana, text = Pupil(teacher, "Ana"), "The detective and Grandma walked to the rocket and the desk."
    rule(teacher, ana, write(ana, text), "m1")
    assert (marks(write(ana, text)), marks(write(ana, text, "moon"))) == ([], [("m1", "walked")])


def test_a_hosted_analyzer_is_overruled_too(launch, serve, provider):
    provider.script("*", good_reply)
    teacher = Teacher(serve(launch(**provider.options(teacher_key=TEACHER_KEY)).api))
    ana = Pupil(teacher, "Ana")
    rule(teacher, ana, write(ana, SENTENCE), "m1")
    assert marks(write(ana, SENTENCE)) == []
    assert len(provider.requests_for("analyzer")) == 2


def test_a_hint_that_stands_is_exported_as_one_and_points_have_titles(teacher):
    ana = Pupil(teacher, "Ana")
    rule(teacher, ana, write(ana, "Detective examine the desk and blorfs it."), "m1")
    fix, hint = teacher.read("/cases.jsonl")["mistakes"]
    assert ("hint_only" in fix, hint["hint_only"]) == (False, True)
    assert list(teacher.read("/sentences")["point_titles"]) == ["present_simple"]


@pytest.mark.parametrize(
    ("ruled", "text", "left"),
    [
        ("He examine Bo's desk.", "  He\u00a0 examine\nBo’s desk.", []),
        ("He examine it.", "“He examine it.”", []),
        ("He examine it.", "🐉 Look! He examine it! They examine it.", ["examine"]),
        ("It is late. He examine it.", "He examine it.", []),
        ("She examine the desk.", "she examine the desk", ["she", "desk"]),
        ("she examine the desk", "she examine the desk", []),
        ("He examine it, and sits.", "He examine it,and sits.", ["it,and"]),
        ("He examine it?", "He examine it.", ["examine"]),
        ("He examine it.", "He examine it slowly.", ["examine"]),
        ("He examine the desk.", "He examine the dessk.", ["examine", "dessk"]),
        ("...", "He examine it.", ["examine"]),
    ],
)
def test_what_counts_as_the_same_sentence(ruled, text, left):
    standing = not_overruled(text, None, marker.mark(text, SLIPS), [Ruling(text=ruled)])
    assert [mistake.fragment for mistake in standing] == left


def test_a_mark_that_stood_is_found_again_wherever_the_sentence_now_is():
    ruling = Ruling(text=FAULTY, mistakes=marker.mark(FAULTY)[:1])
    text = f"It is late.   {FAULTY}"
    assert [each.fragment for each in not_overruled(text, None, marker.mark(text), [ruling])] == ["Detective"]
