"""A transcript, whatever form it came in."""

from typing import NamedTuple

from grammar_quest.common.values import Value


class Cue(NamedTuple):
    """Some speech as a reader finds it."""

    text: str
    start: float | None = None
    speaker: str | None = None


class Segment(Value):
    """What one person said at one moment. Casts cite it by its number."""

    number: int
    speaker: str | None
    text: str
    start_seconds: float | None
    """As the file states it."""
    clock: float
    """Seconds into the whole transcript, reckoned from the pace of speech where the file has no times."""
    file: str | None = None
    """Given when there are several."""


class Transcript(Value):
    segments: tuple[Segment, ...]
    warnings: tuple[str, ...] = ()


def timestamp(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"
