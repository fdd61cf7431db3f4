"""Every HTTP request, and with it Phase 1 of a turn."""

from http import HTTPStatus
from typing import Any

from aws_lambda_powertools.logging import correlation_paths
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.aws.host import services
from grammar_quest.aws.mounting import routed
from grammar_quest.aws.observability import logger, observed

MAY_CHANGE_A_SCORE = ("/v1/games/", "/v1/adventures/", "/v1/classes/", "/v1/lti/launches")


@observed(correlation_paths.API_GATEWAY_REST)
def lambda_handler(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
    request = routed(event)
    response = services().api.resolve(request, context)
    is_a_change = event["httpMethod"] != "GET" and response["statusCode"] < HTTPStatus.BAD_REQUEST
    if is_a_change and request["path"].startswith(MAY_CHANGE_A_SCORE):
        services().lti.send_scores_soon()
    logger.info("Answered", method=event["httpMethod"], path=event["path"], status=response["statusCode"])
    return response
