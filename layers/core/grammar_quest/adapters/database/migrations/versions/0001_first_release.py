"""The tables of the first release."""

import sqlalchemy as sa
from alembic import op
from pgvector.sqlalchemy import VECTOR

revision = "0001"
down_revision = None


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE EXTENSION IF NOT EXISTS vector")
    op.create_table(
        "adventure_stories",
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("story", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("version", name=op.f("adventure_stories_pk")),
    )
    op.create_table(
        "classes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("arrangements", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("classes_pk")),
        sa.UniqueConstraint("code", name=op.f("classes_code_uq")),
    )
    op.create_table(
        "code_misses",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("code_misses_pk")),
    )
    op.create_table(
        "editions",
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("quest_id", sa.Text(), nullable=False),
        sa.Column("quest", sa.Text(), nullable=False),
        sa.Column("pictures", sa.Text(), nullable=False),
        sa.Column("added_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("version", name=op.f("editions_pk")),
    )
    op.create_table(
        "model_outages",
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("fault", sa.Text(), nullable=False),
        sa.Column("paused_until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("model", name=op.f("model_outages_pk")),
    )
    op.create_table(
        "model_usage",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("calls", sa.BigInteger(), nullable=False),
        sa.Column("failures", sa.BigInteger(), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cost_usd", sa.Double(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("day", "role", "model", name=op.f("model_usage_pk")),
    )
    op.create_table(
        "spell_extractions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("engine", sa.Text(), nullable=False),
        sa.Column("chunks", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("lease_until", sa.Double(), nullable=False),
        sa.Column("report", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("spell_extractions_pk")),
    )
    op.create_index(op.f("spell_extractions_status_ix"), "spell_extractions", ["status"], unique=False)
    op.create_index(
        op.f("spell_extractions_updated_at_ix"), "spell_extractions", ["updated_at"], unique=False
    )
    op.create_table(
        "spending",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("usd", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("day", "account", name=op.f("spending_pk")),
    )
    op.create_table(
        "sprite_leases",
        sa.Column("drawer", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.Column("resting", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("drawer", name=op.f("sprite_leases_pk")),
    )
    op.create_table(
        "sprites",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("drawer", sa.Text(), nullable=False),
        sa.Column("effects", sa.Text(), nullable=False),
        sa.Column("embedding", VECTOR(), nullable=False),
        sa.PrimaryKeyConstraint("key", name=op.f("sprites_pk")),
    )
    op.create_index(op.f("sprites_drawer_ix"), "sprites", ["drawer"], unique=False)
    op.create_table(
        "pupils",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("nickname", sa.Text(), nullable=False),
        sa.Column("folded_nickname", sa.Text(), nullable=False),
        sa.Column("record", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("pupils_class_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pupils_pk")),
        sa.UniqueConstraint("class_id", "folded_nickname", name=op.f("pupils_class_id_folded_nickname_uq")),
        sa.UniqueConstraint("token_hash", name=op.f("pupils_token_hash_uq")),
    )
    op.create_table(
        "spell_checkpoints",
        sa.Column("extraction_id", sa.Text(), nullable=False),
        sa.Column("chunk", sa.Integer(), nullable=False),
        sa.Column("run_id", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["extraction_id"],
            ["spell_extractions.id"],
            name=op.f("spell_checkpoints_extraction_id_fk"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("extraction_id", "chunk", name=op.f("spell_checkpoints_pk")),
    )
    op.create_table(
        "adventures",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("pupil_id", sa.Text(), nullable=True),
        sa.Column("story_version", sa.Text(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("progress", sa.Text(), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name=op.f("adventures_pupil_id_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["story_version"], ["adventure_stories.version"], name=op.f("adventures_story_version_fk")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("adventures_pk")),
    )
    op.create_index(op.f("adventures_pupil_id_ix"), "adventures", ["pupil_id"], unique=False)
    op.create_index(op.f("adventures_updated_at_ix"), "adventures", ["updated_at"], unique=False)
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("quest_version", sa.Text(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("pupil_id", sa.Text(), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("finish_key", sa.Text(), nullable=True),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name=op.f("games_pupil_id_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["quest_version"], ["editions.version"], name=op.f("games_quest_version_fk")),
        sa.PrimaryKeyConstraint("id", name=op.f("games_pk")),
    )
    op.create_index(op.f("games_pupil_id_ix"), "games", ["pupil_id"], unique=False)
    op.create_index(op.f("games_updated_at_ix"), "games", ["updated_at"], unique=False)
    op.create_table(
        "writings",
        sa.Column("turn_id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("pupil_id", sa.Text(), nullable=False),
        sa.Column("class_id", sa.Text(), nullable=False),
        sa.Column("activity", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("tense", sa.Text(), nullable=True),
        sa.Column("mistakes", sa.Text(), nullable=False),
        sa.Column("types", sa.Text(), nullable=False),
        sa.Column("counts", sa.Boolean(), nullable=False),
        sa.Column("unfit", sa.Boolean(), nullable=False),
        sa.Column("dispute", sa.Text(), nullable=True),
        sa.Column("written_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("writings_class_id_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["pupil_id"], ["pupils.id"], name=op.f("writings_pupil_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("turn_id", name=op.f("writings_pk")),
    )
    op.create_index(op.f("writings_class_id_dispute_ix"), "writings", ["class_id", "dispute"], unique=False)
    op.create_index(op.f("writings_class_id_unfit_ix"), "writings", ["class_id", "unfit"], unique=False)
    op.create_index(
        op.f("writings_pupil_id_written_at_ix"), "writings", ["pupil_id", "written_at"], unique=False
    )
    op.create_index(op.f("writings_written_at_ix"), "writings", ["written_at"], unique=False)
    op.create_table(
        "adventure_turns",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("idempotency_key", sa.Text(), nullable=True),
        sa.Column("grade", sa.Text(), nullable=False),
        sa.Column("sequel", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["adventures.id"], name=op.f("adventure_turns_game_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("adventure_turns_pk")),
        sa.UniqueConstraint(
            "game_id", "idempotency_key", name=op.f("adventure_turns_game_id_idempotency_key_uq")
        ),
        sa.UniqueConstraint("game_id", "number", name=op.f("adventure_turns_game_id_number_uq")),
    )
    op.create_table(
        "canvases",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("panel", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("picture", sa.Text(), nullable=False),
        sa.Column("redraw_id", sa.Text(), nullable=True),
        sa.Column("entry_key", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("canvases_game_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "panel", name=op.f("canvases_pk")),
    )
    op.create_table(
        "redraws",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("lease_until", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("redraws_game_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("redraws_pk")),
    )
    op.create_index(op.f("redraws_game_id_ix"), "redraws", ["game_id"], unique=False)
    op.create_index(op.f("redraws_lease_until_ix"), "redraws", ["lease_until"], unique=False)
    op.create_table(
        "turns",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("panel", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("tense", sa.Text(), nullable=False),
        sa.Column("helped", sa.Boolean(), nullable=False),
        sa.Column("idempotency_key", sa.Text(), nullable=True),
        sa.Column("analysis", sa.Text(), nullable=False),
        sa.Column("coverage", sa.Text(), nullable=False),
        sa.Column("omissions", sa.Text(), nullable=True),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("withdrawn", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("turns_game_id_fk"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("turns_pk")),
        sa.UniqueConstraint("game_id", "revision", name=op.f("turns_game_id_revision_uq")),
    )
