"""Learning platforms launch classes, and get their scores."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    _create(
        "lti_platforms",
        ["id"],
        *_texts("id", "name", "issuer", "client_id", "authorization_url", "token_url", "keys_url"),
        sa.Column("token_audience", sa.Text()),
        *_texts("deployments", "sites", "tool_url", "keys"),
        sa.Column("fetched_at", sa.Double(), nullable=False),
        sa.Column("asked_at", sa.Double(), nullable=False),
        sa.Column("keys_problem", sa.Text()),
        sa.UniqueConstraint("issuer", "client_id", name="lti_platforms_issuer_client_id_uq"),
    )
    _create(
        "lti_invitations",
        ["token_hash"],
        *_texts("token_hash", "tool_url"),
        sa.Column("until", sa.Double(), nullable=False),
    )
    _create(
        "lti_keys",
        ["id"],
        *_texts("id", "public"),
        sa.Column("encrypted", sa.Text()),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("until", sa.Double()),
    )
    _create(
        "lti_launches",
        ["nonce"],
        *_texts("nonce"),
        sa.Column("card_hash", sa.Text()),
        sa.Column("until", sa.Double(), nullable=False),
    )
    _create(
        "lti_courses",
        ["class_id"],
        sa.Column("progress", sa.Text()),
        sa.Column("sending_until", sa.Double()),
        class_id="classes.id",
        platform_id="lti_platforms.id",
    )
    _create("lti_teachers", ["teacher_id"], teacher_id="teachers.id", platform_id="lti_platforms.id")
    _create(
        "lti_pupils",
        ["pupil_id"],
        *_texts("user_id"),
        sa.Column("stand_in", sa.Text()),
        pupil_id="pupils.id",
        class_id="lti_courses.class_id",
    )
    _create(
        "lti_links",
        ["assignment_id"],
        *_texts("link_hash"),
        sa.Column("line_item", sa.Text()),
        sa.Column("changed_at", sa.Double(), nullable=False),
        assignment_id="assignments.id",
        class_id="lti_courses.class_id",
    )
    _create(
        "lti_scores",
        ["assignment_id", "pupil_id"],
        *_texts("grade"),
        sa.Column("due_at", sa.Double()),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("problem", sa.Text()),
        sa.Column("timestamp", sa.BigInteger(), nullable=False),
        sa.Column("has_arrived", sa.Boolean(), nullable=False),
        assignment_id="lti_links.assignment_id",
        pupil_id="lti_pupils.pupil_id",
    )
    _create("lent_quests", ["class_id", "quest_id"], class_id="classes.id", quest_id="own_quests.id")
    op.create_index("lti_launches_until_ix", "lti_launches", ["until"])
    op.create_index("lti_scores_due_at_ix", "lti_scores", ["due_at"])


def _create(table: str, key: list[str], *parts: sa.schema.SchemaItem, **owners: str) -> None:
    """Each of `owners` is a column, and the row whose deletion takes this one with it."""
    links = (
        sa.ForeignKeyConstraint([column], [owner], name=f"{table}_{column}_fk", ondelete="CASCADE")
        for column, owner in owners.items()
    )
    op.create_table(
        table, *_texts(*owners), *parts, *links, sa.PrimaryKeyConstraint(*key, name=f"{table}_pk")
    )
    for column in owners:
        if column != key[0]:
            op.create_index(f"{table}_{column}_ix", table, [column])


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]
