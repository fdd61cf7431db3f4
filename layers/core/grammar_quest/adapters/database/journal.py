"""What pupils wrote, and the records that follow from it.

A turn adds its evidence to running sums, and a ruling adds all the evidence up again. The record is stored
with the pupil, so a teacher's page never adds anything up.
"""

import math
import time
from collections.abc import Iterable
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
from grammar_quest.classroom.evidence import REMEMBERED, weighed, writing_of
from grammar_quest.classroom.journal import Search
from grammar_quest.classroom.records import Sums
from grammar_quest.classroom.sentences import fingerprints
from grammar_quest.classroom.writings import Dispute, Evidence, Writing
from grammar_quest.common.errors import ConflictError, NotFoundError
from grammar_quest.language.mistakes import Mistake
from grammar_quest.language.safety import Concern
from grammar_quest.players.decisions import Decision, Remarking
from grammar_quest.players.played import Findings, PlayedTurn
from grammar_quest.players.rulings import Ruling

writings = sa.Table(
    "writings",
    metadata,
    sa.Column("turn_id", sa.Text, primary_key=True),
    sa.Column("game_id", sa.Text, nullable=False),
    owner_column("pupil_id", pupils.c.id, nullable=False),
    owner_column("class_id", classes.c.id),
    sa.Column("activity", sa.Text, nullable=False),
    sa.Column("quest", sa.Text),
    sa.Column("panel", sa.Integer),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("tense", sa.Text),
    sa.Column("wanted_points", Document(tuple[str, ...]), nullable=False),
    sa.Column("mistakes", Document(tuple[Mistake, ...]), nullable=False),
    sa.Column("findings", Document(Findings), nullable=False),
    sa.Column("accepted", sa.Boolean, nullable=False),
    sa.Column("is_rewrite", sa.Boolean, nullable=False),
    sa.Column("helped", sa.Boolean, nullable=False),
    sa.Column("fingerprints", sa.Text, nullable=False),
    sa.Column("repeated", Document(tuple[int, ...]), nullable=False),
    sa.Column("evidence", Document(Evidence), nullable=False),
    sa.Column("counts", sa.Boolean, nullable=False),
    sa.Column("types", sa.Text, nullable=False),
    sa.Column("points", sa.Text, nullable=False),
    sa.Column("unfit", sa.Boolean, nullable=False),
    sa.Column("concern", sa.Text),
    sa.Column("seen", sa.Boolean, nullable=False),
    sa.Column("dispute", sa.Text),
    sa.Column("decision", Document(Decision)),
    sa.Column("withdrawn", Document(tuple[Mistake, ...]), nullable=False),
    sa.Column("is_precedent", sa.Boolean, nullable=False),
    sa.Column("ruled_at", sa.Double),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("written_at", sa.Double, nullable=False, index=True),
    sa.Index(None, "pupil_id", "written_at"),
    sa.Index(None, "pupil_id", "ruled_at"),
    sa.Index(None, "game_id", "panel"),
    sa.Index(None, "class_id", "dispute"),
    sa.Index(None, "class_id", "unfit"),
    sa.Index(None, "class_id", "is_precedent"),
)

sums = sa.Table(
    "record_sums",
    metadata,
    owner_column("pupil_id", pupils.c.id, primary_key=True),
    # Of the writings that are no longer kept, and of those together with all that are.
    sa.Column("expired", Document(Sums), nullable=False),
    sa.Column("running", Document(Sums)),
)

_WRITINGS = select(writings, Writing)
_RULED = sa.select(sa.func.count(), sa.func.max(writings.c.ruled_at)).where(
    writings.c.pupil_id == sa.bindparam("pupil_id"), writings.c.ruled_at > 0
)
_NEWEST_FIRST = writings.c.written_at.desc()


def note(connection: sa.Connection, played: PlayedTurn) -> None:
    """Part of the transaction that stores the turn."""
    if played.pupil_id is None:
        return
    class_id = _lock(connection, played.pupil_id)
    latest = sa.select(writings.c.fingerprints, writings.c.written_at).filter_by(pupil_id=played.pupil_id)
    earlier = connection.execute(latest.order_by(_NEWEST_FIRST).limit(REMEMBERED)).all()
    # Sums are added up again in this order, whatever the clocks of different machines say.
    now = max(time.time(), math.nextafter(earlier[0].written_at, math.inf) if earlier else 0)
    writing = writing_of(played, set(" ".join(each for each, _ in earlier).split()), now)
    *_, writing = weighed([*_other_tries(connection, writing), writing])
    own = fingerprints(played.text, played.mistakes) if played.accepted else ()
    connection.execute(writings.insert(), _row(writing, class_id=class_id, fingerprints=" ".join(own)))
    if running := connection.scalar(sa.select(sums.c.running).filter_by(pupil_id=writing.pupil_id)):
        _keep(connection, writing.pupil_id, running.plus([(writing.evidence, now)]))
    else:
        _add_up(connection, writing.pupil_id)


def amend(connection: sa.Connection, remarking: Remarking) -> None:
    """Part of the transaction that changes the turn, which a refusal rolls back."""
    author = sa.select(writings.c.pupil_id).filter_by(turn_id=remarking.turn_id)
    if pupil_id := connection.scalar(author):
        _lock(connection, pupil_id)
    found = _read(connection, _WRITINGS.filter_by(turn_id=remarking.turn_id).with_for_update())
    if not found:
        raise NotFoundError("unknown-turn", "This sentence has expired or been deleted.")
    if found[0].revision != remarking.revision:
        raise ConflictError("already-ruled", "Another ruling on this sentence came first. Look at it again.")
    ruled = found[0].ruled(remarking, time.time())
    tries = sorted([*_other_tries(connection, ruled), ruled], key=lambda each: each.written_at)
    for writing in weighed(tries):
        changes = _row(writing) if writing.turn_id == ruled.turn_id else _evidence_in(writing)
        connection.execute(writings.update().filter_by(turn_id=writing.turn_id).values(changes))
    _add_up(connection, ruled.pupil_id)


class SqlJournal:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, search: Search, limit: int | None = 100) -> list[Writing]:
        leading: list[sa.ColumnElement[bool]] = []
        if search.unfit:
            leading += [writings.c.seen, writings.c.concern.is_distinct_from(Concern.SELF_HARM)]
        if search.disputed:
            leading += [writings.c.dispute != Dispute.OPEN]
        newest_first = writings.c.ruled_at.desc() if search.ruled else _NEWEST_FIRST
        query = _WRITINGS.where(*_conditions(search)).order_by(*leading, newest_first)
        with self._database.read() as connection:
            return _read(connection, query.limit(limit))

    def count(self, search: Search) -> int:
        with self._database.read() as connection:
            return connection.execute(sa.select(sa.func.count()).where(*_conditions(search))).scalar_one()

    def rulings_version(self, pupil_id: str) -> str:
        with self._database.read() as connection:
            count, latest = connection.execute(_RULED, {"pupil_id": pupil_id}).one()
        return f"{count} {latest or 0}"

    def waiting(self, class_id: str) -> tuple[int, int]:
        count = sa.select(sa.func.count()).select_from(writings).filter_by(class_id=class_id)
        counts = (count.filter_by(dispute=Dispute.OPEN), count.filter_by(unfit=True, seen=False))
        with self._database.read() as connection:
            open_disputes, unfit = (connection.execute(query).scalar_one() for query in counts)
        return open_disputes, unfit

    def dispute(self, turn_id: str) -> None:
        undisputed = writings.update().filter_by(turn_id=turn_id, dispute=None)
        self._database.execute(undisputed.values(dispute=Dispute.OPEN))

    def mark_seen(self, turn_id: str, *, seen: bool) -> None:
        self._database.execute(writings.update().filter_by(turn_id=turn_id).values(seen=seen))

    def amend(self, remarking: Remarking) -> None:
        with self._database.write() as connection:
            amend(connection, remarking)

    def rulings(self, pupil_id: str) -> list[Ruling]:
        class_id = sa.select(pupils.c.class_id).filter_by(id=pupil_id).scalar_subquery()
        precedents = select(writings, Ruling).filter_by(class_id=class_id, is_precedent=True)
        with self._database.read() as connection:
            return [Ruling(**found) for found in connection.execute(precedents).mappings()]

    def delete_older_than(self, moment: float) -> None:
        """Their evidence stays in the record."""
        is_old = writings.c.written_at < moment
        with self._database.read() as connection:
            authors = connection.scalars(sa.select(writings.c.pupil_id).where(is_old).distinct()).all()
        for pupil_id in authors:
            with self._database.write() as connection:
                _lock(connection, pupil_id)
                expired = _summed(connection, pupil_id, is_old)
                connection.execute(sums.update().filter_by(pupil_id=pupil_id).values(expired=expired))
                connection.execute(writings.delete().filter_by(pupil_id=pupil_id).where(is_old))


def _conditions(search: Search) -> list[sa.ColumnElement[bool]]:
    ids = search.model_dump(include={"pupil_id", "turn_id", "game_id"}, exclude_none=True)
    optional = (
        (search.type, writings.c.types.contains(_listed([search.type or ""]), autoescape=True)),
        (search.point, writings.c.points.contains(_listed([search.point or ""]), autoescape=True)),
        (search.unfit, writings.c.unfit == sa.true()),
        (search.disputed, writings.c.dispute.in_(Dispute)),
        (search.ruled, writings.c.ruled_at > 0),
        (search.since is not None, writings.c.written_at >= (search.since or 0)),
        (search.before is not None, writings.c.written_at < (search.before or 0)),
    )
    return [
        writings.c.class_id == search.class_id,
        *(writings.c[name] == value for name, value in ids.items()),
        *(condition for is_asked, condition in optional if is_asked),
    ]


def _lock(connection: sa.Connection, pupil_id: str) -> str | None:
    """One change to a pupil's record at a time. Returns the id of their class."""
    # The lock is no stronger than the update needs: rows that point to the pupil hold weaker ones already.
    locked = sa.select(pupils.c.class_id).filter_by(id=pupil_id).with_for_update(key_share=True)
    class_id: str | None = connection.scalar(locked)
    return class_id


def _other_tries(connection: sa.Connection, writing: Writing) -> list[Writing]:
    if writing.panel is None or not writing.accepted:
        return []
    tries = _WRITINGS.filter_by(game_id=writing.game_id, panel=writing.panel, accepted=True)
    return _read(
        connection, tries.where(writings.c.turn_id != writing.turn_id).order_by(writings.c.written_at)
    )


def _summed(connection: sa.Connection, pupil_id: str, *conditions: sa.ColumnElement[bool]) -> Sums:
    expired: Sums = connection.scalar(sa.select(sums.c.expired).filter_by(pupil_id=pupil_id)) or Sums()
    kept = sa.select(writings.c.evidence, writings.c.written_at).filter_by(pupil_id=pupil_id)
    return expired.plus(connection.execute(kept.where(*conditions).order_by(writings.c.written_at)))


def _add_up(connection: sa.Connection, pupil_id: str) -> None:
    _keep(connection, pupil_id, _summed(connection, pupil_id))


def _keep(connection: sa.Connection, pupil_id: str, running: Sums) -> None:
    if not connection.execute(sums.update().filter_by(pupil_id=pupil_id), {"running": running}).rowcount:
        connection.execute(sums.insert(), {"pupil_id": pupil_id, "expired": Sums(), "running": running})
    connection.execute(pupils.update().filter_by(id=pupil_id), {"record": running.record()})


def _row(writing: Writing, **more: object) -> dict[str, Any]:
    return row(writings, writing, is_precedent=writing.is_precedent, **more) | _evidence_in(writing)


def _evidence_in(writing: Writing) -> dict[str, Any]:
    """With the columns that it is searched by."""
    evidence = writing.evidence
    return {
        "evidence": evidence,
        "counts": writing.counts,
        "types": _listed(evidence.mistakes.values()),
        "points": _listed((*evidence.right, *evidence.wrong)),
    }


def _read(connection: sa.Connection, query: sa.Select[Any]) -> list[Writing]:
    return [Writing(**found) for found in connection.execute(query).mappings()]


def _listed(names: Iterable[str]) -> str:
    return "".join(f"[{name}]" for name in names)
