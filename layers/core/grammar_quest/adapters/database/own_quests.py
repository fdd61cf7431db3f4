"""Teachers' own quests and pictures."""

import time
from collections.abc import Collection, Sequence

import sqlalchemy as sa

from grammar_quest.adapters.database.accounts import class_teachers, teachers
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import editions, games
from grammar_quest.adapters.database.schema import Document, classes, metadata, owner_column, row, select
from grammar_quest.editor.manuscript import Manuscript
from grammar_quest.editor.store import QUEST_PREFIX, OwnQuest, Upload, UploadView

own_quests = sa.Table(
    "own_quests",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    owner_column("teacher_id", teachers.c.id, nullable=False, index=True),
    sa.Column("manuscript", Document(Manuscript), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("version", sa.Text, sa.ForeignKey(editions.c.version), index=True),
    sa.Column("published_revision", sa.Integer),
    sa.Column("updated_at", sa.Double, nullable=False),
)

class_quests = sa.Table(
    "class_quests",
    metadata,
    owner_column("class_id", classes.c.id, primary_key=True),
    owner_column("quest_id", own_quests.c.id, primary_key=True, index=True),
)

# A class has one of these though its author does not teach there.
lent_quests = sa.Table(
    "lent_quests",
    metadata,
    owner_column("class_id", classes.c.id, primary_key=True),
    owner_column("quest_id", own_quests.c.id, primary_key=True, index=True),
)

# In the database, a picture goes with its teacher's account, and is counted in the transaction that adds it.
uploads = sa.Table(
    "uploads",
    metadata,
    owner_column("teacher_id", teachers.c.id, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True, index=True),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("added_at", sa.Double, nullable=False),
    sa.Column("thumbnail", sa.Text, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# These outlive the upload, until its copy among the files has been deleted too.
upload_names = sa.Table("upload_names", metadata, sa.Column("name", sa.Text, primary_key=True))


class SqlOwnQuests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, quest: OwnQuest, at_most: int) -> bool:
        count = sa.select(sa.func.count()).where(own_quests.c.teacher_id == quest.teacher_id)
        with self._database.write() as connection:
            if (
                not _lock(connection, teachers, quest.teacher_id)
                or connection.execute(count).scalar_one() >= at_most
            ):
                return False
            connection.execute(own_quests.insert().values(row(own_quests, quest)))
        return True

    def of_teacher(self, teacher_id: str, quest_id: str | None = None) -> list[OwnQuest]:
        chosen = [own_quests.c.teacher_id == teacher_id]
        chosen += [] if quest_id is None else [own_quests.c.id == quest_id]
        given: dict[str, list[str]] = {}
        with self._database.read() as connection:
            for each in connection.execute(_GIVEN.where(*chosen).order_by(class_quests.c.class_id)):
                given.setdefault(each.id, []).append(each.class_id)
            found = connection.execute(
                own_quests.select().where(*chosen).order_by(own_quests.c.updated_at.desc())
            )
            return [OwnQuest(**each._mapping, classes=tuple(given.get(each.id, ()))) for each in found]

    def save(self, quest: OwnQuest, manuscript: Manuscript) -> bool:
        unchanged = own_quests.update().filter_by(id=quest.id, revision=quest.revision)
        saved = unchanged.values(manuscript=manuscript, revision=quest.revision + 1, updated_at=time.time())
        return self._database.execute(saved)

    def publish(self, quest: OwnQuest, version: str) -> None:
        is_newer = sa.func.coalesce(own_quests.c.published_revision, 0) < quest.revision
        update = own_quests.update().where(own_quests.c.id == quest.id, is_newer)
        self._database.execute(update.values(version=version, published_revision=quest.revision))

    def give(self, quest: OwnQuest, class_ids: Collection[str]) -> None:
        chosen = sa.select(classes.c.id, sa.literal(quest.id)).where(classes.c.id.in_(class_ids))
        with self._database.write() as connection:
            if _lock(connection, own_quests, quest.id):
                connection.execute(class_quests.delete().filter_by(quest_id=quest.id))
                connection.execute(class_quests.insert().from_select(["class_id", "quest_id"], chosen))

    def lend(self, class_id: str, quest_id: str) -> None:
        insert = self._database.insert(lent_quests).values(class_id=class_id, quest_id=quest_id)
        self._database.execute(insert.on_conflict_do_nothing())

    def given_to(self, class_id: str) -> dict[str, str]:
        given = _GIVEN.where(class_quests.c.class_id == class_id).with_only_columns(own_quests.c.id)
        lent = sa.select(lent_quests.c.quest_id).filter_by(class_id=class_id)
        held = sa.select(own_quests.c.id, own_quests.c.version).where(own_quests.c.id.in_(given.union(lent)))
        query = held.order_by(own_quests.c.updated_at.desc())
        with self._database.read() as connection:
            return {each.id: each.version for each in connection.execute(query)}

    def delete(self, quest: OwnQuest) -> None:
        self._database.execute(own_quests.delete().filter_by(id=quest.id))

    def delete_trials(self, idle_since: float) -> None:
        own = sa.select(editions.c.version).where(editions.c.quest_id.startswith(QUEST_PREFIX))
        idle = (games.c.pupil_id.is_(None), games.c.updated_at < idle_since, games.c.quest_version.in_(own))
        self._database.execute(games.delete().where(*idle))


class SqlUploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, teacher_id: str, added: Sequence[Upload], most: int, most_bytes: int) -> bool:
        held = sa.select(uploads.c.name, uploads.c.size).filter_by(teacher_id=teacher_id)
        with self._database.write() as connection:
            if not _lock(connection, teachers, teacher_id):
                return False
            sizes = {each.name: each.size for each in connection.execute(held)}
            new = {each.name: each for each in added if each.name not in sizes}
            sizes |= {name: len(each.data) for name, each in new.items()}
            if len(sizes) > most or sum(sizes.values()) > most_bytes:
                return False
            for name, upload in new.items():
                values = row(uploads, upload, teacher_id=teacher_id, size=sizes[name], added_at=time.time())
                connection.execute(uploads.insert().values(values))
                connection.execute(
                    self._database.insert(upload_names).values(name=name).on_conflict_do_nothing()
                )
        return True

    def listed(self, teacher_id: str) -> list[UploadView]:
        query = (
            select(uploads, UploadView).filter_by(teacher_id=teacher_id).order_by(uploads.c.added_at.desc())
        )
        with self._database.read() as connection:
            return [UploadView(**each._mapping) for each in connection.execute(query)]

    def read(self, teacher_id: str, names: Collection[str]) -> dict[str, bytes]:
        query = sa.select(uploads.c.name, uploads.c.data).filter_by(teacher_id=teacher_id)
        with self._database.read() as connection:
            return {
                each.name: each.data for each in connection.execute(query.where(uploads.c.name.in_(names)))
            }

    def delete(self, teacher_id: str, name: str) -> None:
        self._database.execute(uploads.delete().filter_by(teacher_id=teacher_id, name=name))

    def abandoned(self) -> list[str]:
        name = upload_names.c.name
        deleted = sa.select(name).where(~sa.exists().where(uploads.c.name == name))
        stored_quest = sa.type_coerce(editions.c.quest, sa.Text)
        with self._database.read() as connection:
            return [
                each
                for each in connection.scalars(deleted).all()
                if not connection.scalar(sa.select(sa.exists().where(stored_quest.contains(each))))
            ]

    def forget(self, name: str) -> None:
        self._database.execute(upload_names.delete().filter_by(name=name))


_GIVEN = (
    sa.select(own_quests.c.id, own_quests.c.version, class_quests.c.class_id)
    .join_from(own_quests, class_quests)
    .join(
        class_teachers,
        (class_teachers.c.class_id == class_quests.c.class_id)
        & (class_teachers.c.teacher_id == own_quests.c.teacher_id),
    )
)


def _lock(connection: sa.Connection, table: sa.Table, row_id: str) -> bool:
    """Until the transaction ends. False if the row has been deleted."""
    return connection.scalar(sa.select(table.c.id).filter_by(id=row_id).with_for_update()) is not None
