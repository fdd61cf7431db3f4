"""Edits that put a small word in, take one out, or exchange it."""

from dataclasses import replace

from grammar_quest.language.embedded import diagnosis
from grammar_quest.language.embedded.edits import WORTH_A_LOOK, Edit, Evidence, cased, tempered
from grammar_quest.language.embedded.encoder import encoder
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.runtime import Chances
from grammar_quest.language.embedded.second_opinion import (
    EVEN_FIT,
    EVEN_LEAD_OF_A_PREPOSITION,
    EVEN_LEAD_OF_A_VERB,
    SURE,
    best_of_both,
    revised,
)
from grammar_quest.language.embedded.sentence import Sentence, capitalize
from grammar_quest.language.embedded.tags import (
    ARTICLES,
    AUXILIARIES,
    OTHER_WORD,
    PREPOSITIONS,
    SMALL_WORDS,
    Action,
    Role,
)
from grammar_quest.language.lexicon import lexicon

_RIVALS = [
    set(group.split("/")) for group in ("a/the", "am/is/was", "are/were", "do/does/did", "he/she/it/i")
]
"""Where any of a group would do, the doubt is about which, and not about whether."""
_SUBJECTS = ("he", "she", "it", "they", "there")
_DO_NOT = ("don't", "doesn't", "didn't")
_JOINING = ("and", "but", "or", "so")
_BE = ("am", "is", "are", "was", "were", "be", "been")


def insertion(evidence: Evidence, index: int) -> Edit | None:
    sentence = evidence.sentence
    word, confidence = _missing_word(evidence, index)
    if word in (sentence[index - 1], OTHER_WORD) or (word in ARTICLES and _starts_a_name(sentence, index)):
        return None
    fault = diagnosis.missing(sentence, evidence.tagging, index, word)
    if word[0].isalpha() and sentence.is_word(index):
        return Edit(index, index + 1, [cased(word), index], fault, confidence)
    if not sentence.is_word(index - 1) or word[0].isalpha() == sentence.is_word(index):
        return None
    if word == ".":
        words = (index - 1, word, capitalize(sentence.tokens[index].text))
        return Edit(index - 1, index + 1, words, fault, confidence)
    return Edit(index - 1, index, [index - 1, cased(word)], fault, confidence)


def deletion(evidence: Evidence, index: int) -> Edit | None:
    word = evidence.sentence[index]
    if word in _DO_NOT and evidence.sentence[index + 1] in AUXILIARIES:
        return _denial(evidence, index + 1)
    small = word in SMALL_WORDS or word in ("an", evidence.sentence[index + 1])
    # Leaving out a "not" mends the grammar and reverses the meaning.
    if not small or word in ("not", "no", "never", ".", "?") or word.endswith("n't"):
        return None
    fault = diagnosis.unwanted(evidence.sentence, evidence.tagging, index)
    return Edit(index, index + 1, [], fault, evidence.confidence(index, Action.DELETE))


def replacement(evidence: Evidence, index: int) -> Edit | None:
    sentence, written = evidence.sentence, evidence.sentence[index]
    if sentence[index - 1] in _DO_NOT and written in AUXILIARIES and (denial := _denial(evidence, index)):
        return denial
    meant, share = _choose(evidence.tagging.replacement[index], unless="a" if written == "an" else written)
    loses_its_not = written.endswith("n't") and not meant.endswith(("n't", "not"))
    if meant == OTHER_WORD or loses_its_not or sentence.is_word(index) != meant[0].isalpha():
        return None
    fault = diagnosis.replaced(written, meant)
    if fault.reason is Reason.WRONG_PREPOSITION:
        return _preposition(evidence, index)
    if fault.reason is Reason.COMMA_SPLICE:
        return _full_stop(evidence, index, share)
    if fault.reason is Reason.WRONG_WORD and lexicon().is_a(meant, "VB"):
        return _other_verb(evidence, index, _in_the_form_of(written, meant), share)
    return evidence.swap(index, fault, Action.REPLACE, share=share)


def _denial(evidence: Evidence, index: int) -> Edit | None:
    """From "don't can" to "can't". Either half of that alone would lose the "not" or double it."""
    sentence = evidence.sentence
    meant, _ = _choose(evidence.tagging.replacement[index], unless=sentence[index])
    if not meant.endswith("n't") or evidence.doubt(index) < WORTH_A_LOOK:
        return None
    fault = Fault(Reason.WRONG_HELPER, f"{sentence[index - 1]} {sentence[index]}", meant)
    return Edit(index - 1, index + 1, [meant], fault, max(evidence.doubt(index - 1), evidence.doubt(index)))


def _missing_word(evidence: Evidence, index: int) -> tuple[str, float]:
    sentence, chances = evidence.sentence, evidence.tagging.missing[index]
    word, share = _choose(chances, unless=sentence[index])
    gap = float(evidence.tagging.gap[index])
    if word == "a" and evidence.passage.tense and sentence.opens(index):
        word = "the"  # Whoever a scene's sentence starts with is there for all to see.
    kind = next((kind for kind in (PREPOSITIONS, _SUBJECTS, _BE) if word in kind), None)
    if kind is None or (gap * share > SURE and kind is not _SUBJECTS):
        return word, tempered(gap, share)
    fits = encoder().fit([*sentence.ended[:index], word, *sentence.ended[index:]], index, kind)
    # Is or was: that is for the tagger and the scene to say.
    word = word if kind is _BE else best_of_both(chances, fits)
    fit = fits[word] if kind is PREPOSITIONS else max(fits.values())
    return word, revised(tempered(gap, share), fit - EVEN_FIT)


def _preposition(evidence: Evidence, index: int) -> Edit:
    """The tagger knows which preposition is usual. The language model knows whether this one is possible."""
    written, chances = evidence.sentence[index], evidence.tagging.replacement[index]
    fits = encoder().fit(evidence.sentence.ended, index, PREPOSITIONS)
    meant = best_of_both(chances, {word: fit for word, fit in fits.items() if word != written})
    share = float(chances[SMALL_WORDS.index(meant)])
    surplus = fits[meant] - fits[written] - EVEN_LEAD_OF_A_PREPOSITION
    confidence = revised(evidence.confidence(index, Action.REPLACE, share=share), surplus)
    return Edit(index, index + 1, [meant], diagnosis.replaced(written, meant), confidence)


def _other_verb(evidence: Evidence, index: int, meant: str, share: float) -> Edit:
    """The tagger knows which verbs are confused, and the language model whether this one makes sense."""
    written = evidence.sentence[index]
    edit = evidence.swap(index, Fault(Reason.WRONG_WORD, written, meant), Action.REPLACE, share=share)
    fits = encoder().fit(evidence.sentence.ended, index, (written, meant))
    surplus = fits[meant] - fits[written] - EVEN_LEAD_OF_A_VERB if len(fits) == 2 else 0
    return replace(edit, confidence=revised(edit.confidence, surplus)) if surplus < 0 else edit


def _full_stop(evidence: Evidence, index: int, share: float) -> Edit | None:
    sentence = evidence.sentence
    # What stands between "After" and the first comma is no sentence.
    if (
        evidence.tagging.role_of(0) is Role.CONJUNCTION
        and sentence[0] not in _JOINING
        and "," not in sentence.words[:index]
    ):
        return None
    if sentence[index] != "," or not sentence.is_word(index - 1) or not sentence.is_word(index + 1):
        return None
    words = (index - 1, ".", capitalize(sentence.tokens[index + 1].text))
    fault = Fault(Reason.COMMA_SPLICE, sentence[index - 1], ".")
    return Edit(index - 1, index + 2, words, fault, evidence.confidence(index, Action.REPLACE, share=share))


def _starts_a_name(sentence: Sentence, index: int) -> bool:
    """Such as "Detective Brown". Only names as famous as the USA are known to need an article."""
    titled = (
        sentence.tokens[index].text.istitle()
        and index + 1 < len(sentence)
        and sentence.looks_like_name(index + 1)
    )
    return (titled or sentence.looks_like_name(index)) and not lexicon().capitalized(sentence[index])


def _choose(chances: Chances, unless: str) -> tuple[str, float]:
    odds = {
        word: chance for word, chance in zip(SMALL_WORDS, chances.tolist(), strict=True) if word != unless
    }
    best = max(odds, key=odds.__getitem__)
    rivals = next((group for group in _RIVALS if best in group), {best})
    return best, sum(chance for word, chance in odds.items() if word in rivals) / (sum(odds.values()) or 1)


def _in_the_form_of(written: str, verb: str) -> str:
    tag = next((tag for tag in ("VB", "VBZ", "VBG", "VBD", "VBN") if lexicon().is_a(written, tag)), "VB")
    return lexicon().form(verb, tag) or verb
