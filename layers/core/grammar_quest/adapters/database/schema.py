"""What the stores' tables have in common."""

from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from grammar_quest.classroom.people import ClassSettings
from grammar_quest.classroom.records import Record
from grammar_quest.common.values import Value

metadata = sa.MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_N_name)s_fk",
        "uq": "%(table_name)s_%(column_0_N_name)s_uq",
        "ix": "%(table_name)s_%(column_0_N_name)s_ix",
    }
)


class Document(sa.TypeDecorator[Any]):
    """A column that holds a value of the given type, as JSON."""

    impl = sa.Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape
        self._adapter = TypeAdapter(shape)

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        return None if value is None else self._adapter.dump_json(value).decode()

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        return None if value is None else self._adapter.validate_json(value)


def owner_column(name: str, owner: sa.Column[str], **options: Any) -> sa.Column[str]:
    """A link to the row whose deletion takes this one with it."""
    return sa.Column(name, sa.Text, sa.ForeignKey(owner, ondelete="CASCADE"), **options)


# A game of any kind may belong to a pupil, so these three tables are everyone's.
classes = sa.Table(
    "classes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("token_hash", sa.Text, nullable=False),
    sa.Column("code", sa.Text, nullable=False, unique=True),
    sa.Column("settings", Document(ClassSettings), nullable=False),
)

pupils = sa.Table(
    "pupils",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    owner_column("class_id", classes.c.id),
    sa.Column("nickname", sa.Text, nullable=False),
    sa.Column("folded_nickname", sa.Text, nullable=False),
    sa.Column("record", Document(Record), nullable=False),
    sa.Column("level", sa.Text),
    sa.Column("language", sa.Text),
    sa.UniqueConstraint("class_id", "folded_nickname"),
)

cards = sa.Table(
    "cards",
    metadata,
    sa.Column("token_hash", sa.Text, primary_key=True),
    owner_column("pupil_id", pupils.c.id, nullable=False, index=True),
    sa.Column("issued_at", sa.Double, nullable=False),
    sa.Column("used_at", sa.Double),
)


def pupil_column() -> sa.Column[str]:
    return owner_column("pupil_id", pupils.c.id, index=True)


def cards_that_open(games: sa.Table, game_id: str | sa.BindParameter[str]) -> sa.Select[Any]:
    """The rows of `PlayersGame.cards`, for a table of games of either kind."""
    return sa.select(cards.c.token_hash).where(cards.c.pupil_id == games.c.pupil_id, games.c.id == game_id)


def select(table: sa.Table, shape: type[Value]) -> sa.Select[Any]:
    """The columns that are fields of `shape`."""
    return sa.select(*(column for column in table.c if column.name in shape.model_fields))


def row(table: sa.Table, value: Value, **more: object) -> dict[str, Any]:
    """The fields of `value` that are columns, and `more`."""
    return {name: field for name, field in value if name in table.c} | more
