"""What a player may spend, as far as a game needs to know about classes."""

from collections.abc import Callable

from grammar_quest.common.values import Value
from grammar_quest.llm.allowance import Payer


class Seat(Value):
    """The defaults are those of a player who is in no class."""

    payer: Payer | None = None
    generated_art: bool = True


SeatOf = Callable[[str | None], Seat]
"""Given a game's `pupil_id`. It is asked at each turn, so an operator's change applies at once."""
