"""A circuit breaker, kept in the ledger so that one instance's bad news reaches all the others."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from grammar_quest.llm.allowance import current_allowance
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.ledger import Ledger
from grammar_quest.llm.models import Model

PAUSE_SECONDS = 60
LONGEST_PAUSE_SECONDS = 3600


@contextmanager
def breaker(ledger: Ledger, model: Model) -> Iterator[None]:
    """An outage pauses the model. After the pause one call tries it, while the rest still keep away."""
    paused_until = ledger.paused_until(model.name)
    if paused_until is not None and not _wins_trial(ledger, model, paused_until):
        raise ModelError(Failure.PAUSED, model)
    try:
        yield
    except ModelError as error:
        if error.is_outage:
            pause = min(max(PAUSE_SECONDS, error.retry_after), LONGEST_PAUSE_SECONDS)
            ledger.pause(model.name, error.fault, time.time() + pause)
        raise
    if paused_until is not None:
        ledger.resume(model.name)


def _wins_trial(ledger: Ledger, model: Model, paused_until: float) -> bool:
    now = time.time()
    return paused_until <= now and ledger.claim_trial(model.name, now + current_allowance().seconds_left)
