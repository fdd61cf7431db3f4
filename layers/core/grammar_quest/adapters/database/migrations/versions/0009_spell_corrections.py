"""A game master may confirm, change or remove each cast that was found."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "spell_corrections",
        sa.Column("extraction_id", sa.Text(), nullable=False),
        sa.Column("cast_id", sa.Text(), nullable=False),
        sa.Column("correction", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["extraction_id"],
            ["spell_extractions.id"],
            name="spell_corrections_extraction_id_fk",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("extraction_id", "cast_id", name="spell_corrections_pk"),
    )
