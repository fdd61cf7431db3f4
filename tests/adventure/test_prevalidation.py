import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.language.prevalidation import Flaw, flaw_in


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("", Flaw.EMPTY),
        (" \t\u200b\u00a0", Flaw.EMPTY),
        ("?!... --", Flaw.NO_WORDS),
        ("🐉 🐉 🐉", Flaw.NO_WORDS),
        ("aaaa AAA aaaaaa", Flaw.ONE_CHARACTER),
        ("asdfgh jkl qwerty", Flaw.MASHING),
        ("sdkjfh aslkdjfh lkjhqw", Flaw.MASHING),
        ("pn th dr", Flaw.NO_VOWELS),
        ("Я відчиняю двері.", Flaw.OTHER_ALPHABET),
        ("我打开门", Flaw.OTHER_ALPHABET),
        ("Open door.", Flaw.TOO_SHORT),
        ("I'm ready !", Flaw.TOO_SHORT),
    ],
)
def test_each_kind_of_junk_is_named(text, flaw):
    assert flaw_in(text) is flaw


@pytest.mark.parametrize(
    "text",
    [
        "I cast Light.",
        "Shhhhh, I whisper.",
        "Aaaaargh! I scream.",
        "I test my strengths.",
        "Try my rhythm.",
        "Guard my property.",
        "I greet Zoë.",
    ],
)
def test_odd_looking_english_passes(text):
    assert flaw_in(text) is None


def test_the_last_turn_may_not_be_repeated_but_may_be_mended():
    assert flaw_in(" I open  the door.\n", previous="I open the door.") is Flaw.REPEATED
    assert flaw_in("I open the door.", previous="i open the door") is None


@given(st.text(max_size=60))
def test_no_text_can_be_played_twice_running(text):
    assert flaw_in(text, previous=text) is not None
