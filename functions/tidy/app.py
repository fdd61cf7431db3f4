"""Ends the redraw of an execution that was cut off and, on a schedule, looks after everything else."""

from aws_lambda_powertools.utilities.parser import event_parser
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic import BaseModel, Field, Json

from grammar_quest.aws.host import services
from grammar_quest.aws.observability import observed
from grammar_quest.common.workflows import Job


class Detail(BaseModel):
    job: Json[Job] | None = Field(None, alias="input")
    """The input of the execution that ended. The schedule's events have none."""


class Notice(BaseModel):
    detail: Detail


@observed("detail.name || id")
@event_parser(model=Notice)
def lambda_handler(notice: Notice, _context: LambdaContext) -> None:
    if notice.detail.job:
        services().comics.redrawer.give_up(notice.detail.job)
    else:
        services().tidy()
