"""Learners' classic faults, the panel as evidence, and hints where no fix can be trusted."""

import pytest

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import corrected
from grammar_quest.language.points import points
from grammar_quest.language.screening import is_fit_to_suggest


def mistakes(text, **passage):
    return analyze(Passage(text=text, **passage)).mistakes


@pytest.mark.parametrize(
    ("text", "right", "point"),
    [
        ("There have a cup on the desk.", "There is a cup on the desk.", "there_is"),
        ("Is a noise outside.", "There is a noise outside.", "there_is"),
        ("The dog eats because he has hungry.", "The dog eats because he is hungry.", "be"),
        ("What the detective sees?", "What does the detective see?", "questions"),
        ("Where the octopus went?", "Where did the octopus go?", "questions"),
        ("He opens the door green.", "He opens the green door.", "adjective_order"),
        ("He doesn't see nobody.", "He doesn't see anybody.", "quantifiers"),
        ("Although he is afraid, but he opens it.", "Although he is afraid, he opens it.", "linking"),
        (
            "The fox took the map, the pirate screamed.",
            "The fox took the map. The pirate screamed.",
            "linking",
        ),
        ("If she will have time, she will fly.", "If she has time, she will fly.", "first_conditional"),
        (
            "My sisters like tea, and my brother like tea too.",
            "My sisters like tea, and my brother likes tea too.",
            "present_simple",
        ),
        ("She will must mend it.", "She will have to mend it.", "obligation"),
        ("I wish I have a boat.", "I wish I had a boat.", "wish"),
        ("The girl is ridding a horse.", "The girl is riding a horse.", None),
        ("The whether is nice today.", "The weather is nice today.", None),
    ],
)
def test_a_classic_fault_is_mended_and_names_its_point(text, right, point):
    found = mistakes(text)
    assert corrected(text, found) == right
    assert {each.point for each in found} == {point}


@pytest.mark.parametrize("language", ["en", "uk", "zh"])
def test_an_explanation_ends_in_its_points_rule(language):
    (mistake,) = mistakes("There have a cup on the desk.", language=language)
    assert mistake.explanation.endswith(points()["there_is"].rule[language])


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("The detective opens the dor.", "The detective opens the door."),
        ("The detective finds a kat.", "The detective finds a cat."),
        ("The detective opens the doom.", "The detective opens the door."),
        ("The detective goes at the door.", "The detective goes to the door."),
        ("The detective sees a crumbs.", "The detective sees a crumb."),
        ("The detective ran after octopus.", "The detective ran after the octopus."),
    ],
)
def test_the_panel_exposes_slips(text, right):
    panel = {"names": ("door", "cat", "octopus"), "answers": ("The cat ran after the octopus.",)}
    assert corrected(text, mistakes(text, **panel)) == right


@pytest.mark.parametrize("level", Level)
def test_what_the_picture_shows_is_never_corrected(level):
    text = "Grandma will find the cat on her suitcase."
    assert mistakes(text, tense="future", level=level, facts=["The cat is on the suitcase."]) == ()


@pytest.mark.parametrize(
    "text",
    [
        "The desk eats the detective.",
        "The dog sleeps in the bench.",
        "The dog sleeps on the beach.",
        "The detective finds a house under his hat.",
        "The detective picks a moonflower.",
    ],
)
def test_good_english_that_is_false_or_silly_is_left_alone(text):
    panel = {"names": ("mouse", "bench"), "facts": ("The dog is on the bench.",)}
    assert mistakes(text, tense="present", **panel) == ()


@pytest.mark.parametrize(
    "text", ["A gental is taking a turkey to a lady.", "He hurt his brest.", "It is nakd."]
)
def test_a_correction_is_never_unfit_for_class(text):
    assert all(is_fit_to_suggest(each.correction) for each in mistakes(text))
    assert not is_fit_to_suggest("genital")


def test_a_fault_without_a_fix_gets_a_hint():
    (mistake,) = mistakes("The pirate got many gold.")
    assert mistake.hint_only
    assert mistake.correction == mistake.fragment == "many"
    assert f"“{mistake.fragment}”" in mistake.explanation
