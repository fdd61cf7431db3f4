"""The steps of a spell extraction."""

from typing import Literal

from aws_lambda_powertools.utilities.parser import event_parser
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.aws.host import services
from grammar_quest.aws.observability import observed
from grammar_quest.common.values import Value
from grammar_quest.common.workflows import Job


class Task(Value):
    step: Literal["plan", "extract", "finish", "fail"]
    job: Job
    chunk: int = 1


@observed("job.id")
@event_parser(model=Task)
def lambda_handler(task: Task, _context: LambdaContext) -> dict[str, list[int]]:
    steps = services().spells.steps
    match task.step:
        case "plan":
            return {"chunks": steps.plan(task.job)}
        case "extract":
            steps.extract(task.job, task.chunk)
        case "finish":
            steps.finish(task.job)
        case "fail":
            steps.fail(task.job)
    return {}
