"""Beginners' faults in a sentence that is nearly a model answer."""

import pytest

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.mistakes import corrected


def mended(text, answer):
    return corrected(text, analyze(Passage(text=text, level="A2", answers=(answer,))).mistakes)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("The giraffes is purple.", "The giraffes are purple."),
        ("Every day, the king and the witch runs.", "Every day, the king and the witch run."),
        ("Does the clown reading a newspaper?", "Is the clown reading a newspaper?"),
        ("The wizard said me that a lion was eating.", "The wizard told me that a lion was eating."),
        ("The girl has wash the cow.", "The girl has washed the cow."),
        ("Last week the chef rided an elephant.", "Last week the chef rode an elephant."),
        ("The pirate must to ride an elephant.", "The pirate must ride an elephant."),
    ],
)
def test_a_fault_is_mended_to_the_answer(text, answer):
    assert mended(text, answer) == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("The sheep is angry.", "The sheep are angry."),
        ("The girl swims.", "The chef and the girl swim."),
        ("The king likes to swim.", "The king likes swimming."),
        ("The rabbit always eats pizza.", "The rabbit always eats a pizza."),
        ("If Anna was rich, she would buy a car.", "If Anna were rich, she would buy a car."),
        (
            "The king is chasing the monkey which ate a cake.",
            "The king is chasing the monkey that ate a cake.",
        ),
        ("She said her name.", "She told him her name."),
    ],
)
def test_another_right_way_to_say_it_is_left_alone(text, answer):
    assert mended(text, answer) == text
