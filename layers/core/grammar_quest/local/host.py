"""Runs the whole product in one process."""

import logging
import socket
import threading
from collections.abc import Callable
from pathlib import Path

from grammar_quest.local.server import http_server
from grammar_quest.players.tokens import kept_in
from grammar_quest.wiring.services import Services

TIDY_EVERY_SECONDS = 60

logger = logging.getLogger(__name__)


def host(services: Services, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Returns when the process is asked to stop."""
    stopping = threading.Event()
    try:
        services.prepare()
        server = http_server(services.api, trusted_proxies=services.settings.trusted_proxies)
        services.comics.warm_up()
        services.engines.gateway.warm_up()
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


def _keep_tidy(services: Services, stopping: threading.Event) -> None:
    while not stopping.wait(TIDY_EVERY_SECONDS):
        try:
            services.tidy()
        except Exception:
            logger.exception("Tidying waits for the next round")
