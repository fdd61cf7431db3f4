"""A learner's games at a glance, in one query."""

import sqlalchemy as sa

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import canvases, editions, games
from grammar_quest.adapters.database.schema import select
from grammar_quest.course.learner import Attempt

_ITS_CANVASES = canvases.c.game_id == games.c.id
_PANEL = sa.select(sa.func.count()).where(_ITS_CANVASES)
_COVER = sa.select(canvases.c.picture).where(_ITS_CANVASES, canvases.c.panel == 1)
_ATTEMPTS = (
    select(games, Attempt)
    .add_columns(editions.c.quest_id, _PANEL.label("panel"), _COVER.label("picture"))
    .join(editions)
    .where(games.c.revision > 0)
    .order_by(games.c.updated_at.desc())
)


class SqlAttempts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, pupil_id: str) -> list[Attempt]:
        with self._database.read() as connection:
            found = connection.execute(_ATTEMPTS.where(games.c.pupil_id == pupil_id))
            return [Attempt(**each) for each in found.mappings()]
