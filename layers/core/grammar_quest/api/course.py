"""The routes of the course."""

from pydantic import Field

from grammar_quest.api.resolver import Api
from grammar_quest.comic.views import PointView
from grammar_quest.common.values import Value
from grammar_quest.language.points import points


class Course(Value):
    points: tuple[PointView, ...] = Field(description="In the order in which they are taught.")


def mount(api: Api) -> None:
    @api.get("/v1/course", summary="List the grammar points", tags=["Course"])
    def read_course() -> Course:
        return Course(points=tuple(map(PointView.of, points().values())))
