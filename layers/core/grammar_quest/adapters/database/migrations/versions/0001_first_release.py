"""The tables of the first release."""

import importlib
import pkgutil

from alembic import op

from grammar_quest.adapters import database
from grammar_quest.adapters.database.schema import metadata

revision = "0001"
down_revision = None


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE EXTENSION IF NOT EXISTS vector")
    for module in pkgutil.iter_modules(database.__path__):
        importlib.import_module(f"{database.__name__}.{module.name}")
    metadata.create_all(op.get_bind())
