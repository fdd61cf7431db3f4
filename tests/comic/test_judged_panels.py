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


@pytest.mark.parametrize(
    ("kind", "prompt", "text", "is_marked"),
    [
        ("quest", "Why can't he get in?", "Because the taxi is too small.", False),
        ("quest", "What is the matter?", "Because the taxi is too small.", True),
        ("practice", "What is the matter?", "The taxi is too small", False),
        ("quest", "What is the matter?", "The taxi is too small", True),
        ("quest", "What did he do?", "He used to chase knights and then take a nap on his gold.", False),
    ],
)
def test_what_is_a_mistake_depends_on_what_was_asked(kind, prompt, text, is_marked):
    panel = {
        "prompt": prompt,
        "picture": "A dragon is next to a taxi.",
        "answers": ["The taxi is too small."],
    }
    turn = played(compiled({"meta": {"kind": kind, "level": "B1"}, "panels": [panel]}), 0, text)
    assert turn.objection is None
    assert bool(turn.mistakes) == is_marked
