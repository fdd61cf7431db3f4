"""Adventures in progress, their turns, and the version of the story that each began with."""

from collections.abc import Sequence
from functools import lru_cache

import sqlalchemy as sa

from grammar_quest.adapters.database import journal
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.schema import (
    Document,
    cards_that_open,
    metadata,
    owner_column,
    pupil_column,
    row,
)
from grammar_quest.adventure.game import Game, Progress, Sequel, Turn
from grammar_quest.adventure.grading import Grade
from grammar_quest.adventure.stories import Story
from grammar_quest.players.decisions import Remarking
from grammar_quest.players.played import PlayedTurn

stories = sa.Table(
    "adventure_stories",
    metadata,
    sa.Column("version", sa.Text, primary_key=True),
    sa.Column("story", Document(Story), nullable=False),
)

adventures = sa.Table(
    "adventures",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("token_hash", sa.Text, nullable=False),
    pupil_column(),
    sa.Column("story_version", sa.Text, sa.ForeignKey(stories.c.version), nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("progress", Document(Progress), nullable=False),
    sa.Column("turns", sa.Integer, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False, index=True),
)

turns = sa.Table(
    "adventure_turns",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    owner_column("game_id", adventures.c.id, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("idempotency_key", sa.Text),
    sa.Column("grade", Document(Grade), nullable=False),
    sa.Column("sequel", Document(Sequel), nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.UniqueConstraint("game_id", "number"),
    sa.UniqueConstraint("game_id", "idempotency_key"),
)


class SqlAdventures:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A version never changes, and every turn needs the whole story.
        self._remembered_story = lru_cache(maxsize=32)(self._read_story)

    def add(self, game: Game, story: Story) -> None:
        keep_story = self._database.insert(stories).values(version=story.version, story=story)
        with self._database.write() as connection:
            connection.execute(keep_story.on_conflict_do_nothing())
            connection.execute(adventures.insert(), row(adventures, game))

    def game(self, game_id: str) -> Game | None:
        with self._database.read() as connection:
            found = connection.execute(adventures.select().filter_by(id=game_id)).mappings().first()
            cards = [card._asdict() for card in connection.execute(cards_that_open(adventures, game_id))]
        return Game.model_validate({**found, "cards": cards}) if found else None

    def story(self, version: str) -> Story:
        return self._remembered_story(version)

    def turns(self, game_id: str) -> list[Turn]:
        return self._turns(turns.c.game_id == game_id)

    def turn_by_key(self, game_id: str, idempotency_key: str) -> Turn | None:
        found = self._turns(turns.c.game_id == game_id, turns.c.idempotency_key == idempotency_key)
        return found[0] if found else None

    def save(self, game: Game, turn: Turn, record: PlayedTurn) -> bool:
        with self._database.write() as connection:
            if not _revise(connection, game):
                return False
            connection.execute(turns.insert(), dict(turn))
            journal.note(connection, record)
        return True

    def amend(self, game: Game, changed: Sequence[Turn], remarking: Remarking) -> bool:
        with self._database.write() as connection:
            if not _revise(connection, game):
                return False
            for turn in changed:
                connection.execute(
                    turns.update().filter_by(id=turn.id).values(grade=turn.grade, sequel=turn.sequel)
                )
            journal.amend(connection, remarking)
        return True

    def delete(self, game_id: str) -> None:
        self._database.execute(adventures.delete().where(adventures.c.id == game_id))

    def delete_older_than(self, moment: float) -> None:
        self._database.execute(adventures.delete().where(adventures.c.updated_at < moment))

    def _turns(self, *conditions: sa.ColumnElement[bool]) -> list[Turn]:
        with self._database.read() as connection:
            rows = connection.execute(turns.select().where(*conditions).order_by(turns.c.number))
            return [Turn(**each) for each in rows.mappings()]

    def _read_story(self, version: str) -> Story:
        with self._database.read() as connection:
            query = sa.select(stories.c.story).where(stories.c.version == version)
            story: Story = connection.execute(query).scalar_one()
        return story


def _revise(connection: sa.Connection, game: Game) -> bool:
    """False if another change got there first."""
    as_it_was_read = adventures.update().filter_by(id=game.id, revision=game.revision - 1)
    changes = {name: getattr(game, name) for name in ("progress", "turns", "revision", "updated_at")}
    return connection.execute(as_it_was_read.values(changes)).rowcount > 0
