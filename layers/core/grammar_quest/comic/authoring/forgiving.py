"""A manifest's keys as people type them, and its fields read on past a fault."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from grammar_quest.comic.authoring.format import FIELDS, Manifest, MetaEntry, name_of
from grammar_quest.common.documents import (
    MOST_FAULTS_SHOWN,
    Document,
    DocumentError,
    DocumentFault,
    Location,
    did_you_mean,
    explain,
)

_OTHER_NAMES = {
    "answer": "answers",
    "question": "prompt",
    "point": "points",
    "beside": "next_to",
    "below": "under",
    "inside": "in",
}
_VITAL = ("answers", "picture", "entities", "background")
"""Without one of these as its author meant it, a panel's other faults would be guesses."""


def tidied(document: Document) -> Document:
    """With every key in its one spelling, and every value still on its line."""
    data, lines = document.data, document.lines
    if isinstance(data, list):
        data, lines = {"panels": data}, {(): 1} | {("panels", *at): line for at, line in lines.items()}
    if not isinstance(data, dict):
        return document
    document = replace(document, data=_with_names(data), lines=lines).renamed(_key)
    loose = [key for key in MetaEntry.model_fields if key in document.data]
    if loose and isinstance(meta := document.data.setdefault("meta", {}), dict):
        meta |= {key: document.data.pop(key) for key in loose if key not in meta}
        moved = {("meta", *at): line for at, line in document.lines.items() if at and at[0] in loose}
        document = replace(document, lines=moved | document.lines)
    return document


def salvaged(document: Document) -> tuple[Manifest, list[DocumentFault], set[int]]:
    """The manifest without its faulty fields, their faults, and the panels that are too faulty to read."""
    try:
        return Manifest.model_validate(document.data), [], set()
    except ValidationError as error:
        problems = error.errors()
    faults: list[DocumentFault] = []
    for problem in problems:
        is_misspelt = problem["type"] == "extra_forbidden" and len(faults) < MOST_FAULTS_SHOWN
        advice = did_you_mean(str(problem["loc"][-1]), FIELDS) if is_misspelt else ""
        faults.append(document.fault(problem["loc"], explain(problem) + advice))
    data, unread = document.renamed(lambda _within, key: key).data, set()
    for fault in faults:
        match _last_key(data, fault.location):
            case ("panels",) if len(fault.location) > 1:
                unread.add(int(fault.location[1]))
            case ("panels", int(index), field) if field in _VITAL:
                unread.add(index)
            case (*within, key):
                del _at(data, tuple(within))[key]
    for index in unread:
        data["panels"][index] = {"answers": "unread"}
    try:
        return Manifest.model_validate(data), faults, unread
    except ValidationError:
        raise DocumentError(faults) from None


def slug(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.replace("'", "")))[:40].strip("-")


def _with_names(data: dict[str, Any]) -> dict[str, Any]:
    """`Rex: dog` is a dog called Rex. The capital says so, and is lost once the key is an id."""

    def named(key: str, entry: object) -> object:
        entry = {"art": entry} if isinstance(entry, str) else entry
        has_a_name = isinstance(entry, dict) and "art" in entry and key != key.lower()
        return {"name": key, **entry} if isinstance(entry, dict) and has_a_name else entry

    return {
        field: {key: named(key, entry) for key, entry in value.items()}
        if field.lower() == "cast" and isinstance(value, dict)
        else value
        for field, value in data.items()
    }


def _key(within: Location, key: str) -> str:
    match within:
        case ("title" | "summary" | "ending",) | ("meta", _):
            return key
        case ("panels", _, "prompt" | "thinks" | "says" | "asks"):
            return key
        case ("cast",) | ("cast", _, "poses") | ("panels", _, "entities" | "adjust"):
            return name_of(key)
    return _OTHER_NAMES.get(name_of(key), name_of(key))


def _last_key(data: Any, location: Location) -> Location:
    """The way to the innermost key that is there, of those on the way to a value."""
    found: Location = ()
    for length, step in enumerate(location, 1):
        if isinstance(data, dict) and step in data:
            found = location[:length]
        elif not (isinstance(data, list) and isinstance(step, int)):
            break
        data = data[step]
    return found


def _at(data: Any, location: Location) -> Any:
    for step in location:
        data = data[step]
    return data
