import json

import pytest
from typer.testing import CliRunner

from grammar_quest.cli.main import app

TURNS = "I open the door.\nI call a taxi.\n\nI open teh door.\n"


@pytest.fixture(autouse=True)
def _own_data(monkeypatch, tmp_path):
    monkeypatch.setenv("DATA_DIR", str(tmp_path))


def grade(*arguments, text=None):
    return CliRunner().invoke(app, ["grade", *map(str, arguments)], input=text)


def test_each_line_gets_one_object_in_the_opening_scene():
    results = [json.loads(line) for line in grade("--json", text=TURNS).stdout.splitlines()]
    assert [
        (each["accepted"], each["hp_damage"], [error["category"] for error in each["errors"]])
        for each in results
    ] == [
        (True, 0, []),
        (False, 0, ["ANACHRONISM"]),
        (False, 0, ["TOO_SHORT"]),
        (True, -1, ["spelling"]),
    ]


@pytest.mark.parametrize(
    ("context", "encoding"),
    [
        ('{\n\t"location": "A street \\ud83d\\ude95",\n\t"era": "modern"\n}', "utf-8-sig"),
        ("era: Modern\r\nscene:\r\ninventory: phone, keys\r\n", "utf-16"),
    ],
)
def test_a_context_is_json_or_yaml_as_people_save_it(tmp_path, context, encoding):
    (tmp_path / "context").write_text(context, encoding=encoding)
    result = grade("--context", tmp_path / "context", text="I call a taxi.")
    assert result.stdout.splitlines() == ["I call a taxi.  [100/100]", "    No mistakes. Well done!"]


def test_a_faulty_context_is_refused_with_its_line(tmp_path):
    (tmp_path / "context.json").write_text('{\n"inventroy": []\n}', encoding="utf-8")
    assert "context.json:2: `inventroy` is not a known field" in str(
        grade("--context", tmp_path / "context.json").exception
    )


def test_a_line_that_is_too_long_is_refused_before_anything_is_graded():
    result = grade(text="I wait here.\n" + "I wait. " * 200)
    assert (result.stdout, str(result.exception)[:19]) == ("", "Line 2 is too long:")


def test_a_control_character_never_reaches_the_terminal():
    assert "\x1b" not in CliRunner().invoke(app, ["grade"], input="I \x1b[2J wait here.", color=True).stdout
