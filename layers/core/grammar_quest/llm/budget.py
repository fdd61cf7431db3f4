"""One request, paid for: the most it can cost is reserved first, and the rest comes back after."""

import logging
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from grammar_quest.llm.allowance import Allowance, Payer
from grammar_quest.llm.clients.exchange import ProviderReply, Usage, wait_for
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.ledger import DEPLOYMENT, Ledger, Reservation, today
from grammar_quest.llm.meter import Call, record
from grammar_quest.llm.models import Model

T = TypeVar("T")
Content = TypeVar("Content")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelRequest(Generic[Content, T]):
    role: str
    model: Model
    worst_usd: float
    send: Callable[[], Coroutine[Any, Any, ProviderReply[Content]]]
    read: Callable[[Content], T]

    def bill(self, usage: Usage, seconds: float, fault: Failure | None) -> Call:
        listed_usd = self.model.cost_usd(usage.input_tokens, usage.output_tokens)
        return Call(
            role=self.role,
            model=self.model.id,
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            cost_usd=listed_usd if usage.cost_usd is None else usage.cost_usd,
            seconds=seconds,
            fault=fault,
        )


@dataclass(frozen=True)
class Budget:
    ledger: Ledger
    daily_budget_usd: float

    def run(self, request: ModelRequest[Content, T], allowed: Allowance) -> T:
        if allowed.seconds_left <= 0:
            raise ModelError(Failure.NO_TIME, request.model)
        reservation = self._reserve(request.worst_usd, allowed.payer)
        started = time.monotonic()
        usage: Usage | None = None
        fault: Failure | None = None
        unknown_usage = Usage(cost_usd=request.worst_usd)
        try:
            reply = wait_for(request.send(), allowed.seconds_left, request.model)
            usage = reply.usage or unknown_usage
            if reply.fault:
                raise ModelError(reply.fault, request.model)
            return request.read(reply.content)
        except ModelError as error:
            fault = error.fault
            # An error is free, but a call that we walk away from may be finished and billed.
            if usage is None and fault is not Failure.TIMED_OUT:
                usage = Usage()
            raise
        finally:
            call = request.bill(usage or unknown_usage, time.monotonic() - started, fault)
            self.ledger.settle(reservation, call)
            record(call)
            logger.info("Model call: %s", call.model_dump_json())

    def _reserve(self, usd: float, payer: Payer | None) -> Reservation:
        if usd == 0:
            return Reservation(today(), 0, limits={})
        caps = {payer.id: payer.daily_cap_usd} if payer else {}
        reservation = Reservation(today(), usd, {DEPLOYMENT: self.daily_budget_usd, **caps})
        if (short := self.ledger.reserve(reservation)) is not None:
            raise ModelError(Failure.OVER_BUDGET if short == DEPLOYMENT else Failure.OVER_CAP)
        return reservation
