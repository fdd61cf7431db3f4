import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from grammar_quest.cli.main import app
from grammar_quest.common.errors import GrammarQuestError
from tests.support.product import entity
from tests.support.quests import EXAMPLE


def draw(*arguments, text):
    return CliRunner().invoke(app, ["draw", *map(str, arguments)], input=text, catch_exceptions=False).stdout


def results(*arguments, text):
    return [json.loads(line) for line in draw("--json", *arguments, text=text).splitlines()]


def test_each_line_is_played_on_a_fresh_copy_of_the_panel():
    text = "The dog is sleeping under the bench.\nThe detective finds a dog on the bench.\n"
    under, on = results("--quest", "detective", "--panel", 5, text=text)
    assert [each["kind"] for each in under["meaning"]["untrue"]] == ["place"]
    assert (under["mistakes"], on["meaning"]["answers"], on["meaning"]["untrue"]) == ([], True, [])
    assert entity(under, "dog")["box"]["y"] > entity(on, "dog")["box"]["y"]


def test_on_an_empty_stage_nothing_is_an_answer_and_worn_things_are_entities():
    (result,) = results(text="Two happy girls are wearing red dresses.")
    girls, dresses = entity(result, "girl"), entity(result, "dress")
    assert (result["accepted"], result["meaning"]["answers"]) == (True, None)
    assert (girls["noun"], girls["count"], girls["mood"], girls["action"]) == ("girl", 2, "happy", "wear")
    assert (dresses["noun"], dresses["colour"], dresses["added"]) == ("dress", "red", True)
    assert "present_continuous" in result["points"]


def test_answers_stand_for_a_panel():
    text = "A cat is drinking some milk.\nI like maths and music.\n\n"
    right, unrelated, blank = results("--answer", "The cat is drinking milk.", text=text)
    assert (right["meaning"]["answers"], entity(right, "cat")["added"]) == (True, False)
    for turned_back in (unrelated, blank):
        assert (turned_back["accepted"], turned_back["meaning"]["answers"]) == (False, False)


def test_pictures_are_written_only_with_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "undrawn: gyroscope" in draw(text="A cat has a gyroscope.")
    assert list(tmp_path.rglob("*")) == []
    draw("--out", "my pictures", text="A cat has a hat.\nA dog has a hat.")
    assert [Image.open(path).size for path in sorted(tmp_path.rglob("*.png"))] == [(960, 720)] * 2


def test_an_authors_manifest_can_be_tried(tmp_path):
    (tmp_path / "quest.yaml").write_text(EXAMPLE, "utf-8")
    (result,) = results("--quest", tmp_path, "--panel", 2, text="Rex is green.")
    assert [each["colour"] for each in result["entities"] if each["name"] == "Rex"] == ["green"]


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["--quest", "detectve"], "", "nor one of the quests"),
        (["--quest", "moon", "--panel", 7], "", "has 6 panels"),
        (["--panel", 2], "", "needs a --quest"),
        (["--quest", "moon", "--answer", "A cat sleeps."], "", "not both"),
        ([], "A cat sleeps.\n" + "cat " * 300, "Line 2 is too long"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, text, cause):
    with pytest.raises(GrammarQuestError, match=cause):
        draw(*arguments, text=text)
