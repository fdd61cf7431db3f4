"""Gets a player's move into their game exactly once, however often it is sent and whatever races it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from grammar_quest.common.errors import ConflictError, NotFoundError
from grammar_quest.players import tokens
from grammar_quest.players.player import PlayersGame

TURN_LIMIT = 1_000
"""In characters."""
TURN_SECONDS = 20
"""How long a turn may wait for models, all of them together."""

G = TypeVar("G", bound=PlayersGame)
T = TypeVar("T")


@dataclass(frozen=True)
class Delivery(Generic[G]):
    load: Callable[[str], G | None]
    unknown: tuple[str, str]
    overtaken: tuple[str, str]
    """The code and the words of each refusal, which differ between kinds of game."""

    def find(self, game_id: str) -> G:
        if game := self.load(game_id):
            return game
        raise NotFoundError(*self.unknown)

    def open(self, game_id: str, token: str) -> G:
        game = self.find(game_id)
        tokens.require(token, *game.opened_by)
        return game

    def deliver(
        self,
        game: G,
        *,
        sent_before: Callable[[G], T | None],
        work_out: Callable[[], T],
        store: Callable[[G, T], bool],
    ) -> T:
        """`sent_before` looks for the move's idempotency key, and `store` is False if the game has changed.

        Nothing is written until `store`, so a move that dies on the way can simply be sent again.
        """
        if first := sent_before(game):
            return first
        move = work_out()
        while not store(game, move):
            before, game = game, self.find(game.id)
            if first := sent_before(game):
                return first
            if game.moves != before.moves:
                raise ConflictError(*self.overtaken)
        return move
