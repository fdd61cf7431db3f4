"""Faults of the keyboard rather than of English."""

from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence

_LATIN = str.maketrans("АВЕІКМНОРСТХаеіорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEIKMHOPCTXaeiopcyxABEZHIKMNOPTYXo")
"""Cyrillic and Greek letters that look the same."""


def use_latin_letters(sentence: Sentence) -> Sentence:
    for index, token in enumerate(sentence.tokens):
        meant = token.text.translate(_LATIN)
        mixed = any(letter.isascii() for letter in token.text)
        if meant != token.text and meant.isascii() and (mixed or meant in ("a", "A", "I")):
            sentence = sentence.respell(index, meant, Fault(Reason.ALPHABET, token.text, meant))
    return sentence


def add_spaces(sentence: Sentence, text: str) -> Sentence:
    """After a mark that touches the next word. That may open another sentence of the passage's `text`."""
    for index in reversed(range(1, len(sentence))):
        mark, end = sentence[index], sentence.tokens[index].end
        following = text[end : end + 2]
        # A stop before a small letter may be part of a file's name.
        opens = following[:1].isalpha() and (following.istitle() if mark == "." else mark in ",;!?")
        if opens and sentence[index - 1][0].isalpha() and not sentence.tokens[index].faults:
            fault = Fault(Reason.MISSING_SPACE, mark, f"{mark} ")
            sentence = sentence.rewrite(index - 1, index + 1, [index - 1, fault.meant], fault)
    return sentence
