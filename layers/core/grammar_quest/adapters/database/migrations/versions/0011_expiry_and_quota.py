"""Pictures that no game shows expire, and visitors outside a class have a quota."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "spare_pictures",
        sa.Column("key", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="spare_pictures_pk"),
    )
    op.create_table(
        "sweeps",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="sweeps_pk"),
    )
    op.create_table(
        "visitor_buckets",
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("work_until", sa.Double(), nullable=False),
        sa.Column("storage_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("account", name="visitor_buckets_pk"),
    )
