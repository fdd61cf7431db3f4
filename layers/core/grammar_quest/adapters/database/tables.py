"""The whole schema, for what works on all of it. Each store declares its own tables."""

import importlib
import pkgutil

import sqlalchemy as sa

from grammar_quest.adapters import database
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.schema import metadata

ROWS_AT_A_TIME = 500


def whole_schema() -> sa.MetaData:
    for module in pkgutil.iter_modules(database.__path__):
        importlib.import_module(f"{database.__name__}.{module.name}")
    return metadata


def copy(source: Database, target: Database) -> None:
    """Replace the rows of `target` by those that `source` has at one moment."""
    tables = whole_schema().sorted_tables
    with source.read() as reading, target.write() as writing:
        for table in reversed(tables):
            writing.execute(table.delete())
        for table in tables:
            rows = reading.execute(table.select(), execution_options={"yield_per": ROWS_AT_A_TIME})
            for batch in rows.mappings().partitions():
                writing.execute(table.insert(), [dict(row) for row in batch])


def holds_players(store: Database) -> bool:
    tables = whole_schema().tables
    with store.read() as connection:
        return any(
            connection.execute(sa.select(tables[name].c.id).limit(1)).first()
            for name in ("games", "adventures", "classes", "pupils", "teachers", "spell_extractions")
        )
