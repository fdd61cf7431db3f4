"""The one place where the bytes of a user's file become text."""

import logging

from bs4.dammit import UnicodeDammit

from grammar_quest.common.errors import InvalidError

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It takes an empty file for a damaged one.


def decode(data: bytes, name: str) -> str:
    """By its byte-order mark, or as UTF-8, or else as Windows saves Western text."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise InvalidError("not-text", f"{name} is not a text file. Save it as plain text in UTF-8.")
    return text
