"""The index of generated sprites. A drawer holds a handful, so it needs no vector index."""

import time

import sqlalchemy as sa
from pgvector.sqlalchemy import VECTOR

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.schema import metadata
from grammar_quest.comic.sprites.cache import Lease

sprites = sa.Table(
    "sprites",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("drawer", sa.Text, nullable=False, index=True),
    sa.Column("effects", sa.Text, nullable=False),
    sa.Column("embedding", VECTOR(), nullable=False),
)

leases = sa.Table(
    "sprite_leases",
    metadata,
    sa.Column("drawer", sa.Text, primary_key=True),
    sa.Column("until", sa.Double, nullable=False),
    sa.Column("resting", sa.Boolean, nullable=False),
)


class SqlSpriteIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    def nearest(self, drawer: str, vector: list[float], within: float) -> str | None:
        distance = sa.func.cosine_distance(sprites.c.embedding, sa.literal(vector, VECTOR())).label(
            "distance"
        )
        closest = sa.select(sprites.c.key, distance).filter_by(drawer=drawer).order_by(distance).limit(1)
        with self._database.read() as connection:
            found = connection.execute(closest).first()
        return found.key if found and found.distance <= within else None

    def add(self, drawer: str, key: str, effects: str, vector: list[float]) -> None:
        insert = self._database.insert(sprites).values(
            key=key, drawer=drawer, effects=effects, embedding=vector
        )
        self._database.execute(insert.on_conflict_do_nothing())

    def remove(self, key: str) -> None:
        self._database.execute(sprites.delete().filter_by(key=key))

    def lease(self, drawer: str, until: float) -> Lease:
        held = {"until": until, "resting": False}
        take = self._database.insert(leases).values(drawer=drawer, **held)
        if self._database.execute(
            take.on_conflict_do_update(
                index_elements=["drawer"], set_=held, where=leases.c.until < time.time()
            )
        ):
            return Lease.TAKEN
        with self._database.read() as connection:
            resting = connection.scalar(sa.select(leases.c.resting).filter_by(drawer=drawer))
        return Lease.RESTING if resting else Lease.BUSY

    def release(self, drawer: str, rest_until: float = 0) -> None:
        ended = leases.update().values(until=rest_until, resting=True) if rest_until else leases.delete()
        self._database.execute(ended.where(leases.c.drawer == drawer))
