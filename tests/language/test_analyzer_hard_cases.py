"""Kinds of text on which grammar checkers are known to stumble."""

import pytest

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.mistakes import corrected


def mistakes(text):
    return analyze(Passage(text=text)).mistakes


@pytest.mark.parametrize(
    "before", ["🐉🐉 ", "👩‍👩‍👧 ", "🇺🇦", "\u200b", "\ufeff", "The ca\u00adt purrs. ", "Zoe\u0308 waves. "]
)
def test_a_span_counts_the_code_points_before_it_as_submitted(before):
    text = before + "The dragon is hungy."
    (mistake,) = mistakes(text)
    assert (text[mistake.start : mistake.end], mistake.correction) == ("hungy", "hungry")


@pytest.mark.parametrize("unseen", ["\u00ad", "\u200b", "\u200d", "\u2060"])
def test_an_invisible_character_neither_makes_nor_hides_a_mistake(unseen):
    assert mistakes(f"The dra{unseen}gon is {unseen}hungry.") == ()
    text = f"The dra{unseen}gon is hun{unseen}gy."
    assert corrected(text, mistakes(text)) == f"The dra{unseen}gon is hungry."


@pytest.mark.parametrize(
    "phrase",
    [
        *("an NPC", "an FBI agent", "an MP3 player", "an X-ray", "an honest man", "an heir", "an umbrella"),
        *("an 8-year-old boy", "an 11th guest", "an unimportant guest", "an uninvited guest", "an onion"),
        *("a UFO", "a unicorn", "a European", "a one-eyed pirate", "a useful tool", "a ewe", "a horse"),
        *("a U-boat", "a DJ", "a uniform"),
    ],
)
def test_a_and_an_go_by_sound(phrase):
    right, thing = phrase.split(" ", 1)
    wrong = "a" if right == "an" else "an"
    assert mistakes(f"I saw {phrase} there.") == ()
    (mistake,) = mistakes(f"I saw {wrong} {thing} there.")
    assert (mistake.type, mistake.fragment, mistake.correction) == ("article", wrong, right)


def test_a_and_an_keep_their_capital():
    assert mistakes("An NPC gave a UFO to a unicorn.") == ()
    assert [(each.type, each.correction) for each in mistakes("A NPC waved.")] == [("article", "An")]


@pytest.mark.parametrize(
    "text",
    [
        "Were any goblins hurt?",
        "Has the wizard left?",
        "Does the dragon sleep here?",
        "Where are the keys hidden?",
        "Never have I seen such a storm.",
    ],
)
def test_a_verb_before_its_subject_is_no_mistake_in_a_question_or_after_never(text):
    assert mistakes(text) == ()


@pytest.mark.parametrize(
    "text", ["The detective doesn't move.", "The king's men doesn't move.", "I'm sure it's a apple."]
)
@pytest.mark.parametrize("typography", [{"'": "’"}, {"'": "ʼ"}, {" ": "\u00a0"}, {" ": "\u202f", "'": "’"}])
def test_typography_changes_nothing(text, typography):
    def outline(text):
        return [
            (each.type, each.start, each.end, each.correction.replace("’", "'")) for each in mistakes(text)
        ]

    assert outline(text.translate(str.maketrans(typography))) == outline(text)


@pytest.mark.parametrize("article", ["A", "The"])
@pytest.mark.parametrize("preposition", ["in", "at", "into", "under", "behind", "for"])
@pytest.mark.parametrize("thing", ["the box", "a basket"])
def test_one_valid_article_or_preposition_is_never_swapped_for_another(article, preposition, thing):
    assert mistakes(f"{article} cat looks {preposition} {thing}.") == ()


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("She have two cat.", "She has two cats."),
        ("He want three apple.", "He wants three apples."),
        ("My brother need five ticket.", "My brother needs five tickets."),
    ],
)
def test_a_bare_verb_lacks_agreement_and_is_not_put_in_the_past(text, right):
    assert [each.type for each in mistakes(text)] == ["agreement", "number"]
    assert corrected(text, mistakes(text)) == right


@pytest.mark.parametrize(
    "text",
    [
        "Xiadani lifts Thorgrim's lamp.",
        "Oluwaseun follows Mirabeth to Karthwaite.",
        "Grukk and Nnamdi open the gate.",
        "Detective Okonkwo thanks Siobhán.",
        "Tamsyn gives Bronwyn's sword to Yevhenii.",
    ],
)
def test_a_name_that_no_dictionary_has_is_right(text):
    assert mistakes(text) == ()


@pytest.mark.parametrize(
    "text",
    [
        '"Who is there?" the guard asks.',
        "“Run!” shouts the captain.",
        'The girl whispers, "It is dark in here."',
        '"Stop!" she says. "Who are you?"',
        "'Where is it?' he asks.",
    ],
)
def test_speech_and_who_says_it_are_one_sentence(text):
    assert mistakes(text) == ()


@pytest.mark.parametrize(
    "text",
    [
        "The queen demands that he leave.",
        "The doctor insists that she stay in bed.",
        "They suggest that the boy take a map.",
        "It is essential that he be there.",
        "If I were a bird, I would fly away.",
    ],
)
def test_the_subjunctive_is_right(text):
    assert mistakes(text) == ()


@pytest.mark.parametrize(
    "text",
    [
        "The rope is 30 ft. long.",
        "The sack weighs 5 lbs. or more.",
        "a) The rope is long.",
        "b. the red door",
    ],
)
def test_the_stop_of_a_unit_or_a_list_marker_ends_no_sentence(text):
    assert mistakes(text) == ()


@pytest.mark.parametrize(
    ("text", "word"), [("\u0422he detective opens the door.", "The"), ("The d\u043eg opens the door.", "dog")]
)
def test_a_letter_of_another_alphabet_is_named_and_nothing_else_is_marked(text, word):
    (mistake,) = mistakes(text)
    assert (mistake.type, mistake.correction) == ("spelling", word)
    assert "alphabet" in mistake.explanation


def test_a_mark_needs_a_space_after_it():
    text = "The girl opens the door,and the dog runs out.The cat sleeps. I open notes.txt."
    found = mistakes(text)[:2]
    assert [each.type for each in found] == ["punctuation"] * 2
    assert corrected(text, found).startswith(
        "The girl opens the door, and the dog runs out. The cat sleeps. I"
    )
    assert "notes." not in [each.fragment for each in mistakes(text)]
