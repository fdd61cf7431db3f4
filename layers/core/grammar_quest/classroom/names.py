"""What people and classes may be called, and when two names are too alike to tell apart."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, StringConstraints
from pydantic_core import PydanticCustomError

LONGEST_NICKNAME = 40
LONGEST_CLASS_NAME = 80

_JOINERS = "\u200c\u200d"
"""Invisible, but Persian names and some emoji need them."""
_FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
"""Letters and signs to Unicode, but drawn as nothing."""
_UNSEEN = re.compile(f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOKALIKES = str.maketrans(
    "авеёкмнорстухіїјѕһԁԛԝαβεζηικμνορτυχıɑɡ’‘ʼ`‐–—", "abeëkmhopctyxiïjshdqwabezhikmnoptyxiag''''---"
)
"""Cyrillic and Greek letters that pass for Latin ones, as capitals or as small letters."""


def folded(name: str) -> str:
    """The same for names that differ only in capitals, invisible characters or look-alike letters."""
    seen = " ".join(_UNSEEN.sub("", name).split())
    return unicodedata.normalize("NFKC", seen).casefold().translate(_LOOKALIKES)


def is_free(name: str, taken: Iterable[str]) -> bool:
    return folded(name) not in map(folded, taken)


def without_invisible(text: str) -> str:
    """One line that passes for a nickname, as copied text with its marks of direction would not."""
    line = _FILLERS.sub("", " ".join(text.split()))
    seen = "".join(each for each in line if each.isprintable() or each in _JOINERS)
    return " ".join(unicodedata.normalize("NFC", seen).split())


def alphabetical(name: str) -> str:
    """A key that sorts Émile with the other Es."""
    return unicodedata.normalize("NFKD", name).casefold()


def _one_plain_line(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if not line.strip(_JOINERS):
        raise PydanticCustomError("blank", "It is empty")
    if not all(character.isprintable() or character in _JOINERS for character in line):
        raise PydanticCustomError("invisible", "It has an invisible character in it")
    return line


def _visible(name: str) -> str:
    if _FILLERS.search(name) or not folded(name):
        raise PydanticCustomError("invisible", "It has an invisible character in it")
    return name


ClassName = Annotated[str, StringConstraints(max_length=LONGEST_CLASS_NAME), AfterValidator(_one_plain_line)]
Nickname = Annotated[
    str,
    StringConstraints(max_length=LONGEST_NICKNAME),
    AfterValidator(_one_plain_line),
    AfterValidator(_visible),
]
