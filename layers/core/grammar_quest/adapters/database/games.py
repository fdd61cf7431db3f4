"""Quests and comic games."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from grammar_quest.adapters.database import journal
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.schema import (
    Document,
    cards_that_open,
    metadata,
    owner_column,
    pupil_column,
    pupils,
    row,
    select,
)
from grammar_quest.adapters.database.tables import whole_schema
from grammar_quest.comic.edits import Depiction
from grammar_quest.comic.engines import Coverage, Omissions
from grammar_quest.comic.game import Canvas, DamageDone, Game, Glance, Redraw, Turn
from grammar_quest.comic.quests import Quest
from grammar_quest.comic.store import Edition, Move
from grammar_quest.comic.views import PanelStatus
from grammar_quest.common.workflows import Job
from grammar_quest.language.analysis import Analysis
from grammar_quest.language.reading import Reading
from grammar_quest.players.player import Player

editions = sa.Table(
    "editions",
    metadata,
    sa.Column("version", sa.Text, primary_key=True),
    sa.Column("quest_id", sa.Text, nullable=False),
    sa.Column("quest", Document(Quest), nullable=False),
    sa.Column("pictures", Document(tuple[str, ...]), nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False, index=True),
    sa.Column("added_at", sa.Double, nullable=False),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("token_hash", sa.Text, nullable=False),
    sa.Column("quest_version", sa.Text, sa.ForeignKey(editions.c.version), nullable=False, index=True),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    pupil_column(),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("withholds_corrections", sa.Boolean, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("finish_key", sa.Text),
    sa.Column("finished_at", sa.Double),
    sa.Column("score", sa.Integer),
    sa.Column("placed_level", sa.Text),
    sa.Column("updated_at", sa.Double, nullable=False, index=True),
)

turns = sa.Table(
    "turns",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    owner_column("game_id", games.c.id, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("panel", sa.Integer, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("helped", sa.Boolean, nullable=False),
    sa.Column("revealed", sa.Boolean, nullable=False),
    sa.Column("idempotency_key", sa.Text),
    sa.Column("analysis", Document(Analysis), nullable=False),
    sa.Column("reading", Document(Reading), nullable=False),
    sa.Column("coverage", Document(Coverage), nullable=False),
    sa.Column("depiction", Document(Depiction), nullable=False),
    sa.Column("omissions", Document(Omissions)),
    sa.Column("damage", Document(DamageDone)),
    sa.Column("withdrawn", Document(tuple[str, ...]), nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.UniqueConstraint("game_id", "revision"),
)

canvases = sa.Table(
    "canvases",
    metadata,
    owner_column("game_id", games.c.id, primary_key=True),
    sa.Column("panel", sa.Integer, primary_key=True),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("picture", sa.Text, nullable=False),
    sa.Column("has_additions", sa.Boolean, nullable=False),
    sa.Column("picked", sa.Text),
    sa.Column("redraw_id", sa.Text),
    sa.Column("entry_key", sa.Text),
)

redraws = sa.Table(
    "redraws",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    owner_column("game_id", games.c.id, nullable=False, index=True),
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("lease_until", sa.Double, index=True),
)


class SqlEditions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, edition: Edition) -> None:
        insert = self._database.insert(editions).values(_edition_row(edition))
        renewed = {"added_at": insert.excluded.added_at}
        self._database.execute(insert.on_conflict_do_update(index_elements=["version"], set_=renewed))

    def get(self, version: str) -> Edition | None:
        with self._database.read() as connection:
            found = connection.execute(select(editions, Edition).where(editions.c.version == version)).first()
        return Edition(**found._mapping) if found else None

    def newest(self) -> dict[str, str]:
        listed = sa.select(editions.c.quest_id, editions.c.version).filter_by(listed=True)
        with self._database.read() as connection:
            oldest_first = connection.execute(listed.order_by(editions.c.added_at))
            return {each.quest_id: each.version for each in oldest_first}

    def unused(self, added_before: float) -> list[str]:
        links = (key for table in whole_schema().sorted_tables for key in table.foreign_keys)
        unused = sa.select(editions.c.version).where(
            _UNLISTED,
            editions.c.added_at < added_before,
            *(~sa.exists().where(key.parent == key.column) for key in links if key.references(editions)),
        )
        with self._database.read() as connection:
            return list(connection.scalars(unused))

    def delete(self, version: str) -> None:
        self._database.execute(editions.delete().filter_by(version=version))


class SqlGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._keep_turn = _upsert(database, turns, *_REMARKED)
        self._claim_canvas = _upsert(database, canvases, "status", "redraw_id")

    def add(self, game: Game) -> None:
        with self._database.write() as connection:
            connection.execute(games.insert(), row(games, game, updated_at=time.time()))
            connection.execute(canvases.insert(), [row(canvases, c, game_id=game.id) for c in game.canvases])

    def get(self, game_id: str) -> Game | None:
        with self._database.read() as connection:
            return _read_game(connection, game_id)

    def glance(self, game_id: str) -> Glance | None:
        with self._database.read() as connection:
            found = _read(connection, game_id, _GLANCE, _PARTS)
        return Glance.model_validate(found) if found else None

    def reopen_untouched(self, player: Player, quest_id: str, *, withholds: bool) -> Game | None:
        other = games.alias()
        played_since = sa.exists().where(
            other.c.pupil_id == games.c.pupil_id,
            other.c.revision > 0,
            other.c.updated_at > games.c.updated_at,
        )
        theirs = sa.select(games.c.id).filter_by(
            pupil_id=player.pupil_id, language=player.language, withholds_corrections=withholds, revision=0
        )
        query = theirs.join(editions).where(_UNLISTED, editions.c.quest_id == quest_id, ~played_since)
        with self._database.write() as connection:
            if (game_id := connection.scalar(query.limit(1))) is None:
                return None
            connection.execute(games.update().filter_by(id=game_id).values(updated_at=time.time()))
            return _read_game(connection, game_id)

    def owner_of(self, redraw_id: str) -> Game | None:
        with self._database.read() as connection:
            game_id = connection.scalar(sa.select(redraws.c.game_id).where(redraws.c.id == redraw_id))
            return _read_game(connection, game_id) if game_id else None

    def delete(self, game_id: str) -> None:
        self._database.execute(games.delete().where(games.c.id == game_id))

    def delete_older_than(self, moment: float) -> None:
        """A learner outside a class keeps finished comics and placements, for as long as they are kept."""
        alone = sa.exists().where(pupils.c.id == games.c.pupil_id, pupils.c.class_id.is_(None))
        kept = alone & games.c.finished & (~_ON_AN_UNLISTED_EDITION | games.c.placed_level.is_not(None))
        self._database.execute(games.delete().where(games.c.updated_at < moment, ~kept))

    def delete_untouched(self, opened_before: float) -> None:
        """Only those that keep an unlisted edition in storage."""
        stale = games.delete().filter_by(revision=0).where(games.c.updated_at < opened_before)
        self._database.execute(stale.where(_ON_AN_UNLISTED_EDITION))

    def make(self, game: Game, move: Move) -> bool:
        now, revision = time.time(), game.revision + 1
        changes: dict[str, object] = {"revision": revision, "score": move.score}
        changes |= {"placed_level": move.placed_level} if move.remarking else {"updated_at": now}
        if move.finishes:
            changes |= {"finished": True, "finished_at": now}
            changes |= move.model_dump(include={"finish_key", "placed_level"})
        unchanged = games.update().where(games.c.id == game.id, games.c.revision == game.revision)
        with self._database.write() as connection:
            if not connection.execute(unchanged.values(changes)).rowcount:
                return False
            if move.sequel:
                _replace_edition(connection, game, move.sequel)
            if move.turn:
                turn = row(turns, move.turn, game_id=game.id, revision=revision, created_at=now)
                connection.execute(self._keep_turn, turn)
            if move.record:
                journal.note(connection, move.record)
            if move.remarking:
                journal.amend(connection, move.remarking)
            if move.canvases:
                rows = [row(canvases, canvas, game_id=game.id) for canvas in move.canvases]
                connection.execute(self._claim_canvas, rows)
            if move.redraw:
                connection.execute(redraws.insert(), row(redraws, move.redraw, game_id=game.id))
        return True

    def settle(self, turn: Turn, fields: Sequence[str]) -> Turn:
        columns = [turns.c[field] for field in fields]
        first_wins = {c: sa.func.coalesce(c, sa.literal(getattr(turn, c.name), c.type)) for c in columns}
        update = turns.update().where(turns.c.id == turn.id).values(first_wins).returning(*columns)
        with self._database.write() as connection:
            stored = connection.execute(update).first()
        return turn.model_copy(update=stored._asdict()) if stored else turn

    def reveal(self, turn_id: str) -> None:
        self._database.execute(turns.update().where(turns.c.id == turn_id).values(revealed=True))

    def show(self, game_id: str, canvas: Canvas, *, ends_redraw: bool = False) -> None:
        replaces = [PanelStatus.MUTATING]
        if canvas.status is PanelStatus.MUTATED:
            replaces.append(PanelStatus.SPRITE_FAILED)  # A redriven run may still succeed.
        still_its_own = canvases.update().where(
            canvases.c.game_id == game_id,
            canvases.c.panel == canvas.panel,
            canvases.c.redraw_id == canvas.redraw_id,
            canvases.c.status.in_(replaces),
        )
        shown = canvas.model_dump(include={"status", "picture", "has_additions"})
        with self._database.write() as connection:
            connection.execute(still_its_own, shown)
            if ends_redraw:
                connection.execute(_HOLD, {"redraw": canvas.redraw_id, "lease_until": None})

    def hold(self, redraw_id: str, until: float | None) -> None:
        with self._database.write() as connection:
            connection.execute(_HOLD, {"redraw": redraw_id, "lease_until": until})

    def stalled(self, now: float) -> list[Job]:
        with self._database.read() as connection:
            rows = connection.execute(select(redraws, Job).where(redraws.c.lease_until <= now))
            return [Job(**each._mapping) for each in rows]

    def hand_over(self, job: Job, lease_until: float) -> bool:
        as_read = redraws.update().where(redraws.c.id == job.id, redraws.c.attempt == job.attempt, _UNDER_WAY)
        return self._database.execute(as_read.values(attempt=job.attempt + 1, lease_until=lease_until))


_REMARKED = ("analysis", "withdrawn", "reading", "coverage", "depiction", "omissions", "damage")
_UNLISTED = editions.c.listed == sa.false()
_ON_AN_UNLISTED_EDITION = sa.exists().where(editions.c.version == games.c.quest_version, _UNLISTED)
_UNDER_WAY = redraws.c.lease_until.is_not(None)
_HOLD = redraws.update().where(redraws.c.id == sa.bindparam("redraw"), _UNDER_WAY)
_GAME_ID = sa.bindparam("game_id", type_=sa.Text)
_GAME = select(games, Game).where(games.c.id == _GAME_ID)
_TURNS = select(turns, Turn).where(turns.c.game_id == _GAME_ID).order_by(turns.c.revision)
_COUNT_TURNS = sa.select(sa.func.count()).where(turns.c.game_id == _GAME_ID)
_GLANCE = (
    select(games, Glance)
    .add_columns(
        _COUNT_TURNS.where(turns.c.damage.is_not(None)).scalar_subquery().label("settled"),
        _COUNT_TURNS.where(turns.c.revealed).scalar_subquery().label("revealed"),
    )
    .where(games.c.id == _GAME_ID)
)
_PARTS = {
    "cards": cards_that_open(games, _GAME_ID),
    "canvases": select(canvases, Canvas).where(canvases.c.game_id == _GAME_ID).order_by(canvases.c.panel),
    "redraws": select(redraws, Redraw).where(redraws.c.game_id == _GAME_ID, _UNDER_WAY),
}


def _upsert(database: Database, table: sa.Table, *changing: str) -> sa.Insert:
    insert = database.insert(table)
    changes = {name: insert.excluded[name] for name in changing}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)


def _edition_row(edition: Edition) -> dict[str, Any]:
    return row(editions, edition, quest_id=edition.quest.meta.id, added_at=time.time())


def _replace_edition(connection: sa.Connection, game: Game, sequel: Edition) -> None:
    connection.execute(editions.insert(), _edition_row(sequel))
    connection.execute(games.update().filter_by(id=game.id).values(quest_version=sequel.version))
    connection.execute(editions.delete().filter_by(version=game.quest_version))


def _read_game(connection: sa.Connection, game_id: str) -> Game | None:
    found = _read(connection, game_id, _GAME, _PARTS | {"turns": _TURNS})
    return Game.model_validate(found) if found else None


def _read(
    connection: sa.Connection, game_id: str, head: sa.Select[Any], parts: Mapping[str, sa.Select[Any]]
) -> dict[str, Any] | None:
    def rows(query: sa.Select[Any]) -> list[dict[str, Any]]:
        return [each._asdict() for each in connection.execute(query, {"game_id": game_id})]

    found = rows(head)
    return found[0] | {name: rows(query) for name, query in parts.items()} if found else None
