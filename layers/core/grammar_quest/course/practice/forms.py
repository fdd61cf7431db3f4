"""The forms that a template can ask for, as in `{deed:ing}`."""

import re
from collections.abc import Callable
from functools import partial

from grammar_quest.art.library import named
from grammar_quest.language.embedded.sounds import article_for
from grammar_quest.language.lexicon import lexicon

_PRONOUNS = {
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "her", "herself"),
    "it": ("it", "it", "its", "itself"),
    "they": ("they", "them", "their", "themselves"),
}


def _inflected(word: str, tag: str) -> str:
    # A word's own paradigm, where it has one: "lay" the table is no form of "lie".
    own = (each for each in lexicon().paradigms(word) if tag in each and word in next(iter(each.values())))
    forms = [each[tag][0] for each in own]
    if not forms and tag == "NNS" and f"{word}s" in lexicon():
        return f"{word}s"
    if not forms:
        raise ValueError(f"The lexicon has no {tag} of `{word}`. Give that form as a field.")
    return usual if (usual := lexicon().form(word, tag)) in forms else forms[0]


def _verb(tag: str, phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    return _inflected(verb, tag) + space + rest


def _last_word(tag: str, phrase: str) -> str:
    start, space, word = phrase.rpartition(" ")
    return start + space + _inflected(word, tag)


def _noun(phrase: str) -> str:
    """What follows its last article, or else its last word."""
    start, *rest = re.split(r" (?:an?|the) ", phrase)
    return rest[-1] if rest else start.split()[-1]


def _with_article(phrase: str) -> str:
    return f"{article_for(phrase.split()[0]) or 'a'} {phrase}"


def _pronoun(case: int, noun: str) -> str:
    if (item := named(noun)) is None:
        raise ValueError(f"The library has no `{noun}`, so its pronoun is unknown.")
    return _PRONOUNS[item.pronoun][case]


FORMS: dict[str, Callable[[str], str]] = {
    "a": _with_article,
    "plural": partial(_last_word, "NNS"),
    "er": partial(_last_word, "JJR"),
    "est": partial(_last_word, "JJS"),
    "s": partial(_verb, "VBZ"),
    "ing": partial(_verb, "VBG"),
    "past": partial(_verb, "VBD"),
    "done": partial(_verb, "VBN"),
    "capital": lambda phrase: phrase[:1].upper() + phrase[1:],
    "verb": lambda phrase: phrase.split()[0],
    "last": _noun,
    **{name: partial(_pronoun, case) for case, name in enumerate(_PRONOUNS["he"])},
}
