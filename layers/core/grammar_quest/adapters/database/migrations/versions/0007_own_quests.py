"""Teachers write quests of their own, with pictures of their own, for their classes."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "own_quests",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("teacher_id", sa.Text(), nullable=False),
        sa.Column("manuscript", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("version", sa.Text(), nullable=True),
        sa.Column("published_revision", sa.Integer(), nullable=True),
        sa.Column("updated_at", sa.Double(), nullable=False),
        _owner("own_quests", "teacher_id", "teachers.id"),
        sa.ForeignKeyConstraint(["version"], ["editions.version"], name="own_quests_version_fk"),
        sa.PrimaryKeyConstraint("id", name="own_quests_pk"),
    )
    op.create_index("own_quests_teacher_id_ix", "own_quests", ["teacher_id"])
    op.create_index("own_quests_version_ix", "own_quests", ["version"])
    op.create_table(
        "class_quests",
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("quest_id", sa.Text(), nullable=False),
        _owner("class_quests", "class_id", "classes.id"),
        _owner("class_quests", "quest_id", "own_quests.id"),
        sa.PrimaryKeyConstraint("class_id", "quest_id", name="class_quests_pk"),
    )
    op.create_index("class_quests_quest_id_ix", "class_quests", ["quest_id"])
    op.create_table(
        "uploads",
        sa.Column("teacher_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("added_at", sa.Double(), nullable=False),
        sa.Column("thumbnail", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        _owner("uploads", "teacher_id", "teachers.id"),
        sa.PrimaryKeyConstraint("teacher_id", "name", name="uploads_pk"),
    )
    op.create_index("uploads_name_ix", "uploads", ["name"])
    op.create_table(
        "upload_names",
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="upload_names_pk"),
    )


def _owner(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [owner], name=f"{table}_{column}_fk", ondelete="CASCADE")
