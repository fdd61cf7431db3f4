"""Lets a request wait for a change in place of polling for it, within one process."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from cachetools import TTLCache

_REMEMBERED_SECONDS = 60
"""Longer than a request takes to find that it must wait."""


class Changes:
    """A topic is the id of what changes. A missed announcement costs only time, since every wait ends."""

    def __init__(self) -> None:
        self.is_closed = False
        self._lock = threading.Lock()
        self._announced: TTLCache[str, float] = TTLCache(10_000, _REMEMBERED_SECONDS)
        self._listeners: defaultdict[str, set[Future[None]]] = defaultdict(set)

    def announce(self, topic: str) -> None:
        """After the change is committed."""
        with self._lock:
            self._announced[topic] = time.monotonic()
            listeners = self._listeners.pop(topic, ())
        for listener in listeners:
            listener.set_result(None)

    @contextmanager
    def listen(self, topic: str, since: float) -> Iterator[Future[None]]:
        """The future is done once the topic has been announced since that moment of the monotonic clock."""
        listener: Future[None] = Future()
        listener.set_running_or_notify_cancel()
        with self._lock:
            if self.is_closed or self._announced.get(topic, -1) >= since:
                listener.set_result(None)
            else:
                self._listeners[topic].add(listener)
        try:
            yield listener
        finally:
            with self._lock:
                self._listeners[topic].discard(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    def close(self) -> None:
        """Ends every wait, so that the server can stop at once."""
        with self._lock:
            self.is_closed = True
            topics = list(self._listeners)
        for topic in topics:
            self.announce(topic)
