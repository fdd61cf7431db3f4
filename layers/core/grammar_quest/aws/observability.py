"""Logs, traces and metrics. None of them holds an event or an answer, where sentences and tokens travel."""

from collections.abc import Callable
from typing import Any

from aws_lambda_powertools import Logger, Tracer, single_metric
from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

NAMESPACE = "GrammarQuest"

Handler = Callable[[dict[str, Any], LambdaContext], Any]

# Under the package's name, it also formats what the package's modules log.
logger = Logger(service="grammar_quest")
tracer = Tracer(patch_modules=["botocore"])


def observed(correlation_id: str) -> Callable[[Handler], Handler]:
    """`correlation_id` is the JMESPath of the field in the event that marks its lines in the log."""

    def decorate(handler: Handler) -> Handler:
        traced = tracer.capture_lambda_handler(handler, capture_response=False, capture_error=False)
        logged: Handler = logger.inject_lambda_context(
            traced, log_event=False, correlation_id_path=correlation_id
        )
        return logged

    return decorate


def count(name: str, value: int = 1) -> None:
    with single_metric(name, MetricUnit.Count, value, namespace=NAMESPACE):
        pass
