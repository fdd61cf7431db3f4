"""The answers of the course's routes."""

from pydantic import Field

from grammar_quest.classroom.mastery import Standing
from grammar_quest.comic.quests import Kind
from grammar_quest.comic.views import PointView
from grammar_quest.common.values import Value


class Illustration(Value):
    text: str
    image_url: str


class LessonView(PointView):
    rule: str
    contrast: tuple[Illustration, ...] = Field(description="Two sentences that differ only in the point.")


class TodayView(Value):
    review: tuple[str, ...] = Field(description="The points that are weak or due.")
    new: str | None = Field(description="The point that it introduces.")
    done: bool = Field(description="One was finished today, in the given time zone.")


class PointProgress(Value):
    id: str
    stars: int = Field(description="Up to three.")
    standing: Standing
    due: bool


class AttemptView(Value):
    game_id: str
    quest: str
    kind: Kind
    title: str
    finished: bool
    panel: int
    panels: int
    score: int | None
    image_url: str
    updated_at: float = Field(description="In seconds since 1970.")


class ProgressView(Value):
    level: str | None = Field(description="What the last placement found.")
    today: TodayView
    points: tuple[PointProgress, ...] = Field(description="All, in the order of the course.")
    best: dict[str, int] = Field(description="The best score of a finished game, by the id of its quest.")
    games: tuple[AttemptView, ...] = Field(
        description="Newest first: every comic and story, and the last few unfinished drills."
    )
