"""The one route that a pupil's page keeps asking, to hear of a live round or a ruling."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import Field

from grammar_quest.api.pupils import ME
from grammar_quest.api.resolver import BEARER, Api
from grammar_quest.api.waiting import Wait, wait_for
from grammar_quest.classroom.attending import Attending
from grammar_quest.classroom.journal import Journal
from grammar_quest.classroom.live import LiveRounds
from grammar_quest.classroom.rounds import Part
from grammar_quest.common.values import Value, digest

Seen = Annotated[str, Query(description="The last answer's `version`. While it holds, `wait` applies.")]


class News(Value):
    part: Part | None = Field(description="In the live round. None when no round is on.")
    rulings: str = Field(description="Changes whenever the pupil's rulings do.")
    version: str


def mount(api: Api, attending: Attending, live: LiveRounds, journal: Journal) -> None:
    @api.get(
        f"{ME}/news",
        summary="See whether a round is on or a ruling has come",
        tags=["Pupils"],
        security=BEARER,
    )
    def read_news(seen: Seen = "", wait: Wait = 0) -> News:
        pupil = attending.open(api.token)
        part, rulings = live.part(pupil), journal.rulings_version(pupil.id)
        version = digest(repr(part), rulings)
        if version == seen:
            wait_for(api, pupil.class_id or pupil.id, wait)
        return News(part=part, rulings=rulings, version=version)
