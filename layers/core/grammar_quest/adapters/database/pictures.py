"""Which pictures are shown, and which the next sweep may delete."""

import time
from collections.abc import Callable, Collection, Iterator

import sqlalchemy as sa

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import canvases, editions, games
from grammar_quest.adapters.database.schema import metadata
from grammar_quest.comic.store import Edition

AT_A_TIME = 200
"""Few enough that no turn waits long for the sweep's transaction."""

spare_pictures = sa.Table("spare_pictures", metadata, sa.Column("key", sa.Text, primary_key=True))

sweeps = sa.Table(
    "sweeps",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("began_at", sa.Double, nullable=False),
)

_KEYS = sa.select(spare_pictures.c.key)
_ONE_KEY = _KEYS.where(spare_pictures.c.key == sa.bindparam("key"))


class SqlPictureIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    def claim_sweep(self, every_seconds: float) -> bool:
        now = time.time()
        insert = self._database.insert(sweeps).values(name="pictures", began_at=now)
        is_due = sweeps.c.began_at <= now - every_seconds
        return self._database.execute(
            insert.on_conflict_do_update(index_elements=["name"], set_={"began_at": now}, where=is_due)
        )

    def shown(self) -> Iterator[str]:
        with self._database.read() as connection:
            yield from connection.scalars(sa.select(canvases.c.picture))
            for row in connection.execute(sa.select(editions.c.pictures, editions.c.listed)):
                # Its quest is slow to read, and has no part in its pictures' names.
                edition = Edition.model_construct(**row._asdict())
                yield from (*edition.pictures, edition.thumbnail)

    def games_among(self, ids: Collection[str]) -> set[str]:
        found: set[str] = set()
        for batch in _batches(ids):
            with self._database.read() as connection:
                found.update(connection.scalars(sa.select(games.c.id).where(games.c.id.in_(batch))))
        return found

    def spare(self) -> set[str]:
        with self._database.read() as connection:
            return set(connection.scalars(_KEYS))

    def add_spare(self, keys: Collection[str]) -> None:
        insert = self._database.insert(spare_pictures).on_conflict_do_nothing()
        for batch in _batches(keys):
            with self._database.write() as connection:
                connection.execute(insert, [{"key": key} for key in batch])

    def keep(self, key: str) -> None:
        """It reads first, because hardly any picture is spare, and SQLite has one writer at a time."""
        with self._database.read() as connection:
            is_spare = connection.scalar(_ONE_KEY, {"key": key})
        if is_spare:
            self._database.execute(spare_pictures.delete().filter_by(key=key))

    def remove_spare(self, keys: Collection[str], then: Callable[[list[str]], object]) -> None:
        for batch in _batches(keys):
            removal = spare_pictures.delete().where(spare_pictures.c.key.in_(batch))
            with self._database.write() as connection:
                then(list(connection.scalars(removal.returning(spare_pictures.c.key))))


def _batches(keys: Collection[str]) -> Iterator[list[str]]:
    in_order = sorted(keys)
    return (in_order[at : at + AT_A_TIME] for at in range(0, len(in_order), AT_A_TIME))
