"""Layer 3: does this deed suit the time, the character and what they have? In doubt, it does."""

from collections.abc import Iterator, Sequence

from grammar_quest.adventure.context import Era
from grammar_quest.adventure.embedded.acts import Act, Kind, is_self, nouns_of
from grammar_quest.adventure.embedded.knowledge import key, knowledge
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.art import library
from grammar_quest.language.reading import Thing

_MAKING = ("take", "pick", "pick up", "grab", "find", "buy", "borrow", "steal", "make", "build", "get", "cut")
_PLACING = ("put", "lay", "tie", "place", "pour", "hang", "drop", "stick")
_UNCOVERING = ("open", "search", "unlock")
"""What the story has in sight may be to hand after these: "I open the fridge and pour the milk"."""
_ABSTRACT_ENDINGS = ("ness", "ity", "tion", "ence", "ance", "ship", "ment", "ing")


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
    for act in acts:
        # "I take my axe" claims one, where "I take an axe" looks for one.
        if act.kind is Kind.DEED and act.verb in _MAKING:
            found |= nouns_of(thing for thing in act.clause.objects if not is_self(thing.owner))
            found -= knowledge().vehicles
        for thing, is_handled in _used(act):
            noun = key(thing.head.text)
            # "The bucket" may be anywhere in sight, but "my bucket" must be carried.
            is_there = setting.has(noun, is_own=is_self(thing.owner))
            if noun not in found and not is_there and _is_a_belonging(noun, setting, is_handled=is_handled):
                return thing.head.text
        if act.kind is Kind.DEED and act.verb in _UNCOVERING:
            found |= setting.everything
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


def _used(act: Act) -> list[tuple[Thing, bool]]:
    """Each with whether it is plainly handled. Speech claims only what it calls the hero's own."""
    known = knowledge()
    if act.kind is not Kind.DEED:
        offered = (thing for offer in act.offers for thing in offer.clause.objects)
        return [(thing, True) for thing in (*act.tools, *offered) if is_self(thing.owner)]
    objects = act.clause.objects
    contents: list[Thing] = []
    if act.after("of") and not any(is_self(thing.owner) for thing in objects):
        objects = ()  # The lid of a coffin needs no mention of its own, and a cup of tea is tea.
        if act.verb in known.giving:
            contents = [t for t in act.after("of") if not t.is_definite and t.head.tag != "NNP"]
    sought = [*act.after("for", "about", "like", "as"), *(objects if act.verb in known.seeking else ())]
    owned = [thing for thing in act.things if is_self(thing.owner) and thing not in sought]
    is_wielded = act.verb in known.using or (act.verb in _PLACING and bool(act.links))
    wielded = [*act.tools, *(t for t in objects if is_wielded and (act.verb != "draw" or t.is_definite))]
    wielded += [
        thing
        for thing in (*objects, *act.after("by"))
        if key(thing.noun) in known.vehicles and thing not in sought
    ]
    handled = [
        *(thing for thing in owned if thing in wielded),
        *(objects if act.verb in known.giving else ()),
        *(thing for thing in objects if act.verb in _PLACING and not thing.is_definite),
    ]
    return [(thing, thing in handled) for thing in (*owned, *wielded, *contents) if not thing.is_pronoun]


def _is_a_belonging(noun: str, setting: Setting, *, is_handled: bool) -> bool:
    """A word that neither the lists nor the art library know counts only where it is plainly handled."""
    known, item = knowledge(), library.named(noun)
    if noun in setting.elsewhere or noun in known.gear - known.abstract:
        return True
    if noun in known.assumed | known.body | known.sky | known.abstract:
        return False
    if item is None:
        return is_handled and not noun.endswith(_ABSTRACT_ENDINGS)
    return item.kind in (library.Kind.THING, library.Kind.ANIMAL) and item.worn in (None, "eyes")
