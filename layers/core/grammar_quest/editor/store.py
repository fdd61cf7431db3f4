"""What the editor needs from the database. Whatever is a teacher's is asked for by their id."""

from collections.abc import Collection, Sequence
from typing import Protocol

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.editor.manuscript import Manuscript

QUEST_PREFIX = "teacher."
"""Of the id of a teacher's quest. No manifest's id can have a dot."""


class OwnQuest(Value):
    id: str
    teacher_id: str
    manuscript: Manuscript
    revision: int = 1
    version: str | None = None
    """Of the edition that pupils get."""
    published_revision: int | None = None
    classes: tuple[str, ...] = ()
    updated_at: float


class Upload(Value):
    name: str
    """After its content, with its extension."""
    label: str
    data: bytes = Field(repr=False)
    thumbnail: str = Field(repr=False)


class UploadView(Value):
    name: str = Field(description="What a manuscript's `art` calls it.")
    label: str
    size: int
    thumbnail: str = Field(description="A data URL.")


class QuestStore(Protocol):
    def add(self, quest: OwnQuest, at_most: int) -> bool:
        """False if the teacher has that many already."""

    def of_teacher(self, teacher_id: str, quest_id: str | None = None) -> list[OwnQuest]:
        """The last changed comes first."""

    def save(self, quest: OwnQuest, manuscript: Manuscript) -> bool:
        """False if it was saved since it was read."""

    def publish(self, quest: OwnQuest, version: str) -> None: ...

    def give(self, quest: OwnQuest, class_ids: Collection[str]) -> None:
        """To these classes and no others."""

    def given_to(self, class_id: str) -> dict[str, str]:
        """The version of each quest by its id, for as long as its author teaches the class."""

    def delete(self, quest: OwnQuest) -> None: ...

    def delete_trials(self, idle_since: float) -> None:
        """The games in which teachers tried their own quests."""


class UploadStore(Protocol):
    def add(self, teacher_id: str, added: Sequence[Upload], most: int, most_bytes: int) -> bool:
        """All of them or, if they would take the teacher past a limit, none."""

    def listed(self, teacher_id: str) -> list[UploadView]:
        """Newest first."""

    def read(self, teacher_id: str, names: Collection[str]) -> dict[str, bytes]: ...

    def delete(self, teacher_id: str, name: str) -> None: ...

    def abandoned(self) -> list[str]:
        """The names that were uploaded once, and that no teacher and no edition has any more."""

    def forget(self, name: str) -> None: ...
