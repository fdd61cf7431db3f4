"""Prepositions, and words that are taken for others."""

import re
from functools import cache
from math import exp
from pathlib import Path
from random import Random

import yaml

from grammar_quest.language.embedded.slips import slip_cost
from grammar_quest.language.embedded.tags import Action
from grammar_quest.language.lexicon import lexicon
from training.draft import Draft, Slot, inflect
from training.faults.fault import fault, words

# The base loader takes "on" and "no" for words, not for truth values.
_CONFUSED = yaml.load(Path(__file__).with_name("confusions.yaml").read_bytes(), yaml.BaseLoader)
_VERBS = ("VB", "VBZ", "VBP", "VBD", "VBN", "VBG")
_NO_PREPOSITION = words("home there here abroad upstairs downstairs outside next last every yesterday today")
_FEELINGS = words(
    "amaze amuse annoy bore confuse depress disappoint embarrass excite exhaust fascinate frighten "
    "frustrate interest relax satisfy shock surprise terrify thrill tire worry"
)
_KNOWN = 150
"""Uses in a billion words, from which on the spelling checker lets a word pass."""
_COMPOUND = re.compile(
    r"(some|any|every|with|them|my|your|him|her|your|in|out|under|foot|home|class|bed|week|grand|news|may|to)"
    r"(times|thing|one|body|where|out|selves|self|side|stand|ball|work|room|end|mother|father|paper|be|day)"
)


def _confused(kind: str, word: str, random: Random) -> str | None:
    return random.choice(_CONFUSED[kind][word].split()) if word in _CONFUSED[kind] else None


@fault(0.26, "IN", "RP")
def wrong_preposition(draft: Draft, slot: Slot, random: Random) -> None:
    # Learners go wrong where a verb or an adjective dictates the preposition, and seldom between nouns.
    head = slot.head.tag if slot.head else ""
    dictated = slot.head is draft.beside(slot, -1) and slot.head.lemma != "be"
    rate = 0.22 if head.startswith("NN") else 1 if head == "JJ" else 0.65 if dictated else 0.45
    written = _confused("prepositions", slot.text, random)
    if written and random.random() < rate and not draft.allows(slot, written):
        draft.replace(slot, written)


@fault(0.13, "IN")
def missing_preposition(draft: Draft, slot: Slot, random: Random) -> None:
    after_verb = draft.beside(slot, -1).tag in _VERBS or draft.beside(slot, -1).text in ("next", "front")
    droppable = slot.text in words("to at for of on in with about from") and not draft.allows(slot, "")
    if droppable and (after_verb or random.random() < 0.3):
        draft.drop(slot)


@fault(0.25, *_VERBS)
def preposition_before_object(draft: Draft, slot: Slot, random: Random) -> None:
    thing, following = draft.child(slot, "dobj", "dative"), draft.beside(slot, 1)
    if thing is None or draft.phrase(thing)[0] is not following:
        return
    if preposition := _confused("direct_verbs", slot.lemma, random):
        draft.add(preposition, following)
    elif random.random() < 0.1:
        draft.add(random.choice(("to", "to", "of", "for", "with", "on", "at", "in", "about")), following)


@fault(0.18)
def extra_preposition(draft: Draft, slot: Slot, random: Random) -> None:
    previous = draft.beside(slot, -1)
    if previous.text in ("despite", "most", "many", "behind", "under", "some") and slot.tag != "IN":
        if slot.tag in ("NNS", "DT"):
            draft.add("of", slot)
    elif slot.text in _NO_PREPOSITION and previous.tag not in ("IN", "DT", "PRP$", "JJ") and slot.tag != "EX":
        moving = previous.lemma in ("go", "come", "return", "walk", "run", "get")
        draft.add("to" if moving else random.choice(("in", "in", "at", "on")), slot)


@fault(0.08, "PRP", "PRP$")
def wrong_case(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text not in ("i", "my", "your") or random.random() < 0.4:
        draft.replace(slot, _confused("pronouns", slot.text, random))


@fault(0.06)
def wrong_small_word(draft: Draft, slot: Slot, random: Random) -> None:
    draft.replace(slot, _confused("others", slot.text, random))


@fault(0.025, *_VERBS)
def wrong_verb(draft: Draft, slot: Slot, random: Random) -> None:
    other = _confused("verbs", slot.lemma, random)
    if other and slot.relation != "aux" and slot.text.isalpha():
        draft.replace(slot, inflect(other, slot.tag), meant=slot.lemma)


@fault(0.035, "JJ", "RB", "NN", "VB")
def wrong_relative(draft: Draft, slot: Slot, random: Random) -> None:
    family = [word for word in lexicon().family(slot.text) if word not in lexicon().forms(slot.text)]
    if slot.text.endswith("ly") and slot.text[:-2] in family:
        draft.miswrite(slot, slot.text[:-2], Action.DERIVE)
    elif family and random.random() < (0.9 if slot.tag == "JJ" else 0.4):
        draft.miswrite(slot, _common(family, random), Action.DERIVE)


@fault(0.25, "JJ", "VBN", "VBG")
def bored_for_boring(draft: Draft, slot: Slot, random: Random) -> None:
    verb = lexicon().form(slot.text, "VB")
    if verb in _FEELINGS and slot.text.endswith("ed"):
        draft.miswrite(slot, inflect(verb, "VBG"), Action.PARTICIPLE)
    elif verb in _FEELINGS and slot.text.endswith("ing"):
        draft.miswrite(slot, inflect(verb, "VBN"), Action.GERUND)


@fault(0.16, "RB")
def missing_ly(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text.endswith("ly") and (family := lexicon().family(slot.text)):
        draft.miswrite(slot, min(family, key=lambda word: abs(len(word) + 2 - len(slot.text))), Action.DERIVE)


@fault(0.012)
def lookalike(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.tag != "NNP" and len(slot.text) > 2 and (others := _lookalikes(slot.text)):
        odds = [exp(-slip_cost(other, slot.text) / 2) * lexicon().frequency(other) ** 0.2 for other in others]
        draft.miswrite(slot, random.choices(others, odds)[0], Action.RESPELL)


@fault(0.2, "JJR", "RBR", "JJS")
def wrong_degree(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text in ("more", "most", "less", "least"):
        return
    helper, action = ("most", Action.SUPERLATIVE) if slot.tag == "JJS" else ("more", Action.COMPARATIVE)
    kind = random.choice(("doubled", "doubled", "spelt out", "plain"))
    if kind != "doubled":
        draft.miswrite(slot, "good" if slot.lemma == "well" else slot.lemma, action)
    if kind != "plain":
        draft.add(helper, slot)


@fault(0.03, "JJ")
def extra_degree(draft: Draft, slot: Slot, random: Random) -> None:
    if draft.beside(slot, -1).text in ("very", "as", "so", "too"):
        draft.miswrite(slot, inflect(slot.lemma, "JJR"), Action.POSITIVE)


@fault(0.06)
def split_word(draft: Draft, slot: Slot, random: Random) -> None:
    if (parts := _COMPOUND.fullmatch(slot.text)) and not slot.missing:
        draft.add(parts[1], slot, Action.JOIN)
        if draft.beside(slot, -1).action is Action.JOIN:
            draft.miswrite(slot, parts[2], Action.KEEP)


@fault(0.002)
def stray_word(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.text.isalpha():
        draft.add(random.choice((slot.text, slot.text, "the", "that", "it", "is", "to", "of", "be")), slot)


@cache
def _lookalikes(word: str) -> list[str]:
    """Real words that a slip may turn this one into. They can be far rarer than the word that was meant."""
    related = {*lexicon().family(word), *lexicon().forms(word)}
    return [
        other
        for other in sorted({*lexicon().near(word, 1), *lexicon().lookalikes(word)} - related)
        if (lexicon().frequency(other) > _KNOWN or lexicon().paradigms(other))
        and not lexicon().capitalized(other)
        and word in lexicon().lookalikes(other)
    ]


def _common(options: list[str], random: Random) -> str:
    return random.choices(options, [lexicon().frequency(word) ** 0.5 for word in options])[0]


FAULTS = (
    wrong_preposition,
    missing_preposition,
    preposition_before_object,
    extra_preposition,
    wrong_case,
    wrong_small_word,
    wrong_verb,
    wrong_relative,
    bored_for_boring,
    missing_ly,
    lookalike,
    wrong_degree,
    extra_degree,
    split_word,
    stray_word,
)
