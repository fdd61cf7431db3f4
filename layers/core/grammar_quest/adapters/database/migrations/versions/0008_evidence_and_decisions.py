"""A record becomes the sum of its writings' evidence, and a teacher can decide about any of them."""

import json
import re
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_TEXTS = {
    "wanted_points": "[]",
    "findings": "{}",
    "fingerprints": "",
    "repeated": "[]",
    "evidence": '{"left_out": "turned_back"}',
    "points": "",
    "withdrawn": "[]",
}
_FLAGS = ("accepted", "is_rewrite", "helped", "seen", "is_precedent")
_OPTIONAL = {
    "quest": sa.Text,
    "panel": sa.Integer,
    "concern": sa.Text,
    "decision": sa.Text,
    "ruled_at": sa.Double,
}


def upgrade() -> None:
    for name, default in _TEXTS.items():
        op.add_column("writings", sa.Column(name, sa.Text(), nullable=False, server_default=default))
    for name in _FLAGS:
        op.add_column("writings", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    for name, kind in _OPTIONAL.items():
        op.add_column("writings", sa.Column(name, kind()))
    op.add_column("writings", sa.Column("revision", sa.Integer(), nullable=False, server_default="0"))
    for columns in (["pupil_id", "ruled_at"], ["game_id", "panel"], ["class_id", "is_precedent"]):
        op.create_index(f"writings_{'_'.join(columns)}_ix", "writings", columns)
    op.create_table(
        "record_sums",
        sa.Column("pupil_id", sa.Text(), nullable=False),
        sa.Column("expired", sa.Text(), nullable=False),
        sa.Column("running", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name="record_sums_pupil_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("pupil_id", name="record_sums_pk"),
    )
    op.execute("UPDATE writings SET accepted = counts, is_precedent = COALESCE(dispute = 'upheld', FALSE)")
    op.execute("UPDATE writings SET types = '' WHERE NOT counts")
    op.execute(
        """UPDATE writings SET accepted = TRUE, is_rewrite = TRUE, helped = TRUE,
        evidence = '{"left_out": "helped"}'
        WHERE NOT counts AND turn_id IN (SELECT id FROM turns WHERE helped AND damage IS NOT NULL)"""
    )
    connection = op.get_bind()
    for pupil_id, record in connection.execute(sa.text("SELECT id, record FROM pupils")).all():
        _split_record(connection, pupil_id, json.loads(record))
    _recall_withdrawn_marks(connection)


def _split_record(connection: sa.Connection, pupil_id: str, record: dict[str, Any]) -> None:
    """Into the evidence of each writing that is kept, and the rest. Repairs are all in the rest."""
    words, tallies = record.get("words", 0), record.get("types", {})
    made = Counter({kind: tally["mistakes"] for kind, tally in tallies.items()})
    counted = sa.text("SELECT turn_id, text, mistakes FROM writings WHERE pupil_id = :id AND counts")
    for turn_id, text, marks in connection.execute(counted, {"id": pupil_id}).all():
        mistakes = {mark["id"]: mark["type"] for mark in json.loads(marks)}
        own_words = len(re.findall(r"\w+(?:['’-]\w+)*", text))
        evidence = {"words": own_words, "mistakes": mistakes, "sentences": [list(mistakes.values())]}
        connection.execute(
            sa.text("UPDATE writings SET evidence = :evidence WHERE turn_id = :id"),
            {"id": turn_id, "evidence": json.dumps(evidence)},
        )
        words -= own_words
        made -= Counter(mistakes.values())
    repaired = {kind: tally["repaired_unaided"] for kind, tally in tallies.items()}
    connection.execute(
        sa.text("INSERT INTO record_sums (pupil_id, expired) VALUES (:id, :expired)"),
        {"id": pupil_id, "expired": json.dumps({"words": max(words, 0), "made": made, "repaired": repaired})},
    )


def _recall_withdrawn_marks(connection: sa.Connection) -> None:
    """A comic still has them, so its rulings can be undone."""
    ruled = sa.text(
        """SELECT id, analysis, turns.withdrawn FROM turns JOIN writings ON turn_id = id
        WHERE dispute = 'upheld'"""
    )
    for turn_id, analysis, ids in connection.execute(ruled).all():
        withdrawn = json.loads(ids)
        marks = [mark for mark in json.loads(analysis)["mistakes"] if mark["id"] in withdrawn]
        connection.execute(
            sa.text("UPDATE writings SET withdrawn = :marks, decision = :decision WHERE turn_id = :id"),
            {"id": turn_id, "marks": json.dumps(marks), "decision": json.dumps({"withdrawn": withdrawn})},
        )
    op.execute("UPDATE writings SET decision = '{}' WHERE dispute = 'rejected'")
