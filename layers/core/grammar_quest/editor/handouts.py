"""Teachers' quests as their pupils meet them."""

from collections.abc import Callable
from dataclasses import dataclass

from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.store import Edition
from grammar_quest.common.errors import NotFoundError
from grammar_quest.editor.store import QUEST_PREFIX, QuestStore


@dataclass(frozen=True)
class Handouts:
    store: QuestStore
    catalogue: Catalogue
    class_of: Callable[[str], str | None]
    """By the pupil's id."""

    def editions(self, pupil_id: str) -> list[Edition]:
        versions = self._versions(self.class_of(pupil_id))
        return [self.catalogue.edition(version) for version in versions.values()]

    def edition(self, quest_id: str, pupil_id: str | None) -> Edition | None:
        """None if the id is not that of a teacher's quest."""
        if not quest_id.startswith(QUEST_PREFIX):
            return None
        return self.given_to(self.class_of(pupil_id) if pupil_id else None, quest_id)

    def given_to(self, class_id: str | None, quest_id: str) -> Edition:
        if version := self._versions(class_id).get(quest_id):
            return self.catalogue.edition(version)
        raise NotFoundError("unknown-quest", "No teacher has given this quest to the class.")

    def _versions(self, class_id: str | None) -> dict[str, str]:
        return self.store.given_to(class_id) if class_id else {}
