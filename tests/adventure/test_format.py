import re
from pathlib import Path

import pytest

from grammar_quest.adventure import format as adventure_format
from grammar_quest.adventure.format import CONTENT, library, load
from grammar_quest.common.documents import DocumentError
from grammar_quest.common.errors import InvalidError
from grammar_quest.language.embedded.models import LocalModels
from tests.support.adventuring import Adventurer, analyze

MANUAL = Path(__file__).parents[2] / "docs" / "adventures.md"
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "stories").mkdir()
    return tmp_path / "stories"


def check(path):
    return adventure_format.check(path, LocalModels())


def written(folder, text=EXAMPLE, name="mill.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_the_bundled_adventures_and_the_manuals_example_are_sound(folder):
    assert [check(path) for path in CONTENT.glob("*.yaml")] == [[], []]
    assert check(written(folder)) == []


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("goes: loft", "goes: lofft", "There is no scene `lofft`. Did you mean `loft`?"),
        ("needs: key", "needs: kee", "Nothing gains `kee`."),
        ("inventory: [fish]", "inventory: [fish, hat]", "`hat` is not one of the items."),
        ("hp: -2", "hp: a lot", "`hp`: Input should be a valid integer"),
        ("needs: key", "needs: Brass Key", "`Brass Key` should be an id"),
        ("hp: -2", "hurts: 2", "`hurts` is not a known field."),
        (
            "example: I unlock the door.",
            "example: I admire the view.",
            "doesn't match any of this action's `when`",
        ),
        ("example: I unlock the door.", "example: I open the door with a laser.", "The grader objects"),
        ("example: I unlock the door.", "example: Open door.", "at least three words"),
        ("example: I unlock the door.", "example: I kick the door open.", "sets off `kick` instead"),
    ],
)
def test_a_fault_is_named_with_its_line(folder, right, wrong, cause):
    text = EXAMPLE.replace(right, wrong)
    [fault] = check(written(folder, text))
    assert cause in fault.cause
    assert wrong in text.splitlines()[fault.line - 1]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("goes: loft", "", "No action that a player can take goes to `loft`."),
        ("wins: Fresh Bread", "", "No action `wins`"),
        ("needs: fish", "needs: key", "A player can never have `key`"),
        ("hint: You have the key now.", "", "gets no further hint"),
        ("hp: -2", "hint: Try your foot.", "goes round in circles"),
    ],
)
def test_a_story_that_cannot_be_won_is_refused(folder, right, wrong, cause):
    faults = check(written(folder, EXAMPLE.replace(right, wrong)))
    assert any(cause in fault.cause for fault in faults), faults


def test_a_file_saved_on_windows_is_the_same_story(folder):
    (folder / "MILL.YML").write_bytes(EXAMPLE.replace("\n", "\r\n").encode("utf-16"))
    assert library(folder)["old-mill"] == load(written(folder))


def test_a_folder_with_a_faulty_story_or_one_id_twice_is_refused(folder):
    written(folder)
    written(folder, name="copy.yaml")
    with pytest.raises(InvalidError, match=r"copy\.yaml and .*mill\.yaml both have the id `old-mill`"):
        library(folder)
    written(folder, EXAMPLE.replace("goes: loft", "goes: roof"), "copy.yaml")
    with pytest.raises(DocumentError, match=r"copy\.yaml:\d+: There is no scene `roof`"):
        library(folder)


def test_a_game_keeps_the_version_of_the_story_that_it_began_with(launch, serve, folder):
    def site():
        return serve(launch(adventures_dir=folder, replacing={"engines.embedded.analyze": analyze}).api)

    written(folder)
    early = Adventurer(site(), story="old-mill")
    written(folder, EXAMPLE.replace("Fresh Bread", "Stale Bread"))
    early.client = site()
    late = Adventurer(early.client, story="old-mill")

    way = ["I feed the cat.", "I unlock the door.", "I pull the lever."]
    assert early.do(*way)["situation"]["ending"] == "Fresh Bread"
    assert late.do(*way)["situation"]["ending"] == "Stale Bread"
