"""A quest as a file: the archive that `quest import` takes."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any
from zipfile import is_zipfile

import yaml

from grammar_quest.comic.authoring.artwork import vetted
from grammar_quest.comic.authoring.format import Manifest
from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.sources import MANIFEST, Archive, Files, Source
from grammar_quest.common.documents import DocumentError
from grammar_quest.editor.manuscript import Manuscript, files_of
from grammar_quest.editor.store import Upload
from grammar_quest.editor.uploads import upload_of
from grammar_quest.language.parse import Parser


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Unquoted, our reader would take curly quotes for YAML's own."""
        return super().represent_scalar(tag, value, '"' if value.startswith(("“", "„", "‘")) else style)


def exported(draft: Draft, uploads: Mapping[str, bytes]) -> bytes:
    """Equal quests give equal bytes."""
    if draft.notes.found:
        raise DocumentError(draft.notes.found)
    text = yaml.dump(
        _as_data(draft.manifest), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2000
    )
    files = {MANIFEST: text.encode(), **dict(sorted(uploads.items()))}
    source = Files(files)
    for name in files:
        source.read(name)
    return source.packed()


def source_of(data: bytes, name: str) -> Source:
    is_an_archive = name.lower().endswith(".zip") or is_zipfile(BytesIO(data))
    return Archive(data, name) if is_an_archive else Files({MANIFEST: data})


def imported(source: Source, parse: Parser) -> tuple[Manuscript, list[Upload]]:
    """With its translations folded in. A fault that the editor can show beside its field is let through."""
    draft = Draft(source, parse)
    quest = draft.attempt.quest
    if faults := [fault for fault in draft.notes.found if not (fault.code or fault.is_warning)]:
        raise DocumentError(faults)
    data = _as_data(draft.manifest)
    if draft.translations:
        data["meta"] = data.get("meta", {}) | {"title": quest.meta.title, "summary": quest.meta.summary}
        data["ending"] = quest.ending
    for number, (entry, panel) in enumerate(zip(data["panels"], quest.panels, strict=True), 1):
        entry |= {"key": str(number)} | ({"prompt": panel.prompt} if draft.translations else {})
    uploads = {
        file: upload_of(vetted(source.read(file), file), name.replace("_", " "))
        for name, entry in data.get("cast", {}).items()
        for file in files_of(entry)
    }
    for entry in data.get("cast", {}).values():
        for holder in (entry, entry.get("poses", {})):
            files = {key: art for key, art in holder.items() if isinstance(art, str) and art in uploads}
            holder |= {key: uploads[art].name for key, art in files.items()}
    return Manuscript.model_validate(data), list(uploads.values())


def _as_data(manifest: Manifest) -> dict[str, Any]:
    return manifest.model_dump(mode="json", by_alias=True, exclude_unset=True)
