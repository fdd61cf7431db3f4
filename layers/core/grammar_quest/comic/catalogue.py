"""The quests that can be played."""

from collections.abc import Iterable
from functools import lru_cache

from grammar_quest.comic.quests import QuestPackage
from grammar_quest.comic.renderer import Renderer
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import OWN_COMIC
from grammar_quest.comic.store import Edition, EditionStore
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.errors import NotFoundError


class Catalogue:
    def __init__(self, store: EditionStore, blobs: Blobs, renderer: Renderer) -> None:
        self._store = store
        self._blobs = blobs
        self._renderer = renderer
        self.edition = lru_cache(maxsize=128)(self._edition)

    def add(self, package: QuestPackage) -> Edition:
        """The row comes last, so a quest is there whole or not at all."""
        edition = self._drawn(package)
        self._store.add(edition)
        return edition

    def stock(self, bundled: Iterable[QuestPackage]) -> None:
        """Add the versions never seen before, so that a restart doesn't undo an author's import."""
        for package in bundled:
            known = self._store.get(package.quest.version)
            if known is None:
                self.add(package)
            elif not self._blobs.exists(known.pictures[-1]):
                self._drawn(package)  # The database has come to a new folder or bucket.

    def editions(self) -> list[Edition]:
        """The written ones."""
        editions = (
            self.edition(version) for key, version in self._store.newest().items() if key != OWN_COMIC
        )
        return sorted(editions, key=lambda edition: (edition.quest.meta.level, edition.quest.meta.id))

    def newest(self, quest_id: str) -> Edition:
        versions = self._store.newest()
        if quest_id not in versions:
            known = ", ".join(sorted(versions.keys() - {OWN_COMIC}))
            raise NotFoundError("unknown-quest", f"There is no quest {quest_id!r}. The quests are: {known}.")
        return self.edition(versions[quest_id])

    def package(self, quest_id: str) -> QuestPackage:
        quest = self.newest(quest_id).quest
        keys = {entity.sprite for panel in quest.panels for entity in panel.entities if entity.sprite}
        return QuestPackage(quest, {key: self._blobs.get(key) for key in keys})

    def _drawn(self, package: QuestPackage) -> Edition:
        quest = package.quest
        for key, art in package.art.items():
            self._blobs.put(key, art)
        scenes = [Scene.of(panel) for panel in quest.panels]
        pictures = in_parallel(lambda scene: self._renderer.picture(scene, {}), scenes, at_most=2)
        return Edition(version=quest.version, quest=quest, pictures=tuple(pictures))

    def _edition(self, version: str) -> Edition:
        if edition := self._store.get(version):
            return edition
        raise NotFoundError("unknown-quest", f"There is no quest with the version {version}.")
