"""Edits that put a small word in, take one out, or exchange it."""

from math import log

from grammar_quest.language.embedded import diagnosis
from grammar_quest.language.embedded.edits import Edit, Evidence, cased, shifted, tempered
from grammar_quest.language.embedded.lexicon import lexicon
from grammar_quest.language.embedded.reader import Chances
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence, capitalize
from grammar_quest.language.embedded.tags import ARTICLES, PREPOSITIONS, SMALL_WORDS, Action

_RIVALS = [
    set(group.split("/")) for group in ("a/the", "am/is/was", "are/were", "do/does/did", "he/she/it/i")
]
"""Where any of a group would do, the doubt is about which, and not about whether."""
_SUBJECTS = ("he", "she", "it", "they", "there")
_CONTESTED = 0.9
_USUAL_LEAD = 4.2
"""By how much, in log probability, the language model prefers a better preposition to a wrong one."""
_SECOND_OPINION = 0.5


def insertion(evidence: Evidence, index: int) -> Edit | None:
    sentence, text = evidence.sentence, evidence.sentence.tokens[index].text
    word, share = _choose(evidence.reading.missing[index], unless=sentence[index])
    if word == "a" and evidence.tense and sentence.opens(index):
        word = "the"  # Whoever a scene's sentence starts with is there for all to see.
    if word in _SUBJECTS or (word in PREPOSITIONS and share < _CONTESTED):
        words = [*sentence.ended[:index], word, *sentence.ended[index:]]
        fits = evidence.reader.fit(words, index, PREPOSITIONS if word in PREPOSITIONS else _SUBJECTS)
        word = _best_of_both(evidence.reading.missing[index], fits)
    if word == sentence[index - 1] or (word in ARTICLES and _starts_a_name(sentence, index)):
        return None
    fault = diagnosis.missing(sentence, evidence.reading, index, word)
    confidence = tempered(float(evidence.reading.gap[index]), share)
    if word[0].isalpha() and sentence.is_word(index):
        return Edit(index, index + 1, [cased(word), index], fault, confidence)
    if not sentence.is_word(index - 1) or word[0].isalpha() == sentence.is_word(index):
        return None
    if word == ".":
        return Edit(index - 1, index + 1, [index - 1, word, capitalize(text)], fault, confidence)
    return Edit(index - 1, index, [index - 1, cased(word)], fault, confidence)


def deletion(evidence: Evidence, index: int) -> Edit | None:
    word = evidence.sentence[index]
    small = word in SMALL_WORDS or word in ("an", evidence.sentence[index + 1])
    # Leaving out a "not" mends the grammar and reverses the meaning.
    if not small or word in ("not", "no", "never", ".", "?") or word.endswith("n't"):
        return None
    fault = diagnosis.unwanted(evidence.sentence, evidence.reading, index)
    return Edit(index, index + 1, [], fault, evidence.confidence(index, Action.DELETE))


def replacement(evidence: Evidence, index: int) -> Edit | None:
    sentence, written = evidence.sentence, evidence.sentence[index]
    meant, share = _choose(evidence.reading.replacement[index], unless="a" if written == "an" else written)
    if sentence.is_word(index) != meant[0].isalpha():
        return None
    fault = diagnosis.replaced(written, meant)
    if fault.reason is Reason.WRONG_PREPOSITION:
        return _preposition(evidence, index)
    if fault.reason is Reason.COMMA_SPLICE:
        return _full_stop(evidence, index, share)
    if fault.reason is Reason.WRONG_WORD and lexicon().is_a(meant, "VB"):
        fault = Fault(fault.reason, written, _in_the_form_of(written, meant))
    return evidence.swap(index, fault, Action.REPLACE, share=share)


def _preposition(evidence: Evidence, index: int) -> Edit | None:
    """The tagger knows which preposition is usual. The language model knows whether this one is possible."""
    written = evidence.sentence[index]
    chances = dict(zip(SMALL_WORDS, evidence.reading.replacement[index].tolist(), strict=True))
    fits = evidence.reader.fit(evidence.sentence.ended, index, PREPOSITIONS)
    others = {word: fit for word, fit in fits.items() if word != written}
    meant = _best_of_both(evidence.reading.replacement[index], others)
    share = chances[meant] / (1 - chances[written] + 1e-9)
    opinion = _SECOND_OPINION * (fits[meant] - fits[written] - _USUAL_LEAD)
    confidence = shifted(evidence.confidence(index, Action.REPLACE, share=min(1, share)), opinion)
    return Edit(index, index + 1, [meant], diagnosis.replaced(written, meant), confidence)


def _full_stop(evidence: Evidence, index: int, share: float) -> Edit | None:
    sentence = evidence.sentence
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


def _best_of_both(chances: Chances, fits: dict[str, float]) -> str:
    return max(
        fits, key=lambda word: log(chances[SMALL_WORDS.index(word)] + 1e-9) + _SECOND_OPINION * fits[word]
    )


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
