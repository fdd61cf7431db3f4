"""The real HTTP server on a loopback port, in a thread of the test's own process."""

import threading
from contextlib import contextmanager

import httpx

from grammar_quest.local.server import http_server, listen


@contextmanager
def serving(api, **options):
    listener = listen("127.0.0.1", 0)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    server = http_server(api, **options)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        with httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False) as client:
            yield client
    finally:
        server.should_exit = True
        thread.join()
