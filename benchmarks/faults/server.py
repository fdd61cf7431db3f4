"""A server that is cheap to kill and to start again."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

import psutil

from benchmarks.faults.parent import COMMITTED, ENDED
from tests.support.postgres import free_port

PARENT = "from benchmarks.faults.parent import fork_servers; fork_servers()"
READY = "Grammar Quest is at"
ORPHAN_SECONDS = 30
"""How long a process that the server started may outlive it."""


class Server:
    def __init__(self, data_dir: Path, environment: Mapping[str, str], log: IO[bytes]) -> None:
        port = free_port()
        self.address = f"http://127.0.0.1:{port}"
        self.orphans = 0
        settings = {"DATA_DIR": str(data_dir), "PAINTER": "ink", "OPEN_CLASSES": "true", **environment}
        self.parent = psutil.Popen(
            [sys.executable, "-c", PARENT, "serve", "--no-browser", "--port", str(port)],
            cwd=Path(__file__).parents[2],
            env={**os.environ, **settings, "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(psutil.NoSuchProcess):
            self.stop()
        self.parent.communicate()

    def start(self) -> None:
        print(file=self.parent.stdin, flush=True)
        self._process = psutil.Process(int(self._read_until(READY).split()[0]))

    def stop(self) -> None:
        processes = self.processes()
        self.kill()
        self.bury(processes)

    def processes(self) -> list[psutil.Process]:
        return [self._process, *self._process.children(recursive=True)]

    def workers(self) -> list[psutil.Process]:
        """The processes that it has started to work for it."""
        living = filter(_is_alive, self._process.children())
        return [child for child in living if "--multiprocessing-fork" in child.cmdline()]

    def kill(self) -> None:
        """With SIGKILL, and the server alone. Its children must find out for themselves."""
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def bury(self, processes: list[psutil.Process]) -> bool:
        """Wait until they have all gone. True if a doomed request had committed a write."""
        had_committed = COMMITTED in self._read_until(ENDED)
        deadline = time.monotonic() + ORPHAN_SECONDS
        while (living := [*filter(_is_alive, processes)]) and time.monotonic() < deadline:
            time.sleep(0.02)
        for orphan in living:
            self.orphans += 1
            orphan.kill()
        return had_committed

    def _read_until(self, wanted: str) -> str:
        printed = ""
        while wanted not in printed:
            printed += (line := self.parent.stdout.readline())
            if not line or (ENDED in line and wanted != ENDED):
                raise RuntimeError("The server did not start. Its --log says why.")
        return printed


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
