"""The embedded analyzer. Its layer has the model, and no database, storage or provider."""

from typing import Any

from aws_lambda_powertools import Logger
from aws_lambda_powertools.utilities.parser import event_parser
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.analyzer import analyze

logger = Logger(service="grammar_quest")


@logger.inject_lambda_context(log_event=False)
@event_parser(model=Passage)
def lambda_handler(passage: Passage, _context: LambdaContext) -> dict[str, Any]:
    return analyze(passage).model_dump(mode="json")
