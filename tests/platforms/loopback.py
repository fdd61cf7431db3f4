"""Serving and fetching, on this machine only."""

import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
from werkzeug.serving import WSGIRequestHandler, make_server


class QuietHandler(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def origin_serving(app):
    """The tool is served at 127.0.0.1, so to a browser `localhost` is another site."""
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=QuietHandler)
    thread = threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True)
    thread.start()
    try:
        yield f"http://localhost:{server.port}"
    finally:
        server.shutdown()
        thread.join()


def fetch(method, url, **options):
    assert urlsplit(url).hostname in ("127.0.0.1", "localhost"), f"{url} is not on this machine"
    # Plain HTTP needs no certificates, and loading them would take longer than the request.
    return httpx.request(method, url, timeout=60, trust_env=False, verify=False, **options)
