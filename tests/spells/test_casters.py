import pytest

from tests.support.transcripts import casts_in


def caster_in(*lines, **options):
    [cast] = casts_in(*lines, **options)
    return cast.caster


def test_a_cast_belongs_to_the_one_who_declares_it_and_not_to_the_one_who_called_for_it():
    lines = ["Marcus: Throw a Fireball at them!", "Priya: I cast Fireball.", "GM: Fireball it is."]

    assert caster_in(*lines) == "Priya"


def test_a_cast_that_the_game_master_tells_belongs_to_the_player_whose_turn_it_is():
    lines = ["GM: You're up.", "Priya: The usual, please.", "GM: You cast Fireball.", "Priya: 24."]

    assert caster_in("Marcus: That's all from me.", *lines) == "Priya"


def test_a_whole_table_is_no_caster():
    lines = ["Priya: I still have Fireball.", "ALL: Fireball!", "GM: Fireball, then. Roll damage."]

    assert caster_in(*lines) == "Priya"


def test_a_pronoun_is_the_character_whose_turn_was_called():
    assert caster_in("GM: That brings us to Dorn.", "Yuki: Okay, he's going to cast Bless on us.") == "Dorn"


def test_a_player_who_runs_a_friends_character_casts_for_it_only_on_its_turn():
    dorns = ["GM: That brings us to Dorn.", "Yuki: Dorn is going to step back.", "Yuki: I cast Bless on us."]
    own = ["GM: That brings us to Wren.", "Yuki: I cast Haste on Dorn."]

    assert [cast.caster for cast in casts_in(*dorns, *own)] == ["Dorn", "Yuki"]


@pytest.mark.parametrize(
    ("earlier", "caster"),
    [
        ("The hag is going to back away.", "The hag"),
        ("Morwen's going to back away.", "Morwen"),
        ("The hag, who has had enough, is going to back away.", "The hag"),
        ("You face Morwen. Morwen laughs. The wind drops. All is still.", "Morwen"),
        ("It's now Morwen's go.", "Morwen"),
    ],
)
def test_the_game_masters_pronoun_is_whoever_last_acted(earlier, caster):
    banter = ["Priya: Oh no.", "Marcus: Here it comes.", "Yuki: Hide!"]

    assert caster_in(f"GM: {earlier}", *banter, "GM: She casts Fireball.") == caster


def test_an_ordinary_word_is_no_caster():
    assert caster_in("GM: It looks at Dorn with hate. Hate casts Fireball.") == "GM"


def test_a_pronoun_does_not_reach_back_into_the_last_turn():
    lines = ["GM: The ogre is going to back away.", "GM: That ends its turn.", "GM: She casts Fireball."]

    assert caster_in(*lines) == "GM"


def test_a_player_and_their_character_who_both_declare_a_spell_cast_it_once():
    lines = ["Priya: I cast Haste.", "Thessaly: I cast Haste on Dorn!"]

    assert caster_in(*lines, roster="Priya: Thessaly") == "Thessaly"


def test_the_end_of_a_turn_tells_who_she_was():
    lines = ["GM: She casts Fireball at you.", "Priya: Ouch.", "GM: That ends Morwen's turn."]

    assert caster_in(*lines) == "Morwen"


def test_whoever_calls_out_a_spell_with_its_target_casts_it_whoever_rolls_next():
    lines = [
        "Priya: Guiding Bolt on the left one.",
        "GM: Roll the attack.",
        "Yuki: 21.",
        "Yuki: Guiding Bolt?",
    ]

    assert caster_in(*lines) == "Priya"


def test_a_turn_that_another_player_answered_does_not_make_a_stand_in():
    lines = ["GM: That brings us to Dorn.", "Marcus: I hide.", "Yuki: Dorn is going to regret that."]

    assert caster_in(*lines, "Yuki: I cast Bless on us.") == "Yuki"
