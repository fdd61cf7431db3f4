"""What comics need from the database."""

from collections.abc import Sequence
from typing import Protocol

from grammar_quest.comic.game import Canvas, Game, Glance, Redraw, Turn
from grammar_quest.comic.quests import Quest
from grammar_quest.common.blobs import PICTURES, picture_key
from grammar_quest.common.values import Value
from grammar_quest.players.decisions import Remarking
from grammar_quest.players.played import PlayedTurn
from grammar_quest.players.player import Player

OWN_DIGITS = 16


class Edition(Value):
    """One version of a quest. A game keeps the one it began with."""

    version: str
    quest: Quest
    pictures: tuple[str, ...]
    """The key of each panel as it looks with no effects. `Catalogue.picture` sees that it is drawn."""
    listed: bool = True

    @property
    def picture_prefix(self) -> str:
        """An unlisted edition's pictures and its games' all start alike, so that they can go together."""
        return PICTURES if self.listed else self.pictures[0][: len(PICTURES) + OWN_DIGITS]

    @property
    def thumbnail(self) -> str:
        return picture_key(self.pictures[0], "thumbnail", prefix=self.picture_prefix)


class EditionStore(Protocol):
    def add(self, edition: Edition) -> None:
        """If it is listed, make it the one that new games of its quest get."""

    def get(self, version: str) -> Edition | None: ...

    def newest(self) -> dict[str, str]:
        """The version of each listed quest, by its id."""

    def unused(self, added_before: float) -> list[str]:
        """The versions of the unlisted editions that no row refers to."""

    def delete(self, version: str) -> None: ...


class Move(Value):
    """What one request changes in a game: all of it is stored, or none."""

    turn: Turn | None = None
    canvases: tuple[Canvas, ...] = ()
    redraw: Redraw | None = None
    record: PlayedTurn | None = None
    remarking: Remarking | None = None
    """It is a teacher's move, and so no activity of the player's."""
    sequel: Edition | None = None
    """It takes the place of the game's own edition, which had fewer panels."""
    score: int | None = None
    placed_level: str | None = None
    finishes: bool = False
    finish_key: str | None = None


class GameStore(Protocol):
    def add(self, game: Game) -> None: ...

    def get(self, game_id: str) -> Game | None: ...

    def glance(self, game_id: str) -> Glance | None: ...

    def reopen_untouched(self, player: Player, quest_id: str, *, withholds: bool) -> Game | None:
        """A pupil's game on an unlisted edition of the quest, in which they have made no move.

        None if they have played anything since, because it may have been made from an older record.
        """

    def owner_of(self, redraw_id: str) -> Game | None: ...

    def delete(self, game_id: str) -> None: ...

    def make(self, game: Game, move: Move) -> bool:
        """False if another move was made since the game was read."""

    def settle(self, turn: Turn, fields: Sequence[str]) -> Turn:
        """Store its `omissions` or `damage`, unless they are stored. Returns it with those that are."""

    def reveal(self, turn_id: str) -> None:
        """It is no move, so it neither waits for one nor overtakes one."""

    def show(self, game_id: str, canvas: Canvas, *, ends_redraw: bool = False) -> None:
        """Shows nothing if a newer redraw has the canvas, or its picture is further along."""

    def hold(self, redraw_id: str, until: float | None) -> None:
        """Move the end of a lease, or end the redraw with None."""
