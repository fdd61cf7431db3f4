"""Whoever plays a game of any kind, and what every game keeps of them."""

from collections.abc import Callable
from typing import Any

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level
from grammar_quest.llm.allowance import Payer
from grammar_quest.players import tokens


class Player(Value):
    """Someone who starts a game. A pupil's token is their card, and anyone else gets a new one."""

    token: str = Field(default_factory=tokens.new_token, repr=False)
    pupil_id: str | None = None
    level: Level | None = None
    language: str = "en"

    def new_game(self, default_level: Level) -> dict[str, Any]:
        """The fields of a `PlayersGame`."""
        return {
            "id": tokens.new_id(),
            "token_hash": tokens.hashed(self.token),
            "pupil_id": self.pupil_id,
            "level": self.level or default_level,
            "language": self.language,
        }


class Card(Value):
    token_hash: str


class PlayersGame(Value):
    """What a comic and an adventure have in common."""

    id: str
    token_hash: str
    pupil_id: str | None = None
    cards: tuple[Card, ...] = ()
    """Those that its pupil holds now. They are read with the game, and not stored in it."""
    level: Level
    language: str
    revision: int = 0
    """Counts moves and rulings, so that of two at once only one is stored."""

    @property
    def opened_by(self) -> tuple[str, ...]:
        """The hashes of the tokens. The card that began a pupil's game may since have been cancelled."""
        return tuple(card.token_hash for card in self.cards) if self.pupil_id else (self.token_hash,)

    @property
    def moves(self) -> int:
        """Counts the changes after which a move that was worked out earlier no longer fits."""
        return self.revision


class Entitlement(Value):
    """What a player may spend. The defaults are those of a player who is in no class."""

    is_in_class: bool = False
    payer: Payer | None = None
    generated_art: bool = True


Entitlements = Callable[[PlayersGame], Entitlement]
"""Asked at each turn, so that an operator's change applies at once."""
