"""A custom resource: on each deployment of new code, migrates the database and adds the bundled quests."""

import time
from typing import Any

import httpx
from aws_lambda_powertools.utilities.typing import LambdaContext

from grammar_quest.aws.host import services
from grammar_quest.aws.observability import logger, observed
from grammar_quest.common.errors import UnavailableError

PAUSE_SECONDS = 5
TRIES = 12
LONGEST_REASON = 500
ECHOED = ("StackId", "RequestId", "LogicalResourceId")


@observed("RequestId")
def lambda_handler(event: dict[str, Any], _context: LambdaContext) -> None:
    """CloudFormation waits for an answer, so it gets one whatever happens."""
    try:
        if _brings_new_code(event):
            _prepare()
        outcome = {"Status": "SUCCESS"}
    except Exception as error:  # noqa: BLE001
        logger.exception("The database could not be prepared")
        outcome = {"Status": "FAILED", "Reason": f"{type(error).__name__}: {error}"[:LONGEST_REASON]}
    # A changing physical id would make CloudFormation follow every update with a deletion.
    answer = outcome | {"PhysicalResourceId": "prepared"} | {name: event[name] for name in ECHOED}
    with httpx.Client(transport=httpx.HTTPTransport(retries=3), timeout=30) as client:
        # The URL is signed for a request with no content type.
        client.put(event["ResponseURL"], json=answer, headers={"Content-Type": ""}).raise_for_status()


def _brings_new_code(event: dict[str, Any]) -> bool:
    """A rollback brings old code, which would refuse the migrated database and leave the stack stuck."""
    if event["RequestType"] != "Update":
        return bool(event["RequestType"] == "Create")
    return _layer_version(event["ResourceProperties"]) >= _layer_version(event["OldResourceProperties"])


def _layer_version(properties: dict[str, str]) -> int:
    return int(properties["Code"].rpartition(":")[2])


def _prepare() -> None:
    """A new cluster's name takes a moment to resolve, and a paused one has to wake."""
    for _ in range(TRIES):
        try:
            services().platform.database.ping()
            break
        except UnavailableError:
            time.sleep(PAUSE_SECONDS)
    services().prepare()
