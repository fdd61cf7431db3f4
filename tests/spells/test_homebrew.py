"""The two small files that come with a transcript: further spells, and who plays whom."""

import pytest

from grammar_quest.common.errors import InvalidError
from grammar_quest.spells.catalog import effective_catalog
from grammar_quest.spells.homebrew import read_homebrew
from grammar_quest.spells.roster import gather, read_roster
from grammar_quest.spells.transcripts.reading import read_transcript
from tests.support.transcripts import FIGHT, as_srt, file, run_of


@pytest.mark.parametrize(
    "text",
    [
        "Hex\nPower Word: Pain",
        "\ufeffOur spells:\r\n\r\n• Hex  \r\n• Power Word: Pain\r\n• hex",
        "# Ours\n1. Hex\n2. “Power Word: Pain”",
        "- Hex\n- Power Word: Pain",
        "- Hex (level 1, a curse)\n- Power Word: Pain - hurts, a lot",
        "Hex, Power Word: Pain",
        '["Hex", "Power Word: Pain"]',
        "spells: [Hex, 'Power Word: Pain']",
    ],
)
def test_a_list_of_names_is_read_however_it_is_laid_out(text):
    assert [each.name for each in read_homebrew(text.encode(), "ours.txt").spells] == [
        "Hex",
        "Power Word: Pain",
    ]


@pytest.mark.parametrize("wizards_names", [True, False])
def test_a_plain_list_may_hold_spells_that_are_known_already(wizards_names):
    overlay = read_homebrew(b"Fireball\nBigby's Hand\nArcane Hand", "ours.txt")

    assert (
        effective_catalog([overlay], wizards_names=wizards_names).find("Bigby's Hand").spell == "Arcane Hand"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [("Hex\n\n???", "ours.txt:3: .* needs a letter"), ("Hex\nBane,1", "ours.txt:2: "), ("\n", "no spells")],
)
def test_a_fault_in_a_plain_list_names_its_line(text, message):
    with pytest.raises(InvalidError, match=message):
        read_homebrew(text.encode(), "ours.txt")


def test_a_player_who_never_speaks_is_pointed_out():
    report = run_of(as_srt(FIGHT), roster="- Pirya: Thessaly\n- yuki: Wren\n- Zed: Ox").extract_all()

    assert report.warnings == (
        "The roster has Pirya, but nobody of that name speaks. Did you mean Priya?",
        "The roster has Zed, but nobody of that name speaks. Not in the roster: GM, Priya, Marcus.",
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("between", [": ", " - ", " — ", "=", " = ", " -> ", "\t", " plays "])
def test_a_roster_is_read_as_people_type_it(between, encoding):
    text = f"Players:\r\nMary-Jo{between}Thessaly (wizard)\r\n\r\nOwen: GM"

    assert read_roster(text.encode(encoding), "roster") == {"Mary-Jo": "Thessaly", "Owen": "GM"}


def test_a_line_that_pairs_nobody_is_refused_with_an_example():
    with pytest.raises(InvalidError, match=r"roster:2: .*`Priya: Thessaly`"):
        read_roster(b"Owen: GM\nPriya Thessaly\nYuki: Wren", "roster")


def test_the_speaker_called_gm_stays_the_game_master_when_the_roster_gives_their_name():
    assert gather(read_transcript([file(as_srt(FIGHT))]).segments, {"GM": "Marta"}).game_master == "GM"
