"""Turns the tagger's probabilities into edits, each with the confidence that it is right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grammar_quest.language.analysis import Tense
from grammar_quest.language.embedded import diagnosis
from grammar_quest.language.embedded.lexicon import lexicon
from grammar_quest.language.embedded.reader import Chances, Reader, Reading
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence, capitalize
from grammar_quest.language.embedded.slips import slip_cost
from grammar_quest.language.embedded.spelling import likelihoods
from grammar_quest.language.embedded.tags import SMALL_WORDS, Action
from grammar_quest.language.embedded.tense import conjugate, stated_tense, tense_fault
from grammar_quest.language.screening import is_unfit

WORTH_A_LOOK = 0.3
"""The least doubt about a word for which an edit is worked out."""

_FINITE = [Action.PRESENT, Action.THIRD_PERSON, Action.PAST]
_FORMS = {
    Action.BASE: ("VB", Reason.BASE_FORM),
    Action.PARTICIPLE: ("VBN", Reason.PARTICIPLE),
    Action.GERUND: ("VBG", Reason.ING_FORM),
    Action.POSITIVE: ("JJ", Reason.COMPARISON),
    Action.COMPARATIVE: ("JJR", Reason.COMPARISON),
    Action.SUPERLATIVE: ("JJS", Reason.COMPARISON),
}
_GOES_WITH_IT = {Action.COMPARATIVE: "more", Action.SUPERLATIVE: "most", Action.GERUND: "to"}
"""The word before that a new form makes needless: "more big", "enjoys to read"."""
_RIVALS = (
    {"a", "the"},
    {"is", "was"},
    {"are", "were"},
    {"am", "was"},
    {"does", "did"},
    {"do", "did"},
    {"he", "she", "it", "i"},
)
"""Where either would do, the doubt is about which, and not about whether."""


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    words: Sequence[str | int]
    fault: Fault
    confidence: float

    def apply(self, sentence: Sentence) -> Sentence:
        return sentence.rewrite(self.start, self.end, self.words, self.fault)


@dataclass(frozen=True)
class Proposer:
    sentence: Sentence
    reading: Reading
    reader: Reader
    tense: Tense | None

    def edits(self) -> Iterator[Edit]:
        for index, token in enumerate(self.sentence.tokens):
            if self.reading.gap[index] > WORTH_A_LOOK and (edit := self._insertion(index)):
                yield edit
            doubtful = 1 - self.reading.action[index, Action.KEEP] > WORTH_A_LOOK
            if doubtful and not token.settled and (edit := self._change(index)):
                yield edit

    def _insertion(self, index: int) -> Edit | None:
        sentence, text = self.sentence, self.sentence.tokens[index].text
        word, share = self._choose(self.reading.missing[index], sentence[index])
        if word == "a" and self.tense and sentence.opens(index):
            word = "the"  # Whoever a scene's sentence starts with is there for all to see.
        if (
            word in ("a", "the")
            and sentence.looks_like_name(index)
            and not lexicon().capitalized(sentence[index])
        ):
            return None
        fault = diagnosis.missing(sentence, self.reading, index, word)
        confidence = self.reading.gap[index] * _tempered(share)
        if word == sentence[index - 1] or (word in ",.?" and not sentence[index - 1][:1].isalnum()):
            return None
        if word == ".":
            return Edit(index - 1, index + 1, [index - 1, word, capitalize(text)], fault, confidence)
        if word == "," or (index and not text[0].isalnum()):
            return Edit(index - 1, index, [index - 1, _cased(word)], fault, confidence)
        return Edit(index, index + 1, [_cased(word), index], fault, confidence)

    def _change(self, index: int) -> Edit | None:
        chances = self.reading.action[index]
        action = Action(chances[1:].argmax() + 1)
        if action in (Action.MOVE, Action.MOVE_PAIR):
            return self._move(index, index + (1 if action is Action.MOVE else 2))
        word = self.sentence[index]
        if self.sentence.looks_like_name(index) and action is not Action.POSSESSIVE:
            return None
        if action is Action.DELETE:
            small = word in SMALL_WORDS or word in ("an", self.sentence[index + 1])
            fault = diagnosis.unwanted(self.sentence, self.reading, index)
            return (
                Edit(index, index + 1, [], fault, chances[action])
                if small and word not in ("not", ".", "?")
                else None
            )
        if action is Action.JOIN:
            joined = word + self.sentence[index + 1]
            fault = Fault(Reason.SPACING, f"{word} {self.sentence[index + 1]}", joined)
            return Edit(index, index + 2, [joined], fault, chances[action]) if joined in lexicon() else None
        if action is Action.REPLACE:
            return self._replacement(index)
        if action in (Action.RESPELL, Action.DERIVE):
            return self._best_fit(index, action)
        return self._finite_verb(index) if action in _FINITE else self._inflection(index, action)

    def _move(self, start: int, end: int) -> Edit | None:
        destination = int(self.reading.destination[start].argmax())
        if destination > end:
            order = [*range(end, destination), *range(start, end)]
        elif destination < start:
            order = [*range(start, end), *range(destination, start)]
        else:
            return None
        if not all(self.sentence[index][:1].isalnum() for index in order):
            return None
        written, meant = (" ".join(self.sentence[index] for index in each) for each in (sorted(order), order))
        fault = Fault(Reason.SWAPPED if len(order) == 2 else Reason.MISPLACED, written, meant)
        doubt = 1 - self.reading.action[start, Action.KEEP]
        moved = self.reading.action[start, [Action.MOVE, Action.MOVE_PAIR]].sum()
        share = moved / doubt * self.reading.destination[start, destination]
        return Edit(min(order), max(order) + 1, order, fault, doubt * _tempered(share))

    def _replacement(self, index: int) -> Edit | None:
        written = self.sentence[index]
        meant, share = self._choose(self.reading.replacement[index], "a" if written == "an" else written)
        if written[0].isalnum() != meant[0].isalnum():
            return None
        fault = diagnosis.replaced(written, meant)
        if fault.reason is Reason.WRONG_WORD and lexicon().is_a(meant, "VB"):
            meant = _in_the_form_of(written, meant, self.reading.takes_s[index] > 0.5)
            fault = Fault(Reason.WRONG_WORD, written, meant)
        if fault.reason is Reason.COMMA_SPLICE:
            if index == 0 or not self.sentence[index + 1][:1].isalnum():
                return None
            words = [index - 1, ".", capitalize(self.sentence.tokens[index + 1].text)]
            fault = Fault(fault.reason, self.sentence[index - 1], meant)
            return Edit(
                index - 1, index + 2, words, fault, self.reading.action[index, Action.REPLACE] * share
            )
        return self._swap(index, fault, Action.REPLACE, share)

    def _best_fit(self, index: int, action: Action) -> Edit | None:
        written = self.sentence[index]
        if action is Action.DERIVE:
            reason, costs = Reason.WRONG_RELATIVE, dict.fromkeys(lexicon().family(written), 0.0)
        else:
            others = set(lexicon().lookalikes(written)) - lexicon().forms(written)
            reason, costs = (
                Reason.LOOKALIKE,
                {other: slip_cost(written, other) / 2 for other in sorted(others)},
            )
        if not costs or self.reading.action[index, action] < 0.5:
            return None
        fits = likelihoods(self.sentence, index, [written, *costs], self.reader)
        meant = max(costs, key=lambda option: fits[option] - costs[option])
        if fits[meant] - costs[meant] < fits[written] + 1 or is_unfit(meant):
            return None
        return self._swap(index, Fault(reason, written, meant), action)

    def _finite_verb(self, index: int) -> Edit | None:
        written, chances = self.sentence[index], self.reading.action[index]
        past, present = chances[Action.PAST], chances[Action.PRESENT] + chances[Action.THIRD_PERSON]
        expected = None if self.sentence.is_quoted(index) else stated_tense(self.sentence) or self.tense
        tense = (
            expected
            if expected in (Tense.PAST, Tense.PRESENT)
            else Tense.PAST
            if past > present
            else Tense.PRESENT
        )
        takes_s = (
            chances[Action.THIRD_PERSON] > chances[Action.PRESENT]
            if present > past
            else self.reading.takes_s[index] > 0.5
        )
        meant = conjugate(written, tense, self.sentence[index - 1], takes_s)
        if not meant or meant == written:
            return None
        if not lexicon().is_a(written, "VB", "VBZ", "VBD"):
            fault = Fault(Reason.FINITE_FORM, written, meant)
        elif tense is Tense.PAST:
            fault = tense_fault(written, meant, Tense.PRESENT, tense)
        elif not lexicon().is_a(written, "VB", "VBZ"):
            fault = tense_fault(written, meant, Tense.PAST, tense)
        else:
            fault = Fault(Reason.THIRD_PERSON if takes_s else Reason.AGREEMENT, written, meant)
        return self._swap(index, fault, _FINITE)

    def _inflection(self, index: int, action: Action) -> Edit | None:
        written = self.sentence[index]
        if action is Action.POSSESSIVE:
            text = self.sentence.tokens[index].text
            plural_only = not lexicon().is_a(written, "NN") and text.endswith("s")
            meant = (text[:-1] if plural_only and written[:-1] in lexicon() else text) + "'s"
            fault = Fault(Reason.POSSESSIVE, text, meant)
            return self._swap(index, fault, action) if written.isalpha() else None
        if action in (Action.SINGULAR, Action.PLURAL):
            number = _renumbered(written, plural=action is Action.PLURAL)
            return self._swap(index, number, action) if number else None
        tag, reason = _FORMS[action]
        form = lexicon().inflect(written, tag)
        if not form or (lexicon().is_a(written, tag) and action is not Action.BASE):
            return None
        edit = self._swap(index, Fault(reason, written, form), action)
        before = self.sentence[index - 1]
        if (
            before == _GOES_WITH_IT.get(action)
            and self.reading.action[index - 1, Action.DELETE] > WORTH_A_LOOK
        ):
            return Edit(
                index - 1, index + 1, [form], Fault(reason, f"{before} {written}", form), edit.confidence
            )
        return edit

    def _swap(self, index: int, fault: Fault, actions: Action | list[Action], share: float = 1) -> Edit:
        doubt = 1 - self.reading.action[index, Action.KEEP]
        share *= self.reading.action[index, actions].sum() / doubt
        return Edit(
            index, index + 1, [_cased(word) for word in fault.meant.split()], fault, doubt * _tempered(share)
        )

    def _choose(self, chances: Chances, unless: str) -> tuple[str, float]:
        odds = {
            word: float(chance) for word, chance in zip(SMALL_WORDS, chances, strict=True) if word != unless
        }
        best = max(odds, key=odds.__getitem__)
        rivals = {best}.union(*(group for group in _RIVALS if best in group))
        return best, sum(odds.get(word, 0) for word in sorted(rivals)) / (sum(odds.values()) or 1)


def _tempered(share: float) -> float:
    """What is left of the doubt about a word when only this share of it speaks for one fix.

    A fix that is clearly ahead of the others keeps nearly all: the word is wrong either way.
    """
    return 1 - (1 - share) ** 2


def _cased(word: str) -> str:
    return capitalize(word) if word in ("i", "i'm") else word


def _renumbered(written: str, *, plural: bool) -> Fault | None:
    if written.endswith("'s"):
        meant = lexicon().inflect(written[:-2], "NNS")
        return Fault(Reason.APOSTROPHE, written, meant) if plural and meant else None
    if plural:
        meant = (
            "people"
            if written == "person"
            else None
            if lexicon().is_a(written, "NNS") and written.endswith("s")
            else lexicon().inflect(written, "NNS")
        )
    else:
        meant = lexicon().inflect(written, "NN") or (
            written[:-1] if written.endswith("s") and written[:-1] in lexicon() else None
        )
    return diagnosis.number_fault(written, meant, plural=plural) if meant else None


def _in_the_form_of(written: str, verb: str, takes_s: bool) -> str:
    tag = next((tag for tag in ("VB", "VBZ", "VBG", "VBD", "VBN") if lexicon().is_a(written, tag)), "VB")
    return verb if tag == "VB" else lexicon().inflect(verb, tag) or verb
