"""A manifest as the editor holds it: plain data, which may be unfinished."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic import ConfigDict, Field, JsonValue

from grammar_quest.comic.authoring.format import MOST_PANELS
from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.sources import Files
from grammar_quest.common.documents import Document
from grammar_quest.common.values import Value
from grammar_quest.language.parse import Parser

STORY_PANELS = 3


class ManuscriptPanel(Value):
    """It may have any other field of a manifest's panel."""

    model_config = ConfigDict(extra="allow")

    key: str = Field(max_length=40, description="It stays with the panel wherever that is moved.")
    prompt: dict[str, str] = {}
    answers: list[str] = []
    background: str | None = None
    extras: list[str] = []

    @property
    def is_written(self) -> bool:
        return any(map(str.strip, self.answers))


class Manuscript(Value):
    model_config = ConfigDict(extra="allow")

    meta: dict[str, JsonValue] = {}
    cast: dict[str, dict[str, JsonValue]] = {}
    panels: list[ManuscriptPanel] = Field(min_length=1, max_length=MOST_PANELS)

    @property
    def title(self) -> str:
        given = self.meta.get("title")
        titles = [given.get("en") if isinstance(given, dict) else given]
        titles += [answer.rstrip(". ") for panel in self.panels for answer in panel.answers]
        return next((title for title in titles if isinstance(title, str) and title.strip()), "")

    @property
    def files(self) -> set[str]:
        """The uploads that it names."""
        return {file for entry in self.cast.values() for file in files_of(entry)}

    def draft(self, uploads: Mapping[str, bytes], parse: Parser) -> Draft:
        return Draft(Files(uploads), parse, Document("quest", self._manifest(uploads)))

    def _manifest(self, uploads: Collection[str]) -> dict[str, Any]:
        """Without the panels that have no answer yet, and the pictures that have been deleted."""
        gone = {name for name, entry in self.cast.items() if not set(files_of(entry)) <= set(uploads)}
        panels = [_without(panel, gone) for panel in self.panels if panel.is_written]
        is_a_story = self.meta.get("kind") == "story" and len(panels) == STORY_PANELS
        manifest = self.model_dump() | {
            "meta": self.meta | {"kind": "story" if is_a_story else None},
            "lenient": True,
            "cast": {name: entry for name, entry in self.cast.items() if name not in gone},
            "panels": panels,
        }
        return dict(_filled(manifest))


def files_of(entry: Mapping[str, JsonValue]) -> Iterator[str]:
    poses = entry.get("poses")
    for art in (entry.get("art"), *(poses.values() if isinstance(poses, dict) else ())):
        if isinstance(art, str) and "." in art:
            yield art


def _without(panel: ManuscriptPanel, gone: Collection[str]) -> dict[str, Any]:
    data = panel.model_dump(exclude={"key"}) | {"extras": [name for name in panel.extras if name not in gone]}
    if isinstance(placed := data.get("entities"), dict):
        data["entities"] = {name: each for name, each in placed.items() if name not in gone}
    if panel.background in gone:
        data["background"] = "blank" if data.get("entities") else None
    return data


def _filled(value: Any, within: str = "") -> Any:
    """A field that is left blank is absent, and text is as a file would give it back."""
    if isinstance(value, str):
        return " ".join(unicodedata.normalize("NFC", value).split())
    if isinstance(value, list):
        return [each for each in map(_filled, value) if each != ""]
    if not isinstance(value, dict):
        return value
    fields = {key: _filled(each, key) for key, each in value.items()}
    # An entity with no fields is there all the same.
    return {
        key: each for key, each in fields.items() if within == "entities" or each not in ("", None, [], {})
    }
