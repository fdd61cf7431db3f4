"""Every HTTP request, and with it Phase 1 of a turn."""

from typing import Any

from aws_lambda_powertools.logging import correlation_paths
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.aws.host import services
from grammar_quest.aws.mounting import routed
from grammar_quest.aws.observability import logger, observed


@observed(correlation_paths.API_GATEWAY_REST)
def lambda_handler(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
    response = services().api.resolve(routed(event), context)
    logger.info("Answered", method=event["httpMethod"], path=event["path"], status=response["statusCode"])
    return response
