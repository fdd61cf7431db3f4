"""The real HTTP server on a loopback port, in a thread of the test's own process."""

import threading
from contextlib import contextmanager

import httpx

from grammar_quest.local.server import http_server, listen
from tests.support.product import eventually

# Shared among threads, httpx can close a spare connection just as another thread takes it.
KEEP_ALL = httpx.Limits(max_keepalive_connections=None, keepalive_expiry=None)


@contextmanager
def serving(api, patience=600, **options):
    """It is patient, or it might close an idle connection just as a client uses it again."""
    listener = listen("127.0.0.1", 0)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    server = http_server(api, patience, **options)
    threading.Thread(target=server.run, args=([listener],), daemon=True).start()
    try:
        with httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False, limits=KEEP_ALL) as client:
            yield client
    finally:
        # Uvicorn takes a fifth of a second to stop, which it can do during the next test.
        server.should_exit = True
        eventually(lambda: not server.server_state.tasks)
