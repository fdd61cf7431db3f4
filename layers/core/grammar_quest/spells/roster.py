"""Who plays whom, and who runs the game."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, RootModel

from grammar_quest.common import documents
from grammar_quest.common.values import Value
from grammar_quest.spells.transcripts.segments import Segment
from grammar_quest.spells.words import fold

MOST_PLAYERS = 100
_GAME_MASTER_TITLES = {"gm", "dm", "game master", "gamemaster", "dungeon master", "narrator"}

_Person = Annotated[str, Field(min_length=1, max_length=80)]
_RosterFile = RootModel[Annotated[dict[_Person, _Person], Field(max_length=MOST_PLAYERS)]]


class Party(Value):
    characters: dict[str, str] = {}
    """By the folded name of the player."""
    game_master: str | None = None

    def character_of(self, player: str) -> str:
        return self.characters.get(fold(player), player)


def read_roster(data: bytes, name: str) -> dict[str, str]:
    """Lines of `player: character`."""
    return documents.read(data, name).parse(_RosterFile).root


def gather(segments: Sequence[Segment], roster: dict[str, str]) -> Party:
    """The game master is the speaker with that title or, failing that, the one who keeps saying "you"."""
    party = Party(characters={fold(player): character for player, character in roster.items()})
    yous: Counter[str] = Counter()
    for segment in segments:
        if segment.speaker:
            yous[segment.speaker] += segment.text.lower().split().count("you")
    ranked = [speaker for speaker, _ in yous.most_common()]
    titled = [speaker for speaker in ranked if fold(party.character_of(speaker)) in _GAME_MASTER_TITLES]
    likely = [
        speaker
        for speaker in ranked[:1]
        if len(ranked) > 1 and yous[speaker] > yous[ranked[1]] and fold(speaker) not in party.characters
    ]
    return party.model_copy(update={"game_master": next(iter(titled + likely), None)})
