"""What launches leave: which classes, people and assignments are a platform's, and the nonces spent."""

import time

import sqlalchemy as sa

from grammar_quest.adapters.database.assignments import assignments
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.lti_platforms import courses, staff, staff_of
from grammar_quest.adapters.database.own_quests import own_quests
from grammar_quest.adapters.database.schema import cards, metadata, owner_column, pupils, row, select
from grammar_quest.lti.store import Link, Member

members = sa.Table(
    "lti_pupils",
    metadata,
    owner_column("pupil_id", pupils.c.id, primary_key=True),
    owner_column("class_id", courses.c.class_id, nullable=False, index=True),
    sa.Column("user_id", sa.Text, nullable=False),
    sa.Column("stand_in", sa.Text),
)

links = sa.Table(
    "lti_links",
    metadata,
    owner_column("assignment_id", assignments.c.id, primary_key=True),
    owner_column("class_id", courses.c.class_id, nullable=False, index=True),
    sa.Column("link_hash", sa.Text, nullable=False),
    sa.Column("line_item", sa.Text),
    sa.Column("changed_at", sa.Double, nullable=False),
)

launches = sa.Table(
    "lti_launches",
    metadata,
    sa.Column("nonce", sa.Text, primary_key=True),
    sa.Column("card_hash", sa.Text),
    sa.Column("until", sa.Double, nullable=False, index=True),
)


class SqlCourses:
    def __init__(self, database: Database) -> None:
        self._database = database

    def spend(self, nonce: str, card_hash: str | None, until: float) -> bool:
        return self._add(launches, nonce=nonce, card_hash=card_hash, until=until)

    def delete_older_than(self, moment: float) -> None:
        over = launches.c.until < moment
        with self._database.write() as connection:
            connection.execute(
                cards.delete().where(cards.c.token_hash.in_(sa.select(launches.c.card_hash).where(over)))
            )
            connection.execute(launches.delete().where(over))

    def add_course(self, class_id: str, platform_id: str) -> None:
        self._add(courses, class_id=class_id, platform_id=platform_id)

    def platform_of(self, class_id: str) -> str | None:
        with self._database.read() as connection:
            found: str | None = connection.scalar(
                sa.select(courses.c.platform_id).filter_by(class_id=class_id)
            )
        return found

    def add_teacher(self, teacher_id: str, platform_id: str) -> None:
        self._add(staff, teacher_id=teacher_id, platform_id=platform_id)

    def was_written_on(self, platform_id: str, quest_id: str) -> bool:
        published = sa.select(own_quests.c.version).filter_by(id=quest_id)
        with self._database.read() as connection:
            return bool(
                connection.scalar(published.where(own_quests.c.teacher_id.in_(staff_of(platform_id))))
            )

    def members(self, **where: str) -> list[Member]:
        with self._database.read() as connection:
            return [
                Member(**each) for each in connection.execute(members.select().filter_by(**where)).mappings()
            ]

    def add_member(self, member: Member) -> None:
        self._add(members, **row(members, member))

    def links(self, class_id: str) -> list[Link]:
        query = select(links, Link).filter_by(class_id=class_id)
        with self._database.read() as connection:
            return [Link(**each) for each in connection.execute(query).mappings()]

    def save_link(self, link: Link) -> None:
        now, is_it = time.time(), links.c.assignment_id == link.assignment_id
        same_place = links.delete().filter_by(class_id=link.class_id, link_hash=link.link_hash)
        insert = self._database.insert(links).values(row(links, link, changed_at=now))
        with self._database.write() as connection:
            connection.execute(same_place.where(~is_it))
            connection.execute(insert.on_conflict_do_nothing())
            if link.line_item:
                moved = links.update().where(is_it, links.c.line_item.is_distinct_from(link.line_item))
                connection.execute(moved.values(line_item=link.line_item, changed_at=now))

    def _add(self, table: sa.Table, **values: object) -> bool:
        return self._database.execute(self._database.insert(table).values(values).on_conflict_do_nothing())
