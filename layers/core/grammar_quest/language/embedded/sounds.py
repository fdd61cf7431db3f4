"""Whether a word takes "a" or "an", which goes by its first sound and not its first letter."""

import re

_SILENT_H = re.compile(r"hour|honest|hono(?:u)?r|heir")
_SAID_WITH_Y_OR_W = re.compile(
    r"eu|ewe|one(?:$|-|'|s)|once|ouija|uk|unanim|uni(?![nm]|d(?!ir))|u[bcfglrstv][aeiou]"
)
_SAID_BOTH_WAYS = re.compile(r"herb|histor|homage|sql|faq|url|led$|1[18]\d\d\b")
_LETTERS_WITH_VOWELS = "aefhilmnorsx"


def article_for(written: str) -> str | None:
    """Nothing, where speakers differ or the spelling does not tell."""
    word = written.lower()
    head = re.split(r"[-.'\d]", written)[0]
    if _SAID_BOTH_WAYS.match(word) or not word[:1].isascii() or not word[:1].isalnum():
        return None
    if word[0].isdigit():
        return "an" if re.match(r"8|1[18](?!\d)", word) else "a"
    by_letter = "an" if word[0] in _LETTERS_WITH_VOWELS else "a"
    if len(head) == 1 or not re.search("[aeiouy]", head.lower()):
        return None if word.startswith(("mr", "st.")) else by_letter
    vowel = _SILENT_H.match(word) or (word[0] in "aeiou" and not _SAID_WITH_Y_OR_W.match(word))
    as_word = "an" if vowel else "a"
    if head.removesuffix("s").isupper() and by_letter != as_word:
        # FBI is spelt out and NASA is not, and capitals may be only for emphasis.
        return by_letter if re.fullmatch(r"U.{1,2}|[^AEIOU]{2}[AEIOU]", head) else None
    return None if written[0] == "X" else as_word
