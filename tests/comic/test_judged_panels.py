"""The judge on panels that call for a grammar point: denials, questions, owners, frames and bubbles."""

from pathlib import Path

import pytest
import yaml

from benchmarks.practice import compiled, played, verdict
from grammar_quest.comic.views import Star

CASES = yaml.safe_load(Path(__file__).with_name("judged_panels.yaml").read_bytes())


@pytest.mark.parametrize("name", CASES)
def test_only_a_true_answer_earns_its_star(name):
    panel = {"prompt": "What happens?", **CASES[name]}
    right, wrong = [*panel["answers"], *panel.pop("right")], panel.pop("wrong")
    meta = {"id": "case", "title": name, "summary": name, "level": "A2"}
    package = compiled({"meta": meta, "panels": [panel], "ending": "The end."})
    turns = [played(package, 0, text) for text in (*right, *wrong)]
    assert [verdict(turn) for turn in turns if (Star.ANSWER in turn.stars) != (turn.text in right)] == []
