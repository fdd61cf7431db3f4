"""Why a word is wrong. A reason has a type, a severity, and an explanation in each phrase file."""

from dataclasses import dataclass
from enum import Enum

from grammar_quest.language.mistakes import MistakeType as Type


class Reason(Enum):
    """An ordinary slip stays under 0.6, and a fault that hides the meaning passes 0.7."""

    A_OR_AN = "a_or_an", Type.ARTICLE, 0.3
    MISSING_ARTICLE = "missing_article", Type.ARTICLE, 0.4
    EXTRA_ARTICLE = "extra_article", Type.ARTICLE, 0.35
    WRONG_ARTICLE = "wrong_article", Type.ARTICLE, 0.35
    NEEDS_PRESENT = "needs_present", Type.TENSE, 0.55
    NEEDS_PAST = "needs_past", Type.TENSE, 0.55
    NEEDS_FUTURE = "needs_future", Type.TENSE, 0.55
    THIRD_PERSON = "third_person", Type.AGREEMENT, 0.5
    AGREEMENT = "agreement", Type.AGREEMENT, 0.55
    NEEDS_PLURAL = "needs_plural", Type.NUMBER, 0.45
    NEEDS_SINGULAR = "needs_singular", Type.NUMBER, 0.45
    IRREGULAR_PLURAL = "irregular_plural", Type.NUMBER, 0.4
    WRONG_PREPOSITION = "wrong_preposition", Type.PREPOSITION, 0.55
    MISSING_PREPOSITION = "missing_preposition", Type.PREPOSITION, 0.5
    EXTRA_PREPOSITION = "extra_preposition", Type.PREPOSITION, 0.4
    SWAPPED = "swapped", Type.WORD_ORDER, 0.55
    MISPLACED = "misplaced", Type.WORD_ORDER, 0.75
    BASE_FORM = "base_form", Type.VERB_FORM, 0.55
    ING_FORM = "ing_form", Type.VERB_FORM, 0.55
    PARTICIPLE = "participle", Type.VERB_FORM, 0.55
    FINITE_FORM = "finite_form", Type.VERB_FORM, 0.65
    IRREGULAR_VERB = "irregular_verb", Type.VERB_FORM, 0.5
    MISSING_HELPER = "missing_helper", Type.VERB_FORM, 0.65
    EXTRA_HELPER = "extra_helper", Type.VERB_FORM, 0.55
    WRONG_HELPER = "wrong_helper", Type.VERB_FORM, 0.6
    WRONG_PRONOUN = "wrong_pronoun", Type.PRONOUN, 0.6
    MISSING_PRONOUN = "missing_pronoun", Type.PRONOUN, 0.55
    EXTRA_PRONOUN = "extra_pronoun", Type.PRONOUN, 0.45
    WRONG_WORD = "wrong_word", Type.WORD_CHOICE, 0.55
    DOUBLE_LINK = "double_link", Type.WORD_CHOICE, 0.45
    WRONG_RELATIVE = "wrong_relative", Type.WORD_CHOICE, 0.45
    COMPARISON = "comparison", Type.WORD_CHOICE, 0.45
    MISSING_WORD = "missing_word", Type.WORD_CHOICE, 0.45
    EXTRA_WORD = "extra_word", Type.WORD_CHOICE, 0.35
    MISSPELT = "misspelt", Type.SPELLING, 0.35
    GARBLED = "garbled", Type.SPELLING, 0.6
    LOOKALIKE = "lookalike", Type.SPELLING, 0.45
    SPACING = "spacing", Type.SPELLING, 0.3
    ALPHABET = "alphabet", Type.SPELLING, 0.2
    MISSING_SPACE = "missing_space", Type.PUNCTUATION, 0.2
    APOSTROPHE = "apostrophe", Type.PUNCTUATION, 0.3
    POSSESSIVE = "possessive", Type.PUNCTUATION, 0.35
    MISSING_STOP = "missing_stop", Type.PUNCTUATION, 0.2
    QUESTION_MARK = "question_mark", Type.PUNCTUATION, 0.25
    MISSING_COMMA = "missing_comma", Type.PUNCTUATION, 0.2
    EXTRA_COMMA = "extra_comma", Type.PUNCTUATION, 0.2
    FIRST_CAPITAL = "first_capital", Type.CAPITALIZATION, 0.25
    NAME_CAPITAL = "name_capital", Type.CAPITALIZATION, 0.3
    EXTRA_CAPITAL = "extra_capital", Type.CAPITALIZATION, 0.25
    MISSING_SUBJECT = "missing_subject", Type.FRAGMENT, 0.75
    MISSING_VERB = "missing_verb", Type.FRAGMENT, 0.75
    HALF_A_SENTENCE = "half_a_sentence", Type.FRAGMENT, 0.72
    COMMA_SPLICE = "comma_splice", Type.RUN_ON, 0.55
    FUSED = "fused", Type.RUN_ON, 0.75

    def __init__(self, phrase: str, type: Type, severity: float) -> None:
        self.phrase = phrase
        self.type = type
        self.severity = severity
        self.is_of_a_verb = type in (Type.TENSE, Type.AGREEMENT, Type.VERB_FORM)


@dataclass(frozen=True)
class Fault:
    reason: Reason
    written: str
    """The word at fault, or the one beside which something is missing."""
    meant: str
    direction: str | None = None
