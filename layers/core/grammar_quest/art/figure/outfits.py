"""What a person has on, once a sentence has changed their clothes."""

from collections.abc import Mapping

from grammar_quest.art.figure.catalogue import Garment, Person, Slot, catalogue

Outfit = Mapping[Slot, Garment]

_BASICS = {Slot.TOP: "t-shirt", Slot.BOTTOM: "trousers", Slot.FEET: "shoes"}
"""Worn wherever a slot would be empty, so that everyone is always dressed."""


def outfit(person: Person, colour: str | None, changes: Mapping[str, str | None]) -> Outfit:
    """From the innermost slot outwards. `colour` goes to the main garment, unless `changes` colours that."""
    clothes = catalogue().clothes
    own = [_dyed(clothes[name], dye) for name, dye in person.wears.items()]
    own_kinds = {garment.kind: garment for garment in own}
    asked = [_dyed(own_kinds.get(name, clothes[name]), dye) for name, dye in changes.items()]
    uncovered = {slot for garment in asked for slot in garment.uncovers}
    worn: list[Garment] = []
    for garment in [garment for garment in own if uncovered.isdisjoint(garment.slots)] + asked:
        worn = [other for other in worn if set(other.slots).isdisjoint(garment.slots)] + [garment]
    slots = {slot: clothes[name] for slot, name in _BASICS.items()}
    slots |= {slot: garment for garment in worn for slot in garment.slots}
    main = slots.get(Slot.OUTER, slots[Slot.TOP])
    slots |= dict.fromkeys(main.slots, _dyed(main, changes.get(main.kind) or colour))
    return {slot: slots[slot] for slot in Slot if slot in slots}


def _dyed(garment: Garment, colour: str | None) -> Garment:
    return garment.model_copy(update={"colour": colour}) if colour else garment
