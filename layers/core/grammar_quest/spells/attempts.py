"""The retry rule: a chunk is extracted and validated again, unchanged, until its attempts run out."""

from collections.abc import Callable, Sequence
from typing import Literal

from grammar_quest.common.values import Value
from grammar_quest.spells.extractor import Extractor, ExtractorError, Finding, Findings, Request, StoppedError
from grammar_quest.spells.validators import DEFAULT_CHAIN, LONGEST_MESSAGE, Issue, Validator, validate
from grammar_quest.spells.words import shortened


class Attempt(Value):
    result: Literal["accepted", "rejected", "failed"]
    """`failed` when no reply came."""
    issues: tuple[Issue, ...] = ()
    cost_usd: float = 0

    @property
    def unknown_names(self) -> list[str]:
        return [issue.value for issue in self.issues if issue.value]


class Outcome(Value):
    """How far one chunk has come. Casts and warnings are those of the accepted attempt alone."""

    attempts: tuple[Attempt, ...] = ()
    casts: tuple[Finding, ...] = ()
    warnings: tuple[Issue, ...] = ()

    @property
    def accepted(self) -> bool:
        return any(attempt.result == "accepted" for attempt in self.attempts)

    def is_settled(self, retries: int) -> bool:
        return self.accepted or len(self.attempts) > retries

    def after(self, attempt: Attempt) -> "Outcome":
        return Outcome(attempts=(*self.attempts, attempt))


def settle(
    request: Request,
    extractor: Extractor,
    outcome: Outcome,
    record: Callable[[Outcome], None],
    *,
    retries: int = 0,
    chain: Sequence[Validator] = DEFAULT_CHAIN,
) -> Outcome:
    """Tries a chunk until it is accepted or out of attempts, and passes each step to `record`.

    `outcome` holds the attempts made so far. An error other than `ExtractorError` ends the run.
    """
    while not outcome.is_settled(retries):
        request.heed_stop()
        # Counted beforehand, so that a worker that dies in mid-call does not earn the chunk a fourth.
        record(outcome.after(_failure(ExtractorError("The call was cut short."))))
        try:
            outcome = _attempt(request, extractor, outcome, chain)
        except StoppedError:
            record(outcome)  # Giving way to a stop costs the chunk no attempt.
            raise
        except ExtractorError as error:
            outcome = outcome.after(_failure(error))
            if not outcome.is_settled(retries):
                request.stopping.wait(error.pause_seconds)
        record(outcome)
    return outcome


def _attempt(request: Request, extractor: Extractor, outcome: Outcome, chain: Sequence[Validator]) -> Outcome:
    reply = extractor.extract(request)
    errors, warnings = validate(reply.text, request, chain)
    if errors:
        return outcome.after(Attempt(result="rejected", issues=errors, cost_usd=reply.cost_usd))
    return Outcome(
        attempts=(*outcome.attempts, Attempt(result="accepted", cost_usd=reply.cost_usd)),
        casts=tuple(Findings.model_validate_json(reply.text).casts),
        warnings=warnings,
    )


def _failure(error: ExtractorError) -> Attempt:
    message = shortened(error.cause, LONGEST_MESSAGE)
    issue = Issue(validator=error.validator or "extractor", field="$", message=message)
    return Attempt(
        result="rejected" if error.validator else "failed", issues=(issue,), cost_usd=error.cost_usd
    )
