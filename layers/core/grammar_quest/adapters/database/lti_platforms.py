"""Registered learning platforms, invitations to register, and the keys that we sign with."""

from collections.abc import Mapping

import sqlalchemy as sa

from grammar_quest.adapters.database.accounts import class_teachers, teachers
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.schema import Document, classes, metadata, owner_column, row, select
from grammar_quest.common.errors import NotFoundError
from grammar_quest.lti.platforms import Jwk, Platform, PlatformKeys
from grammar_quest.lti.store import Invitation, SigningKey

platforms = sa.Table(
    "lti_platforms",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("issuer", sa.Text, nullable=False),
    sa.Column("client_id", sa.Text, nullable=False),
    sa.Column("authorization_url", sa.Text, nullable=False),
    sa.Column("token_url", sa.Text, nullable=False),
    sa.Column("keys_url", sa.Text, nullable=False),
    sa.Column("token_audience", sa.Text),
    sa.Column("deployments", Document(tuple[str, ...]), nullable=False),
    sa.Column("sites", Document(tuple[str, ...]), nullable=False),
    sa.Column("tool_url", sa.Text, nullable=False),
    sa.Column("keys", Document(dict[str, Jwk]), nullable=False),
    sa.Column("fetched_at", sa.Double, nullable=False),
    sa.Column("asked_at", sa.Double, nullable=False),
    sa.Column("keys_problem", sa.Text),
    sa.UniqueConstraint("issuer", "client_id"),
)

courses = sa.Table(
    "lti_courses",
    metadata,
    owner_column("class_id", classes.c.id, primary_key=True),
    owner_column("platform_id", platforms.c.id, nullable=False, index=True),
    sa.Column("progress", sa.Text),
    sa.Column("sending_until", sa.Double),
)

staff = sa.Table(
    "lti_teachers",
    metadata,
    owner_column("teacher_id", teachers.c.id, primary_key=True),
    owner_column("platform_id", platforms.c.id, nullable=False, index=True),
)

invitations = sa.Table(
    "lti_invitations",
    metadata,
    sa.Column("token_hash", sa.Text, primary_key=True),
    sa.Column("tool_url", sa.Text, nullable=False),
    sa.Column("until", sa.Double, nullable=False),
)

signing_keys = sa.Table(
    "lti_keys",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("public", Document(Jwk), nullable=False),
    sa.Column("encrypted", sa.Text),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("until", sa.Double),
)


class SqlPlatforms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, platform: Platform) -> bool:
        values = row(platforms, platform, keys={}, fetched_at=0, asked_at=0, keys_problem=None)
        insert = self._database.insert(platforms).values(values)
        try:
            return self._database.execute(insert.on_conflict_do_update(index_elements=["id"], set_=values))
        except sa.exc.IntegrityError:
            return False

    def find(self, **where: str) -> list[Platform]:
        query = select(platforms, Platform).filter_by(**where).order_by(platforms.c.name, platforms.c.id)
        with self._database.read() as connection:
            return [Platform(**each) for each in connection.execute(query).mappings()]

    def delete(self, platform_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(teachers.delete().where(teachers.c.id.in_(staff_of(platform_id))))
            connection.execute(platforms.delete().filter_by(id=platform_id))

    def classes(self, platform_id: str, *, unshared: bool = False) -> list[str]:
        query = sa.select(courses.c.class_id).filter_by(platform_id=platform_id)
        if unshared:
            outsider = class_teachers.c.teacher_id.not_in(staff_of(platform_id))
            query = query.where(~sa.exists().where(class_teachers.c.class_id == courses.c.class_id, outsider))
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def keys(self, platform_id: str) -> PlatformKeys:
        with self._database.read() as connection:
            found = connection.execute(select(platforms, PlatformKeys).filter_by(id=platform_id)).first()
        if found is None:
            raise NotFoundError("unknown-platform", "The platform is no longer registered.")
        return PlatformKeys(**found._mapping)

    def ask_for_keys(self, platform_id: str, now: float, unless_after: float) -> bool:
        rested = platforms.update().where(platforms.c.id == platform_id, platforms.c.asked_at <= unless_after)
        return self._database.execute(rested.values(asked_at=now, keys_problem=None))

    def keep_keys_problem(self, platform_id: str, problem: str) -> None:
        self._database.execute(platforms.update().filter_by(id=platform_id).values(keys_problem=problem))

    def keep_keys(self, platform_id: str, keys: Mapping[str, Jwk], now: float, asked_at: float) -> None:
        update = platforms.update().filter_by(id=platform_id)
        self._database.execute(update.values(keys=keys, fetched_at=now, asked_at=asked_at))

    def invite(self, invitation: Invitation) -> None:
        self._database.execute(invitations.insert().values(row(invitations, invitation)))

    def take_invitation(self, token_hash: str, now: float) -> Invitation | None:
        live = invitations.delete().where(invitations.c.token_hash == token_hash, invitations.c.until > now)
        with self._database.write() as connection:
            found = connection.execute(live.returning(invitations)).first()
        return Invitation(**found._mapping) if found else None

    def delete_older_than(self, moment: float) -> None:
        with self._database.write() as connection:
            for table in (invitations, signing_keys):
                connection.execute(table.delete().where(table.c.until < moment))


class SqlSigningKeys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def published(self, now: float) -> list[SigningKey]:
        query = signing_keys.select().where(_lasts_beyond(now)).order_by(signing_keys.c.made_at.desc())
        with self._database.read() as connection:
            return [SigningKey(**each) for each in connection.execute(query).mappings()]

    def replace(self, new: SigningKey, old_until: float) -> None:
        old = signing_keys.update().where(_lasts_beyond(old_until))
        with self._database.write() as connection:
            connection.execute(old.values(encrypted=None, until=old_until))
            connection.execute(signing_keys.insert().values(row(signing_keys, new)))


def staff_of(platform_id: str) -> sa.Select[str]:
    return sa.select(staff.c.teacher_id).filter_by(platform_id=platform_id)


def _lasts_beyond(moment: float) -> sa.ColumnElement[bool]:
    return signing_keys.c.until.is_(None) | (signing_keys.c.until > moment)
