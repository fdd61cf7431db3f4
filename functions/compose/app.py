"""The steps of a redraw that show the player a picture."""

from typing import Literal

from aws_lambda_powertools.utilities.parser import event_parser
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.aws.host import services
from grammar_quest.aws.observability import count, observed
from grammar_quest.comic.redraw import Sprite
from grammar_quest.common.values import Value
from grammar_quest.common.workflows import Job


class Task(Value):
    step: Literal["sketch", "compose", "give_up"]
    job: Job
    sprites: tuple[Sprite, ...] = ()


@observed("job.id")
@event_parser(model=Task)
def lambda_handler(task: Task, _context: LambdaContext) -> dict[str, int]:
    match task.step:
        case "sketch":
            services().comics.redrawer.sketch(task.job)
        case "compose":
            unpainted = services().comics.redrawer.compose(task.job, task.sprites)
            count("UnpaintedSprites", unpainted)
            return {"unpainted": unpainted}
        case "give_up":
            services().comics.redrawer.give_up(task.job)
            count("RedrawsGivenUp")
    return {}
