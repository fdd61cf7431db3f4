"""A written panel gives every star to right answers that its author did not list.

`other_answers/<quest>.yaml` has three for each panel, in order. They are model-written.
"""

from pathlib import Path

import pytest
import yaml

from grammar_quest.comic.bundled import bundled_quest
from grammar_quest.comic.marking import Writer
from grammar_quest.comic.presenter import turn_view
from grammar_quest.comic.scene import as_written
from grammar_quest.comic.scoring import stars_on_offer
from tests.support.product import product

FILES = sorted(Path(__file__).with_name("other_answers").glob("*.yaml"))


@pytest.fixture(scope="module")
def marker(tmp_path_factory):
    with product(tmp_path_factory.mktemp("marker"), prepared=False) as services:
        yield services.comics.marker


def shortfall(turn, panel):
    """The stars that the turn missed, and the game's reasons."""
    view = turn_view(turn, "en")
    if missed := [star for star in stars_on_offer(panel) if star not in view.stars]:
        mistakes = [f"{each.fragment} → {each.correction}" for each in turn.mistakes]
        untrue = [f"untrue {each.kind}: {turn.text[each.start : each.end]}" for each in turn.coverage.untrue]
        return f"Panel {turn.panel}: “{turn.text}” misses {', '.join(missed)}. {'; '.join(mistakes + untrue)}"
    return None


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_right_answer_in_other_words_gets_every_star(file, marker):
    quest = bundled_quest(file.stem, marker.parse).quest
    writer = Writer(quest.meta.level, names=quest.names)
    shortfalls = []
    for scene, answers in zip(as_written(quest), yaml.safe_load(file.read_bytes()), strict=True):
        assert len(set(answers) - set(scene.panel.answers)) >= 3, f"panel {scene.number} needs three unlisted"
        shortfalls += [shortfall(marker.mark(answer, scene, writer), scene.panel) for answer in answers]
    assert not any(shortfalls), "\n".join(filter(None, shortfalls))
