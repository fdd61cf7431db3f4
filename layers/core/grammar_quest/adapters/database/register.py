"""Classes, their pupils, where each pupil is, their pictures, and wrong guesses at join codes."""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from grammar_quest.adapters.database.accounts import class_teachers
from grammar_quest.adapters.database.adventures import adventures
from grammar_quest.adapters.database.engine import Database
from grammar_quest.adapters.database.games import canvases, editions, games, turns
from grammar_quest.adapters.database.schema import cards, classes, metadata, pupils, row, select
from grammar_quest.classroom.names import alphabetical, folded
from grammar_quest.classroom.people import GameProgress, Pupil, SchoolClass
from grammar_quest.classroom.projector import PupilPicture, PupilPictures
from grammar_quest.players.played import Activity

GAMES_LISTED = 50
MOST_UNUSED_CARDS = 20
NOTE_USE_EVERY_SECONDS = 3_600

misses = sa.Table(
    "code_misses",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("count", sa.Integer, nullable=False),
    sa.Column("until", sa.Double, nullable=False),
)

_WHOSE = sa.bindparam("whose", type_=sa.Text)
"""The id of a class or of a pupil."""

Choice = Callable[[sa.Table], sa.ColumnElement[bool]]
"""Picks rows from a table of games, of either kind."""


class SqlRegister:
    def __init__(self, database: Database, picture_url: Callable[[str], str]) -> None:
        self._database = database
        self._picture_url = picture_url

    def add_class(self, school_class: SchoolClass, teacher_id: str | None) -> None:
        insert = self._database.insert(classes).values(row(classes, school_class)).on_conflict_do_nothing()
        with self._database.write() as connection:
            if connection.scalar(insert.returning(classes.c.id)) and teacher_id:
                connection.execute(
                    class_teachers.insert(), {"class_id": school_class.id, "teacher_id": teacher_id}
                )

    def change_class(self, class_id: str, **changes: object) -> None:
        self._database.execute(classes.update().filter_by(id=class_id).values(changes))

    def find_class(self, **where: str) -> SchoolClass | None:
        with self._database.read() as connection:
            found = connection.execute(classes.select().filter_by(**where)).mappings().first()
        return SchoolClass(**found) if found else None

    def delete_class(self, class_id: str) -> None:
        self._erase(pupils.c.class_id == class_id, classes.delete().filter_by(id=class_id))

    def enrol(self, pupil: Pupil, card_hash: str) -> bool:
        now = time.time()
        card = {"token_hash": card_hash, "pupil_id": pupil.id, "issued_at": now, "used_at": now}
        try:
            with self._database.write() as connection:
                connection.execute(pupils.insert(), _pupil_row(pupil))
                connection.execute(cards.insert(), card)
        except sa.exc.IntegrityError:
            return False
        return True

    def enrol_all(self, newcomers: Sequence[Pupil]) -> None:
        if newcomers:
            insert = self._database.insert(pupils).values([_pupil_row(pupil) for pupil in newcomers])
            self._database.execute(insert.on_conflict_do_nothing())

    def holder(self, card_hash: str) -> Pupil | None:
        is_it, now = cards.c.token_hash == card_hash, time.time()
        query = select(pupils, Pupil).add_columns(cards.c.used_at).join(cards).where(is_it)
        with self._database.read() as connection:
            found = connection.execute(query).first()
        if found is None:
            return None
        fields = found._asdict()
        if (fields.pop("used_at") or 0) < now - NOTE_USE_EVERY_SECONDS:
            self._database.execute(cards.update().where(is_it).values(used_at=now))
        return Pupil(**fields)

    def change_pupil(self, pupil: Pupil) -> bool:
        chosen = pupil.model_dump(include={"level", "language"})
        renamed = pupils.update().where(pupils.c.id == pupil.id, pupils.c.nickname != pupil.nickname)
        try:
            with self._database.write() as connection:
                connection.execute(pupils.update().filter_by(id=pupil.id).values(chosen))
                connection.execute(
                    renamed.values(nickname=pupil.nickname, folded_nickname=folded(pupil.nickname))
                )
        except sa.exc.IntegrityError:
            return False
        return True

    def pupils(self, **where: str) -> list[Pupil]:
        query = select(pupils, Pupil).filter_by(**where).order_by(pupils.c.id)
        with self._database.read() as connection:
            found = [Pupil(**each) for each in connection.execute(query).mappings()]
        return sorted(found, key=lambda pupil: alphabetical(pupil.nickname))

    def class_of(self, pupil_id: str) -> str | None:
        with self._database.read() as connection:
            class_id: str | None = connection.scalar(sa.select(pupils.c.class_id).filter_by(id=pupil_id))
        return class_id

    def nicknames(self, class_id: str) -> dict[str, str]:
        query = sa.select(pupils.c.id, pupils.c.nickname).filter_by(class_id=class_id)
        with self._database.read() as connection:
            found = sorted(connection.execute(query), key=lambda each: alphabetical(each.nickname))
        return {each.id: each.nickname for each in found}

    def add_cards(self, card_hashes: Mapping[str, str]) -> None:
        with self._database.write() as connection:
            for pupil_id, card_hash in card_hashes.items():
                unused = sa.select(cards.c.token_hash).filter_by(pupil_id=pupil_id, used_at=None)
                surplus = unused.order_by(cards.c.issued_at.desc()).offset(MOST_UNUSED_CARDS - 1)
                connection.execute(cards.delete().where(cards.c.token_hash.in_(surplus)))
                connection.execute(_new_card(pupil_id, card_hash))

    def replace_cards(self, pupil_id: str, card_hash: str) -> None:
        with self._database.write() as connection:
            connection.execute(cards.delete().filter_by(pupil_id=pupil_id))
            connection.execute(_new_card(pupil_id, card_hash))

    def delete_pupil(self, pupil_id: str) -> None:
        self._erase(pupils.c.id == pupil_id, pupils.delete().filter_by(id=pupil_id))

    def delete_older_than(self, moment: float) -> None:
        """The learners outside a class who have stayed away since then."""
        played = (
            sa.exists().where(table.c.pupil_id == pupils.c.id, table.c.updated_at >= moment)
            for table in (games, adventures)
        )
        seen = sa.exists().where(cards.c.pupil_id == pupils.c.id, cards.c.used_at >= moment)
        away = ~sa.or_(seen, *played)
        self._database.execute(pupils.delete().where(pupils.c.class_id.is_(None), away))

    def games_of(self, pupil_id: str) -> list[GameProgress]:
        oldest_first = self._places(_is_the_pupils, pupil_id)
        return [place for _, place in reversed(oldest_first[-GAMES_LISTED:])]

    def progress(self, class_id: str) -> dict[str, GameProgress]:
        return dict(self._places(_is_a_pupils_newest, class_id))

    def pictures(self, class_id: str) -> dict[str, PupilPictures]:
        panels: dict[str, list[PupilPicture]] = defaultdict(list)
        picked: dict[str, PupilPicture] = {}
        with self._database.read() as connection:
            for canvas in connection.execute(_pictures_query(), {"whose": class_id}):
                picture = self._picture(canvas)
                if canvas.is_current:
                    panels[canvas.pupil_id].append(picture)
                if canvas.picked == canvas.picture:
                    picked.setdefault(canvas.pupil_id, picture)
        return {pupil: PupilPictures(panels[pupil], picked.get(pupil)) for pupil in {*panels, *picked}}

    def pick(self, pupil_id: str, picture_id: str) -> bool:
        showing = canvases.update().where(_is_by(pupil_id), canvases.c.picture == picture_id)
        earlier = canvases.update().where(_is_by(pupil_id), canvases.c.picked != picture_id)
        with self._database.write() as connection:
            if not connection.execute(showing.values(picked=picture_id)).rowcount:
                return False
            connection.execute(earlier.values(picked=None))
        return True

    def unpick(self, pupil_id: str) -> None:
        picked = canvases.update().where(_is_by(pupil_id), canvases.c.picked.is_not(None))
        self._database.execute(picked.values(picked=None))

    def _erase(self, whose: sa.ColumnElement[bool], deletion: sa.Delete) -> None:
        """A turn locks its game and then its pupil. Games go first here too, or the two could deadlock."""
        leaving = sa.select(pupils.c.id).where(whose)
        with self._database.write() as connection:
            for table in (games, adventures):
                connection.execute(table.delete().where(table.c.pupil_id.in_(leaving)))
            connection.execute(deletion)
        self._database.scrub()

    def _picture(self, canvas: sa.Row[Any]) -> PupilPicture:
        return PupilPicture(
            id=canvas.picture,
            image_url=self._picture_url(canvas.picture),
            sentence=canvas.sentence,
            has_additions=canvas.has_additions,
        )

    def _places(self, chosen: Choice, whose: str) -> list[tuple[str, GameProgress]]:
        """With the id of the pupil, the oldest first."""
        with self._database.read() as connection:
            comics, stories = (connection.execute(q, {"whose": whose}).all() for q in _places_queries(chosen))
        places = [(game.pupil_id, self._in_comic(game)) for game in comics]
        places += [(game.pupil_id, _in_adventure(game)) for game in stories]
        return sorted(places, key=lambda place: place[1].updated_at)

    def _in_comic(self, game: sa.Row[Any]) -> GameProgress:
        return GameProgress(
            game_id=game.id,
            activity=Activity.COMIC,
            quest=game.quest_id,
            panel=game.panel,
            finished=game.finished,
            image_url=self._picture_url(game.picture),
            updated_at=game.updated_at,
        )


# A teacher's page asks for these every two seconds, and building them takes longer than running them.
@cache
def _pictures_query() -> sa.Select[Any]:
    is_current = _is_a_pupils_newest(games) & ~sa.exists().where(
        adventures.c.pupil_id == games.c.pupil_id, adventures.c.updated_at > games.c.updated_at
    )
    is_picked = canvases.c.picked == canvases.c.picture
    sentence = (
        sa.select(turns.c.text)
        .where(turns.c.game_id == games.c.id, turns.c.panel == canvases.c.panel, turns.c.damage.is_not(None))
        .order_by(turns.c.revision.desc())
        .limit(1)
    )
    return (
        sa.select(games.c.pupil_id, canvases, is_current.label("is_current"), sentence.label("sentence"))
        .select_from(games.join(canvases))
        .where(games.c.pupil_id.in_(sa.select(pupils.c.id).filter_by(class_id=_WHOSE)))
        .where(is_current | is_picked)
        .order_by(canvases.c.panel)
    )


@cache
def _places_queries(chosen: Choice) -> tuple[sa.Select[Any], sa.Select[Any]]:
    reached = canvases.alias()
    last_panel = sa.select(sa.func.max(reached.c.panel)).where(reached.c.game_id == games.c.id)
    comics = (
        sa.select(games, editions.c.quest_id, canvases.c.panel, canvases.c.picture)
        .select_from(games.join(editions).join(canvases))
        .where(chosen(games), canvases.c.panel == last_panel.scalar_subquery())
    )
    return comics, adventures.select().where(chosen(adventures))


def _is_the_pupils(table: sa.Table) -> sa.ColumnElement[bool]:
    return table.c.pupil_id == _WHOSE


def _pupil_row(pupil: Pupil) -> dict[str, Any]:
    return row(pupils, pupil, folded_nickname=folded(pupil.nickname))


def _new_card(pupil_id: str, card_hash: str) -> sa.Insert:
    return cards.insert().values(token_hash=card_hash, pupil_id=pupil_id, issued_at=time.time())


def _is_a_pupils_newest(table: sa.Table) -> sa.ColumnElement[bool]:
    own = table.alias()
    newest = sa.select(own.c.id).where(own.c.pupil_id == pupils.c.id).order_by(own.c.updated_at.desc())
    return table.c.id.in_(sa.select(newest.limit(1).scalar_subquery()).where(pupils.c.class_id == _WHOSE))


def _is_by(pupil_id: str) -> sa.ColumnElement[bool]:
    return canvases.c.game_id.in_(sa.select(games.c.id).filter_by(pupil_id=pupil_id))


def _in_adventure(game: sa.Row[Any]) -> GameProgress:
    return GameProgress(
        game_id=game.id,
        activity=Activity.ADVENTURE,
        hp=game.progress.hp,
        finished=game.progress.ending is not None,
        updated_at=game.updated_at,
    )


class SqlMisses:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, keys: list[str]) -> list[int]:
        with self._database.read() as connection:
            found = connection.execute(misses.select().where(misses.c.key.in_(keys))).mappings()
            counts = {each["key"]: each["count"] for each in found}
        return [counts.get(key, 0) for key in keys]

    def add(self, keys: list[str], until: float) -> None:
        insert = self._database.insert(misses).values(
            [{"key": key, "count": 1, "until": until} for key in keys]
        )
        one_more = {"count": misses.c["count"] + 1}
        self._database.execute(insert.on_conflict_do_update(index_elements=["key"], set_=one_more))

    def delete_older_than(self, moment: float) -> None:
        self._database.execute(misses.delete().where(misses.c.until < moment))
