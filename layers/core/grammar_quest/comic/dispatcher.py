"""Starts redraws, and starts them again when their lease runs out."""

import logging
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from grammar_quest import tokens
from grammar_quest.comic.game import Redraw
from grammar_quest.comic.store import GameStore
from grammar_quest.workflows import Job, Workflow

MAX_ATTEMPTS = 3

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Dispatcher:
    store: GameStore
    workflow: Workflow
    give_up: Callable[[Job], None]
    lease_seconds: float

    def lease(self) -> Redraw:
        return Redraw(id=tokens.new_id(), lease_until=time.time() + self.lease_seconds)

    def start(self, redraw: Redraw) -> None:
        try:
            self.workflow(Job(id=redraw.id, attempt=redraw.attempt))
        except Exception:
            # The turn is committed and must be answered. A later poll finds the lease run out.
            logger.exception("Redraw %s could not be started", redraw.id)

    def restart_stalled(self, redraws: Iterable[Redraw]) -> bool:
        now = time.time()
        return self._restart([redraw for redraw in redraws if redraw.lease_until <= now])

    def sweep(self, *, after_restart: bool = False) -> None:
        """Look after games that nobody polls. A restarted host doesn't wait for its own old leases."""
        self._restart(self.store.stalled(float("inf") if after_restart else time.time()))

    def _restart(self, stalled: list[Redraw]) -> bool:
        for redraw in stalled:
            if not self.store.retake(redraw, time.time() + self.lease_seconds):
                continue
            if redraw.attempt < MAX_ATTEMPTS:
                self.start(redraw.model_copy(update={"attempt": redraw.attempt + 1}))
            else:
                self.give_up(Job(id=redraw.id, attempt=redraw.attempt))
        return bool(stalled)
