"""The steps of a redraw that decide what a turn does to the scene."""

from typing import Any, Literal

from aws_lambda_powertools.utilities.parser import event_parser
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.aws.host import services
from grammar_quest.aws.observability import observed
from grammar_quest.common.values import Value
from grammar_quest.common.workflows import Job


class Task(Value):
    step: Literal["unmentioned", "mutate"]
    job: Job


@observed("job.id")
@event_parser(model=Task)
def lambda_handler(task: Task, _context: LambdaContext) -> dict[str, Any]:
    match task.step:
        case "unmentioned":
            services().comics.redrawer.unmentioned(task.job)
        case "mutate":
            return services().comics.redrawer.mutate(task.job).model_dump(mode="json")
    return {}
