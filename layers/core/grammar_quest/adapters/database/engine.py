"""Transactions that behave alike on SQLite and on PostgreSQL."""

import json
import math
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from grammar_quest.common.errors import NotFoundError, UnavailableError

SQLITE_FILE = "grammar-quest.db"
WAIT_SECONDS = 20
"""Long enough for a paused Aurora cluster to wake."""
SCRUB_WAIT_SECONDS = 2
_FOREIGN_KEY_VIOLATIONS = ("23503", "SQLITE_CONSTRAINT_FOREIGNKEY")


def sqlite_url(data_dir: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(data_dir / SQLITE_FILE))


class Database:
    def __init__(self, url: str | sa.URL, *, connections: int = 10) -> None:
        """With no `connections`, none is kept open between transactions, so the server may sleep."""
        self.url = sa.make_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._engine = _sqlite(self.url) if self.is_sqlite else _postgresql(self.url, connections)
        # SQLite's own busy handler sleeps and polls. A lock hands over at once.
        self._one_writer = threading.Lock() if self.is_sqlite else nullcontext()

    def read(self) -> AbstractContextManager[sa.Connection]:
        """Every query in it sees the same moment."""
        return self._transaction(
            "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        with self._one_writer, self._transaction("BEGIN IMMEDIATE" if self.is_sqlite else None) as connection:
            yield connection

    def execute(self, statement: sa.Insert | sa.Update | sa.Delete) -> bool:
        """A transaction of one statement. True if it touched a row."""
        with self.write() as connection:
            return connection.execute(statement, execution_options={"preserve_rowcount": True}).rowcount > 0

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what happens on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def migrate(self) -> None:
        from alembic import command, config, util  # Slow to import, and no request needs it.

        alembic = config.Config()
        alembic.set_main_option("script_location", f"{__package__}:migrations")
        with self._rebuilding() as connection:
            alembic.attributes["connection"] = connection
            try:
                command.upgrade(alembic, "head")
            except util.CommandError as error:
                detail = f"A newer Grammar Quest wrote this database. Upgrade to open it. ({error})"
                raise UnavailableError("database-too-new", detail) from error

    def scrub(self) -> None:
        """Empty SQLite's log, where rows stay readable after they are deleted.

        It gives up on a long reader, such as a backup, and leaves the log to the next scrub.
        """
        if self.is_sqlite and self.url.database:
            with (
                self._one_writer,
                closing(sqlite3.connect(self.url.database, timeout=SCRUB_WAIT_SECONDS)) as own,
            ):
                own.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def ping(self) -> None:
        with self.read() as connection:
            connection.execute(sa.select(1))

    def close(self) -> None:
        self._engine.dispose()

    def _rebuilding(self) -> AbstractContextManager[sa.Connection]:
        """SQLite alters a table by dropping it, which with foreign keys on would delete its children."""
        return self._without_foreign_keys() if self.is_sqlite else self.write()

    @contextmanager
    def _without_foreign_keys(self) -> Iterator[sa.Connection]:
        try:
            with self._one_writer, self._transaction("PRAGMA foreign_keys = OFF") as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._engine.dispose()  # So that the connection serves nothing else.

    @contextmanager
    def _transaction(self, opening: str | None) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                if opening:
                    connection.exec_driver_sql(opening)
                yield connection
        except sa.exc.IntegrityError as error:
            if (
                getattr(error.orig, "sqlite_errorname" if self.is_sqlite else "sqlstate")
                in _FOREIGN_KEY_VIOLATIONS
            ):
                raise NotFoundError("just-deleted", "What this belongs to has just been deleted.") from error
            raise
        except (sa.exc.OperationalError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise UnavailableError(
                "database-unavailable", f"The database is not available: {cause}"
            ) from error
        except sa.exc.DatabaseError as error:
            if getattr(error.orig, "sqlite_errorname", None) not in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                raise
            detail = f"The database {self.url.database} is damaged ({error.orig}). Restore a whole backup."
            raise UnavailableError("database-damaged", detail) from error


def _postgresql(url: sa.URL, connections: int) -> sa.Engine:
    kept = {"pool_size": connections, "max_overflow": 0, "pool_timeout": WAIT_SECONDS, "pool_pre_ping": True}
    return sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={"connect_timeout": WAIT_SECONDS},
        hide_parameters=True,
        **(kept if connections else {"poolclass": sa.NullPool}),
    )


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(
        url,
        connect_args={"timeout": WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,
        pool_size=16,
        max_overflow=-1,
    )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.create_function("cosine_distance", 2, _cosine_distance, deterministic=True)

    return engine


def _cosine_distance(first: str, second: str) -> float:
    """What pgvector's function of this name computes, on its text form of a vector."""
    a, b = json.loads(first), json.loads(second)
    return float(1 - sum(x * y for x, y in zip(a, b, strict=True)) / (math.hypot(*a) * math.hypot(*b)))
