"""A sentence on its way from clean text to a learner's, with the edits that would undo the damage."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from lemminflect import getInflection

from grammar_quest.language.embedded.tags import SMALL_WORDS, Action, Role
from training.parsing import Parsed

FINITE = ("VBZ", "VBP", "VBD")
_SINGULAR_PRONOUNS = {"he", "she", "it", "this", "that", "what", "who", "one", "each"}
_PLURAL_PRONOUNS = {"i", "you", "we", "they", "these", "those", "both", "many"}
_ROLES = {
    "NNP": Role.NAME,
    "NN": Role.NOUN,
    "PRP$": Role.DETERMINER,
    "PRP": Role.PRONOUN,
    "WP": Role.PRONOUN,
    "DT": Role.DETERMINER,
    "JJ": Role.ADJECTIVE,
    "RB": Role.ADVERB,
    "IN": Role.PREPOSITION,
    "RP": Role.PREPOSITION,
    "CC": Role.CONJUNCTION,
    "TO": Role.INFINITIVE_TO,
    "VBN": Role.PARTICIPLE,
    "VBG": Role.GERUND,
    "VB": Role.INFINITIVE,
    "MD": Role.MODAL,
}


@dataclass(eq=False)
class Slot:
    text: str
    lemma: str = ""
    tag: str = ""
    relation: str = ""
    head: "Slot | None" = None
    action: Action = Action.KEEP
    replacement: str | None = None
    missing: str | None = None
    """The word that belongs before this one."""
    destination: "Slot | None" = None
    """The word before which this one belongs."""
    spoilt: bool = False

    @property
    def is_main(self) -> bool:
        """Whether this verb, or the one that it helps, tells the story rather than a detail."""
        if self.head and self.relation in ("aux", "auxpass", "conj"):
            return self.head.is_main
        return self.relation == "ROOT"

    @property
    def role(self) -> Role:
        if self.tag == "VBD":
            return Role.MAIN_PAST if self.is_main else Role.SUBORDINATE_PAST
        if self.tag in FINITE:
            return Role.MAIN_PRESENT if self.is_main else Role.SUBORDINATE_PRESENT
        if self.relation == "mark":
            return Role.CONJUNCTION
        return next((role for tag, role in _ROLES.items() if self.tag.startswith(tag)), Role.OTHER)


class Draft:
    """Each method that makes a fault does nothing where one edit could not undo it."""

    def __init__(self, tokens: Parsed, attested: frozenset[tuple[str, str, str]]) -> None:
        self._attested = attested
        self.slots = [Slot(token.text, token.lemma, token.tag, token.relation) for token in tokens]
        for slot, token in zip(self.slots, tokens, strict=True):
            if token.relation != "ROOT" and _depth(tokens, token.head) < len(tokens):
                slot.head = self.slots[token.head]

    def __iter__(self) -> Iterator[Slot]:
        return iter(self.slots)

    def has(self, words: set[str]) -> bool:
        return any(slot.text in words for slot in self)

    def beside(self, slot: Slot, offset: int) -> Slot:
        index = self.slots.index(slot) + offset if slot in self.slots else -1
        return self.slots[index] if 0 <= index < len(self.slots) else Slot("", spoilt=True)

    def child(self, slot: Slot | None, *relations: str) -> Slot | None:
        return next(
            (other for other in self if slot and other.head is slot and other.relation in relations), None
        )

    def phrase(self, slot: Slot) -> list[Slot]:
        """The word and all that depends on it, in order."""
        return [other for other in self if _depends(other, slot)] or [slot]

    def subject(self, verb: Slot) -> Slot | None:
        if verb.relation in ("aux", "auxpass") and verb.head:
            verb = verb.head
        if self.child(verb, "expl"):
            return self.child(verb, "attr")
        subject = self.child(verb, "nsubj", "nsubjpass", "csubj")
        if subject is None and verb.relation == "conj" and verb.head:
            return self.subject(verb.head)
        if subject and verb.relation == "relcl" and subject.text in ("who", "which", "that"):
            return verb.head
        return subject

    def takes_s(self, verb: Slot) -> bool | None:
        """Whether the verb's subject is third person singular, where that is known."""
        if verb.tag in ("VBZ", "VBP"):
            return verb.tag == "VBZ"
        subject = self.subject(verb)
        if subject is None or subject.text in ("lot", "number", "couple"):
            return None
        if subject.tag in ("NNS", "NNPS") or subject.text in _PLURAL_PRONOUNS or self.child(subject, "conj"):
            return False
        return True if subject.tag in ("NN", "NNP") or subject.text in _SINGULAR_PRONOUNS else None

    def allows(self, preposition: Slot, other: str) -> bool:
        """Whether clean text has the other preposition, or none for "", between these same words."""
        thing = self.child(preposition, "pobj")
        if thing is None or preposition.head is None or thing.tag == "PRP":
            return False
        return (preposition.head.lemma, other, thing.lemma) in self._attested

    def miswrite(self, slot: Slot, text: str | None, action: Action) -> None:
        if text and text != slot.text and not slot.spoilt:
            slot.text, slot.action, slot.spoilt = text, action, True

    def replace(self, slot: Slot, text: str | None, meant: str | None = None) -> None:
        meant = meant or small(slot.text)
        if meant in SMALL_WORDS and text and small(text) != small(slot.text) and not slot.spoilt:
            slot.replacement = meant
            self.miswrite(slot, text, Action.REPLACE)

    def drop(self, slot: Slot) -> bool:
        following = self.beside(slot, 1)
        if slot.spoilt or slot.missing or following.missing or not following.text:
            return False
        if small(slot.text) not in SMALL_WORDS or following.action is Action.DELETE:
            return False
        following.missing, slot.spoilt = small(slot.text), True
        self.slots.remove(slot)
        return True

    def add(self, text: str, before: Slot, action: Action = Action.DELETE) -> bool:
        if before not in self.slots or before.missing or self.beside(before, -1).action is Action.DELETE:
            return False
        self.slots.insert(self.slots.index(before), Slot(text, action=action, spoilt=True))
        return True

    def move(self, moved: list[Slot], before: Slot) -> None:
        home = self.beside(moved[-1], 1)
        if before in (home, *moved) or before not in self.slots or not home.text:
            return
        if any(slot.spoilt or slot.missing for slot in (*moved, home)) or before.missing:
            return
        for slot in moved:
            self.slots.remove(slot)
            self.slots.insert(self.slots.index(before), slot)
            slot.spoilt = True
        home.spoilt, moved[0].destination = True, home
        moved[0].action = Action.MOVE if len(moved) == 1 else Action.MOVE_PAIR


@cache
def inflect(lemma: str, tag: str) -> str | None:
    forms = getInflection(lemma, tag, inflect_oov=False) if lemma.isalpha() else ()
    return str(forms[0]) if forms else None


def small(text: str) -> str:
    """The word as `SMALL_WORDS` would list it."""
    return "a" if text == "an" else text


def _depends(slot: Slot | None, ancestor: Slot) -> bool:
    return slot is not None and (slot is ancestor or _depends(slot.head, ancestor))


def _depth(tokens: Parsed, index: int) -> int:
    """Joining spaCy's tokens into words can leave a cycle, which is as deep as the sentence is long."""
    depth = 0
    while tokens[index].relation != "ROOT" and depth < len(tokens):
        index, depth = tokens[index].head, depth + 1
    return depth
