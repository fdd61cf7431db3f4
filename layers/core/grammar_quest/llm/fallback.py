"""A hosted engine with an embedded one behind it, so that a provider's bad day is not the player's."""

import logging
from collections.abc import Callable
from typing import TypeVar

from grammar_quest.llm.allowance import allowance, current_allowance
from grammar_quest.llm.failures import Failure, ModelError

Request = TypeVar("Request")
Result = TypeVar("Result")

HOSTED_SHARE = 0.75
"""Of the time allowed. The rest is kept for the embedded engine, which may have to load first."""

logger = logging.getLogger(__name__)


def with_fallback(
    hosted: Callable[[Request], Result], embedded: Callable[[Request], Result]
) -> Callable[[Request], Result]:
    def engine(request: Request) -> Result:
        allowed = current_allowance()
        try:
            with allowance(allowed.seconds_left * HOSTED_SHARE, allowed.payer, has_fallback=True):
                return hosted(request)
        except ModelError as error:
            level = logging.INFO if error.fault is Failure.PAUSED else logging.WARNING
            logger.log(level, "The embedded engine takes over. %s", error)
        return embedded(request)

    return engine
