"""Names the fault behind a word that is missing, unwanted or wrong."""

from grammar_quest.language.analysis import Tense
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.tagger import Tagging
from grammar_quest.language.embedded.tags import (
    AUXILIARIES,
    CONTRACTIONS,
    PREPOSITIONS,
    PRONOUNS,
    SMALL_WORDS,
    Action,
    Role,
)
from grammar_quest.language.embedded.tense import tense_fault
from grammar_quest.language.words import listed

_ARTICLES = ("a", "an", "the")
_SUBJECTS = ("i", "you", "he", "she", "it", "we", "they", "there")
_VERBS = (Role.INFINITIVE, Role.PARTICIPLE, Role.GERUND)
_FINITE = (Role.MAIN_PRESENT, Role.MAIN_PAST, Role.SUBORDINATE_PRESENT, Role.SUBORDINATE_PAST, Role.MODAL)
_IN_THE_PAST = (Role.MAIN_PAST, Role.SUBORDINATE_PAST)
_AGREEING = (
    {"am", "is", "are"},
    {"was", "were"},
    {"isn't", "aren't"},
    {"wasn't", "weren't"},
    {"doesn't", "don't"},
    {"hasn't", "haven't"},
    {"has", "have"},
    {"does", "do"},
)
_PAST = listed("was were wasn't weren't didn't hadn't had did could couldn't would wouldn't")
_SUSPECTED = {
    **dict.fromkeys((Action.MOVE, Action.MOVE_PAIR), Reason.SWAPPED),
    **dict.fromkeys((Action.JOIN, Action.RESPELL), Reason.LOOKALIKE),
    **dict.fromkeys((Action.BASE, Action.PARTICIPLE, Action.GERUND), Reason.WRONG_HELPER),
    **dict.fromkeys((Action.PRESENT, Action.THIRD_PERSON), Reason.AGREEMENT),
    Action.POSSESSIVE: Reason.POSSESSIVE,
}
_SAID_ALIKE = ({"their", "there"}, {"then", "than"}, {"to", "too"}, {"were", "where"}, {"loose", "lose"})


def is_finite(tagging: Tagging, index: int) -> bool:
    return tagging.role_of(index) in _FINITE


def is_the_only_verb(tagging: Tagging, index: int) -> bool:
    return not any(is_finite(tagging, other) for other in range(len(tagging.role)) if other != index)


def missing(sentence: Sentence, tagging: Tagging, index: int, word: str) -> Fault:
    before_verb = any(tagging.role_of(i) in _VERBS for i in range(index, min(index + 3, len(sentence))))
    if word == ".":
        return Fault(Reason.FUSED, sentence[index - 1], word)
    if word == ",":
        return Fault(Reason.MISSING_COMMA, sentence[index - 1], word)
    if word in _ARTICLES:
        reason = Reason.MISSING_ARTICLE
    elif word == "will":
        return tense_fault(sentence[index], f"will {sentence[index]}", Tense.PRESENT, Tense.FUTURE)
    elif word == "to" and tagging.role_of(index) is Role.INFINITIVE:
        reason = Reason.MISSING_HELPER
    elif word in AUXILIARIES:
        reason = Reason.MISSING_HELPER if before_verb or word.startswith(("be", "d")) else Reason.MISSING_VERB
    elif word in PREPOSITIONS:
        reason = Reason.MISSING_PREPOSITION
    elif word in PRONOUNS:
        subject = word in _SUBJECTS and is_finite(tagging, index)
        reason = Reason.MISSING_SUBJECT if subject else Reason.MISSING_PRONOUN
    else:
        reason = Reason.MISSING_WORD
    return Fault(reason, sentence[index], word)


def unwanted(sentence: Sentence, tagging: Tagging, index: int) -> Fault:
    word = sentence[index]
    before_verb = index + 1 < len(sentence) and tagging.role_of(index + 1) in _VERBS
    if word == ",":
        reason = Reason.EXTRA_COMMA
    elif word in (sentence[index - 1], sentence[index + 1]):
        reason = Reason.EXTRA_WORD
    elif word in _ARTICLES:
        reason = Reason.EXTRA_ARTICLE
    elif word in ("but", "so") and sentence[index - 1] == ",":
        reason = Reason.DOUBLE_LINK
    elif word == "will":
        return tense_fault(f"will {sentence[index + 1]}", sentence[index + 1], Tense.FUTURE, Tense.PRESENT)
    elif word in ("has", "have") and index + 1 < len(sentence) and tagging.role_of(index + 1) in _IN_THE_PAST:
        return tense_fault(f"{word} {sentence[index + 1]}", sentence[index + 1], Tense.PRESENT, Tense.PAST)
    elif word in AUXILIARIES or (word == "to" and before_verb):
        reason = Reason.EXTRA_HELPER
    elif word in PREPOSITIONS:
        return Fault(Reason.EXTRA_PREPOSITION, word, "", word)
    else:
        reason = Reason.EXTRA_PRONOUN if word in PRONOUNS else Reason.EXTRA_WORD
    return Fault(reason, word, "")


def replaced(written: str, meant: str) -> Fault:
    pair = {written, meant}
    if meant in ".?":
        return Fault(Reason.QUESTION_MARK if meant == "?" else Reason.COMMA_SPLICE, written, meant)
    if meant in AUXILIARIES:
        return _wrong_auxiliary(written, meant)
    if pair <= set(PREPOSITIONS):
        return Fault(Reason.WRONG_PREPOSITION, written, meant, written)
    if pair in ({"this", "these"}, {"that", "those"}):
        plural = meant.endswith("se")
        return number_fault(written, meant, plural=plural)
    if written.replace("'", "") == meant.replace("'", ""):
        reason = Reason.APOSTROPHE
    elif pair in _SAID_ALIKE or pair & set(CONTRACTIONS):
        reason = Reason.LOOKALIKE
    elif pair <= set(_ARTICLES):
        reason = Reason.WRONG_ARTICLE
    else:
        reason = Reason.WRONG_PRONOUN if pair <= set(PRONOUNS) else Reason.WRONG_WORD
    return Fault(reason, written, meant)


def suspected(sentence: Sentence, tagging: Tagging, index: int) -> Fault:
    """The kind of fault in a word for which no fix was found."""
    written, action = sentence[index], tagging.fix_of(index)
    if action is Action.DELETE:
        return unwanted(sentence, tagging, index)
    if action is Action.REPLACE:
        return replaced(written, SMALL_WORDS[tagging.replacement[index].argmax()])
    if action in (Action.SINGULAR, Action.PLURAL):
        return number_fault(written, "", plural=action is Action.PLURAL)
    if action is Action.PAST:
        return tense_fault(written, "", Tense.PRESENT, Tense.PAST)
    return Fault(_SUSPECTED.get(action, Reason.WRONG_WORD), written, "")


def number_fault(written: str, meant: str, *, plural: bool) -> Fault:
    if plural:
        return Fault(Reason.NEEDS_PLURAL, written, meant, "fewer")
    return Fault(Reason.NEEDS_SINGULAR, written, meant, "more")


def _wrong_auxiliary(written: str, meant: str) -> Fault:
    if any({written, meant} <= forms for forms in _AGREEING):
        return Fault(Reason.AGREEMENT, written, meant)
    if written not in AUXILIARIES:
        return Fault(Reason.WRONG_HELPER if written in ("no", "not") else Reason.WRONG_WORD, written, meant)
    if (written in _PAST) != (meant in _PAST) and written != "be":
        used, wanted = (Tense.PAST, Tense.PRESENT) if written in _PAST else (Tense.PRESENT, Tense.PAST)
        return tense_fault(written, meant, used, wanted)
    return Fault(Reason.WRONG_HELPER, written, meant)
