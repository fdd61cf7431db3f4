"""Assignments, whom each is for, and the games that count towards them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from grammar_quest.adapters.database.adventures import adventures, turns
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import editions, games
from grammar_quest.adapters.database.schema import classes, metadata, owner_column, pupils, row, select
from grammar_quest.classroom.assignments import Assignment, Attempt
from grammar_quest.classroom.people import Pupil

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


class SqlAssignments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, new: Sequence[Assignment]) -> None:
        insert = self._database.insert(assignments).on_conflict_do_nothing().returning(assignments.c.id)
        with self._database.write() as connection:
            for each in new:
                if connection.scalar(insert.values(row(assignments, each, for_all=each.pupils is None))):
                    _add_assignees(connection, each)

    def change(self, assignment: Assignment) -> None:
        terms = {"due": assignment.due, "due_time": assignment.due_time, "for_all": assignment.pupils is None}
        with self._database.write() as connection:
            connection.execute(assignments.update().filter_by(id=assignment.id).values(terms))
            connection.execute(assignees.delete().filter_by(assignment_id=assignment.id))
            _add_assignees(connection, assignment)

    def add_pupil(self, assignment_id: str, pupil_id: str) -> None:
        insert = self._database.insert(assignees).values(assignment_id=assignment_id, pupil_id=pupil_id)
        self._database.execute(insert.on_conflict_do_nothing())

    def delete(self, assignment_id: str) -> None:
        self._database.execute(assignments.delete().filter_by(id=assignment_id))

    def delete_older_than(self, moment: float) -> None:
        """The games that were played for it begin to expire then, and it would read as not done."""
        today = datetime.now(UTC).date()
        is_over = assignments.c.due.is_(None) | (assignments.c.due < today)
        self._database.execute(assignments.delete().where(assignments.c.set_at < moment, is_over))

    def of_class(self, class_id: str) -> list[Assignment]:
        in_class = assignments.c.class_id == class_id
        query = select(assignments, Assignment).add_columns(assignments.c.for_all).where(in_class)
        chosen: dict[str, set[str]] = defaultdict(set)
        with self._database.read() as connection:
            for assignee in connection.execute(sa.select(assignees).join(assignments).where(in_class)):
                chosen[assignee.assignment_id].add(assignee.pupil_id)
            oldest_first = query.order_by(assignments.c.set_at, assignments.c.title)
            rows = [each._asdict() for each in connection.execute(oldest_first)]
        for each in rows:
            each["pupils"] = None if each.pop("for_all") else chosen[each["id"]]
        return [Assignment(**each) for each in rows]

    def is_assigned(self, pupil: Pupil, quest: str | None) -> bool:
        chosen = sa.select(assignees.c.assignment_id).filter_by(pupil_id=pupil.id)
        query = sa.select(assignments.c.id).filter_by(class_id=pupil.class_id, quest=quest)
        with self._database.read() as connection:
            return bool(connection.scalar(query.where(assignments.c.for_all | assignments.c.id.in_(chosen))))

    def attempts(
        self, pupil_ids: Collection[str], quests: Collection[str | None], since: float
    ) -> list[Attempt]:
        named = [quest for quest in quests if quest]
        comics = (
            select(games, Attempt)
            .add_columns(games.c.id.label("game_id"), editions.c.quest_id.label("quest"))
            .join_from(games, editions)
            .where(_played(games, pupil_ids, since), editions.c.quest_id.in_(named))
        )
        with self._database.read() as connection:
            found = [Attempt(**each) for each in connection.execute(comics).mappings()]
            if None in quests:
                played = adventures.select().where(_played(adventures, pupil_ids, since))
                found += [_adventure(connection, game) for game in connection.execute(played).all()]
        return found

    def placed(self, class_id: str) -> dict[str, str]:
        query = sa.select(games.c.pupil_id, games.c.placed_level).join(pupils).filter_by(class_id=class_id)
        oldest_first = query.where(games.c.placed_level.is_not(None)).order_by(games.c.finished_at)
        with self._database.read() as connection:
            return {each.pupil_id: each.placed_level for each in connection.execute(oldest_first)}


def _add_assignees(connection: sa.Connection, assignment: Assignment) -> None:
    if assignment.pupils:
        rows = [{"assignment_id": assignment.id, "pupil_id": pupil_id} for pupil_id in assignment.pupils]
        connection.execute(assignees.insert(), rows)


def _played(table: sa.Table, pupil_ids: Collection[str], since: float) -> sa.ColumnElement[bool]:
    return table.c.pupil_id.in_(list(pupil_ids)) & (table.c.updated_at >= since)


def _adventure(connection: sa.Connection, game: sa.Row[Any]) -> Attempt:
    """Its score is the share of its turns that were accepted without mistakes."""
    begun = Attempt(game_id=game.id, pupil_id=game.pupil_id, quest=None, updated_at=game.updated_at)
    if game.progress.ending is None:
        return begun
    taken = connection.execute(sa.select(turns.c.grade, turns.c.created_at).filter_by(game_id=game.id)).all()
    clean = sum(turn.grade.accepted and not turn.grade.mistakes for turn in taken)
    ending = {"finished_at": max(turn.created_at for turn in taken), "score": round(100 * clean / len(taken))}
    return begun.model_copy(update=ending)
