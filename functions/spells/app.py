"""The tasks of the spells state machine. `step` says which."""

from functools import cache
from typing import Any, Literal

from grammar_quest.bootstrap import Services
from grammar_quest.settings import Settings
from grammar_quest.spells.steps import Steps
from grammar_quest.values import Value
from grammar_quest.workflows import Job


class Task(Value):
    step: Literal["plan", "extract", "finish", "fail"]
    job: Job
    chunk: int = 1


@cache
def _steps() -> Steps:
    return Services(Settings()).spell_steps


def lambda_handler(event: dict[str, Any], _context: object) -> dict[str, list[int]]:
    task = Task.model_validate(event)
    match task.step:
        case "plan":
            return {"chunks": _steps().plan(task.job)}
        case "extract":
            _steps().extract(task.job, task.chunk)
        case "finish":
            _steps().finish(task.job)
        case "fail":
            _steps().fail(task.job)
    return {}
