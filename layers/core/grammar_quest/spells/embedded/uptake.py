"""Whether the table takes a mention up as it would a cast. That holds however the cast was worded."""

from collections.abc import Sequence

from grammar_quest.spells.embedded.mentions import Mention, Sentence, heard
from grammar_quest.spells.embedded.signs import stems
from grammar_quest.spells.embedded.table import Table

AT_ONCE = 4
SOON = 10
FEWEST_HINTS = 2


def uptake(mention: Mention, after: Sequence[Sentence], table: Table) -> dict[str, bool]:
    """By the names of the circumstances in `cues.yaml`."""
    lore, speaker = table.lore(mention.spell), mention.speaker
    rulings = [each for each in after[:SOON] if each.speaker == table.master]
    own = [each for each in after[:AT_ONCE] if each.speaker == speaker]
    either = [each for each in after[:SOON] if each.speaker in (speaker, table.master)]
    statements = (each for each in rulings if not each.is_question)
    is_contested = (lore.is_resisted or lore.is_attack) and _any_shows(rulings + own, "a contest")
    is_counted = lore.heals and _any_shows(either, "a bare roll", "a figure of healing", "its dice")
    return {
        "it is the speaker's turn": speaker is not None and table.on_turn(mention) == speaker,
        "its level is settled": _any_shows(either[:AT_ONCE], "a level"),
        "its dice are rolled": is_contested or is_counted,
        "its result is told": any(stems(lore.told).search(each.heard) for each in statements),
    }


def masters_answer(mention: Mention, after: Sequence[Sentence], table: Table) -> dict[str, bool]:
    """Players name many spells among themselves, and the game master answers few."""
    at_once = [each for each in after[:AT_ONCE] if each.speaker == table.master]
    said = "".join([each.heard for each in after if each.speaker == table.master][:SOON])
    hints = table.lore(mention.spell).hints_in(said.replace(heard(mention.name), ""))
    return {
        "the game master assents": _any_shows(at_once, "a go-ahead"),
        "the game master hints at its result": hints >= FEWEST_HINTS,
    }


def _any_shows(sentences: Sequence[Sentence], *names: str) -> bool:
    return any(each.shows(name) for each in sentences for name in names)
