"""When two spellings are the same name."""

import re
import unicodedata

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))
WORD = re.compile(r"[^\W_]+(?:['’‘ʼ`´′][^\W_]+)*")


def fold(name: str) -> str:
    """Without regard to case, repeated whitespace or the style of apostrophes."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).casefold().split())


def as_heard(text: str) -> str:
    """Letters and digits alone, for speech does not tell "Anti-Life Shell" from "antilife shell"."""
    return "".join(filter(str.isalnum, fold(text)))


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rsplit(' ', 1)[0]}…"
