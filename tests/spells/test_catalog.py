import json

import pytest

from grammar_quest.common.errors import InvalidError
from grammar_quest.spells.catalog import effective_catalog, read_overlay


def catalog_with(*overlays):
    return effective_catalog([read_overlay(text.encode(), f"{n}.yaml") for n, text in enumerate(overlays, 1)])


def test_the_bundled_names_are_the_srds(shared):
    lines = (shared / "data/spells/srd-5.1.jsonl").read_text("utf-8").splitlines()
    spells = [json.loads(line) for line in lines]
    catalog = effective_catalog()

    assert catalog.names == tuple(sorted(spell["name"] for spell in spells))
    assert all(catalog.find(alias).spell == spell["name"] for spell in spells for alias in spell["aliases"])


def test_lookup_ignores_case_spacing_and_the_style_of_apostrophes():
    assert effective_catalog().find("  hunter’s   MARK ").spell == "Hunter's Mark"


def test_the_wizards_names_are_an_overlay_that_can_be_left_out():
    found = effective_catalog().find("Bigby's Hand")

    assert (found.spell, found.source) == ("Arcane Hand", "Wizards' names")
    assert effective_catalog(wizards_names=False).find("Bigby's Hand") is None


def test_an_overlay_adds_spells_and_gives_known_ones_more_names():
    catalog = catalog_with("spells: [Hex, {name: fireball, aliases: [Big Boom]}]")

    assert catalog.find("hex").source == "1.yaml"
    assert catalog.find("big boom").spell == "Fireball"
    assert len(catalog.names) == 320


@pytest.mark.parametrize(
    ("overlays", "message"),
    [
        (
            ["spells: [{name: Hex, aliases: [Bane]}]"],
            '"Bane" is a spell in SRD 5.1, and an alias of "Hex" in 1.yaml.',
        ),
        (
            ["spells: [Tiny Hut, Leomund's Tiny Hut]"],
            """is an alias of "Tiny Hut" in Wizards' names, and a spell in 1.yaml.""",
        ),
        (
            ["spells: [{name: Hex, aliases: [Jinx]}]", "spells: [{name: Curse, aliases: [JINX]}]"],
            'is an alias of "Hex" in 1.yaml, and an alias of "Curse" in 2.yaml.',
        ),
        (["spells: [Hex, hex]"], '"hex" is listed twice in 1.yaml.'),
        (["spells:\n- Hex\n- '???'"], "1.yaml:3: .* needs a letter"),
        (["spell: [Hex]"], "`spells` is missing"),
    ],
)
def test_a_conflict_names_both_sources_and_a_fault_its_line(overlays, message):
    with pytest.raises(InvalidError, match=message):
        catalog_with(*overlays)


def test_the_digest_follows_the_names_and_not_how_they_were_filed():
    digest = catalog_with("spells: [Hex, Witch Bolt]").digest

    assert catalog_with("name: Mine\nspells: [Witch Bolt]", "spells: [Hex]").digest == digest
    assert catalog_with("spells: [Hex]").digest != digest
    assert catalog_with("spells: [Witch Bolt, {name: Hex, aliases: [Jinx]}]").digest != digest
