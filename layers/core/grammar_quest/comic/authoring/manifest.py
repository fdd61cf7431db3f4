"""Reads a manifest, with its translations and art, into a quest that has every default filled in."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path, PurePosixPath

from grammar_quest.art.library import Kind as ItemKind
from grammar_quest.art.library import library
from grammar_quest.comic.actors import NEWCOMERS_Z
from grammar_quest.comic.authoring import staging
from grammar_quest.comic.authoring.cast import Casting, CastMember, MiscastError, artwork_of, item_for
from grammar_quest.comic.authoring.forgiving import salvaged, slug, tidied
from grammar_quest.comic.authoring.format import PanelEntry, Placement, Translation, name_of
from grammar_quest.comic.authoring.notes import Notes
from grammar_quest.comic.authoring.pictures import Illustrator
from grammar_quest.comic.authoring.settings import Setting
from grammar_quest.comic.authoring.sources import Files, Source, source_at
from grammar_quest.comic.authoring.tenses import tense_named, tense_of, uses
from grammar_quest.comic.authoring.troupe import Troupe
from grammar_quest.comic.edits import Add, Bubble
from grammar_quest.comic.quests import Entity, Kind, Meta, Panel, Quest, QuestPackage, Role, Translated
from grammar_quest.comic.stages import empty_stage
from grammar_quest.common import documents
from grammar_quest.common.documents import Document, DocumentError, Location, did_you_mean
from grammar_quest.common.phrasebook import LANGUAGES, Phrasebook
from grammar_quest.common.values import digest
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, Box
from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Parse, Parser

_DEFAULTS = Phrasebook(Path(__file__).with_name("defaults"))
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")


def parse_here(text: str) -> tuple[Parse, ...]:
    """The model is loaded only for a manifest that draws with sentences."""
    from grammar_quest.language.embedded.parser import parse

    return parse(text)


def load(path: Path) -> QuestPackage:
    """The quest in a manifest, a folder or a zip archive. Raises `DocumentError` with all that is wrong."""
    return Draft(source_at(path)).package()


def from_data(data: Mapping[str, object], parse: Parser = parse_here) -> QuestPackage:
    """The quest in a manifest that is given as plain data. It can use only the library's art."""
    return Draft(Files({}), parse, Document("manifest", dict(data))).package()


class Draft:
    """A manifest on its way to being a quest. It goes on past a fault, so that all are told at once."""

    def __init__(self, source: Source, parse: Parser = parse_here, document: Document | None = None) -> None:
        """`document` stands in for the source's manifest."""
        self._source = source
        self._parse = parse
        self.document = tidied(document or self._document(source.manifest))
        self.manifest, faults, self._unread = salvaged(self.document)
        self.notes = Notes(self.document, [*self.document.warnings, *faults], self.manifest.lenient)
        self._cast = Casting(self.manifest.cast, source)
        self._art: dict[str, bytes] = {}

    def package(self) -> QuestPackage:
        """Raises `DocumentError` if there is anything worse than a warning."""
        package = self.attempt
        if not all(fault.is_warning for fault in self.notes.found):
            raise DocumentError(self.notes.found)
        return package

    @cached_property
    def attempt(self) -> QuestPackage:
        """As far as its faults allow. A panel that can't be staged is an empty stage that nobody sees."""
        manifest = self.manifest
        panels = [self._panel(index) for index in range(len(manifest.panels))]
        if not all(entry.is_placed for entry in manifest.panels):
            panels = list(self._illustrated(panels))
        on_stage = {name for entry in manifest.panels for name in (entry.background, *entry.entities) if name}
        on_stage |= {name_of(name) for panel in panels for name in _shown_in(panel)}
        # A panel that could not be drawn may be the very one that has them.
        if all(
            panel.entities or entry.entities for panel, entry in zip(panels, manifest.panels, strict=True)
        ):
            for name in manifest.cast.keys() - on_stage:
                self.notes.flaw(
                    ("cast", name), f"`{name}` is in no panel.{did_you_mean(name, on_stage)}", "unused"
                )
        panels = [panel if panel.entities else _unseen(panel) for panel in panels]

        title = manifest.meta.title or {"en": manifest.panels[0].answers[0].rstrip(".")}
        meta = Meta(
            id=manifest.meta.id or slug(title["en"]) or f"quest-{digest(title['en'])[:8]}",
            kind=Kind(manifest.meta.kind),
            sprite_group=manifest.meta.sprite_group,
            title=self._translated("title", title),
            summary=self._translated("summary", manifest.meta.summary or panels[0].prompt),
            level=manifest.meta.level,
        )
        ending = self._translated("ending", manifest.ending or _usual("ending"))
        quest = Quest(meta=meta, panels=tuple(panels), ending=ending)
        sprites = {entity.sprite for panel in panels for entity in panel.entities}
        return QuestPackage(quest, {key: art for key, art in self._art.items() if key in sprites})

    @cached_property
    def translations(self) -> dict[str, Translation]:
        translations, panels = {}, len(self.manifest.panels)
        for name in self._source.translations():
            try:
                document = self._document(name)
                translation = document.parse(Translation)
            except DocumentError as error:
                self.notes.found.extend(error.faults)
                continue
            notes = Notes(document, self.notes.found)
            notes.found.extend(document.warnings)
            if not _LANGUAGE.fullmatch(language := PurePosixPath(name).stem):
                notes.fault((), "Name the file after its language's code, as in es.yaml.")
            elif len(translation.prompts) in (0, panels):
                translations[language] = translation
            else:
                notes.fault(
                    ("prompts",), f"There are {len(translation.prompts)} prompts here, but {panels} panels."
                )
        return translations

    def _document(self, name: str) -> Document:
        return documents.read(self._source.read(name), self._source.label(name))

    def _translated(self, field: str, text: Translated) -> Translated:
        found = {language: getattr(each, field) for language, each in self.translations.items()}
        return text | {language: words for language, words in found.items() if words}

    def _panel(self, index: int) -> Panel:
        if index in self._unread:
            return empty_stage().model_copy(update={"entities": ()})
        entry = self.manifest.panels[index]
        prompts = {key: other.prompts[index] for key, other in self.translations.items() if other.prompts}
        floor, entities = self._scene(entry, ("panels", index))
        named = tense_named(entry.tense or self.manifest.tense or "")
        tense = (
            named.time
            if named
            else Tense.PRESENT
            if entry.entities
            else tense_of(entry.answers[0], self._parse)
        )
        return Panel(
            context=entry.context or entry.answers[0],
            prompt=(entry.prompt or _usual(tense)) | prompts,
            tense=tense,
            answers=tuple(entry.answers),
            vouched=tuple(answer for answer in entry.answers if answer in entry.vouched),
            floor=floor,
            entities=tuple(entities),
            edits=staging.places(entry.entities),
            clock=entry.clock,
            points=self._points(entry, named.point if named else None),
            cues=tuple(entry.cues),
            stands_alone=Kind(self.manifest.meta.kind) is Kind.PRACTICE,
        )

    def _points(self, entry: PanelEntry, of_tense: str | None) -> tuple[str, ...]:
        """A story in the past continuous has other panels too, so its tense's point goes where it is used."""
        if of_tense and (entry.tense or (not entry.points and uses(of_tense, entry.answers, self._parse))):
            return tuple(dict.fromkeys((*entry.points, of_tense)))
        return tuple(dict.fromkeys(entry.points))

    def _illustrated(self, panels: list[Panel]) -> Iterator[Panel]:
        """With all that their sentences draw."""
        members = list(self._members())
        troupe, setting = Troupe(self._parse, members), Setting()
        for index, (entry, placed) in enumerate(zip(self.manifest.panels, panels, strict=True)):
            if (index in self._unread or entry.background or entry.entities) and not placed.entities:
                yield placed  # Its faults have been told.
                continue
            if placed.stands_alone:
                troupe, setting = Troupe(self._parse, members), Setting()
            names = [
                name
                for name in dict.fromkeys(entry.extras)
                if name not in (entry.background, *entry.entities)
            ]
            extras = (self._loose(name, ("panels", index, "extras")) for name in names)
            notes = self.notes.within("panels", index)
            panel = Illustrator(
                entry, troupe, setting, self._parse, notes, tuple(filter(None, extras))
            ).drawn(placed)
            yield panel.model_copy(update={"entities": tuple(map(self._with_art, panel.entities))})

    def _members(self) -> Iterator[Entity]:
        """Those whom the manifest names."""
        cast, entries = self.manifest.cast, self.manifest.panels
        backgrounds = {entry.background for entry in entries}
        for name in dict.fromkeys([*cast, *(name for entry in entries for name in entry.entities)]):
            item = item_for(cast[name].art or name) if name in cast else None
            if name in backgrounds or (item and item.kind is ItemKind.BACKGROUND):
                continue
            if member := self._loose(name, ("cast", name) if name in cast else None):
                yield member

    def _loose(self, name: str, at: Location | None) -> Entity | None:
        """At its own size and in no pose. With no `at`, its faults are told elsewhere."""
        try:
            part = self._cast.member(name, None, at or (), is_background=False)
        except MiscastError as error:
            if at:
                self.notes.fault(error.location, error.cause)
            return None
        width, height = (max(1, round(side)) for side in part.size)
        entity = self._entity(name, part, Placement(), Box(x=0, y=0, width=width, height=height), NEWCOMERS_Z)
        return entity.model_copy(update={"is_loose": True})

    def _with_art(self, entity: Entity) -> Entity:
        if entity.sprite or entity.item is None:
            return entity
        artwork = artwork_of(library()[entity.item])
        self._art[artwork.key] = artwork.data
        return entity.model_copy(update={"sprite": artwork.key})

    def _scene(self, entry: PanelEntry, at: Location) -> tuple[int, list[Entity]]:
        """The floor and the entities, or nothing much if a fault stands in the way."""
        if entry.background is None:
            if entry.entities:
                self.notes.fault(at, "`background` is missing. A panel that places its `entities` needs one.")
            return 0, []
        parts = self._parts(entry.background, entry, at)
        if entry.background in entry.entities:
            self.notes.fault((*at, "entities", entry.background), f"`{entry.background}` is the background.")
        unsupported = list(staging.support_faults(entry.entities))
        for name, cause in unsupported:
            self.notes.fault((*at, "entities", name, "on"), cause)
        if unsupported or parts.keys() != {entry.background, *entry.entities}:
            return 0, []

        floor = round(parts[entry.background].entry.floor / 100 * HEIGHT)
        boxes = staging.boxes(entry.entities, parts, floor)
        for name, cause in staging.placement_faults(entry.entities, boxes):
            self.notes.fault((*at, "entities", name), cause)
        backdrop = (entry.background, Placement(role=Role.TINY_PROP), staging.WHOLE_PANEL)
        placed = [backdrop, *((name, each, boxes[name]) for name, each in entry.entities.items())]
        return floor, [
            self._entity(name, parts[name], placement, box, z)
            for z, (name, placement, box) in enumerate(placed, BACKGROUND_Z)
        ]

    def _parts(self, background: str, entry: PanelEntry, at: Location) -> dict[str, CastMember]:
        wanted = [(name, each.pose, (*at, "entities", name)) for name, each in entry.entities.items()]
        parts = {}
        for name, pose, location in [(background, None, (*at, "background")), *wanted]:
            try:
                parts[name] = self._cast.member(name, pose, location, is_background=name == background)
            except MiscastError as error:
                self.notes.fault(error.location, error.cause)
        return parts

    def _entity(self, name: str, part: CastMember, placement: Placement, box: Box, z: int) -> Entity:
        self._art[part.artwork.key] = part.artwork.data
        words = part.entry.words or (name.replace("_", " ").replace("-", " "),)
        return Entity(
            id=name,
            description=part.entry.description or words[0],
            words=words,
            pronoun=part.entry.pronoun,
            sprite=part.artwork.key,
            box=box,
            flipped=placement.flip,
            z=z,
            role=placement.role,
            rests_on=placement.on,
            item=part.item,
            pose=placement.pose,
        )


def _usual(key: str) -> Translated:
    return {language: _DEFAULTS.say(language, key) for language in LANGUAGES}


def _unseen(panel: Panel) -> Panel:
    return panel.model_copy(update={"entities": empty_stage().entities, "edits": (), "is_seen": False})


def _shown_in(panel: Panel) -> set[str]:
    insets = [
        *(each.edits for each in panel.earlier),
        *(e.edits for e in panel.edits if isinstance(e, Bubble)),
    ]
    added = {edit.entity_id for edits in insets for edit in edits if isinstance(edit, Add)}
    return added | {entity.id for entity in panel.entities}
