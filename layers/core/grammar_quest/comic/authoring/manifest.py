"""Reads a manifest, with its translations and art, into a quest that has every default filled in."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from cachetools import cached

from grammar_quest.art.library import Kind as ItemKind
from grammar_quest.art.library import library
from grammar_quest.comic.actors import NEWCOMERS_Z
from grammar_quest.comic.authoring import staging
from grammar_quest.comic.authoring.cast import Casting, CastMember, MiscastError, artwork_of
from grammar_quest.comic.authoring.format import Manifest, PanelEntry, Placement, Translation
from grammar_quest.comic.authoring.pictures import Illustrator, tense_of
from grammar_quest.comic.authoring.sources import MANIFEST, Files, Folder, Source, source_at
from grammar_quest.comic.authoring.troupe import Troupe
from grammar_quest.comic.edits import Add, Bubble
from grammar_quest.comic.quests import Entity, Kind, Meta, Panel, Quest, QuestPackage, Role, Translated
from grammar_quest.common import documents
from grammar_quest.common.documents import Document, DocumentError, DocumentFault, Location, did_you_mean
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, Box
from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Parse, Parser

CONTENT = Path(__file__).parents[1] / "content"
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")


def _parse_here(text: str) -> tuple[Parse, ...]:
    """The model is loaded only for a manifest that draws with sentences."""
    from grammar_quest.language.embedded.parser import parse

    return parse(text)


def load(path: Path) -> QuestPackage:
    """The quest in a manifest, a folder or a zip archive. Raises `DocumentError` with all that is wrong."""
    return Draft(source_at(path)).package()


def from_data(data: Mapping[str, object], parse: Parser = _parse_here) -> QuestPackage:
    """The quest in a manifest that is given as plain data. It can use only the library's art."""
    return Draft(Files({}), parse, Document("manifest", data)).package()


@cached({}, key=lambda *_parse: ())
def bundled(parse: Parser = _parse_here) -> list[QuestPackage]:
    """The quests that come with the game, the easiest first. `parse` only says where the one parser runs."""
    packages = [Draft(Folder(path), parse).package() for path in CONTENT.glob(f"*/*/{MANIFEST}")]
    return sorted(packages, key=lambda package: (package.quest.meta.level, package.quest.meta.id))


class Draft:
    """A manifest on its way to being a quest. It goes on past a fault, so that all are told at once."""

    def __init__(self, source: Source, parse: Parser = _parse_here, document: Document | None = None) -> None:
        """`document` stands in for the source's manifest."""
        self._source = source
        self._parse = parse
        self.document = document or self._document(source.manifest)
        self._faults: list[DocumentFault] = []
        self._art: dict[str, bytes] = {}

    def package(self) -> QuestPackage:
        manifest = self.document.parse(Manifest)
        cast = Casting(manifest.cast, self._source)
        translations = self._translations(len(manifest.panels))
        panels = [self._panel(index, manifest, cast, translations) for index in range(len(manifest.panels))]
        if not all(entry.is_placed for entry in manifest.panels):
            panels = list(self._illustrated(panels, manifest, cast))
        on_stage = {name for entry in manifest.panels for name in (entry.background, *entry.entities) if name}
        on_stage |= {name for panel in panels for name in _shown_in(panel)}
        for name in manifest.cast.keys() - on_stage:
            self._fault(("cast", name), f"`{name}` is in no panel.{did_you_mean(name, on_stage)}")
        if self._faults:
            raise DocumentError(self._faults)

        def translated(field: str, text: Translated) -> Translated:
            found = {language: getattr(each, field) for language, each in translations.items()}
            return text | {language: words for language, words in found.items() if words}

        meta = Meta(
            id=manifest.meta.id,
            kind=Kind(manifest.meta.kind),
            sprite_group=manifest.meta.sprite_group,
            title=translated("title", manifest.meta.title),
            summary=translated("summary", manifest.meta.summary),
            level=manifest.meta.level,
        )
        quest = Quest(meta=meta, panels=tuple(panels), ending=translated("ending", manifest.ending))
        sprites = {entity.sprite for panel in panels for entity in panel.entities}
        return QuestPackage(quest, {key: art for key, art in self._art.items() if key in sprites})

    def _document(self, name: str) -> Document:
        return documents.read(self._source.read(name), self._source.label(name))

    def _fault(self, location: Location, cause: str) -> None:
        self._faults.append(self.document.fault(location, cause))

    def _translations(self, panels: int) -> dict[str, Translation]:
        translations = {}
        for name in self._source.translations():
            try:
                document = self._document(name)
                translation = document.parse(Translation)
            except DocumentError as error:
                self._faults += error.faults
                continue
            if not _LANGUAGE.fullmatch(language := PurePosixPath(name).stem):
                self._faults.append(
                    document.fault((), "Name the file after its language's code, as in es.yaml.")
                )
            elif len(translation.prompts) in (0, panels):
                translations[language] = translation
            else:
                cause = f"There are {len(translation.prompts)} prompts here, but {panels} panels."
                self._faults.append(document.fault(("prompts",), cause))
        return translations

    def _panel(self, index: int, manifest: Manifest, cast: Casting, others: dict[str, Translation]) -> Panel:
        entry = manifest.panels[index]
        prompts = {language: other.prompts[index] for language, other in others.items() if other.prompts}
        floor, entities = self._scene(entry, cast, ("panels", index))
        tense = entry.tense or manifest.tense
        return Panel(
            context=entry.context or entry.answers[0],
            prompt=entry.prompt | prompts,
            tense=tense or (Tense.PRESENT if entry.entities else tense_of(entry.answers[0], self._parse)),
            answers=tuple(entry.answers),
            floor=floor,
            entities=tuple(entities),
            clock=entry.clock,
            points=tuple(dict.fromkeys(entry.points)),
            cues=tuple(entry.cues),
            stands_alone=manifest.meta.kind == Kind.PRACTICE,
        )

    def _illustrated(self, panels: list[Panel], manifest: Manifest, cast: Casting) -> Iterator[Panel]:
        """With all that their sentences draw."""
        members = list(self._members(manifest, cast))
        troupe, before = Troupe(self._parse, members), None
        for index, (entry, placed) in enumerate(zip(manifest.panels, panels, strict=True)):
            if (entry.background or entry.entities) and not placed.entities:
                continue  # Its faults have been told.
            if placed.stands_alone:
                troupe, before = Troupe(self._parse, members), None

            def fault(within: Location, cause: str, index: int = index) -> None:
                self._fault(("panels", index, *within), cause)

            panel = Illustrator(entry, troupe, self._parse, fault).drawn(placed, before)
            if panel.entities:
                before = panel.model_copy(update={"entities": tuple(map(self._with_art, panel.entities))})
                yield before

    def _members(self, manifest: Manifest, cast: Casting) -> Iterator[Entity]:
        """Those whom the manifest names, at their own size and in no pose."""
        backgrounds = {entry.background for entry in manifest.panels}
        for name in dict.fromkeys([*manifest.cast, *(n for e in manifest.panels for n in e.entities)]):
            item = library().get(manifest.cast[name].art or name) if name in manifest.cast else None
            if name in backgrounds or (item and item.kind is ItemKind.BACKGROUND):
                continue
            try:
                part = cast.member(name, None, ("cast", name), is_background=False)
            except MiscastError as error:
                if name in manifest.cast:
                    self._fault(error.location, error.cause)
                continue
            width, height = (max(1, round(side)) for side in part.size)
            box = Box(x=0, y=0, width=width, height=height)
            yield self._entity(name, part, Placement(), box, NEWCOMERS_Z).model_copy(
                update={"is_loose": True}
            )

    def _with_art(self, entity: Entity) -> Entity:
        if entity.sprite or entity.item is None:
            return entity
        artwork = artwork_of(library()[entity.item])
        self._art[artwork.key] = artwork.data
        return entity.model_copy(update={"sprite": artwork.key})

    def _scene(self, entry: PanelEntry, cast: Casting, at: Location) -> tuple[int, list[Entity]]:
        """The floor and the entities, or nothing much if a fault stands in the way."""
        if entry.background is None:
            if entry.entities:
                self._fault(at, "`background` is missing. A panel that places its `entities` needs one.")
            return 0, []
        parts = self._parts(entry.background, entry, cast, at)
        if entry.background in entry.entities:
            self._fault((*at, "entities", entry.background), f"`{entry.background}` is the background.")
        unsupported = list(staging.support_faults(entry.entities))
        for name, cause in unsupported:
            self._fault((*at, "entities", name, "on"), cause)
        if unsupported or parts.keys() != {entry.background, *entry.entities}:
            return 0, []

        floor = round(parts[entry.background].entry.floor / 100 * HEIGHT)
        boxes = staging.boxes(entry.entities, parts, floor)
        for name, cause in staging.placement_faults(entry.entities, boxes):
            self._fault((*at, "entities", name), cause)
        backdrop = (entry.background, Placement(role=Role.TINY_PROP), staging.WHOLE_PANEL)
        placed = [backdrop, *((name, each, boxes[name]) for name, each in entry.entities.items())]
        return floor, [
            self._entity(name, parts[name], placement, box, z)
            for z, (name, placement, box) in enumerate(placed, BACKGROUND_Z)
        ]

    def _parts(
        self, background: str, entry: PanelEntry, cast: Casting, at: Location
    ) -> dict[str, CastMember]:
        wanted = [(name, each.pose, (*at, "entities", name)) for name, each in entry.entities.items()]
        parts = {}
        for name, pose, location in [(background, None, (*at, "background")), *wanted]:
            try:
                parts[name] = cast.member(name, pose, location, is_background=name == background)
            except MiscastError as error:
                self._fault(error.location, error.cause)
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


def _shown_in(panel: Panel) -> set[str]:
    insets = [
        *(each.edits for each in panel.earlier),
        *(e.edits for e in panel.edits if isinstance(e, Bubble)),
    ]
    added = {edit.entity_id for edits in insets for edit in edits if isinstance(edit, Add)}
    return added | {entity.id for entity in panel.entities}
