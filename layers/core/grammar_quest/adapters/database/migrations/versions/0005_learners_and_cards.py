"""A pupil may hold several cards, have a level of their own, and be in no class."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "cards",
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("pupil_id", sa.Text(), nullable=False),
        sa.Column("issued_at", sa.Double(), nullable=False),
        sa.Column("used_at", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["pupil_id"], ["pupils.id"], name="cards_pupil_id_fk", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("token_hash", name="cards_pk"),
    )
    op.create_index("cards_pupil_id_ix", "cards", ["pupil_id"])
    in_use = sa.text("INSERT INTO cards SELECT token_hash, id, :now, :now FROM pupils")
    op.execute(in_use.bindparams(now=time.time()))
    with op.batch_alter_table("pupils") as pupils:
        pupils.drop_constraint("pupils_token_hash_uq", type_="unique")
        pupils.drop_column("token_hash")
        pupils.alter_column("class_id", nullable=True)
        pupils.add_column(sa.Column("level", sa.Text()))
        pupils.add_column(sa.Column("language", sa.Text()))
    with op.batch_alter_table("writings") as writings:
        writings.alter_column("class_id", nullable=True)
