"""Turns gain a reading and a depiction, and keep their damage as edits. Teachers can pick pictures."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROWS_AT_A_TIME = 500

turns = sa.table("turns", sa.column("id"), sa.column("panel"), sa.column("analysis"), sa.column("damage"))


def upgrade() -> None:
    op.alter_column("classes", "arrangements", new_column_name="settings")
    with op.batch_alter_table("turns") as table:
        table.alter_column("outcome", new_column_name="damage")
        table.drop_column("tense")  # The quest has it.
        table.add_column(sa.Column("reading", sa.Text(), nullable=False, server_default="{}"))
        table.add_column(sa.Column("depiction", sa.Text(), nullable=False, server_default="{}"))
    op.add_column(
        "canvases", sa.Column("has_additions", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("canvases", sa.Column("picked", sa.Text()))

    connection, last = op.get_bind(), ""
    settled = sa.select(turns).where(turns.c.damage.is_not(None)).order_by(turns.c.id).limit(ROWS_AT_A_TIME)
    rewrite = turns.update().where(turns.c.id == sa.bindparam("turn")).values(damage=sa.bindparam("edits"))
    while rows := connection.execute(settled.where(turns.c.id > last)).all():
        connection.execute(rewrite, [{"turn": row.id, "edits": json.dumps(_as_edits(row))} for row in rows])
        last = rows[-1].id


def _as_edits(turn: sa.Row[Any]) -> dict[str, Any]:
    outcome = json.loads(turn.damage)
    severities = {mistake["id"]: mistake["severity"] for mistake in json.loads(turn.analysis)["mistakes"]}
    edits: list[dict[str, Any]] = []
    for harm in outcome["harms"]:
        entity = {"entity_id": harm["entity_id"]}
        for wound in harm["wounds"]:
            cause = entity | {"mistake_id": wound["mistake_id"]}
            damage = {
                "panel": turn.panel,
                "severity": severities[wound["mistake_id"]],
                "effect": wound["effect"],
            }
            edits.append({"kind": "damage", **cause, **damage})
            if wound["fatal"]:
                edits.append({"kind": "remove", **cause})
        if harm["fate"]:
            edits.append({"kind": "dim" if harm["fate"] == "dim" else "remove", **entity})
    wording = {
        harm["entity_id"]: {"before": harm["effects_before"], "after": harm["effects"]}
        for harm in outcome["harms"]
        if harm["wounds"]
    }
    # The embedded engine's narration is worked out again. A hosted model's can't be.
    state = "degraded" if edits else "normal"
    narration = {} if outcome["engine"] == "embedded" else {state: outcome["narration"]}
    return {"edits": edits, "engine": outcome["engine"], "wording": wording, "narration": narration}
