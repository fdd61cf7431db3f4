"""Reads a game master's file of further spells: an overlay in YAML or JSON, or a plain list of names."""

import re
from collections.abc import Iterator

from grammar_quest.common import documents
from grammar_quest.common.documents import Document, DocumentError, DocumentFault
from grammar_quest.common.files import decode
from grammar_quest.spells.catalog import Overlay, effective_catalog, read_overlay
from grammar_quest.spells.words import fold

# A colon alone doesn't make it YAML, because of names such as "Power Word: Pain".
_OVERLAY = re.compile(r"^[^\w\n]*(?:spells|name|aliases)[\"'”]? ?:|^[^#\n]*: *[\[{]|^ *[\[{]", re.MULTILINE)
_BULLET = re.compile(r"^(?:[-–•*]|\d{1,4}[.)])\s*")
_COMMENT = re.compile(r"(?:^|\s)#.*|^```.*|^---$|^\.\.\.$")
_REMARK = re.compile(r" \([^()]*\)| [-–—] .*")
_SEPARATOR = re.compile(r"[,;\t]")
_AROUND_A_NAME = ' \t,;"“”*\ufeff\u200b'


def read_homebrew(data: bytes, name: str) -> Overlay:
    text = decode(data, name)
    if len(data) > documents.MOST_BYTES or _OVERLAY.search(text):
        return read_overlay(data, name)
    listed = {fold(spell): (line, spell) for line, spell in reversed(list(_names(text, name)))}
    if not listed:
        raise DocumentError(
            [DocumentFault(name, 1, "There are no spells here. Write one name on each line.")]
        )
    in_order = sorted(listed.values())
    lines: dict[documents.Location, int] = {("spells", at): line for at, (line, _) in enumerate(in_order)}
    overlay = {"name": name, "spells": _entries([spell for _, spell in in_order])}
    return Document(name, overlay, {(): 1} | lines).parse(Overlay)


def _names(text: str, file: str) -> Iterator[tuple[int, str]]:
    """Each name with the number of its line. A list of only one line may have commas between its names."""
    bare = (
        _BULLET.sub("", _COMMENT.sub("", line.strip())).strip(_AROUND_A_NAME) for line in text.splitlines()
    )
    # A line that ends in a colon is a heading, such as "Cantrips:".
    lines = {number: line for number, line in enumerate(bare, 1) if line and not line.endswith(":")}
    for number, line in lines.items():
        parts = _SEPARATOR.split(_REMARK.sub("", line))
        names = [name for part in parts if (name := part.strip(_AROUND_A_NAME))]
        if len(names) > 1 and len(lines) > 1:
            cause = (
                f"`{line[:60]}` is more than a name. Write one spell's name on each line, and nothing else."
            )
            raise DocumentError([DocumentFault(file, number, cause)])
        yield from ((number, name) for name in names)


def _entries(names: list[str]) -> list[dict[str, object]]:
    """A name that the bundled lists know, as "Bigby's Hand" is Arcane Hand, stays a name of that spell."""
    bundled = effective_catalog()
    aliases: dict[str, list[str]] = {}
    for name in names:
        known = bundled.find(name)
        aliases.setdefault(known.spell if known else name, []).extend([name] if known else [])
    return [{"name": spell, "aliases": others} for spell, others in aliases.items()]
