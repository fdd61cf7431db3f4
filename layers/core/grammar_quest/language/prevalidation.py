"""Text that is not worth a model call, recognised by its shape alone."""

import re
import unicodedata
from enum import StrEnum

FEWEST_WORDS = 3

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_VOWEL = re.compile("[aeiouy]")
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "azertyuiop", "qsdfghjklm", "qwertzuiop")
# Runs of four neighbouring keys, but for the few that English spells: property, powerless, answer.
_KEY_RUNS = {
    run
    for row in _KEYBOARD_ROWS
    for at in range(len(row) - 3)
    for run in (row[at : at + 4], row[at : at + 4][::-1])
} - {"erty", "wert", "rewq", "trew"}
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy\W\d]{7}|^[^aeiouy\W\d]{5}|^(\w\w\w?)\1{3}")


class Flaw(StrEnum):
    EMPTY = "empty"
    NO_WORDS = "no_words"
    ONE_CHARACTER = "one_character"
    MASHING = "mashing"
    NO_VOWELS = "no_vowels"
    OTHER_ALPHABET = "other_alphabet"
    TOO_SHORT = "too_short"
    REPEATED = "repeated"


def flaw_in(text: str, previous: str | None = None) -> Flaw | None:
    """`previous` is the last accepted turn. Mending its capitals or punctuation makes a new one."""
    visible = _visible(text)
    words = _WORD.findall(visible.casefold())
    letters = "".join(character for character in "".join(words) if character.isalpha())
    flaws = {
        Flaw.EMPTY: not visible,
        Flaw.NO_WORDS: not letters,
        Flaw.ONE_CHARACTER: len(letters) > 1 and len(set(letters)) == 1,
        Flaw.OTHER_ALPHABET: not any(letter.isascii() for letter in letters),
        Flaw.MASHING: 2 * sum(len(word) for word in words if _is_mashed(word)) > len(letters),
        Flaw.NO_VOWELS: not _VOWEL.search(letters),
        Flaw.TOO_SHORT: len(words) < FEWEST_WORDS,
        Flaw.REPEATED: previous is not None and visible == _visible(previous),
    }
    return next((flaw for flaw, found in flaws.items() if found), None)


def _visible(text: str) -> str:
    """Without accents or invisible characters, and with single spaces."""
    decomposed = unicodedata.normalize("NFKD", text)
    shown = (character for character in decomposed if unicodedata.category(character) not in ("Cf", "Mn"))
    return " ".join("".join(shown).split())


def _is_mashed(word: str) -> bool:
    # A held key is how people write "Shhhhh" and "Aaargh".
    word = re.sub(r"(.)\1+", r"\1", word)
    return any(run in word for run in _KEY_RUNS) or bool(_UNPRONOUNCEABLE.search(word))
