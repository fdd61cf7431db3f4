"""The visitors' buckets. A row holds the moments at which an account's will be empty."""

import time
from collections.abc import Callable, Mapping
from typing import Any

import sqlalchemy as sa

from grammar_quest.adapters.database.adventures import adventures
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import games, redraws
from grammar_quest.adapters.database.schema import classes, metadata, pupils
from grammar_quest.players.visitors import EVERYONE, Levels

PLAYING_SECONDS = 600
"""A class is playing for this long after a pupil's move."""
FAR_BEHIND_REDRAWS = 60

buckets = sa.Table(
    "visitor_buckets",
    metadata,
    sa.Column("account", sa.Text, primary_key=True),
    sa.Column("work_until", sa.Double, nullable=False),
    sa.Column("storage_until", sa.Double, nullable=False),
)

_HAS_CLASSES = sa.exists().select_from(classes)
_IS_PLAYING = sa.or_(
    *(
        sa.exists().where(
            table.c.updated_at > sa.bindparam("since"),
            sa.select(pupils.c.class_id)
            .where(pupils.c.id == table.c.pupil_id)
            .correlate(table)
            .scalar_subquery()
            .is_not(None),
        )
        for table in (games, adventures)
    )
)
_UNDER_WAY = sa.select(sa.func.count()).where(redraws.c.lease_until > 0).scalar_subquery()


class SqlBuckets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def pour(self, added: Mapping[str, Levels], check: Callable[[list[Levels]], None]) -> None:
        now = time.time()
        # One order for everybody, so that no two requests hold each other's rows.
        rows = [(who, now + added[who].work, now + added[who].storage) for who in sorted(added)]
        insert = self._database.insert(buckets).values(rows)

        def topped_up(until: sa.Column[float]) -> sa.ColumnElement[Any]:
            return insert.excluded[until.name] + sa.case((until > now, until - now), else_=0.0)

        def before(row: sa.Row[Any]) -> Levels:
            own = added[row.account]
            return Levels(row.work_until - now - own.work, row.storage_until - now - own.storage)

        sums = {until.name: topped_up(until) for until in (buckets.c.work_until, buckets.c.storage_until)}
        upsert = insert.on_conflict_do_update(index_elements=["account"], set_=sums).returning(buckets)
        with self._database.write() as connection:
            check([before(row) for row in connection.execute(upsert)])

    def is_a_class_waiting(self) -> bool:
        with self._database.read() as connection:
            query = sa.select(_HAS_CLASSES & (_IS_PLAYING | (_UNDER_WAY > FAR_BEHIND_REDRAWS)))
            return bool(connection.scalar(query, {"since": time.time() - PLAYING_SECONDS}))

    def has_classes(self) -> bool:
        with self._database.read() as connection:
            return bool(connection.scalar(sa.select(_HAS_CLASSES)))

    def forget_empty(self) -> None:
        """Not the row that all share: holding it and an address's at once could deadlock with `pour`."""
        now = time.time()
        empty = (buckets.c.work_until < now, buckets.c.storage_until < now)
        self._database.execute(buckets.delete().where(buckets.c.account != EVERYONE, *empty))
