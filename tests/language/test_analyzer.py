"""What the embedded analyzer finds, and what it leaves alone."""

from itertools import pairwise

import pytest

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import MistakeType, corrected


def mistakes(text, **passage):
    return analyze(Passage(text=text, **passage)).mistakes


def found(text, **passage):
    return [(each.type, each.fragment, each.correction) for each in mistakes(text, **passage)]


EXAMPLES = [
    ("article", "The pilot looks at sky.", "sky", "the sky", None),
    ("tense", "The pilot opened the hatch.", "opened", "opens", "earlier"),
    ("tense", "The pilot will open the hatch.", "will open", "opens", "later"),
    ("agreement", "The pilot open the hatch.", "open", "opens", None),
    ("number", "The pilot has three map.", "map", "maps", "fewer"),
    ("number", "The pilot reads a books.", "books", "book", "more"),
    ("preposition", "The pilot is afraid from the dark.", "from", "of", "from"),
    ("word_order", "The pilot the hatch opens.", "the hatch opens", "opens the hatch", None),
    ("verb_form", "The pilot can flies.", "flies", "fly", None),
    ("pronoun", "The robot follows he.", "he", "him", None),
    ("word_choice", "The pilot is more tall than me.", "more tall", "taller", None),
    ("spelling", "The pilot opens the windwo.", "windwo", "window", None),
    ("punctuation", "The pilot doesnt move.", "doesnt", "doesn't", None),
    ("capitalization", "The pilot flies to france.", "france", "France", "smaller"),
    ("capitalization", "The pilot Opens the hatch.", "Opens", "opens", "larger"),
    ("fragment", "The pilot very tired.", "very", "is very", None),
    ("run_on", "The pilot is tired he wants to sleep.", "tired he", "tired. He", None),
]


@pytest.mark.parametrize(("kind", "text", "fragment", "correction", "direction"), EXAMPLES)
def test_a_mistake_has_its_type_span_correction_and_direction(kind, text, fragment, correction, direction):
    (mistake,) = mistakes(text, tense="present")
    assert (mistake.type, mistake.fragment, mistake.correction) == (kind, fragment, correction)
    assert mistake.direction == direction
    assert mistakes(corrected(text, [mistake]), tense="present") == ()


def test_the_examples_cover_every_type():
    assert {kind for kind, *_ in EXAMPLES} == set(MistakeType)


@pytest.mark.parametrize("level", Level)
def test_telegraphic_descriptions_are_ordinary_slips_at_every_level(level):
    first, second, third = (
        mistakes(text, tense="present", level=level, names=("detective", "desk", "door"))
        for text in ("Detective examine desk", "Detective walked to door", "The detective opens the door.")
    )
    assert [each.type for each in first] == ["article", "agreement", "article"]
    assert [(each.type, each.direction) for each in second][1] == ("tense", "earlier")
    assert [each.type for each in second] == ["article", "tense", "article"]
    assert third == ()
    assert max(each.severity for each in first + second) < 0.6


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She goed home.", ("verb_form", "goed", "went")),
        ("He swimmed across the lake.", ("verb_form", "swimmed", "swam")),
        ("The childs are asleep.", ("number", "childs", "children")),
        ("He sharpens two knifes.", ("number", "knifes", "knives")),
        ("Someone has stealed it.", ("verb_form", "stealed", "stolen")),
        ("This is the beautifulest day.", ("word_choice", "beautifulest", "most beautiful")),
        ("The bus stoped.", ("spelling", "stoped", "stopped")),
    ],
)
def test_a_regular_ending_on_an_irregular_word_is_not_a_spelling_mistake(text, expected):
    assert found(text) == [expected]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I hve a dog.", "have"),
        ("The bees fly back to their hve.", "hive"),
        ("We have alot of time.", "a lot"),
        ("That is enuf for me.", "enough"),
        ("She is taller then her brother.", "than"),
    ],
)
def test_the_sentence_decides_which_word_was_meant(text, meant):
    assert [(kind, correction) for kind, _, correction in found(text)] == [("spelling", meant)]


def test_two_faults_in_one_word_are_one_graver_mistake():
    (alone,) = mistakes("The cook open the oven.")
    (both,) = mistakes("The cook oppen the oven.")
    assert (both.type, both.correction) == ("agreement", "opens")
    assert both.severity > alone.severity


def test_the_scenes_names_are_neither_misspelt_nor_common_nouns():
    assert found("Biscuit sleeps on the zorb.", names=("Biscuit", "zorb")) == []
    assert found("The cat sleeps on the zorbb.", names=("zorb",)) == [("spelling", "zorbb", "zorb")]


@pytest.mark.parametrize(
    "text",
    [
        "My favourite colour is grey, but my neighbor's favorite color is gray.",
        "They realise that the travelers organized the programme.",
        "The sheep graze while the fish swim.",
        "Mr. Smith arrives at 5 p.m. with 2,500 dollars.",
        "Write to anna@example.org or visit www.example.com today.",
        "El gato duerme en la mesa.",
        "猫在桌子上睡觉。",
        "",
        "?!",
    ],
)
def test_right_or_foreign_text_is_left_alone(text):
    assert found(text) == []


def test_each_level_finds_at_least_as_much_as_the_one_below():
    text = (
        "Because it rains. The witch lives at a small house, she likes very much cats. "
        "However the cup is in the table and the girl draws picture. "
        "The waiter asked we wanted dessert. We staying at a farm this week."
    )
    counts = [len(mistakes(text, level=level)) for level in Level]
    assert all(lower <= higher for lower, higher in pairwise(counts))
    assert counts[0] < counts[2] < counts[-1]
