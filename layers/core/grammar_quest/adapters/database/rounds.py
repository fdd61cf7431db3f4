"""Live rounds: each class's last, its pupils' games in it, and the sentences on its wall."""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import canvases, editions, games, turns
from grammar_quest.adapters.database.schema import classes, metadata, owner_column, pupils, row
from grammar_quest.classroom.rounds import Part, Round, RoundEntry, RoundSentence, Showing

rounds = sa.Table(
    "rounds",
    metadata,
    owner_column("class_id", classes.c.id, primary_key=True),
    sa.Column("version", sa.Text, sa.ForeignKey(editions.c.version), nullable=False, index=True),
    sa.Column("quest", sa.Text, nullable=False),
    sa.Column("idempotency_key", sa.Text),
    sa.Column("started_at", sa.Double, nullable=False),
)

parts = sa.Table(
    "round_parts",
    metadata,
    sa.Column("version", sa.Text, primary_key=True),
    owner_column("pupil_id", pupils.c.id, primary_key=True, index=True),
    owner_column("game_id", games.c.id, nullable=False, index=True),
    sa.Column("held_back", sa.Text),
)

shown_sentences = sa.Table(
    "shown_sentences",
    metadata,
    owner_column("turn_id", turns.c.id, primary_key=True),
    sa.Column("shown_at", sa.Double, nullable=False),
)


class SqlRounds:
    def __init__(self, database: Database, picture_url: Callable[[str], str]) -> None:
        self._database = database
        self._picture_url = picture_url

    def start(self, new: Round) -> None:
        values, key = row(rounds, new), new.idempotency_key
        is_another = rounds.c.idempotency_key.is_distinct_from(key) if key else None
        insert = self._database.insert(rounds).values(values)
        self._database.execute(
            insert.on_conflict_do_update(index_elements=["class_id"], set_=values, where=is_another)
        )

    def get(self, class_id: str) -> Round | None:
        with self._database.read() as connection:
            found = connection.execute(rounds.select().filter_by(class_id=class_id)).mappings().first()
        return Round(**found) if found else None

    def end(self, class_id: str) -> None:
        self._database.execute(rounds.delete().filter_by(class_id=class_id))

    def part(self, version: str, pupil_id: str) -> Part:
        query = sa.select(parts.c.game_id, games.c.finished).filter(_part(version, pupil_id))
        with self._database.read() as connection:
            return Part(**connection.execute(query.join_from(parts, games)).mappings().first() or {})

    def add_part(self, version: str, pupil_id: str, game_id: str) -> None:
        insert = self._database.insert(parts).values(version=version, pupil_id=pupil_id, game_id=game_id)
        if not self._database.execute(insert.on_conflict_do_nothing()):
            self._database.execute(games.delete().filter_by(id=game_id))

    def entries(self, version: str) -> list[RoundEntry]:
        in_round = parts.c.version == version
        # Only an accepted turn ever has damage, so unfit text can't get further than this.
        written = (
            sa.select(*turns.c["id", "game_id", "text", "analysis", "withdrawn"], shown_sentences.c.shown_at)
            .select_from(parts.join(turns, turns.c.game_id == parts.c.game_id).outerjoin(shown_sentences))
            .where(in_round, turns.c.damage.is_not(None))
            .order_by(turns.c.created_at)
        )
        drawn = sa.select(canvases, parts.c.pupil_id, parts.c.held_back).where(
            in_round, canvases.c.game_id == parts.c.game_id
        )
        sentences: dict[str, list[RoundSentence]] = defaultdict(list)
        with self._database.read() as connection:
            pictures = {canvas.game_id: canvas for canvas in connection.execute(drawn)}
            for turn in connection.execute(written):
                standing = tuple(each for each in turn.analysis.mistakes if each.id not in turn.withdrawn)
                sentences[turn.game_id].append(
                    RoundSentence(turn_id=turn.id, text=turn.text, mistakes=standing, shown_at=turn.shown_at)
                )
        return [self._entry(pictures[game_id], own) for game_id, own in sentences.items()]

    def hold_back(self, version: str, pupil_id: str, picture_id: str) -> None:
        theirs = _part(version, pupil_id)
        of_the_game = canvases.c.game_id.in_(sa.select(parts.c.game_id).where(theirs))
        with self._database.write() as connection:
            connection.execute(canvases.update().where(of_the_game).values(picked=None))
            connection.execute(parts.update().where(theirs).values(held_back=picture_id))

    def show_sentence(self, turn_id: str, *, shown: bool) -> None:
        if shown:
            insert = self._database.insert(shown_sentences).values(turn_id=turn_id, shown_at=time.time())
            self._database.execute(insert.on_conflict_do_nothing())
        else:
            self._database.execute(shown_sentences.delete().filter_by(turn_id=turn_id))

    def _entry(self, canvas: sa.Row[Any], sentences: list[RoundSentence]) -> RoundEntry:
        return RoundEntry(
            pupil_id=canvas.pupil_id,
            picture_id=canvas.picture,
            image_url=self._picture_url(canvas.picture),
            showing=Showing.of(
                has_additions=canvas.has_additions,
                is_picked=canvas.picked == canvas.picture,
                is_held_back=canvas.held_back == canvas.picture,
            ),
            sentences=tuple(sentences),
        )


def _part(version: str, pupil_id: str) -> sa.ColumnElement[bool]:
    return (parts.c.version == version) & (parts.c.pupil_id == pupil_id)
