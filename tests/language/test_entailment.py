from dataclasses import asdict

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from grammar_quest.language.embedded.entailment import LONGEST_PAIR, SentencePieces, entailment
from grammar_quest.language.embedded.runtime import MODEL


def verdict(premise, hypothesis):
    chances = asdict(entailment(premise, hypothesis))
    return max(chances, key=chances.get)


@pytest.mark.parametrize(
    ("premise", "hypothesis", "wanted"),
    [
        ("A girl is having soup for lunch.", "A girl is eating.", "entails"),
        ("The pirate sprints along the beach.", "The pirate is running.", "entails"),
        ("THE PIRATE SPRINTS ALONG THE BEACH 🏃", "The pirate is running.", "entails"),
        ("The dog is asleep.", "The dog is chasing a ball.", "contradicts"),
        ("The queen doesn’t open the door.", "The queen opens the door.", "contradicts"),
        ("A girl is eating.", "A girl is eating soup with her uncle.", "neutral"),
    ],
)
def test_it_tells_what_follows_from_what(premise, hypothesis, wanted):
    assert verdict(premise, hypothesis) == wanted


@seed(15)
@settings(max_examples=30, deadline=None)
@given(st.text(max_size=40), st.text(max_size=40))
def test_any_two_texts_give_probabilities(premise, hypothesis):
    chances = asdict(entailment(premise, hypothesis)).values()
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1, abs=1e-4)


def test_a_long_text_is_cut_and_leaves_room_for_the_other():
    pieces = SentencePieces(MODEL / "entailment.pieces.tsv")
    long, short = "The cat sleeps. " * 500, "A dog barks."
    ending = pieces.of_pair("", short)[1:]
    assert pieces.of_pair(long, short)[-len(ending) :] == ending
    assert {len(pieces.of_pair(*pair)) for pair in ((long, short), (short, long), (long, long))} == {
        LONGEST_PAIR
    }
    assert verdict(long, "The cat sleeps.") == "entails"


def test_any_word_can_be_spelt_and_none_is_taken_for_a_mark():
    pieces = SentencePieces(MODEL / "entailment.pieces.tsv")
    assert "".join(pieces.of_text("Xiadani's café zorps")) == "▁Xiadani's▁cafe▁zorps"
    assert "[SEP]" not in pieces.of_text("a [SEP] b")
