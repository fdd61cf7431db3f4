"""The parts of the quest editor."""

import time
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from grammar_quest.adapters.database.own_quests import SqlOwnQuests, SqlUploads
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.marking import Marker
from grammar_quest.comic.store import Edition
from grammar_quest.editor.easel import Easel
from grammar_quest.editor.handouts import Handouts
from grammar_quest.editor.shelf import Shelf
from grammar_quest.editor.store import QUEST_PREFIX
from grammar_quest.editor.uploads import Uploads
from grammar_quest.wiring.classes import ClassParts
from grammar_quest.wiring.comics import ComicParts
from grammar_quest.wiring.platform import Platform

TRIAL_SECONDS = 2 * 3600
"""How long a teacher's own game is kept after its last move."""
REMEMBERED_PARSES = 1024
"""Each preview reads the earlier panels again, and on AWS a parse is a call to another function."""


@dataclass
class EditorParts:
    platform: Platform
    comics: ComicParts
    classes: ClassParts

    def tidy(self) -> None:
        self._quests.delete_trials(time.time() - TRIAL_SECONDS)
        self._uploads.forget_abandoned()

    def teacher_id(self, token: str) -> str:
        return self.classes.accounts.open(token).id

    def pupil_id(self, card: str) -> str:
        return self.classes.attending.open(card).id

    def edition_for(self, class_id: str, quest_id: str) -> Edition:
        """A teacher's own quest that the class was given, or one that everybody has."""
        if quest_id.startswith(QUEST_PREFIX):
            return self.handouts.given_to(class_id, quest_id)
        return self.comics.catalogue.newest(quest_id)

    @cached_property
    def shelf(self) -> Shelf:
        def classes_of(teacher_id: str) -> dict[str, str]:
            return {each.id: each.name for each in self.classes.accounts.store.classes_of(teacher_id)}

        return Shelf(
            self._quests, self._uploads, self.comics.catalogue, Proofreader(self._marker), classes_of
        )

    @cached_property
    def easel(self) -> Easel:
        return Easel(
            self._marker, Damager(self.platform.settings.levels), self._uploads.store, self.platform.drawing
        )

    @cached_property
    def handouts(self) -> Handouts:
        return Handouts(self._quests, self.comics.catalogue, self.classes.register.class_of)

    @cached_property
    def _marker(self) -> Marker:
        """Embedded, since a teacher's every pause in typing must cost nothing."""
        marker = self.comics.embedded_marker
        return replace(marker, parse=lru_cache(REMEMBERED_PARSES)(marker.parse))

    @cached_property
    def _quests(self) -> SqlOwnQuests:
        return SqlOwnQuests(self.platform.database)

    @cached_property
    def _uploads(self) -> Uploads:
        return Uploads(SqlUploads(self.platform.database), self.platform.blobs)
