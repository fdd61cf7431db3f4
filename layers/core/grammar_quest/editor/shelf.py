"""A teacher's own quests: keeping them, and giving them to classes."""

import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.authoring.sources import Folder
from grammar_quest.comic.bundled import MANIFESTS
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.store import Edition
from grammar_quest.common.errors import ConflictError, InvalidError, NotFoundError
from grammar_quest.editor import exchange
from grammar_quest.editor.manuscript import Manuscript, ManuscriptPanel
from grammar_quest.editor.store import QUEST_PREFIX, OwnQuest, QuestStore
from grammar_quest.editor.uploads import Uploads
from grammar_quest.language.parse import Parser
from grammar_quest.players import tokens

MOST_QUESTS = 200

_BLANK = Manuscript(meta={"level": "A2"}, panels=[ManuscriptPanel(key="1", answers=[""])])


@dataclass(frozen=True)
class Shelf:
    store: QuestStore
    uploads: Uploads
    catalogue: Catalogue
    proofreader: Proofreader
    classes_of: Callable[[str], Mapping[str, str]]
    """The names of a teacher's classes, by their ids."""

    def create(self, teacher_id: str, manuscript: Manuscript = _BLANK) -> OwnQuest:
        quest_id = QUEST_PREFIX + tokens.new_id()
        quest = OwnQuest(id=quest_id, teacher_id=teacher_id, manuscript=manuscript, updated_at=time.time())
        if not self.store.add(quest, MOST_QUESTS):
            raise ConflictError(
                "too-many-quests", f"A teacher has room for {MOST_QUESTS} quests. Delete one first."
            )
        return quest

    def copy(self, teacher_id: str, bundled_id: str) -> OwnQuest:
        if bundled_id not in MANIFESTS:
            raise NotFoundError("unknown-quest", f"No quest {bundled_id!r} comes with the game.")
        manuscript, uploads = exchange.imported(Folder(MANIFESTS[bundled_id]), self._parse)
        self.uploads.keep(teacher_id, uploads)
        # With the same id, an operator's import of the copy would replace the original.
        meta = {field: value for field, value in manuscript.meta.items() if field != "id"}
        return self.create(teacher_id, manuscript.model_copy(update={"meta": meta}))

    def import_file(self, teacher_id: str, name: str, data: bytes) -> OwnQuest:
        manuscript, uploads = exchange.imported(exchange.source_of(data, name), self._parse)
        self.uploads.keep(teacher_id, uploads)
        return self.create(teacher_id, manuscript)

    def export(self, quest: OwnQuest) -> bytes:
        uploads = self.uploads.store.read(quest.teacher_id, quest.manuscript.files)
        return exchange.exported(self._draft(quest), uploads)

    def open(self, teacher_id: str, quest_id: str) -> OwnQuest:
        """Another teacher's quest is as absent as a deleted one."""
        if found := self.store.of_teacher(teacher_id, quest_id):
            return found[0]
        raise NotFoundError("unknown-quest", "You have no such quest. It may have been deleted.")

    def save(self, quest: OwnQuest, manuscript: Manuscript, revision: int) -> OwnQuest:
        """`revision` is the one that was edited. Sending the same again is no conflict."""
        if manuscript == quest.manuscript:
            return quest
        if revision != quest.revision or not self.store.save(quest, manuscript):
            raise ConflictError(
                "changed-elsewhere", "This quest was changed elsewhere. Read it again, and merge."
            )
        return quest.model_copy(update={"manuscript": manuscript, "revision": revision + 1})

    def publish(self, quest: OwnQuest) -> OwnQuest:
        """Games in progress keep the edition that they began with."""
        if quest.published_revision != quest.revision:
            edition = self._edition(quest, self.proofreader.proved(self._draft(quest)))
            self.store.publish(quest, edition.version)
        return self.open(quest.teacher_id, quest.id)

    def give(self, quest: OwnQuest, class_ids: Collection[str]) -> OwnQuest:
        if quest.version is None:
            raise ConflictError("not-published", "Publish the quest before you give it to a class.")
        if not self.classes_of(quest.teacher_id).keys() >= set(class_ids):
            raise NotFoundError("unknown-class", "You have no such class.")
        self.store.give(quest, class_ids)
        return self.open(quest.teacher_id, quest.id)

    def trial(self, quest: OwnQuest) -> Edition:
        """As it stands, whether or not its answers pass."""
        return self._edition(quest, self._draft(quest))

    @property
    def _parse(self) -> Parser:
        return self.proofreader.marker.parse

    def _draft(self, quest: OwnQuest) -> Draft:
        if not any(panel.is_written for panel in quest.manuscript.panels):
            raise InvalidError("empty-quest", "Write an answer for a panel first.")
        uploads = self.uploads.store.read(quest.teacher_id, quest.manuscript.files)
        return quest.manuscript.draft(uploads, self._parse)

    def _edition(self, quest: OwnQuest, draft: Draft) -> Edition:
        package = draft.package()
        # In a group of its choosing, its generated sprites would be shown in other people's quests.
        meta = package.quest.meta.model_copy(update={"id": quest.id, "sprite_group": None})
        own = replace(package, quest=package.quest.model_copy(update={"meta": meta}))
        return self.catalogue.add(own, listed=False)
