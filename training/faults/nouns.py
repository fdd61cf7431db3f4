"""Articles, number, possessives and pronouns."""

from random import Random

from grammar_quest.language.embedded.tags import Action
from training.draft import Draft, Slot, inflect
from training.faults.fault import fault, words

UNCOUNTABLE = words(
    "advice information furniture homework housework luggage baggage equipment knowledge money music "
    "traffic weather bread research evidence progress pollution fun help health work food water milk rice "
    "sugar snow rain smoke sand blood gold grass ice dust tea coffee meat juice cheese fruit hair stuff "
    "transport scenery jewelry software vocabulary nature society life love time space air wine paper "
    "soup butter salt mud light fire wood oil ink trash garbage rubbish mail education technology"
)
_COUNTING = words("many several few these those both various all different lot lots one some most number")
_UNIQUE = words("same first last next only most best other second whole world sun moon sky internet future")


@fault(0.17, "DT")
def missing_article(draft: Draft, slot: Slot, random: Random) -> None:
    noun = slot.head
    if slot.text not in ("a", "an", "the") or noun is None:
        return
    needed = draft.beside(slot, 1).text in _UNIQUE or draft.beside(noun, 1).text == "of"
    optional = slot.text == "the" and (noun.tag == "NNS" or noun.text in UNCOUNTABLE) and not needed
    if not optional or random.random() < 0.08:
        draft.drop(slot)


@fault(0.08, "NN", "NNS", "NNP")
def extra_article(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation in ("compound", "poss") or draft.child(slot, "det", "nummod"):
        return
    first = draft.phrase(slot)[0]
    if first.missing or first.spoilt or draft.beside(first, -1).tag == "DT":
        return
    rare = slot.tag == "NNP" or first.tag == "PRP$" or "'" in first.text
    if not rare or random.random() < 0.15:
        draft.add("the" if random.random() < (0.8 if rare else 0.55) else "a", first)


@fault(0.02, "JJ")
def article_before_adjective(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation == "acomp":
        draft.add("a", draft.phrase(slot)[0])


@fault(0.08, "DT")
def wrong_article(draft: Draft, slot: Slot, random: Random) -> None:
    following = draft.beside(slot, 1)
    if slot.text == "the" and (following.text in _UNIQUE or following.tag in ("JJS", "RBS")):
        draft.replace(slot, "a")
    elif slot.text in ("a", "an") and slot.head:
        introduced = slot.head.relation == "attr" or draft.beside(slot, -1).lemma in ("have", "such", "as")
        if (introduced or following.text in ("lot", "few", "little", "bit")) and random.random() < 0.4:
            draft.replace(slot, "the")


@fault(0.2, "NNS")
def missing_plural(draft: Draft, slot: Slot, random: Random) -> None:
    nearby = [draft.beside(slot, -offset) for offset in (1, 2, 3, 4)]
    counted = any(other.text in _COUNTING or other.tag == "CD" for other in nearby)
    # "the cat sleep" is a fault of agreement, and "he sees the cat" no fault at all.
    if counted or random.random() < (0.04 if draft.child(slot, "det", "poss") else 0.4):
        draft.miswrite(slot, "person" if slot.text == "people" else slot.lemma, Action.PLURAL)


@fault(0.06, "NN")
def extra_plural(draft: Draft, slot: Slot, random: Random) -> None:
    determiner = draft.child(slot, "det", "nummod")
    single = determiner and determiner.text in ("a", "an", "one", "every", "each", "another")
    if slot.text in UNCOUNTABLE and slot.text not in ("time", "light", "life", "paper", "fire", "wood"):
        draft.miswrite(slot, slot.text + "s", Action.SINGULAR)
    elif single or random.random() < (0.5 if slot.relation == "compound" else 0.03 if determiner else 0.2):
        draft.miswrite(slot, inflect(slot.text, "NNS"), Action.SINGULAR)


@fault(0.008, "JJ")
def plural_adjective(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.head and slot.head.tag == "NNS" and slot.text[-1] not in "sy":
        draft.miswrite(slot, slot.text + "s", Action.SINGULAR)


@fault(0.25, "NN", "NNP")
def missing_possessive(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.relation == "poss" and slot.text.endswith("'s"):
        draft.miswrite(slot, slot.text[:-2] + random.choice(("", "s")), Action.POSSESSIVE)


@fault(0.006, "NNS")
def apostrophe_in_plural(draft: Draft, slot: Slot, random: Random) -> None:
    draft.miswrite(slot, slot.lemma + "'s", Action.PLURAL)


@fault(0.05, "PRP")
def missing_pronoun(draft: Draft, slot: Slot, random: Random) -> None:
    subject = slot.relation.startswith("nsubj")
    # Without its subject, "they open the door" is a command.
    command = draft.slots[0] is slot and draft.beside(slot, 1).tag == "VBP"
    if slot.text == "it" or (subject and not command and random.random() < 0.3):
        draft.drop(slot)


@fault(0.012, "NN", "NNS", "NNP")
def repeated_subject(draft: Draft, slot: Slot, random: Random) -> None:
    following = draft.beside(draft.phrase(slot)[-1], 1)
    if slot.relation == "nsubj" and following.tag.startswith("VB"):
        draft.add("they" if slot.tag == "NNS" else random.choice(("it", "he", "she")), following)


@fault(0.06, "VB", "VBZ", "VBP", "VBD", "VBN")
def repeated_object(draft: Draft, slot: Slot, random: Random) -> None:
    following = draft.beside(slot, 1)
    if slot.relation == "relcl" and slot.head and following.tag in (".", "VBZ", "VBD"):
        draft.add("them" if slot.head.tag == "NNS" else "it", following)


@fault(0.12, "WP", "WDT", "EX")
def missing_relative_or_there(draft: Draft, slot: Slot, random: Random) -> None:
    if slot.tag == "EX":
        draft.replace(slot, random.choice(("it", "their", "they")))
    elif slot.relation.startswith("nsubj") and slot.head and slot.head.relation == "relcl":
        draft.drop(slot)


FAULTS = (
    missing_article,
    extra_article,
    article_before_adjective,
    wrong_article,
    missing_plural,
    extra_plural,
    plural_adjective,
    missing_possessive,
    apostrophe_in_plural,
    missing_pronoun,
    repeated_subject,
    repeated_object,
    missing_relative_or_there,
)
