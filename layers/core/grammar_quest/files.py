"""The one place where the bytes of a user's file become text."""

from charset_normalizer import from_bytes

from grammar_quest.errors import InvalidError


def decode(data: bytes, name: str) -> str:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], threshold=1).best()
    if match is None:
        raise InvalidError("not-text", f"{name} is not a text file. Save it as plain text in UTF-8.")
    return str(match)
