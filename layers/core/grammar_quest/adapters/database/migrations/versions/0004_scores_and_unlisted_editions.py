"""A game keeps its score, and an edition may be made for one game alone."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("editions", sa.Column("listed", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.create_index("editions_listed_ix", "editions", ["listed"])
    op.create_index("games_quest_version_ix", "games", ["quest_version"])
    op.add_column("games", sa.Column("finished_at", sa.Double()))
    op.add_column("games", sa.Column("score", sa.Integer()))
    op.add_column("games", sa.Column("placed_level", sa.Text()))
    op.execute("UPDATE games SET finished_at = updated_at WHERE finished")
