"""Word lists and models are large, so each is loaded on first use and only once."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import TypeVar

_Loaded = TypeVar("_Loaded")


def once(load: Callable[[], _Loaded]) -> Callable[[], _Loaded]:
    """Loads on first use. Threads that ask meanwhile wait, rather than load a copy of their own."""
    cached, loading = cache(load), Lock()

    @wraps(load)
    def loaded() -> _Loaded:
        with loading:
            return cached()

    return loaded
