"""The lines of a text file, or the paragraphs of a word processor's document."""

import io
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from zipfile import BadZipFile, ZipFile

from defusedxml.ElementTree import fromstring

from grammar_quest.common.errors import InvalidError, TooLargeError
from grammar_quest.common.files import decode
from grammar_quest.players.delivery import TURN_LIMIT

MOST_BYTES = 20_000_000
LONGEST_TEXT = 1_000_000
_BODIES = ("word/document.xml", "content.xml")
"""Where .docx and .odt keep their text."""
_UNREAD = {b"{\\rtf": "an RTF file", b"%PDF-": "a PDF", b"\xd0\xcf\x11\xe0": "an old Word file"}
_PARAGRAPHS = ("p", "h")
_SPACES = ("s", "tab", "br", "line-break")
_ASIDES = ("del", "tracked-changes", "annotation", "note", "instrText", "pPr", "drawing", "pict")


def read_lines(file: Path | None) -> list[str]:
    """Reads standard input when there is no file."""
    name = str(file or "Standard input")
    if file:
        with file.open("rb") as stream:
            data = _within_limit(stream.read(MOST_BYTES + 1), name)
    else:
        data = _within_limit(sys.stdin.buffer.read(MOST_BYTES + 1), name)
    for signature, kind in _UNREAD.items():
        if data.startswith(signature):
            raise InvalidError("not-text", f"{name} is {kind}. Save it as plain text, .docx or .odt.")
    if data.startswith(b"PK\x03\x04"):
        return _document(data, name)
    return [line.removesuffix("\n") for line in io.StringIO(decode(data, name), newline=None)]


def read_turns(file: Path | None) -> list[str]:
    """Lines that a game would take as turns. One that is too long stops the run before any is played."""
    return _none_longer(read_lines(file), TURN_LIMIT, "a turn")


def read_texts(file: Path | None) -> list[str]:
    """Lines to check. Each is held in memory whole, with all that is found in it."""
    return _none_longer(read_lines(file), LONGEST_TEXT, "a text")


def _none_longer(lines: list[str], limit: int, what: str) -> list[str]:
    for number, line in enumerate(lines, 1):
        if len(line) > limit:
            raise InvalidError(
                "too-long", f"Line {number} is too long: {what} is at most {limit:,} characters."
            )
    return lines


def _document(data: bytes, name: str) -> list[str]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            body = next(body for body in _BODIES if body in archive.namelist())
            with archive.open(body) as stream:
                return list(_paragraphs(fromstring(_within_limit(stream.read(MOST_BYTES + 1), name))))
    except (BadZipFile, StopIteration, ParseError, ValueError, RuntimeError, zlib.error):
        raise InvalidError("not-text", f"{name} is not a .docx or .odt document, or it is damaged.") from None


def _paragraphs(element: Element) -> Iterator[str]:
    if _kind(element) in _PARAGRAPHS:
        yield _text(element)
    elif _kind(element) not in _ASIDES:
        for child in element:
            yield from _paragraphs(child)


def _text(element: Element) -> str:
    if _kind(element) in _ASIDES:
        return ""
    if _kind(element) in _SPACES:
        return " "
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)


def _kind(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MOST_BYTES:
        raise TooLargeError(
            "too-large", f"{name} is larger than {MOST_BYTES // 10**6} MB. Check it in parts."
        )
    return data
