"""Calls that wait at the same time. Each thread inherits the caller's allowance."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def side_by_side(first: Callable[[], A], second: Callable[[], B]) -> tuple[A, B]:
    with in_background(second) as other:
        return first(), other()


def within(seconds: float, work: Callable[[], A]) -> A:
    """Raises `TimeoutError` when the time is up, and leaves the work to end by itself."""
    pool = ThreadPoolExecutor(1)
    try:
        return pool.submit(copy_context().run, work).result(seconds)
    finally:
        pool.shutdown(wait=False)


def in_parallel(work: Callable[[A], B], items: Sequence[A], *, at_most: int = 16) -> list[B]:
    """The results in the order of `items`. Every item is tried before a failure is raised."""
    with ThreadPoolExecutor(at_most) as pool:
        futures = [pool.submit(copy_context().run, work, item) for item in items]
    return [future.result() for future in futures]


@contextmanager
def in_background(work: Callable[[], A]) -> Iterator[Callable[[], A]]:
    """Gives a call that waits for the result."""
    with ThreadPoolExecutor(1) as pool:
        yield pool.submit(copy_context().run, work).result
