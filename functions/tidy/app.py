"""Ends a redraw that was cut off, sends scores and, on a schedule, looks after everything else."""

from aws_lambda_powertools.utilities.parser import event_parser
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic import BaseModel, Field, Json

from grammar_quest.aws.host import services
from grammar_quest.aws.observability import observed
from grammar_quest.common.workflows import Job


class Detail(BaseModel):
    job: Json[Job] | None = Field(None, alias="input")
    """The input of the execution that ended. The schedule's events have none."""
    scores: bool = False


class Notice(BaseModel):
    detail: Detail


@observed("detail.name || id")
@event_parser(model=Notice)
def lambda_handler(notice: Notice, _context: LambdaContext) -> dict[str, bool] | None:
    if notice.detail.scores:
        services().lti.send_scores()
        return {"more": services().lti.has_more_to_send()}
    if notice.detail.job:
        services().comics.redrawer.give_up(notice.detail.job)
    else:
        services().tidy()
    return None
