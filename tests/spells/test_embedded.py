import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.evaluation.suites import spells as suite
from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR
from grammar_quest.spells.embedded.lore import book
from grammar_quest.spells.reports import as_csv
from grammar_quest.spells.sounds import nicknames
from tests.support.transcripts import FIGHT, as_srt, casts_in, chatter, run_of


def test_a_cast_has_its_caster_its_effect_and_the_lines_that_show_them():
    cast = casts_in(*FIGHT, roster="priya: Thessaly")[0]

    assert (cast.spell, cast.caster, cast.start_seconds) == ("Magic Missile", "Thessaly", 5)
    assert (
        cast.effect == "Magic Missile at the troll. Three darts slam into it for 11 points of force damage."
    )
    assert [(ref.segment, ref.speaker) for ref in cast.source_refs] == [(2, "Priya"), (3, "GM")]


def test_the_game_masters_echo_makes_a_cast_of_a_bare_name_for_45_seconds():
    lines = ["Priya: Fireball.", "GM: Fireball, then."]

    assert [cast.spell for cast in run_of(as_srt(lines, 40)).extract_all().casts] == ["Fireball"]
    assert not run_of(as_srt(lines, 50)).extract_all().casts


@pytest.mark.parametrize(("seconds_apart", "count"), [(80, 1), (100, 2)])
def test_a_repeat_within_three_minutes_is_the_same_cast(seconds_apart, count):
    lines = ["Priya: I cast Haste on Dorn.", "GM: Let me look that up.", "Priya: So I cast Haste."]

    assert len(run_of(as_srt(lines, seconds_apart)).extract_all().casts) == count


@pytest.mark.parametrize(
    "lines",
    [
        ["Priya: I cast Haste on Dorn. Never mind."],
        ["Priya: I cast Haste on Dorn.", "GM: He is too far away.", "Priya: Oh, then I won't do that."],
        ["Priya: I cast Haste on Dorn.", "GM: You can't, you have used your action."],
        ["Priya: Can I cast Haste?", "GM: Hm, let me think."],
    ],
)
def test_a_spell_that_is_taken_back_or_not_allowed_is_no_cast(lines):
    assert not casts_in(*lines)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("That would be wise. Fireball, centred on the well.", "Dexterity saves, then."),
        ("I'll spend a slot on Healing Word.", "That's 7 hit points."),
        ("Goodbye, Misty Step.", "You vanish and reappear on the ledge."),
        ("Right, I'll put up Mage Armor.", "You got it."),
    ],
)
def test_a_loosely_worded_cast_counts_once_the_table_takes_it_up(said, answer):
    assert len(casts_in(f"Priya: {said}", f"GM: {answer}")) == 1
    assert not casts_in(f"Priya: {said}", "GM: Is that the pizza?")


@pytest.mark.parametrize(
    "said",
    [
        "I love Fireball.",
        "I copy Fireball into my spellbook.",
        "I'll prepare Fireball and Haste.",
        "I'm taking Misty Step as my new spell.",
        "I ask the priest about Raise Dead.",
    ],
)
def test_the_game_masters_okay_makes_no_cast_of_other_talk(said):
    assert not casts_in(f"Priya: {said}", "GM: Okay. A body and its soul can return to life.")


@pytest.mark.parametrize(
    ("said", "spell"),
    [
        ("I'm going to scry on the duke.", "Scrying"),
        ("I cast Magic Missiles at it.", "Magic Missile"),
        ("I cast Bigby Hand.", "Arcane Hand"),
    ],
)
def test_a_nickname_or_a_slip_is_the_spell_and_no_new_name(said, spell):
    report = run_of(as_srt([f"Priya: {said}"])).extract_all()

    assert ([cast.spell for cast in report.casts], report.unlisted, report.warnings) == ([spell], (), ())


def test_an_overlays_own_spell_goes_before_a_nickname():
    assert [cast.spell for cast in casts_in("Priya: I cast Scry.", overlay="spells: [Scry]")] == ["Scry"]


def test_a_spell_that_is_asked_for_and_allowed_is_a_cast():
    assert [cast.spell for cast in casts_in("Priya: Can I cast Haste?", "GM: Sure.")] == ["Haste"]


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


@pytest.mark.parametrize("place", range(105, 145, 5))
def test_a_cast_near_the_edge_of_a_chunk_keeps_its_aim_and_its_ruling(place):
    lines = chatter(200)
    lines[place:place] = [FIGHT[1], *chatter(4), FIGHT[2]]

    [cast] = casts_in(*lines)

    assert "at the troll" in cast.effect
    assert "11 points" in cast.effect


def test_the_lore_and_the_nicknames_name_only_spells_of_the_srd():
    catalog = run_of("GM: Go.").catalog
    named = book().resisted.union(
        book().attacks, book().riders, nicknames(), *(kind.of for kind in book().kinds)
    )

    assert [spell for spell in sorted(named) if spell not in catalog.names] == []


def test_a_cell_that_starts_like_a_formula_stays_text():
    report = run_of(as_srt(FIGHT), roster="Priya: =1+1").extract_all()

    rows = list(csv.DictReader(io.StringIO(as_csv(report.casts).decode("utf-8-sig"))))

    assert (rows[0]["time"], rows[0]["spell"], rows[0]["caster"]) == ("0:00:05", "Magic Missile", "'=1+1")


WORDS = (
    "I you she the hag who and casts cast is going to uses Fireball Light Hex Heal Counterspell on him "
    'turn roll 2d8 plus 12 twenty points of damage fails okay . , ? -- " (laughs) … \n \nGM: \nAna:'
)


@given(st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=40))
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
