"""Teachers have accounts, and set assignments."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "teachers",
        *(_text(name) for name in ("id", "name", "folded_name", "passphrase_hash", "recovery_hash")),
        sa.PrimaryKeyConstraint("id", name="teachers_pk"),
        sa.UniqueConstraint("folded_name", name="teachers_folded_name_uq"),
    )
    op.create_table(
        "sign_ins",
        _text("token_hash"),
        _owner("sign_ins", "teacher_id", "teachers"),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("token_hash", name="sign_ins_pk"),
    )
    op.create_table(
        "class_teachers",
        _owner("class_teachers", "class_id", "classes"),
        _owner("class_teachers", "teacher_id", "teachers"),
        sa.PrimaryKeyConstraint("class_id", "teacher_id", name="class_teachers_pk"),
    )
    op.create_table(
        "assignments",
        _text("id"),
        _owner("assignments", "class_id", "classes"),
        sa.Column("quest", sa.Text()),
        _text("title"),
        sa.Column("due", sa.Date()),
        sa.Column("due_time", sa.Time()),
        sa.Column("for_all", sa.Boolean(), nullable=False),
        sa.Column("set_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="assignments_pk"),
    )
    op.create_table(
        "assignees",
        _owner("assignees", "assignment_id", "assignments"),
        _owner("assignees", "pupil_id", "pupils"),
        sa.PrimaryKeyConstraint("assignment_id", "pupil_id", name="assignees_pk"),
    )
    for table, column in (
        ("sign_ins", "teacher_id"),
        ("class_teachers", "teacher_id"),
        ("assignments", "class_id"),
        ("assignees", "pupil_id"),
    ):
        op.create_index(f"{table}_{column}_ix", table, [column])


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), nullable=False)


def _owner(table: str, name: str, owners: str) -> sa.Column[str]:
    link = sa.ForeignKey(f"{owners}.id", name=f"{table}_{name}_fk", ondelete="CASCADE")
    return sa.Column(name, sa.Text(), link, nullable=False)
