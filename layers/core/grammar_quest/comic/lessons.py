"""What comics need from the course, which makes quests for one learner at a time."""

from typing import Protocol

from grammar_quest.comic.game import Game
from grammar_quest.comic.quests import Quest, QuestPackage
from grammar_quest.players.player import Player

MOST_PLACEMENT_PANELS = 12


class Lessons(Protocol):
    def makes(self, quest_id: str) -> bool: ...

    def make(self, quest_id: str, player: Player) -> QuestPackage: ...

    def placement_goes_on(self, quest: Quest, game: Game) -> QuestPackage | None:
        """The quest with one more panel, unless the answers so far are enough."""

    def placed_level(self, quest: Quest, game: Game) -> str: ...
