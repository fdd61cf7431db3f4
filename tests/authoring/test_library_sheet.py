import pytest
from PIL import Image
from typer.testing import CliRunner

from grammar_quest.art.library import Kind, library
from grammar_quest.cli.quest import app
from grammar_quest.comic.authoring.preview import items_for
from grammar_quest.common.errors import InvalidError


def names_for(*words):
    return [item.name for item in items_for(words)]


def test_with_no_words_the_whole_library_is_shown_by_name():
    assert names_for() == sorted(library())


def test_a_noun_finds_what_a_player_could_call_by_it():
    found = names_for("Tea cups", "fruit")
    assert {"teacup", "apple", "banana"} <= set(found)
    assert "dog" not in found


@pytest.mark.parametrize("kind", Kind)
def test_a_kind_finds_all_of_its_items(kind):
    assert {name for name, item in library().items() if item.kind is kind} <= set(names_for(kind))


def test_a_word_that_fits_nothing_is_refused_with_a_near_one():
    with pytest.raises(InvalidError, match=r"nothing for `elefant`\. Did you mean `elephant`"):
        items_for(["dog", "elefant"])


def test_only_a_sheet_with_a_person_has_the_shared_poses(tmp_path):
    def height(word):
        out = tmp_path / f"{word}.png"
        CliRunner().invoke(app, ["library", word, "--out", str(out)], catch_exceptions=False)
        with Image.open(out) as sheet:
            return sheet.height

    assert height("wizard") > 4 * height("teapot")
