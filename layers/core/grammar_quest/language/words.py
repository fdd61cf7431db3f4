"""Text as words and sentences that remember where they came from."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# Soft hyphens, zero-width characters and combining accents sit inside a word without ending it.
_UNSEEN = "\u00ad\u200b-\u200f\u2060\ufeff"
_LETTERS = rf"[^\W_](?:[{_UNSEEN}]*+[^\W_]|[\u0300-\u036f])*+"
_WORD = re.compile(
    rf"""
    (?:https?://|www\.)\S*[\w/] | [\w.+-]{{1,64}}@\w[\w.-]*\w   # addresses
    | (?:[A-Za-z]\.){{2,}}+                                     # p.m., U.S.A.
    | (?i:mrs?|ms|dr|prof|st|mt|jr|sr|vs|etc)\.
    | (?:(?<=\d)|(?<=\d\ ))(?:ft|in|yds?|lbs?|oz|mins?|hrs?|[ck]m|kg)\.(?=\ [a-z])
    | (?<!\S)\(?[a-z]\)(?=\s) | (?<![^\n])[a-z]\.(?=\ )        # list markers
    | \d+(?:[.,:]\d+)+
    | {_LETTERS}(?:['’‘ʼ´`\-‑]{_LETTERS})*
    | \.{{2,}} | [^\s{_UNSEEN}]
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans("’‘ʼ´`“”„«»‑", "'''''\"\"\"\"\"-")
_HIDDEN = re.compile(f"[{_UNSEEN}]")
_BEFORE_CLITIC = re.compile(r"(?i).+(?=(?:n't|'(?:s|re|ll|ve|d|m))$)|can(?=not$)")
CONTRACTED = {
    "n't": "not",
    "'m": "am",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "ca": "can",
    "wo": "will",
    "sha": "shall",
    "ai": "is",
}
"""The full word for each part of a contraction, where it has only one."""

_SAYING = {"said", "says", "asked", "asks", "cried", "cries", "shouted", "shouts", "exclaimed", "enquired"}
_READABLE = re.compile(r"[\w!-~–—£€]")
_STOP = re.compile(r"[.!?]+")
LONGEST_SENTENCE = 60
"""In words. Anything longer is read in parts, so that time grows in line with the text."""


@dataclass(frozen=True, slots=True)
class Word:
    """A word or a punctuation mark. `text` has plain quotes and no invisible characters."""

    text: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    return [Word(plain(match[0]), *match.span()) for match in _WORD.finditer(text)]


def split_clitics(text: str, words: Iterable[Word]) -> list[Word]:
    """Words of that text, with contractions in their parts as spaCy has them: does|n't, ca|n't, cat|'s."""
    return [part for word in words for part in _parts_of(text, word)]


def _parts_of(text: str, word: Word) -> list[Word]:
    parts: list[Word] = []
    # "shouldn't've" has two clitics, and no word has more.
    while len(parts) < 2 and (host := _BEFORE_CLITIC.match(word.text)):
        clitic = word.text[host.end() :]
        cut = word.end
        for _ in clitic:
            cut = next((at for at in range(cut - 1, word.start, -1) if plain(text[at])), word.start)
        if cut == word.start:
            break
        parts.insert(0, Word(clitic, cut, word.end))
        word = Word(host[0], word.start, cut)
    return [word, *parts]


def plain(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", _HIDDEN.sub("", text).translate(_PLAIN))


def sentences_of(text: str) -> Iterator[list[Word]]:
    words = words_of(text)
    start, quoted = 0, False
    for index, word in enumerate(words, 1):
        quoted ^= word.text == '"'
        if index == len(words) or _ends_before(text, words, index, quoted):
            yield words[start:index]
            start = index


def is_readable(text: str) -> bool:
    """Whether it starts as a word or a mark does. Emoji and the like are passed over."""
    return bool(_READABLE.match(text))


def is_list_marker(text: str) -> bool:
    return bool(re.fullmatch(r"\(?[a-z][.)]", text))


def is_stop(text: str) -> bool:
    return bool(_STOP.fullmatch(text))


def _ends_before(text: str, words: list[Word], index: int, quoted: bool) -> bool:
    last, following = words[index - 1], words[index]
    between = text[last.end : following.start]
    if "\n" in between and (between.count("\n") > 1 or not following.text.islower()):
        return True
    if last.text in ('"', "'", ")") and index > 1 and is_stop(words[index - 2].text):
        return not quoted and not following.text.islower()
    if not is_stop(last.text) or is_stop(following.text):
        return False
    if last.text != "." and following.text.islower() and _SAYING & {w.text for w in words[index : index + 2]}:
        return False
    if not between:
        return following.text.istitle()
    initial = index > 1 and re.fullmatch("[A-HJ-Z]", words[index - 2].text)
    return not initial and not (len(last.text) > 1 and following.text.islower())


def in_parts(words: list[Word]) -> Iterator[list[Word]]:
    start = 0
    while len(words) - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        end = next((end for end in range(limit, limit - 30, -1) if words[end - 1].text in ",;:"), limit)
        yield words[start:end]
        start = end
    yield words[start:]


def listed(words: str) -> tuple[str, ...]:
    """A list of words that is easy on the eye."""
    return tuple(words.split())


def name_key(name: str) -> str:
    """The same for "tea cup", "tea-cup" and "Teacup"."""
    return name.lower().replace(" ", "").replace("-", "")
