"""A game can withhold its corrections, and a turn knows whether its own were revealed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for table, column in (("games", "withholds_corrections"), ("turns", "revealed")):
        op.add_column(table, sa.Column(column, sa.Boolean(), nullable=False, server_default=sa.false()))
