"""Turns clean sentences, which are mostly about "I" and "Tom" in the past, toward what players write."""

from random import Random

from training.draft import Draft, Slot
from training.faults.fault import words
from training.faults.verbs import present_of

_KEEPS_THE_PAST = words(
    '" yesterday ago last if wish once born used ever since before earlier previous century war'
)
_ANYONE = sorted(
    words(
        "detective doctor pirate pilot chef farmer teacher student baker guard thief robot dragon cat dog "
        "monkey captain driver artist scientist astronaut sailor stranger child ghost giant goblin nurse "
        "waiter tourist neighbour clown hunter soldier explorer mouse rabbit bear fox owl parrot elf cook "
        "singer player officer manager customer librarian gardener inspector knight dwarf troll alien baby"
    )
)
_MEN = [*_ANYONE, *["man", "boy", "king", "wizard", "prince", "butler", "policeman", "father"] * 3]
_WOMEN = [*_ANYONE, *["woman", "girl", "queen", "witch", "princess", "lady", "maid", "mother"] * 4]
_LOOKS = sorted(words("old young little tall angry tired brave small clever hungry happy big strange fat"))
_HIS_NAMES = sorted(words("tom john peter ali carlos ivan sam david leo omar max ben pedro hugo marco jack"))
_HER_NAMES = sorted(words("mary anna maria sara emma lucy olga nina sofia julia kate laura mia elena rosa"))


def retell(draft: Draft, random: Random) -> None:
    if random.random() < 0.55:
        _in_the_present(draft)
    hero = next((slot for slot in draft if slot.text in ("he", "she", "tom", "mary")), None)
    if hero and (hero.relation.startswith("nsubj") or hero.tag == "NNP") and random.random() < 0.55:
        _recast(draft, hero, random)
    names = {"tom": random.choice(_HIS_NAMES), "mary": random.choice(_HER_NAMES)}
    for slot in draft:
        name, apostrophe, ending = slot.text.partition("'")
        slot.text = names.get(name, name) + apostrophe + ending


def swap_people(draft: Draft, random: Random) -> None:
    """Keeps a sentence that is met several times from being learned by heart."""
    for slot in draft:
        kind = next(
            (kind for kind in (_ANYONE, _MEN, _WOMEN, _HIS_NAMES, _HER_NAMES) if slot.text in kind), None
        )
        free = slot.relation == "nsubj" and not slot.spoilt and draft.beside(slot, -1).text not in ("a", "an")
        if kind and free and random.random() < 0.5:
            slot.text = random.choice(kind)


def _in_the_present(draft: Draft) -> None:
    if draft.has(_KEEPS_THE_PAST) or any(slot.text.isdigit() or "'d" in slot.text for slot in draft):
        return
    if not any(slot.tag == "VBD" for slot in draft) or any(slot.tag in ("VBZ", "VBP") for slot in draft):
        return
    present = {slot: present_of(draft, slot) or "" for slot in draft if slot.tag in ("VBD", "MD")}
    if all(present.values()):
        for verb, text in present.items():
            if verb.tag == "VBD":
                verb.tag = "VBZ" if draft.takes_s(verb) else "VBP"
            verb.text = text


def _recast(draft: Draft, hero: Slot, random: Random) -> None:
    if len(draft.phrase(hero)) > 1:
        return
    hero.text = hero.lemma = random.choice(_MEN if hero.text in ("he", "tom") else _WOMEN)
    hero.tag = "NN"
    phrase = [Slot("the", "the", "DT", "det", hero)]
    if random.random() < 0.25:
        look = random.choice(_LOOKS)
        phrase.append(Slot(look, look, "JJ", "amod", hero))
    if random.random() < 0.15:
        phrase[0].text = "an" if [*phrase, hero][1].text[0] in "aeiou" else "a"
    index = draft.slots.index(hero)
    draft.slots[index:index] = phrase
