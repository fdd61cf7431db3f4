"""Generated practice. `python -m benchmarks.practice prove` is the long version."""

from random import Random

import pytest
from typer.testing import CliRunner

from benchmarks.practice import compiled, proof_of
from grammar_quest.cli.main import app
from grammar_quest.comic.authoring.manifest import from_data
from grammar_quest.common.documents import DocumentError
from grammar_quest.common.errors import InvalidError, NotFoundError
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.course import practice
from grammar_quest.course.lessons import GeneratedLessons
from grammar_quest.course.practice.slots import Slots
from grammar_quest.course.practice.tasks import tasks
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.points import points
from grammar_quest.players.player import Player

POINTS = list(points())


def filled(template, choices, lists=None, seed=0):
    slots = Slots(lists or {}, Random(seed))
    slots.choose(choices)
    return slots.fill(template)


@pytest.mark.parametrize("point", POINTS)
def test_answers_earn_every_star_and_faults_and_near_misses_do_not(point):
    assert proof_of(point, range(2)).failures == []


@pytest.mark.parametrize("point", POINTS)
def test_two_hundred_seeds_give_a_hundred_and_fifty_answers(point):
    answers = {practice.generate(point, seed, panels=1)["panels"][0]["answers"][0] for seed in range(200)}
    assert len(answers) >= 160  # The margin is for other seeds.


@pytest.mark.parametrize("point", POINTS)
def test_a_contrast_has_two_different_pictures(point):
    first, second = compiled(practice.contrast(point)).quest.panels
    assert first.answers != second.answers
    assert any(
        getattr(first, part) != getattr(second, part) for part in ("entities", "edits", "earlier", "clock")
    )


def test_early_panels_have_cues_and_every_prompt_is_translated():
    panels = practice.generate("wish", 1)["panels"]
    assert [bool(panel.get("cues")) for panel in panels] == [True] * 3 + [False] * 3
    assert all(len(set(panel["prompt"].values())) == len(LANGUAGES) for panel in panels)
    assert len({panel["answers"][0] for panel in panels}) == 6


def test_the_command_writes_the_same_sound_quest_for_the_same_seed(tmp_path):
    def generated(name, seed):
        path = tmp_path / "new" / name
        CliRunner().invoke(app, ["quest", "generate", "present_perfect", "--seed", seed, "--out", str(path)])
        return path.read_bytes()

    assert generated("a.yaml", "7") == generated("b.yaml", "7") != generated("c.yaml", "8")
    checked = CliRunner().invoke(app, ["quest", "check", str(tmp_path / "new" / "a.yaml")])
    assert "practice-present_perfect is ready. Panels: 6." in checked.output


def test_a_misspelt_point_is_named():
    with pytest.raises(NotFoundError, match="Did you mean `past_simple`"):
        practice.generate("past-simple", 1)


@pytest.mark.parametrize(
    ("word", "template", "text"),
    [
        (
            "eat an apple",
            "{x:s}, {x:ing}, {x:verb:past}, {x:verb:done}",
            "eats an apple, eating an apple, ate, eaten",
        ),
        ("lay the table", "{x:past}", "laid the table"),
        ("ice cream", "{x:a}, {x:plural}", "an ice cream, ice creams"),
        ("mouse", "{x:a}, {x:plural}, {x:his}", "a mouse, mice, its"),
        ("big", "{x:er}, {x:est}", "bigger, biggest"),
        ("queen", "{x:he} sees {x:himself}", "she sees herself"),
    ],
)
def test_a_template_inflects_its_words(word, template, text):
    assert filled(template, {"x": (word,)}) == text


def test_slots_differ_and_follow_the_fields_of_earlier_ones():
    lists = {"verb": ({"word": "eat", "objects": "food"}, {"word": "kick", "objects": ("ball", "box")})}
    lists["food"] = ("egg", "pie")
    slots = {"verb": "verb", "first": "verb.objects", "second": "verb.objects"}
    made = {filled("{verb} {first} {second}", slots, lists, seed) for seed in range(40)}
    assert made == {"eat egg pie", "eat pie egg", "kick ball box", "kick box ball"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"fault": "{woh}"}, "There is no slot `woh`. Did you mean `who`?"),
        ({"fault": "{who:plurals}"}, "There is no form `plurals`"),
        ({"slots": {"who": "persons"}}, "There is no list `persons`"),
        ({"slots": {"who": ("cat",), "other": ("cat",)}}, "no word for `other`"),
    ],
)
def test_a_faulty_exercise_is_named_with_its_file(change, cause):
    point = points()["present_continuous"]
    exercises = (point.practice.exercises[0].model_copy(update=change),)
    faulty = point.model_copy(update={"practice": point.practice.model_copy(update={"exercises": exercises})})
    with pytest.raises(InvalidError, match=r"present_continuous\.yaml, exercise 1: ") as raised:
        next(tasks(faulty, 0))
    assert cause in raised.value.detail


def with_first_picture(monkeypatch, picture, others):
    point = points()["present_continuous"]
    first, *rest = point.practice.exercises
    exercises = (first.model_copy(update={"picture": picture}), *(rest if others else ()))
    changed = point.model_copy(
        update={"practice": point.practice.model_copy(update={"exercises": exercises})}
    )
    monkeypatch.setattr(practice.manifests, "points", lambda: {point.id: changed})


def test_a_panel_that_cannot_be_drawn_is_passed_over(monkeypatch, tmp_path):
    with_first_picture(monkeypatch, "A zorblax is next to a quux.", others=True)
    lessons = GeneratedLessons(parse, learner=None, new_seed=lambda: 1)
    panels = lessons.make("practice.present_continuous", Player()).quest.panels
    assert [bool(panel.cues) for panel in panels] == [True] * 3 + [False] * 3
    out = str(tmp_path / "quest.yaml")
    CliRunner().invoke(app, ["quest", "generate", "present_continuous", "--seed", "1", "--out", out])
    assert "is ready. Panels: 6." in CliRunner().invoke(app, ["quest", "check", out]).output


def test_a_point_with_no_sound_exercise_gives_up_and_says_why(monkeypatch):
    with_first_picture(monkeypatch, "A zorblax is next to a quux.", others=False)
    with pytest.raises(DocumentError, match="zorblax"):
        practice.sound_panels("present_continuous", 1, from_data)
