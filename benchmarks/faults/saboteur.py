"""The faults, and when they strike."""

import random
import shutil
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from benchmarks.faults.parent import DIE_AFTER
from benchmarks.faults.server import Server
from tests.support.postgres import Postgres
from tests.support.provider import Hangup, Provider, Slow

FAULT_SECONDS = 2
STALL_SECONDS = 5
FUSES = (0, 1, 0, 2)
"""Each kind of request meets these in turn: a kill after so many commits or, for 0, at a random moment."""


@dataclass
class Kind:
    """Of request."""

    usual_seconds: float = 0.05
    sent: int = 0
    """In this lesson."""
    doomed: int = 0
    """Which of them gets the server killed."""
    aimed_at: int = 0
    killed_after_commit: int = 0
    cut_off_by: set[int] = field(default_factory=set)
    """The numbers of the kills that left one of them sent and unanswered, whatever they were aimed at."""


class Saboteur:
    """In each lesson, it kills the server during one request of every kind."""

    def __init__(
        self, server: Server, provider: Provider, postgres: Postgres | None, disk: Path | None, seed: int
    ) -> None:
        self.server = server
        self.kinds: dict[str, Kind] = defaultdict(Kind)
        self.kills = 0
        self.others: Counter[str] = Counter()
        self._provider, self._postgres, self._disk = provider, postgres, disk
        self._chance = random.Random(seed)
        self._most_kills = 0
        self._counting, self._one_at_a_time = threading.Lock(), threading.Lock()
        self._mend_provider()

    def begin_lesson(self, most_kills: int) -> None:
        self._most_kills = most_kills
        for kind in self.kinds.values():
            kind.sent, kind.doomed = 0, self._chance.randrange(kind.sent or 1)

    @contextmanager
    def watching(self, name: str | None) -> Iterator[dict[str, str]]:
        """Goes round the first try of a request, and gives headers for it."""
        if name is None:
            yield {}
            return
        with self._counting:
            kind = self.kinds[name]
            is_doomed = kind.sent == kind.doomed and self._most_kills > 0
            self._most_kills -= is_doomed
            kind.sent += 1
        if is_doomed:
            fuse = FUSES[(kind.aimed_at + len(name)) % len(FUSES)]  # The name staggers the kinds.
            with self._one_at_a_time, self._killing(kind, fuse):
                yield {DIE_AFTER: str(fuse)}
        else:
            yield {}

    def other_faults(self, check_recovery: Callable[[], None]) -> None:
        """The server must get over each by itself, so no kill comes until that has been checked."""
        faults: list[Callable[[], None]] = [self._fill_disk, self._stall_provider, self._kill_workers]
        faults += [self._restart_postgresql] if self._postgres else []
        for fault in self._chance.sample(faults, len(faults)):
            time.sleep(self._chance.random())
            with self._one_at_a_time:
                fault()
                check_recovery()

    @contextmanager
    def _killing(self, kind: Kind, fuse: int) -> Iterator[None]:
        processes = self.server.processes()
        timer = threading.Timer(self._chance.uniform(0, kind.usual_seconds), self.server.kill)
        if not fuse:
            timer.start()
        try:
            yield
        finally:
            timer.cancel()
            self.server.kill()  # An answer that beat the timer must be as safe as any other.
            if not fuse:
                timer.join()
            kind.aimed_at += 1
            kind.killed_after_commit += self.server.bury(processes)
            self.server.start()
            self.kills += 1

    def _kill_workers(self) -> None:
        for worker in self.server.workers():
            worker.kill()
            self.others["drawing processes killed"] += 1

    def _restart_postgresql(self) -> None:
        self.others["crashes of PostgreSQL"] += 1
        assert self._postgres
        self._postgres.crash()
        self._postgres.start()

    def _fill_disk(self) -> None:
        self.others["full disks"] += 1
        if self._disk is None:
            unlimited = self.server.parent.rlimit(psutil.RLIMIT_FSIZE)
            self._limit_files((0, unlimited[1]))
            time.sleep(FAULT_SECONDS)
            self._limit_files(unlimited)
            return
        with tempfile.TemporaryFile(dir=self._disk, buffering=0) as ballast:
            for _ in range(FAULT_SECONDS * 10):
                with suppress(OSError):
                    ballast.write(bytes(shutil.disk_usage(self._disk).free))
                time.sleep(0.1)

    def _limit_files(self, limits: tuple[int, int]) -> None:
        for process in self.server.processes():
            process.rlimit(psutil.RLIMIT_FSIZE, limits)

    def _stall_provider(self) -> None:
        self.others["stalls of the provider"] += 1
        self._provider.script("mutation", Slow(STALL_SECONDS, Hangup()))
        time.sleep(FAULT_SECONDS)
        self._mend_provider()

    def _mend_provider(self) -> None:
        """A Mutation Engine that answers, and leaves the rest to the rules."""
        reply = {"changes": [], "scene_state": "degraded", "narration": "Something shifts."}
        self._provider.script("mutation", reply)
