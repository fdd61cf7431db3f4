"""What the AWS adapters raise when a service doesn't do as it is asked."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from grammar_quest.common.errors import UnavailableError

BRISK = Config(connect_timeout=2, read_timeout=5, retries={"mode": "standard", "total_max_attempts": 3})
"""The SDK's own timeouts are a minute each, and API Gateway hangs up after 29 seconds."""

logger = logging.getLogger(__name__)


@contextmanager
def reaching(service: str) -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, ClientError) as error:
        # The whole message names the account's resources, so it is for the log and not for a player.
        logger.warning("The %s is not available: %s", service, error)
        cause = error.response["Error"]["Code"] if isinstance(error, ClientError) else type(error).__name__
        detail = f"The {service} is not available: {cause}."
        raise UnavailableError(f"{service}-unavailable", detail) from error
