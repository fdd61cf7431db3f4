"""The record that every instance shares: what was spent today, and which models are out."""

import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Protocol

from grammar_quest.common.values import Value
from grammar_quest.llm.failures import Failure
from grammar_quest.llm.meter import Call

DEPLOYMENT = ""
"""The account that pays for everything. Any other is a payer's id."""


def today() -> date:
    return datetime.now(UTC).date()


@dataclass(frozen=True)
class Reservation:
    day: date
    usd: float
    limits: dict[str, float]
    """Each account that it is charged to, with the most that the account may spend in a day."""


class DailyUsage(Value):
    day: date
    role: str
    model: str
    calls: int
    failures: int
    input_tokens: int
    output_tokens: int
    cost_usd: float
    seconds: float


class Ledger(Protocol):
    def reserve(self, reservation: Reservation) -> str | None:
        """Charge every account, or else none and return the one that can't afford it."""

    def settle(self, reservation: Reservation, call: Call) -> None:
        """Replace what was reserved by what the call cost, and record the call."""

    def pause(self, model: str, fault: Failure, until: float) -> None: ...

    def paused_until(self, model: str) -> float | None: ...

    def claim_trial(self, model: str, until: float) -> bool:
        """Extend a pause that has run out. Of all who try at once, one succeeds."""

    def resume(self, model: str) -> None: ...


class MemoryLedger:
    """For a command with no database. The budget then limits one run."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._spent: defaultdict[tuple[date, str], float] = defaultdict(float)
        self._pauses: dict[str, float] = {}

    def reserve(self, reservation: Reservation) -> str | None:
        with self._lock:
            for account, limit in reservation.limits.items():
                if self._spent[reservation.day, account] + reservation.usd > limit:
                    return account
            self._charge(reservation, reservation.usd)
        return None

    def settle(self, reservation: Reservation, call: Call) -> None:
        with self._lock:
            self._charge(reservation, call.cost_usd - reservation.usd)

    def pause(self, model: str, fault: Failure, until: float) -> None:
        self._pauses[model] = until

    def paused_until(self, model: str) -> float | None:
        return self._pauses.get(model)

    def claim_trial(self, model: str, until: float) -> bool:
        with self._lock:
            if self._pauses.get(model, until) > time.time():
                return False
            self._pauses[model] = until
        return True

    def resume(self, model: str) -> None:
        self._pauses.pop(model, None)

    def _charge(self, reservation: Reservation, usd: float) -> None:
        for account in reservation.limits:
            self._spent[reservation.day, account] += usd
