"""Layer 3: does this deed suit the time, the character and what they have? In doubt, it does."""

from collections.abc import Iterator, Sequence

from grammar_quest.adventure.context import Era
from grammar_quest.adventure.embedded.acts import Act, Kind, is_self
from grammar_quest.adventure.embedded.knowledge import key, knowledge
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.art import library
from grammar_quest.language.reading import Thing

_MAKING = ("take", "pick", "pick up", "grab", "find", "buy", "borrow", "steal", "make", "build", "get", "cut")


def anachronism(text: str, acts: Sequence[Act], setting: Setting) -> str | None:
    """The player may compare with what the character has never seen."""
    later = list(Era)[list(Era).index(setting.era) + 1 :]
    inventions = frozenset[str]().union(*(knowledge().inventions[era] for era in later))
    similes = {
        key(thing.noun)
        for act in acts
        if "as a" in act.terms or "like a" in act.terms
        for thing in _likened(act)
    }
    return setting.first_strange(inventions - similes, text)


def missing_item(acts: Sequence[Act], setting: Setting) -> str | None:
    """Something that is used, though it is not carried, in sight or just picked up."""
    if setting.context.inventory is None:
        return None
    found: set[str] = set()
    for deed in (each for act in acts for each in ([act] if act.kind is Kind.DEED else act.offers)):
        # "I take my axe" claims one, where "I take an axe" looks for one.
        if deed.verb in _MAKING:
            found.update(key(thing.noun) for thing in deed.clause.objects if not is_self(thing.owner))
        for thing in _used(deed):
            noun = key(thing.head.text)
            if noun not in found and _must_be_at_hand(noun, setting) and not setting.has(noun):
                return thing.head.text
    return None


def is_out_of_character(deed: Act, setting: Setting) -> bool:
    known, victims = knowledge(), {key(thing.noun) for thing in deed.clause.objects}
    is_cheating = deed.verb in known.cheating and victims.isdisjoint({"glance", "look"})
    is_cruel = deed.verb in known.hurting and not victims.isdisjoint(known.harmless)
    return (is_cheating and setting.character_is(known.honest)) or (
        is_cruel and setting.character_is(known.kind)
    )


def _likened(act: Act) -> Iterator[Thing]:
    return (
        thing for thing in act.things if act.terms & {f"as a {key(thing.noun)}", f"like a {key(thing.noun)}"}
    )


def _used(deed: Act) -> Iterator[Thing]:
    known = knowledge()
    if deed.verb in known.seeking and not deed.tools:
        return
    yield from (thing for thing in deed.things if is_self(thing.owner))
    yield from deed.tools
    if deed.verb in known.using or (deed.verb in ("put", "tie", "place", "pour") and deed.clause.places):
        yield from (thing for thing in deed.clause.objects if deed.verb != "draw" or thing.is_definite)


def _must_be_at_hand(noun: str, setting: Setting) -> bool:
    known, item = knowledge(), library.named(noun)
    if noun in setting.elsewhere or noun in known.gear:
        return True
    is_a_belonging = (
        item is not None and item.kind in (library.Kind.THING, library.Kind.ANIMAL) and not item.worn
    )
    return is_a_belonging and noun not in known.assumed | known.body | known.sky
