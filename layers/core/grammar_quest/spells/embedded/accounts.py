"""A piece of an effect, with the words that it rests on."""

import re
from typing import NamedTuple

from grammar_quest.spells.embedded.mentions import Word, quoted
from grammar_quest.spells.words import shortened

LONGEST_QUOTE = 240

_LOOSE_END = re.compile(
    r"(?:,? (?:and(?: [\w ]{1,20} (?:goes|says?))?|that goes|but|so|the|an?|of|just|like)[.,]?)*"
    r"[\s,;:?\"–—-]*$"
)
_WITHOUT_QUOTES = str.maketrans("", "", '"“”')


class Account(NamedTuple):
    text: str
    words: list[Word]


def quotation(words: list[Word], *, after: str = "") -> Account | None:
    """The words as a sentence. `after` is what that sentence opens with."""
    said = _LOOSE_END.sub("", quoted(words))
    if not said:
        return None
    if said.count('"') % 2 or said.count("“") != said.count("”"):
        said = said.translate(_WITHOUT_QUOTES)
    if after.endswith(" ") and not after.endswith(": "):
        said = said[0].lower() + said[1:]
    text = shortened(after + said, LONGEST_QUOTE)
    return Account(text[0].upper() + text[1:] + ("" if text[-1] in ".!…" else "."), words)


def joined(parts: list[Account]) -> Account:
    return Account(" ".join(part.text for part in parts), [word for part in parts for word in part.words])
