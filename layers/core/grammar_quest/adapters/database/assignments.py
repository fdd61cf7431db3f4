"""Assignments, whom each is for, and the games that count towards them."""

import sqlalchemy as sa

from grammar_quest.adapters.database.schema import classes, metadata, owner_column, pupils

assignments = sa.Table(
    "assignments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    owner_column("class_id", classes.c.id, nullable=False, index=True),
    sa.Column("quest", sa.Text),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("due", sa.Date),
    sa.Column("due_time", sa.Time),
    sa.Column("for_all", sa.Boolean, nullable=False),
    sa.Column("set_at", sa.Double, nullable=False),
)

assignees = sa.Table(
    "assignees",
    metadata,
    owner_column("assignment_id", assignments.c.id, primary_key=True),
    owner_column("pupil_id", pupils.c.id, primary_key=True, index=True),
)
