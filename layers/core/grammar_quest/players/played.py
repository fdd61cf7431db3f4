"""A turn of any game, as a pupil's record needs it."""

from enum import StrEnum

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Tense
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake


class Activity(StrEnum):
    COMIC = "comic"
    ADVENTURE = "adventure"


class PlayedTurn(Value):
    turn_id: str
    game_id: str
    pupil_id: str | None
    activity: Activity
    text: str
    level: Level
    tense: Tense | None = None
    mistakes: tuple[Mistake, ...]
    accepted: bool
    helped: bool = False
    """The player had been shown the correction."""
    unfit: bool
    rewrites: "PlayedTurn | None" = None

    @property
    def counts(self) -> bool:
        """Only a pupil's own attempt at the task shows what they can do."""
        return self.accepted and not self.helped

    @property
    def replaced(self) -> tuple[Mistake, ...]:
        """The mistakes on record that this turn may have repaired."""
        return self.rewrites.mistakes if self.rewrites and self.rewrites.counts else ()
