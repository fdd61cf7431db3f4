"""Puts the verbs that tell the story into the tense of the scene."""

from grammar_quest.language.analysis import Tense
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.tagger import Tagging
from grammar_quest.language.embedded.tags import Role
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.words import listed

_HELPERS = (
    # The present with and without -s, then the past of each.
    ("is", "are", "was", "were"),
    ("isn't", "aren't", "wasn't", "weren't"),
    ("doesn't", "don't", "didn't", "didn't"),
    ("hasn't", "haven't", "hadn't", "hadn't"),
    ("can", "can", "could", "could"),
    ("can't", "can't", "couldn't", "couldn't"),
)
_ORDER = (Tense.PAST, Tense.PRESENT, Tense.FUTURE)
_REASONS = {
    Tense.PAST: Reason.NEEDS_PAST,
    Tense.PRESENT: Reason.NEEDS_PRESENT,
    Tense.FUTURE: Reason.NEEDS_FUTURE,
}
_ROLES = {
    Tense.PAST: (Role.MAIN_PAST, Role.SUBORDINATE_PAST),
    Tense.PRESENT: (Role.MAIN_PRESENT, Role.SUBORDINATE_PRESENT),
}
_PERIODS = listed("night week month year summer winter weekend")
_UNDATING = listed("since from until till than of for the about by")
"""After these, a word of time does not say when the verb happens."""


def tense_fault(written: str, meant: str, used: Tense, wanted: Tense) -> Fault:
    direction = "earlier" if _ORDER.index(used) < _ORDER.index(wanted) else "later"
    return Fault(_REASONS[wanted], written, meant, direction)


def stated_tense(sentence: Sentence) -> Tense | None:
    """The tense that the sentence's own words of time call for."""
    for index, word in enumerate(sentence.words):
        if sentence[index - 1] in _UNDATING:
            continue
        if word in ("yesterday", "ago") or (word == "last" and sentence[index + 1] in _PERIODS):
            return Tense.PAST
        if word == "tomorrow" or (word == "next" and sentence[index + 1] in _PERIODS):
            return Tense.FUTURE
    return None


def correct_tense(sentence: Sentence, tagging: Tagging, scene: Tense | None) -> Sentence:
    verbs = {
        index: used
        for index in range(len(sentence))
        if (used := _tense_of(sentence, tagging, index)) and not sentence.is_quoted(index)
    }
    wanted = scene
    if stated := stated_tense(sentence):
        # With several verbs, only the tagger can tell which of them the time belongs to.
        alone = len(verbs) == 1 and Role.INFINITIVE_TO not in map(tagging.role_of, range(len(sentence)))
        # "We leave tomorrow" is good English.
        wanted = stated if alone and Tense.PAST in (stated, *verbs.values()) else None
    strays = [index for index, used in verbs.items() if used is not wanted]
    if wanted is None or not any(_is_main(sentence, tagging, index, verbs) for index in strays):
        return sentence
    for index in reversed(strays):
        if Tense.FUTURE not in (wanted, verbs[index]) or _is_main(sentence, tagging, index, verbs):
            sentence = _retell(sentence, tagging, index, verbs[index], wanted)
    return sentence


def conjugate(verb: str, tense: Tense, subject: str, takes_s: bool) -> str | None:
    """`subject` is the word before the verb, which matters when it is "I"."""
    verb = {"am": "is", "be": "is"}.get(verb, verb)
    forms = next((forms for forms in _HELPERS if verb in forms), None)
    if tense is Tense.FUTURE:
        if forms:
            return {"is": "will be", "isn't": "won't be", "doesn't": "won't"}.get(forms[0])
        return (base := lexicon().form(verb, "VB")) and f"will {base}"
    if forms is None:
        return lexicon().form(verb, "VBD" if tense is Tense.PAST else "VBZ" if takes_s else "VB")
    if subject == "i" and forms[0] in ("is", "isn't"):
        return forms[2] if tense is Tense.PAST else forms[0].replace("is", "am").replace("n't", " not")
    return forms[(2 if tense is Tense.PAST else 0) + (not takes_s)]


def _tense_of(sentence: Sentence, tagging: Tagging, index: int) -> Tense | None:
    word = sentence[index]
    if word in ("will", "won't"):
        return Tense.FUTURE if tagging.role_of(index) is Role.MODAL else None
    for tense, roles in _ROLES.items():
        if tagging.role[index, roles].sum() > 0.6 and not sentence.looks_like_name(index):
            # The tagger names the tense that was meant, which a bare form may not show.
            past = word.endswith("n't") or lexicon().is_a(word, "VBD")
            return tense if tense is Tense.PRESENT or past else None
    return None


def _is_main(sentence: Sentence, tagging: Tagging, index: int, verbs: dict[int, Tense]) -> bool:
    if verbs[index] is Tense.FUTURE:
        return index == min(verbs) and sentence[len(sentence) - 1] != "?"
    return len(verbs) == 1 or tagging.role[index, [Role.MAIN_PAST, Role.MAIN_PRESENT]].sum() > 0.6


def _retell(sentence: Sentence, tagging: Tagging, index: int, used: Tense, wanted: Tense) -> Sentence:
    verb, end = sentence[index], index + 1
    if wanted is Tense.FUTURE and "going" in sentence.words[index : index + 3] and used is Tense.PRESENT:
        return sentence
    if verb == "won't":
        verb, end = ("isn't", end + 1) if sentence[end] == "be" else ("doesn't", end)
    elif verb == "will":
        verb, end = ("doesn't", end + 1) if sentence[end] == "not" else (sentence[end], end + 1)
    meant = conjugate(verb, wanted, sentence[index - 1], takes_s=tagging.takes_s[index] > 0.5)
    written = " ".join(sentence.words[index:end])
    # "they put" is in both tenses, and "he put" could be a slip of either kind.
    if not meant or meant == written:
        return sentence
    return sentence.rewrite(index, end, meant.split(), tense_fault(written, meant, used, wanted))
