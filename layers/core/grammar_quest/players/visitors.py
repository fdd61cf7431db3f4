"""The quota of visitors: all who are in no class.

They share two buckets that drain at a steady rate, one for the processor's work and one for storage, and
each request pours in what it costs. One address may fill half of each, so no one visitor shuts out the rest.
"""

import threading
import time
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Protocol

from cachetools import TTLCache

from grammar_quest.common.errors import NoRoomError, TooManyError
from grammar_quest.common.values import digest
from grammar_quest.players.player import Entitlement, Player, PlayersGame

EVERYONE = "visitors"
"""Their account, here and in the budget for hosted models."""
SHARE_OF_AN_ADDRESS = 0.5
BURST_SECONDS = 180
"""The bucket of work holds what drains from it in this time."""
REMEMBERED_SECONDS = 10

client_address: ContextVar[str] = ContextVar("client_address", default="")
"""Where the request in hand came from."""


@dataclass(frozen=True)
class Cost:
    turns: float = 0
    """The processor's work, where a sentence with its picture is 1."""
    stored_bytes: float = 0


PICTURE_BYTES = 50_000
"""Charged even for a picture that will expire, since a flood could fill a disk with those in hours."""

NEXT_PANEL = Cost(0.5, PICTURE_BYTES)
NEW_GAME = Cost(0.2, 2_000)
NEW_PRACTICE = Cost(3, 2 * PICTURE_BYTES)
NEW_LEARNER = Cost(0.1, 1_000)
TAKE_HOME_COMIC = Cost(2, 4 * PICTURE_BYTES)
ADVENTURE_TURN = Cost(1, PICTURE_BYTES)
ADVENTURE_PICTURE = Cost(0.5)
GRADE = Cost(1)


def turn(later_panels: int) -> Cost:
    """Mending an earlier panel draws the later ones again."""
    return Cost(1 + later_panels * NEXT_PANEL.turns, (1 + later_panels) * PICTURE_BYTES)


Charge = Callable[[Cost], None]
"""Takes it from the quota, or raises the refusal."""
Admission = Callable[[Player | PlayersGame, Cost], Entitlement]
"""Charges a player unless they are in a class, and says what else they may spend."""


@dataclass(frozen=True)
class Levels:
    """For each bucket, the seconds that it takes to drain."""

    work: float
    storage: float


class Buckets(Protocol):
    def pour(self, added: Mapping[str, Levels], check: Callable[[list[Levels]], None]) -> None:
        """Into each account's. `check` is given their levels from before, and may raise to undo it."""

    def is_a_class_waiting(self) -> bool:
        """Whether a class is playing, or would find the server far behind if it began."""

    def has_classes(self) -> bool: ...

    def forget_empty(self) -> None: ...


class Refusals:
    """Those of the last seconds, so that a flood doesn't queue for the database with a class's turns."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._until: TTLCache[str, float] = TTLCache(10_000, REMEMBERED_SECONDS)

    def note(self, address: str, seconds: float) -> None:
        with self._lock:
            self._until[address] = time.time() + seconds

    def seconds_left(self, address: str) -> float:
        with self._lock:
            return self._until.get(address, 0) - time.time()


@dataclass(frozen=True)
class VisitorQuota:
    buckets: Buckets
    turns_per_minute: float
    storage_bytes: float
    retention_seconds: float
    """A full bucket of storage drains in this time, as what filled it expires."""
    is_disk_low: Callable[[], bool]
    refusals: Refusals = field(default_factory=Refusals)

    def charge(self, cost: Cost) -> None:
        """A bucket with any room takes the whole cost, so that no request is too big ever to pass."""
        if cost.turns and (wait := self.refusals.seconds_left(client_address.get())) > 0:
            raise _busy(wait)
        if cost.stored_bytes and self.is_disk_low() and self.buckets.has_classes():
            raise NoRoomError("no-room-for-visitors", "The disk is nearly full, and the rest is for classes.")
        try:
            self._pour(cost)
        except TooManyError as refusal:
            if self.buckets.is_a_class_waiting():
                self.refusals.note(client_address.get(), refusal.retry_after)
                raise
            self._pour(replace(cost, turns=0))

    def _pour(self, cost: Cost) -> None:
        def check(levels: list[Levels]) -> None:
            if cost.stored_bytes and (wait := max(e.storage for e in levels) - self.retention_seconds) > 0:
                detail = (
                    "Players outside a class have used up their storage here. Join a class, or try later."
                )
                raise NoRoomError("no-room-for-visitors", detail, wait)
            if cost.turns and (wait := max(each.work for each in levels) - BURST_SECONDS) > 0:
                raise _busy(wait)

        work = cost.turns / self.turns_per_minute * 60
        storage = cost.stored_bytes / self.storage_bytes * self.retention_seconds
        shares = {EVERYONE: 1, digest(client_address.get()): SHARE_OF_AN_ADDRESS}
        if work or storage:
            self.buckets.pour({who: Levels(work / s, storage / s) for who, s in shares.items()}, check)


def _busy(wait: float) -> TooManyError:
    detail = f"Classes come first on this busy server. Try again in {ceil(wait)} s."
    return TooManyError("classes-come-first", detail, wait)
