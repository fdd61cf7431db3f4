"""A panel's tense binds the clause that tells its event, and no other."""

import pytest

from grammar_quest.language.analysis import Passage, Tense
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.mistakes import corrected


def mistakes(text, tense, **panel):
    return analyze(Passage(text=text, tense=tense, **panel)).mistakes


@pytest.mark.parametrize(
    ("text", "tense", "right"),
    [
        ("The cook open the oven.", None, "The cook opens the oven."),
        ("The cook open the oven.", "past", "The cook opened the oven."),
        ("The cook open the oven.", "future", "The cook will open the oven."),
        ("The cook's looking at the oven.", "past", "The cook was looking at the oven."),
        ("The cook has opened the oven.", "past", "The cook opened the oven."),
        ("The cook doesn't open the oven.", "future", "The cook won't open the oven."),
        ("The cook will open the oven and sing.", "present", "The cook opens the oven and sings."),
        ("The cooks are busy and they sing.", "past", "The cooks were busy and they sang."),
        ("The cook sang while the cat slept.", "present", "The cook sings while the cat sleeps."),
        ("The cook sang when the guests came.", "future", "The cook will sing when the guests come."),
        (
            "The fox takes the hat and the cook screamed.",
            "past",
            "The fox took the hat and the cook screamed.",
        ),
        (
            "The fox took the hat and the cook screams.",
            "present",
            "The fox takes the hat and the cook screams.",
        ),
        ("The cook does not open the oven.", "future", "The cook won't open the oven."),
        ("Tom and I were opening the oven.", "present", "Tom and I are opening the oven."),
        ("He cries because he has lost his key.", "past", "He cried because he had lost his key."),
        ("While the cook is reading, the cat slept.", "past", "While the cook was reading, the cat slept."),
        ("Yesterday I visit my aunt.", None, "Yesterday I visited my aunt."),
        ("Two days ago I visit my aunt.", "present", "Two days ago I visited my aunt."),
    ],
)
def test_the_scene_or_the_sentence_chooses_the_tense_of_the_event(text, tense, right):
    assert corrected(text, mistakes(text, tense)) == right


@pytest.mark.parametrize("tense", Tense)
@pytest.mark.parametrize(
    "text",
    [
        "If I were the chef, I would scream.",
        "If it rains, the cook will stay at home.",
        "If the cook had looked, he would have seen the cat.",
        "The cook wishes he had a bigger oven.",
        "The cook said that he was tired.",
        "The cook loves soup.",
        "There is a cat in the oven.",
        "The cook used to live in a castle.",
        "The cook must find the cat.",
        "The cook bakes a cake every Sunday.",
        "Last week the cook baked a cake.",
        "Cats drink milk.",
        "Where did the cat go?",
    ],
)
def test_states_conditions_wishes_reports_and_dated_clauses_keep_their_own_time(text, tense):
    assert mistakes(text, tense) == ()


@pytest.mark.parametrize(
    ("text", "tense"),
    [
        ("Grandma wants to go to the moon, so she will build a rocket.", "future"),
        ("The detective heard a noise, so he is walking to the door.", "present"),
        ("The cook cries because the cat ate the cake.", "present"),
        ("The cook sees that someone ate the cake.", "present"),
        ("The cook has baked a cake.", "present"),
        ("The cook had left before the guests came.", "past"),
        ('"I am hungry," the cook said.', "past"),
        ('He shouted, "The fox takes my map. It runs to the ship."', "past"),
        ("Grandma had an idea, so she will build a rocket.", "future"),
        ("They cut the cake.", "past"),
        ("The cook is going to bake a cake.", "future"),
        ("The cook will sing when the guests arrive.", "future"),
        ("The detective's looking for clues on the desk.", "present"),
        ("I jump into the well one last time.", None),
        ("We leave tomorrow.", None),
    ],
)
def test_another_tense_is_right_where_english_allows_it(text, tense):
    assert mistakes(text, tense) == ()


def test_a_state_is_bound_where_it_is_the_panels_event():
    text = "The pirate is shocked."
    assert mistakes(text, "past", answers=["The pirate dug a hole."]) == ()
    assert corrected(text, mistakes(text, "past", answers=["She was shocked."])) == "The pirate was shocked."


def test_a_verb_that_is_mended_in_steps_is_explained_in_one():
    (mistake,) = mistakes("The cook open the oven.", "future")
    assert "Write “will open”, not “open”" in mistake.explanation
    assert "“opens”" not in mistake.explanation
