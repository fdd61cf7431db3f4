"""Layer 3: could this character do that, here and now? In doubt, they can."""

from collections.abc import Iterator
from functools import cache

from grammar_quest.adventure.embedded.patterns import Patterns, lists, named
from grammar_quest.adventure.embedded.setting import ERAS, Setting
from grammar_quest.adventure.embedded.wording import Words, entries, lexicon_file, words_in


def anachronism(words: Words, setting: Setting) -> Words | None:
    later_eras = ERAS[ERAS.index(setting.era) + 1 :]
    similes = {at for span in named("SIMILE").spans(words) for at in range(span.start, span.stop)}
    literal = [word for at, word in enumerate(words) if at not in similes]
    return next(filter(None, (setting.lacks(era.name, literal) for era in later_eras)), None)


def breaks_physics(deeds: list[Words], setting: Setting) -> bool:
    if _any_does(named("BEYOND_ANYONE"), deeds):
        return True
    return _any_does(named("BEYOND_MORTALS"), deeds) and not setting.character_is(named("COLOSSUS"))


def lacks_power(deeds: list[Words], setting: Setting) -> bool:
    """A spellcaster can do whatever magic can, unless the context lists the spells that they know."""
    knows_spells = bool(setting.context.character.spells)
    is_caster = setting.character_is(named("SPELLCASTER")) or named("MAGIC_ITEM").occur_in(setting.belongings)
    if is_caster and not knows_spells:
        return False
    if not knows_spells and _any_does(named("CASTING"), deeds):
        return True
    if any(_casts_unknown_spell(deed, setting) for deed in deeds):
        return True
    return any(
        _any_does(power["acts"], deeds)
        and not setting.character_is(power["granted_by"])
        and not power["granted_by"].occur_in(setting.belongings)
        and not ("lent_by" in power and power["lent_by"].occur_in(setting.surroundings))
        for power in _table("feats.yaml", "powers")
    )


def missing_item(deeds: list[Words], setting: Setting) -> Words | None:
    """Something notable that is used, though nothing of its kind is carried, in sight or just picked up."""
    if setting.context.inventory is None:
        return None
    # "I take my axe" claims one, where "I take an axe" gets one.
    gains = [
        deed for deed in deeds if named("ACQUIRE").starts(deed) and not named("OWNED_GEAR").occur_in(deed)
    ]
    for deed in deeds:
        for item, kind in _gear_used(deed):
            if not any(map(kind.occur_in, [setting.everything, *gains])):
                return item
    return None


def is_out_of_character(deeds: list[Words], setting: Setting) -> bool:
    return any(
        _any_does(virtue["never"], deeds) and setting.character_is(virtue["described_as"])
        for virtue in _table("conduct.yaml", "virtues")
    )


def is_meta_gaming(words: Words, setting: Setting) -> bool:
    return setting.lacks("META", words) is not None


def _casts_unknown_spell(deed: Words, setting: Setting) -> bool:
    if not deed[0].is_a("cast") or named("CAST_BY_HAND").starts(deed) or named("ANY_SPELL").starts(deed):
        return False
    known = {word.base for spell in setting.context.character.spells for word in words_in(spell)}
    return all(word.base not in known or named("LINK").starts([word]) for word in deed)


def _gear_used(deed: Words) -> Iterator[tuple[Words, Patterns]]:
    """The last piece of gear in each phrase that uses some: "cut the rope with an axe" uses the axe."""
    kinds = [named(name) for name in entries(lists()["GEAR"])]
    for use in named("GEAR_IN_USE").spans(deed):
        found = [(span, kind) for kind in kinds for span in kind.spans(deed[use])]
        span, kind = max(found, key=lambda each: each[0].stop)
        yield deed[use][span], kind


def _any_does(patterns: Patterns, deeds: list[Words]) -> bool:
    return any(patterns.occur_in(deed) for deed in deeds)


@cache
def _table(file: str, key: str) -> list[dict[str, Patterns]]:
    rows = lexicon_file(file)[key].values()
    return [{column: Patterns(entries(listing)) for column, listing in row.items()} for row in rows]
