"""Layer 3: does this deed suit the time, the character and what they have? In doubt, it does."""

from collections.abc import Iterator, Sequence

from grammar_quest.adventure.context import Era
from grammar_quest.adventure.embedded.acts import Act, Kind, is_self, nouns_of
from grammar_quest.adventure.embedded.knowledge import key, knowledge
from grammar_quest.adventure.embedded.setting import Setting
from grammar_quest.art import library
from grammar_quest.language.reading import Thing

_MAKING = ("take", "pick", "pick up", "grab", "find", "buy", "borrow", "steal", "make", "build", "get", "cut")
_PLACING = ("put", "tie", "place", "pour", "hang", "drop", "stick")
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
    for deed in (each for act in acts for each in ([act] if act.kind is Kind.DEED else act.offers)):
        # "I take my axe" claims one, where "I take an axe" looks for one.
        if deed.verb in _MAKING:
            found |= nouns_of(thing for thing in deed.clause.objects if not is_self(thing.owner))
        for thing in _used(deed, is_said=deed not in acts):
            noun = key(thing.head.text)
            is_handed = deed.verb in knowledge().giving and thing in deed.clause.objects and deed in acts
            is_claimed = is_handed or (thing in deed.tools and is_self(thing.owner))
            if (
                noun not in found
                and not setting.has(noun)
                and _is_a_belonging(noun, setting, is_claimed=is_claimed)
            ):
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


def _used(deed: Act, *, is_said: bool) -> list[Thing]:
    """In speech only what is called one's own is claimed: "Do you want a cake?" may be a promise."""
    sought = [
        *deed.after("for", "about", "like", "as"),
        *(deed.clause.objects if deed.verb in knowledge().seeking else ()),
    ]
    used = [thing for thing in deed.things if is_self(thing.owner) and thing not in sought]
    if not is_said:
        used += deed.tools
        if deed.verb in knowledge().using or (deed.verb in _PLACING and deed.links):
            used += [thing for thing in deed.clause.objects if deed.verb != "draw" or thing.is_definite]
    return [thing for thing in used if not thing.is_pronoun]


def _is_a_belonging(noun: str, setting: Setting, *, is_claimed: bool) -> bool:
    """What is handed over or worked with is one unless it is known not to be. All else must be known to be."""
    known, item = knowledge(), library.named(noun)
    if noun in setting.elsewhere or noun in known.gear - known.abstract:
        return True
    if noun in known.assumed | known.body | known.sky | known.abstract or noun.endswith(_ABSTRACT_ENDINGS):
        return False
    return (
        is_claimed
        if item is None
        else item.kind in (library.Kind.THING, library.Kind.ANIMAL) and not item.worn
    )
