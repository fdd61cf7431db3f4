"""Runs the whole product in one process."""

import logging
import socket
import threading
from collections.abc import Callable

from grammar_quest.bootstrap import Services
from grammar_quest.errors import UnavailableError
from grammar_quest.language.analysis import Passage
from grammar_quest.local.server import http_server

TIDY_EVERY_SECONDS = 60

logger = logging.getLogger(__name__)


def host(services: Services, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Returns when the process is asked to stop."""
    stopping = threading.Event()
    try:
        services.prepare()
        server = http_server(services.api)
        services.embedded_analyzer(Passage(text="The model loads before the first player waits for it."))
        services.tidy(after_restart=True)
        threading.Thread(target=_keep_tidy, args=(services, stopping), daemon=True).start()
        on_ready()
        server.run([listener])
    finally:
        stopping.set()
        services.close()


def _keep_tidy(services: Services, stopping: threading.Event) -> None:
    while not stopping.wait(TIDY_EVERY_SECONDS):
        try:
            services.tidy()
        except UnavailableError as error:
            logger.warning("Tidying waits for the next round. %s", error)
