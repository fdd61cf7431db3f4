"""What pupils wrote. Each record is kept up as turns are stored, so a teacher's page never adds them up."""

import time
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

import sqlalchemy as sa

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.schema import (
    Document,
    classes,
    metadata,
    owner_column,
    pupils,
    row,
    select,
)
from grammar_quest.classroom import records
from grammar_quest.classroom.records import Dispute, Record, Writing
from grammar_quest.classroom.store import Search
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.players.played import PlayedTurn
from grammar_quest.players.rulings import Ruling

writings = sa.Table(
    "writings",
    metadata,
    sa.Column("turn_id", sa.Text, primary_key=True),
    sa.Column("game_id", sa.Text, nullable=False),
    owner_column("pupil_id", pupils.c.id, nullable=False),
    owner_column("class_id", classes.c.id),
    sa.Column("activity", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("tense", sa.Text),
    sa.Column("mistakes", Document(tuple[Mistake, ...]), nullable=False),
    sa.Column("types", sa.Text, nullable=False),
    sa.Column("counts", sa.Boolean, nullable=False),
    sa.Column("unfit", sa.Boolean, nullable=False),
    sa.Column("dispute", sa.Text),
    sa.Column("written_at", sa.Double, nullable=False, index=True),
    sa.Index(None, "pupil_id", "written_at"),
    sa.Index(None, "class_id", "dispute"),
    sa.Index(None, "class_id", "unfit"),
)

_NEWEST_FIRST = select(writings, Writing).order_by(writings.c.written_at.desc())


def note(connection: sa.Connection, played: PlayedTurn) -> None:
    """Part of the transaction that stores the turn."""
    if (writing := records.writing_of(played, time.time())) is None:
        return
    class_id = _class_of(writing.pupil_id)
    values = row(writings, writing, class_id=class_id, types=_listed(m.type for m in writing.mistakes))
    connection.execute(writings.insert().values(values))
    if writing.counts:
        _revise(connection, writing, partial(records.with_writing, writing=writing, replaced=played.replaced))


class SqlJournal:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, search: Search, limit: int | None = 100) -> list[Writing]:
        query = _NEWEST_FIRST.filter_by(
            **search.model_dump(include={"class_id", "pupil_id", "turn_id"}, exclude_none=True)
        )
        if search.type:
            query = query.where(writings.c.counts, writings.c.types.contains(_listed([search.type])))
        if search.unfit:
            query = query.where(writings.c.unfit == sa.true())
        if search.disputed:
            open_first = (writings.c.dispute != Dispute.OPEN, writings.c.written_at.desc())
            query = query.where(writings.c.dispute.in_(Dispute)).order_by(None).order_by(*open_first)
        with self._database.read() as connection:
            return _read(connection, query.limit(limit))

    def waiting(self, class_id: str) -> tuple[int, int]:
        count = sa.select(sa.func.count()).where(writings.c.class_id == class_id)
        counts = (count.where(writings.c.dispute == Dispute.OPEN), count.where(writings.c.unfit == sa.true()))
        with self._database.read() as connection:
            open_disputes, unfit = (connection.execute(query).scalar_one() for query in counts)
        return open_disputes, unfit

    def dispute(self, turn_id: str) -> None:
        undisputed = writings.update().filter_by(turn_id=turn_id, dispute=None)
        self._database.execute(undisputed.values(dispute=Dispute.OPEN))

    def rule(self, turn_id: str, withdrawn: Collection[str]) -> None:
        with self._database.write() as connection:
            still_open = _NEWEST_FIRST.filter_by(turn_id=turn_id, dispute=Dispute.OPEN).with_for_update()
            for writing in _read(connection, still_open):
                struck = [mistake for mistake in writing.mistakes if mistake.id in withdrawn]
                standing = tuple(mistake for mistake in writing.mistakes if mistake.id not in withdrawn)
                ruling = {
                    "dispute": Dispute.UPHELD if struck else Dispute.REJECTED,
                    "mistakes": standing,
                    "types": _listed(mistake.type for mistake in standing),
                }
                connection.execute(writings.update().filter_by(turn_id=turn_id).values(ruling))
                if writing.counts:
                    _revise(connection, writing, partial(records.without_mistakes, withdrawn=struck))

    def rulings(self, pupil_id: str) -> list[Ruling]:
        upheld = select(writings, Ruling).filter_by(class_id=_class_of(pupil_id), dispute=Dispute.UPHELD)
        with self._database.read() as connection:
            return [Ruling(**found) for found in connection.execute(upheld).mappings()]

    def delete_older_than(self, moment: float) -> None:
        self._database.execute(writings.delete().where(writings.c.written_at < moment))


def _class_of(pupil_id: str) -> sa.ScalarSelect[str]:
    return sa.select(pupils.c.class_id).where(pupils.c.id == pupil_id).scalar_subquery()


def _revise(
    connection: sa.Connection, writing: Writing, change: Callable[[Record, list[Writing]], Record]
) -> None:
    # The lock is no stronger than the update needs: rows that point to the pupil hold weaker ones already.
    locked = sa.select(pupils.c.record).where(pupils.c.id == writing.pupil_id).with_for_update(key_share=True)
    record = connection.execute(locked).scalar_one()
    recent = _NEWEST_FIRST.filter_by(pupil_id=writing.pupil_id, counts=True).limit(records.TREND_SENTENCES)
    revised = change(record, _read(connection, recent))
    connection.execute(pupils.update().where(pupils.c.id == writing.pupil_id).values(record=revised))


def _read(connection: sa.Connection, query: sa.Select[Any]) -> list[Writing]:
    return [Writing(**found) for found in connection.execute(query).mappings()]


def _listed(types: Iterable[MistakeType]) -> str:
    return "".join(f"[{kind}]" for kind in types)
