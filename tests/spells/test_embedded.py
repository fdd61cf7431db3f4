import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.evaluation.suites import spells as suite
from grammar_quest.spells.embedded.effects import UNTOLD
from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR
from tests.support.transcripts import FIGHT, as_srt, chatter, run_of


def casts_in(*lines, **options):
    return run_of(as_srt(lines), **options).extract_all().casts


def test_a_cast_has_its_caster_its_effect_and_the_lines_that_show_them():
    cast = casts_in(*FIGHT, roster="priya: Thessaly")[0]

    assert (cast.spell, cast.caster, cast.start_seconds) == ("Magic Missile", "Thessaly", 5)
    assert (
        cast.effect == "Magic Missile at the troll. Three darts slam into it for 11 points of force damage."
    )
    assert [(ref.segment, ref.speaker) for ref in cast.source_refs] == [(2, "Priya"), (3, "GM")]


def test_damage_is_not_the_effect_of_a_spell_that_deals_none():
    [cast] = casts_in("Yuki: I cast Bless on Dorn.", "GM: As you move, you take 5 points of fire damage.")

    assert cast.effect == "Bless on Dorn."


def test_where_the_name_ends_the_declaration_the_casters_next_words_give_its_aim():
    [cast] = casts_in("Priya: I cast Telekinesis. I lift the bomb into the cave.")

    assert cast.effect == "I lift the bomb into the cave."


@pytest.mark.parametrize(
    ("declaration", "effect"),
    [
        ("I cast Haste on Dorn, because that's all I have left.", "Haste on Dorn."),
        ("i cast haste on dorn because thats all i have left", "Haste on dorn."),
        ("I cast Haste at third level on Dorn and then I hide.", "Haste on Dorn."),
        ("I touch Dorn and cast Haste.", "Touch Dorn and cast Haste."),
    ],
)
def test_an_aim_is_quoted_without_the_chatter_around_it(declaration, effect):
    assert [cast.effect for cast in casts_in(f"Priya: {declaration}")] == [effect]


@pytest.mark.parametrize(
    ("lines", "effect"),
    [
        (["Priya: I cast Haste.", "GM: On yourself?", "Priya: Yes, please."], "On yourself? Yes."),
        (["Priya: I cast Haste.", "Yuki: On whom?", "Priya: Dorn."], "Dorn."),
        (["Priya: I cast Haste, oh wait, yes, on Dorn."], "On Dorn."),
        (["Priya: I cast Fog Cloud. Yes. So they can't see us."], "So they can't see us."),
        (["Priya: I could put Haste on Dorn.", "GM: Sure.", "Priya: I cast Haste."], "On Dorn."),
        (["Priya: I run over to Dorn. I cast Cure Wounds."], "I run over to Dorn."),
        (
            ["Priya: I cast Stone Shape.", "GM: You touch the wall and it parts like wet clay."],
            "You touch the wall and it parts like wet clay.",
        ),
        (
            ["Priya: I cast Cure Wounds.", "Yuki: Thanks.", "Priya: That's 13."],
            "The roll for healing was 13.",
        ),
    ],
)
def test_without_an_aim_or_a_ruling_the_lines_nearby_give_the_effect(lines, effect):
    assert [cast.effect for cast in casts_in(*lines)] == [effect]


@pytest.mark.parametrize(
    "lines",
    [
        ["Priya: I cast Haste.", "GM: On yourself?", "Priya: No."],
        ["Priya: I cast Haste.", "GM: You see a cart come slowly round the corner of the street."],
        ["Yuki: I run over to Dorn.", "Priya: I cast Haste."],
        ["Priya: I cast Haste.", "Yuki: Initiative?", "Priya: 13."],
    ],
)
def test_other_talk_nearby_is_no_effect(lines):
    assert [cast.effect for cast in casts_in(*lines)] == [UNTOLD]


def test_a_late_ruling_is_told_from_other_damage_by_its_kind_and_is_cited():
    [cast] = casts_in(
        "Priya: I cast Fireball at the ogre.",
        "GM: The arrow does 6 points of piercing damage.",
        "Marcus: Pass the crisps.",
        "GM: Okay, it takes 28 points of fire damage, and let me check the map.",
    )

    assert cast.effect == "Fireball at the ogre. It takes 28 points of fire damage."
    assert [ref.segment for ref in cast.source_refs] == [1, 4]


def test_a_ruling_belongs_to_the_spell_that_has_that_kind_of_result():
    ruling = "GM: The guard shrinks into a toad."

    assert casts_in("Yuki: I cast Polymorph.", ruling)[0].effect == "The guard shrinks into a toad."
    assert casts_in("Yuki: I cast Bless on Dorn.", ruling)[0].effect == "Bless on Dorn."


def test_nothing_after_the_turn_has_passed_is_a_ruling():
    [cast] = casts_in("Priya: I cast Fireball at it.", "GM: Dorn, you're up.", "GM: It takes 9 damage.")

    assert cast.effect == "Fireball at it."


def test_a_counterspell_names_and_cites_the_spell_that_it_answers():
    cast = casts_in("GM: The hag casts Fireball.", "Priya: I cast Counterspell.")[-1]

    assert cast.effect == "Counterspell against Fireball."
    assert [ref.segment for ref in cast.source_refs] == [1, 2]


def test_a_pronoun_is_the_character_whose_turn_was_called():
    [cast] = casts_in("GM: That brings us to Dorn.", "Yuki: Okay, he's going to cast Bless on everyone.")

    assert cast.caster == "Dorn"


def test_the_game_masters_echo_makes_a_cast_of_a_bare_name_for_45_seconds():
    lines = ["Priya: Fireball.", "GM: Fireball, then."]

    assert [cast.spell for cast in run_of(as_srt(lines, 40)).extract_all().casts] == ["Fireball"]
    assert not run_of(as_srt(lines, 50)).extract_all().casts


@pytest.mark.parametrize(("seconds_apart", "count"), [(80, 1), (100, 2)])
def test_a_repeat_within_three_minutes_is_the_same_cast(seconds_apart, count):
    lines = ["Priya: I cast Haste on Dorn.", "GM: Let me look that up.", "Priya: So I cast Haste."]

    assert len(run_of(as_srt(lines, seconds_apart)).extract_all().casts) == count


def test_a_cast_belongs_to_the_one_who_declares_it_and_not_to_the_one_who_called_for_it():
    [cast] = casts_in("Marcus: Throw a Fireball at them!", "Priya: I cast Fireball.", "GM: Fireball it is.")

    assert cast.caster == "Priya"


@pytest.mark.parametrize("declaration", ["Yuki: I cast Hex on the ogre.", "yuki: i cast hex on the ogre"])
def test_an_unlisted_name_is_set_apart_with_an_overlay_that_accepts_it(declaration):
    text = as_srt([declaration, "Marcus: I cast a spell. I cast it on him. I cast my net."])

    before = run_of(text).extract_all()
    after = run_of(text, overlay=before.suggested_overlay).extract_all()

    assert (before.casts, [each.name for each in before.unlisted]) == ((), ["Hex"])
    assert ([cast.spell for cast in after.casts], after.unlisted) == (["Hex"], ())


@pytest.mark.parametrize("place", range(105, 145, 5))
def test_a_cast_near_the_edge_of_a_chunk_counts_once(place):
    lines = chatter(200)
    lines[place:place] = FIGHT[1:3]
    run = run_of(as_srt(lines))

    assert len(run.chunks) == 2
    assert [cast.source_refs[0].segment for cast in run.extract_all().casts] == [place + 1]


def test_a_cell_that_starts_like_a_formula_stays_text():
    report = run_of(as_srt(FIGHT), roster="Priya: =1+1").extract_all()

    rows = list(csv.DictReader(io.StringIO(report.as_csv().decode("utf-8-sig"))))

    assert (rows[0]["time"], rows[0]["spell"], rows[0]["caster"]) == ("0:00:05", "Magic Missile", "'=1+1")


WORDS = (
    "I you she the hag and casts cast is going to uses Fireball Light Hex on him . ? (laughs) … \n GM: Ana:"
)


@given(st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=30))
def test_whatever_is_said_the_findings_pass_the_validators_without_a_warning(words):
    report = run_of("Bo: Go.\n" + " ".join(words)).extract_all()

    assert [len(chunk.attempts) for chunk in report.chunks] == [1]
    assert not report.warnings


def test_a_real_episode_in_lower_case_gives_the_same_casts(shared):
    game = next(game for game in suite.read(shared / "data/spells") if game.id == "C1E027")
    lowered = game.model_copy(update={"transcript": game.transcript.lower()})

    plain, lower = (suite.count(each, suite.solve(EMBEDDED_EXTRACTOR, each)) for each in (game, lowered))

    assert suite.totals(plain)["f1"] > 0.65
    assert suite.totals(lower)["f1"] == pytest.approx(suite.totals(plain)["f1"], abs=0.03)
