"""A turn of any game, as a pupil's record needs it."""

from enum import StrEnum

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Tense
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake
from grammar_quest.language.reading import Span
from grammar_quest.language.safety import Concern


class Activity(StrEnum):
    COMIC = "comic"
    ADVENTURE = "adventure"


class UntrueWords(Span):
    kind: str


class Findings(Value):
    """What the game made of a text, besides its mistakes. A teacher's decision is kept apart from it."""

    points: tuple[str, ...] = Field((), description="The grammar points that it uses.")
    answers: bool | None = Field(None, description="Null where there is no story to tell.")
    untrue: tuple[UntrueWords, ...] = ()


class PlayedTurn(Value):
    turn_id: str
    game_id: str
    pupil_id: str | None
    activity: Activity
    quest: str | None = None
    panel: int | None = None
    text: str
    level: Level
    tense: Tense | None = None
    wanted_points: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...]
    findings: Findings = Findings()
    accepted: bool
    is_rewrite: bool = Field(False, description="An earlier try at its panel was accepted.")
    helped: bool = Field(False, description="The player had been shown a correction or an example.")
    unfit: bool
    concern: Concern | None = None
