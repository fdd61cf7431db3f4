import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.reading.cast import Cast
from grammar_quest.language.reading.reader import read
from tests.support.drawing import panel, reading
from tests.support.marker import mark


def told(text):
    def nouns(things):
        return " and ".join(thing.noun for thing in things)

    clauses = (clause for clause in reading(text).clauses if not clause.leads_on)
    return [" ".join(filter(None, (nouns(c.subjects), c.verb.lemma, nouns(c.objects)))) for c in clauses]


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("The frog bites the horse.", ["frog bite horse"]),
        ("The cake was eaten by the dog.", ["dog eat cake"]),
        ("The cat and the dog sit and eat fish.", ["cat and dog sit", "cat and dog eat fish"]),
        ("The girl who rides the horse is happy.", ["girl ride horse", "girl be"]),
        ("The boy is going to pick up the ball.", ["boy pick up ball"]),
        ("The teacher tells the boy to open the door.", ["boy open door"]),
        ("The chef sees a mouse eating a cake.", ["chef see mouse", "mouse eat cake"]),
        ("There is a fire engine.", ["fire engine be"]),
    ],
)
def test_a_clause_says_who_does_what_to_whom(text, clauses):
    assert told(text) == clauses


@pytest.mark.parametrize(
    ("text", "force"),
    [
        ("The dog eats the cake.", "stated"),
        ("I think the dog eats the cake.", "stated"),
        ("The dog doesn't eat the cake.", "denied"),
        ("The dog refuses to eat the cake.", "denied"),
        ("Does the dog eat the cake?", "asked"),
        ("The dog wants to eat the cake.", "wished"),
        ("If the dog eats the cake, it will be ill.", "supposed"),
        ("The girl says that the dog eats the cake.", "reported"),
    ],
)
def test_a_clause_has_a_force(text, force):
    assert [clause.force for clause in reading(text).clauses if clause.verb.lemma == "eat"] == [force]


@pytest.mark.parametrize(
    ("text", "time"),
    [("The dog ate.", "past"), ("The dog is eating.", "present"), ("The dog is going to eat.", "future")],
)
def test_a_clause_has_a_time(text, time):
    assert reading(text).clauses[-1].time == time


@pytest.mark.parametrize(
    ("phrase", "count", "is_exact"),
    [
        ("three cats", 3, True),
        ("21 cats", 21, True),
        ("two hundred cats", 200, True),
        ("a pair of cats", 2, True),
        ("no cats", 0, True),
        ("some cats", 3, False),
        ("a lot of cats", 7, False),
    ],
)
def test_a_thing_has_a_number(phrase, count, is_exact):
    cats = reading(f"The girl has {phrase}.").things[-1]
    assert (cats.noun, cats.quantity.count, cats.quantity.is_exact) == ("cat", count, is_exact)


def test_qualities_come_as_plain_words():
    (dog,) = reading("A very big, unhappy, crimson dog sleeps.").things
    assert [(each.kind, each.value) for each in dog.qualities] == [
        ("size", "huge"),
        ("mood", "sad"),
        ("colour", "red"),
    ]


@pytest.mark.parametrize(
    ("words", "preposition"),
    [
        ("in front of", "in front of"),
        ("on top of", "on"),
        ("to the left of", "left of"),
        ("next to", "next to"),
    ],
)
def test_a_preposition_of_several_words_is_one(words, preposition):
    (place,) = reading(f"The cat is {words} the box.").clauses[0].places
    assert (place.preposition.lemma, place.landmarks[0].noun) == (preposition, "box")


@pytest.mark.parametrize(
    ("quest", "number", "text", "noun", "ids"),
    [
        ("moon", 5, "Her new friend will eat the umbrella.", "friend", {"alien"}),
        ("moon", 6, "The two friends will dance.", "friends", {"grandma", "alien"}),
        ("moon", 6, "They will dance, and the cat will eat.", "They", {"grandma", "alien"}),
        ("moon", 6, "Everyone will be happy.", "Everyone", {"grandma", "alien", "cat"}),
        ("pirate", 2, "The visitor stole the map.", "visitor", {"octopus"}),
        ("detective", 4, "The detective talks to the man.", "man", {"chef"}),
        ("detective", 5, "The new suspect is a dog.", "suspect", {"dog"}),
        ("detective", 6, "The thieves are eating.", "thieves", {"mouse"}),
        ("detective", 3, "He opens it.", "it", {"door"}),
    ],
)
def test_pronouns_and_descriptions_are_resolved_against_the_panel(quest, number, text, noun, ids):
    things = reading(text, panel(quest, number)).things
    assert {key for thing in things if thing.head.text == noun for key in thing.ids} == ids


def test_two_of_a_kind_are_told_apart_and_one_is_not_doubled():
    assert reading("The black cat chases the white cat.").named == {"cat", "cat-2"}
    assert reading("A cat has a ball. The cat drops it.").named == {"cat", "ball"}


def test_spans_point_into_the_text_as_typed():
    text = "🐉 Detective examine the dessk now."
    understood = read(text, mark(text), Cast(), parse)
    assert [(thing.noun, text[thing.start : thing.end]) for thing in understood.things] == [
        ("detective", "Detective"),
        ("desk", "the dessk"),
    ]


WORDS = [
    "the",
    "a",
    "his",
    "cat",
    "dogs",
    "and",
    "eats",
    "is",
    "not",
    "on",
    "of",
    "who",
    "to",
    "with",
    "two",
    "red",
    "it",
    "they",
    ",",
    ".",
    "?",
    '"',
    "'s",
    "if",
    "wants",
    "front",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=14).map(" ".join))
def test_any_text_is_read_and_its_spans_fit(text):
    understood = reading(text)
    assert all(0 <= part.start < part.end <= len(text) for part in (*understood.things, *understood.clauses))
