"""The one queue through which everything is drawn, so that a crowd costs time and not memory."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from importlib import import_module
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

PAINTERS = min(max(1, (os.cpu_count() or 1) // 2), 4)
"""Marking takes more of a turn than drawing does, and each painter keeps drawings of its own in memory."""


class DrawingQueue:
    """It starts with threads, which suit a command or a Lambda function."""

    def __init__(self) -> None:
        self._painters: Executor = ThreadPoolExecutor(PAINTERS, thread_name_prefix="painter")
        self._replacing = threading.Lock()
        self._one_large = threading.Lock()

    def move_to_processes(self) -> None:
        """For a server: resvg holds Python's global lock, and would stop every request while it draws."""
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        self._painters = ProcessPoolExecutor(PAINTERS, get_context("spawn"), _begin_painting)
        self._painters.submit(os.getpid)  # It starts now, and not when the first pupil waits.

    def run(self, draw: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`draw` is a pure function, which is pickled with its arguments and its result."""
        painters = self._painters
        try:
            return painters.submit(draw, *args, **kwargs).result()
        except BrokenExecutor:  # The system killed a painter, perhaps for lack of memory.
            with self._replacing:
                if self._painters is painters:
                    self.move_to_processes()
            return self._painters.submit(draw, *args, **kwargs).result()

    def run_large(self, draw: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One at a time, so that a pupil's picture never waits behind thirty of these."""
        with self._one_large:
            return self.run(draw, *args, **kwargs)

    def close(self) -> None:
        self._painters.shutdown(cancel_futures=True)


def _begin_painting() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the server too, which ends its painters.
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    import_module("grammar_quest.ink.painter")


def _end_with_the_server() -> None:
    from multiprocessing import parent_process

    if server := parent_process():
        server.join()
        os._exit(1)
