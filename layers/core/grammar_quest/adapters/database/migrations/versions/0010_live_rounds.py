"""A class may have a live round, with a game for each pupil and sentences on its wall."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "rounds",
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("quest", sa.Text(), nullable=False),
        sa.Column("idempotency_key", sa.Text(), nullable=True),
        sa.Column("started_at", sa.Double(), nullable=False),
        _owner("rounds", "class_id", "classes.id"),
        sa.ForeignKeyConstraint(["version"], ["editions.version"], name="rounds_version_fk"),
        sa.PrimaryKeyConstraint("class_id", name="rounds_pk"),
    )
    op.create_index("rounds_version_ix", "rounds", ["version"])
    op.create_table(
        "round_parts",
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("pupil_id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("held_back", sa.Text(), nullable=True),
        _owner("round_parts", "pupil_id", "pupils.id"),
        _owner("round_parts", "game_id", "games.id"),
        sa.PrimaryKeyConstraint("version", "pupil_id", name="round_parts_pk"),
    )
    op.create_index("round_parts_pupil_id_ix", "round_parts", ["pupil_id"])
    op.create_index("round_parts_game_id_ix", "round_parts", ["game_id"])
    op.create_table(
        "shown_sentences",
        sa.Column("turn_id", sa.Text(), nullable=False),
        sa.Column("shown_at", sa.Double(), nullable=False),
        _owner("shown_sentences", "turn_id", "turns.id"),
        sa.PrimaryKeyConstraint("turn_id", name="shown_sentences_pk"),
    )


def _owner(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [owner], name=f"{table}_{column}_fk", ondelete="CASCADE")
