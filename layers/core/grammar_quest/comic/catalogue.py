"""The quests that can be played."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache

from grammar_quest.comic.quests import QuestPackage
from grammar_quest.comic.renderer import Renderer
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import OWN_COMIC
from grammar_quest.comic.store import OWN_DIGITS, Edition, EditionStore
from grammar_quest.common.blobs import PICTURES, Blobs, picture_key
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.errors import NotFoundError
from grammar_quest.ink.compose import thumbnail
from grammar_quest.players import tokens

GRACE_SECONDS = 600
"""How long a new unlisted edition is kept for the game that is about to need it."""


class Catalogue:
    def __init__(self, store: EditionStore, blobs: Blobs, renderer: Renderer) -> None:
        self._store = store
        self._blobs = blobs
        self._renderer = renderer
        self.edition = lru_cache(maxsize=1024)(self._edition)

    def add(self, package: QuestPackage, *, listed: bool = True) -> Edition:
        """The row comes last, so a quest is there whole or not at all.

        An unlisted edition can't be found by its quest's id, and lasts only while a row refers to it.
        """
        edition = self._shared(package) if listed else self.unlisted(package)
        drawn = len(edition.pictures) if listed else 1
        in_parallel(lambda number: self.picture(edition, number), range(1, drawn + 1), at_most=2)
        if listed or not edition.quest.meta.kind.is_drill:
            self._make_thumbnail(edition)
        self._store.add(edition)
        return edition

    def stock(self, bundled: Callable[[], Sequence[QuestPackage]], fingerprint: str) -> None:
        """Add the versions never seen before, so that a restart doesn't undo an author's import.

        Staging them takes seconds, so a receipt says which versions this build has. Only covers are drawn.
        """
        receipt = f"art/bundled-{fingerprint}.txt"
        if self._blobs.exists(receipt) and all(
            map(self._store.get, self._blobs.get(receipt).decode().split())
        ):
            return
        versions = in_parallel(self._stock, bundled(), at_most=2)
        # Also for the quests that an earlier release imported.
        in_parallel(self._make_thumbnail, [*map(self.edition, self._store.newest().values())], at_most=2)
        self._blobs.put(receipt, " ".join(versions).encode())

    def unlisted(self, package: QuestPackage, continuing: Edition | None = None) -> Edition:
        """It is not stored yet."""
        self._keep_art(package)
        version = tokens.new_id()
        prefix = continuing.picture_prefix if continuing else PICTURES + version[:OWN_DIGITS]
        pictures = tuple(picture_key(str(index), prefix=prefix) for index in range(len(package.quest.panels)))
        return Edition(version=version, quest=package.quest, pictures=pictures, listed=False)

    def picture(self, edition: Edition, number: int) -> str:
        """The key of a panel as it looks with no effects. It is drawn when someone first needs it."""
        key = edition.pictures[number - 1]
        self._renderer.plain_picture(Scene.of(edition.quest.panels[number - 1]), key)
        return key

    def drawn(self, package: QuestPackage) -> list[str]:
        """The pictures of a quest that is only to be looked at."""
        self._keep_art(package)
        return [self._renderer.picture(Scene.of(panel), {}) for panel in package.quest.panels]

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

    def forget_unused(self) -> None:
        """The row goes last, so that a sweep which dies is finished by the next."""
        for version in self._store.unused(time.time() - GRACE_SECONDS):
            if edition := self._store.get(version):
                self._blobs.delete(*self._blobs.keys(edition.picture_prefix))
            self._store.delete(version)

    def _stock(self, package: QuestPackage) -> str:
        """A known version is drawn too, as the database may have come to a new folder or bucket."""
        edition = self._shared(package)
        if self._store.get(edition.version) is None:
            self._store.add(edition)
        self.picture(self.edition(edition.version), 1)
        return edition.version

    def _shared(self, package: QuestPackage) -> Edition:
        self._keep_art(package)
        pictures = tuple(self._renderer.plain_key(Scene.of(panel)) for panel in package.quest.panels)
        return Edition(version=package.quest.version, quest=package.quest, pictures=pictures)

    def _keep_art(self, package: QuestPackage) -> None:
        for key, art in package.art.items():
            if not self._blobs.exists(key):
                self._blobs.put(key, art)

    def _make_thumbnail(self, edition: Edition) -> None:
        cover = edition.pictures[0]
        if self._blobs.exists(cover) and not self._blobs.exists(edition.thumbnail):
            self._blobs.put(edition.thumbnail, thumbnail(self._blobs.get(cover)))

    def _edition(self, version: str) -> Edition:
        if edition := self._store.get(version):
            return edition
        raise NotFoundError("unknown-quest", f"There is no quest with the version {version}.")
