"""Reads a manifest, with its translations and art, into a quest that has every default filled in."""

import re
from functools import cache
from pathlib import Path, PurePosixPath

from grammar_quest.comic.authoring import staging
from grammar_quest.comic.authoring.cast import Casting, CastMember, MiscastError
from grammar_quest.comic.authoring.format import Manifest, PanelEntry, Placement, Translation
from grammar_quest.comic.authoring.sources import MANIFEST, Folder, Source, source_at
from grammar_quest.comic.quests import Entity, Meta, Panel, Quest, QuestPackage, Role, Translated
from grammar_quest.common import documents
from grammar_quest.common.documents import Document, DocumentError, DocumentFault, Location, did_you_mean
from grammar_quest.ink.stage import BACKGROUND_Z, HEIGHT, Box

CONTENT = Path(__file__).parents[1] / "content"
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})?")


def load(path: Path) -> QuestPackage:
    """The quest in a manifest, a folder or a zip archive. Raises `DocumentError` with all that is wrong."""
    return Draft(source_at(path)).package()


@cache
def bundled() -> list[QuestPackage]:
    """The quests that come with the game, the easiest first."""
    packages = [Draft(Folder(path)).package() for path in CONTENT.glob(f"quests/*/{MANIFEST}")]
    return sorted(packages, key=lambda package: (package.quest.meta.level, package.quest.meta.id))


class Draft:
    """A manifest on its way to being a quest. It goes on past a fault, so that all are told at once."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.document = self._document(source.manifest)
        self._faults: list[DocumentFault] = []
        self._art: dict[str, bytes] = {}

    def package(self) -> QuestPackage:
        manifest = self.document.parse(Manifest)
        cast = Casting(manifest.cast, self._source)
        translations = self._translations(len(manifest.panels))
        panels = [self._panel(index, manifest, cast, translations) for index in range(len(manifest.panels))]
        on_stage = {name for panel in manifest.panels for name in (panel.background, *panel.entities)}
        for name in manifest.cast.keys() - on_stage:
            self._fault(("cast", name), f"`{name}` is in no panel.{did_you_mean(name, on_stage)}")
        if self._faults:
            raise DocumentError(self._faults)

        def translated(field: str, text: Translated) -> Translated:
            found = {language: getattr(each, field) for language, each in translations.items()}
            return text | {language: words for language, words in found.items() if words}

        meta = Meta(
            id=manifest.meta.id,
            sprite_group=manifest.meta.sprite_group,
            title=translated("title", manifest.meta.title),
            summary=translated("summary", manifest.meta.summary),
            level=manifest.meta.level,
        )
        quest = Quest(meta=meta, panels=tuple(panels), ending=translated("ending", manifest.ending))
        return QuestPackage(quest, self._art)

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
        return Panel(
            context=entry.context or entry.answers[0],
            prompt=entry.prompt | prompts,
            tense=entry.tense or manifest.tense,
            answers=tuple(entry.answers),
            floor=floor,
            entities=tuple(entities),
        )

    def _scene(self, entry: PanelEntry, cast: Casting, at: Location) -> tuple[int, list[Entity]]:
        """The floor and the entities, or nothing much if a fault stands in the way."""
        parts = self._parts(entry, cast, at)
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

    def _parts(self, entry: PanelEntry, cast: Casting, at: Location) -> dict[str, CastMember]:
        wanted = [(name, each.pose, (*at, "entities", name)) for name, each in entry.entities.items()]
        parts = {}
        for name, pose, location in [(entry.background, None, (*at, "background")), *wanted]:
            try:
                parts[name] = cast.member(name, pose, location, is_background=name == entry.background)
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
