"""The form that every kind of transcript is read into."""

from typing import Literal, NamedTuple

from grammar_quest.common.values import Value

Medium = Literal["recording", "chat", "log"]
"""Whether the words were spoken (`recording`) or typed (`chat`). A `log` could hold either."""


class Cue(NamedTuple):
    """A caption or a message as its file gives it, before it is numbered and cut to length."""

    text: str
    start: float | None = None
    speaker: str | None = None
    medium: Medium = "recording"


class Segment(Value):
    """What one person said at one moment. Casts cite it by its number, which starts at 1."""

    number: int
    speaker: str | None
    text: str
    start_seconds: float | None
    """The time that the file gives: since the recording began, or since midnight for a time of day."""
    clock: float
    """Seconds of play since the first file began. The rules use it to tell what was said soon after what."""
    file: str | None = None
    """The name of its file, when there are several."""
    medium: Medium = "recording"


class Transcript(Value):
    segments: tuple[Segment, ...]
    warnings: tuple[str, ...] = ()


def timestamp(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"
