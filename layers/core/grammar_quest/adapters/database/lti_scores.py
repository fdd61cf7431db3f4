"""The scores that gradebooks have, or are still to get."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from grammar_quest.adapters.database.adventures import adventures
from grammar_quest.adapters.database.assignments import assignees, assignments
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import games
from grammar_quest.adapters.database.lti_courses import links, members
from grammar_quest.adapters.database.lti_platforms import courses
from grammar_quest.adapters.database.schema import Document, metadata, owner_column, row
from grammar_quest.common.values import digest
from grammar_quest.lti.scores import Grade, Score
from grammar_quest.lti.store import Course

scores = sa.Table(
    "lti_scores",
    metadata,
    owner_column("assignment_id", links.c.assignment_id, primary_key=True),
    owner_column("pupil_id", members.c.pupil_id, primary_key=True, index=True),
    sa.Column("grade", Document(Grade), nullable=False),
    sa.Column("due_at", sa.Double, index=True),
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("problem", sa.Text),
    sa.Column("timestamp", sa.BigInteger, nullable=False),
    sa.Column("has_arrived", sa.Boolean, nullable=False),
)

# All that a class's results depend on, summed up. A ruling, like any move, raises its game's revision.
_PROGRESS = (
    sa.select(members.c.class_id, sa.func.sum(games.c.revision), sa.func.max(games.c.finished_at))
    .join_from(members, games, games.c.pupil_id == members.c.pupil_id)
    .where(games.c.finished)
    .group_by(members.c.class_id),
    sa.select(members.c.class_id, sa.func.sum(adventures.c.revision), sa.func.max(adventures.c.updated_at))
    .join_from(members, adventures, adventures.c.pupil_id == members.c.pupil_id)
    .group_by(members.c.class_id),
    sa.select(links.c.class_id, sa.func.max(links.c.changed_at), sa.func.count(assignees.c.pupil_id))
    .select_from(links.join(assignments).outerjoin(assignees))
    .group_by(links.c.class_id),
)


class SqlScores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def courses_with_news(self, now: float, class_id: str | None) -> list[Course]:
        chosen = {"class_id": class_id} if class_id else {}
        sums: dict[str, list[str]] = defaultdict(list)
        with self._database.read() as connection:
            for query in _PROGRESS:
                of_class = [query.selected_columns.class_id == class_id] if class_id else []
                for each in connection.execute(query.where(*of_class)):
                    sums[each.class_id].append(str(tuple(each)))
            due = set(
                connection.scalars(sa.select(links.c.class_id).join(scores).where(scores.c.due_at <= now))
            )
            found = connection.execute(courses.select().filter_by(**chosen)).all()
        return [
            Course(class_id=each.class_id, platform_id=each.platform_id, progress=progress)
            for each in found
            if (progress := digest(*sums[each.class_id])) != each.progress or each.class_id in due
        ]

    def take(self, class_id: str, now: float, until: float) -> bool:
        is_free = sa.func.coalesce(courses.c.sending_until, 0) <= now
        update = courses.update().filter_by(class_id=class_id).where(is_free)
        return self._database.execute(update.values(sending_until=until))

    def release(self, class_id: str) -> None:
        self._database.execute(courses.update().filter_by(class_id=class_id).values(sending_until=None))

    def of_class(self, class_id: str) -> list[Score]:
        query = scores.select().where(_in_class(class_id)).order_by(scores.c.due_at, scores.c.pupil_id)
        with self._database.read() as connection:
            return [Score(**each) for each in connection.execute(query).mappings()]

    def reconciled(self, course: Course, changed: Sequence[Score]) -> None:
        with self._database.write() as connection:
            for score in changed:
                values = row(scores, score)
                insert = self._database.insert(scores).values(values)
                connection.execute(
                    insert.on_conflict_do_update(index_elements=scores.primary_key, set_=values)
                )
            update = courses.update().filter_by(class_id=course.class_id)
            connection.execute(update.values(progress=course.progress))

    def save(self, score: Score) -> None:
        update = scores.update().filter_by(assignment_id=score.assignment_id, pupil_id=score.pupil_id)
        self._database.execute(update.values(row(scores, score)))

    def make_due(self, class_id: str, now: float) -> None:
        failed = scores.update().where(_in_class(class_id), scores.c.problem.is_not(None))
        self._database.execute(failed.values(due_at=now, tries=0))

    def any_waiting(self, most_tries: int) -> bool:
        waiting = sa.exists().where(scores.c.due_at.is_not(None), scores.c.tries <= most_tries)
        with self._database.read() as connection:
            return bool(connection.scalar(sa.select(waiting)))


def _in_class(class_id: str) -> sa.ColumnElement[bool]:
    return scores.c.assignment_id.in_(sa.select(links.c.assignment_id).filter_by(class_id=class_id))
