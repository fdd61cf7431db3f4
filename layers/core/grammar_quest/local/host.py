"""Runs the whole product on one machine."""

import gc
import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from grammar_quest.local.server import http_server
from grammar_quest.players.tokens import kept_in
from grammar_quest.wiring.services import Services

TIDY_EVERY_SECONDS = 60
SWITCH_SECONDS = 0.001
"""After each statement, SQLite's one writer waits this long for Python's global lock, and not 5 ms."""
OPEN_FILES = 10_240
"""The most that macOS grants. Its default is 256, and Linux's is 1,024."""

logger = logging.getLogger(__name__)


def host(services: Services, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Returns when the process is asked to stop."""
    stopping = threading.Event()
    _allow_a_connection_for_each_pupil()
    sys.setswitchinterval(SWITCH_SECONDS)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # So that it cleans up, as after Ctrl+C.
    try:
        services.platform.drawing.move_to_processes()
        services.prepare()
        server = http_server(services.api, trusted_proxies=services.settings.trusted_proxies)
        services.api.warm_up()
        services.comics.warm_up()
        services.engines.gateway.warm_up()
        gc.freeze()  # Or each full collection would walk the lexicon and the routes, while everybody waits.
        services.tidy(after_restart=True)
        threading.Thread(target=_keep_tidy, args=(services, stopping), daemon=True).start()
        on_ready()
        server.run([listener])
    finally:
        stopping.set()
        services.spells.stopping.set()
        services.close()


def own_teacher_key(data_dir: Path) -> str:
    """Whoever starts the server may create classes, and the pupils on its network may not."""
    return kept_in(data_dir / "teacher.key")


def _allow_a_connection_for_each_pupil() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < OPEN_FILES:
            wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _keep_tidy(services: Services, stopping: threading.Event) -> None:
    while not stopping.wait(TIDY_EVERY_SECONDS):
        try:
            services.tidy()
        except Exception:
            logger.exception("Tidying waits for the next round")
