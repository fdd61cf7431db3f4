"""The routes of the course. Its activities are games, which the routes of comics play."""

from datetime import datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.comic.views import PointView
from grammar_quest.common.values import Value
from grammar_quest.course.contrasts import Contrasts
from grammar_quest.course.learner import Learners
from grammar_quest.course.progress import Progress
from grammar_quest.course.views import LessonView, ProgressView
from grammar_quest.language.points import points

TAGS = ["Course"]

TimeZone = Annotated[ZoneInfo, Query(description="Such as `Europe/Kyiv`. It says when the day began.")]
UTC = ZoneInfo("UTC")


class Course(Value):
    points: tuple[PointView, ...] = Field(description="In the order in which they are taught.")


def mount(api: Api, contrasts: Contrasts, learners: Learners, progress: Progress) -> None:
    @api.get("/v1/course", summary="List the grammar points", tags=TAGS)
    def read_course(language: str = "en") -> Course:
        return Course(points=tuple(PointView.of(point, language) for point in points().values()))

    @api.get("/v1/course/<point>", summary="Show a point's contrast and rule", tags=TAGS)
    def read_lesson(point: str, language: str = "en") -> LessonView:
        return contrasts.lesson(point, language)

    @api.get("/v1/pupils/me/course", summary="See my progress and Today", tags=TAGS, security=BEARER)
    def read_progress(language: str = "en", time_zone: TimeZone = UTC) -> ProgressView:
        return progress.view(learners.holding(api.token), language, datetime.now(time_zone))
