"""Paints one entity of a redraw."""

from typing import Any

from aws_lambda_powertools.utilities.parser import event_parser
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.aws.host import services
from grammar_quest.aws.observability import observed
from grammar_quest.comic.redraw import Sprite
from grammar_quest.common.values import Value
from grammar_quest.common.workflows import Job


class Task(Value):
    job: Job
    sprite: Sprite


@observed("job.id")
@event_parser(model=Task)
def lambda_handler(task: Task, _context: LambdaContext) -> dict[str, Any]:
    return services().comics.redrawer.paint(task.job, task.sprite).model_dump(mode="json")
