"""The times in a log, which count either from the start of a recording or from midnight."""

import re
from collections.abc import Sequence
from typing import NamedTuple

DAY = 86_400
EARLIEST_GAME = 6
"""A recording starts near zero, so a log whose first time has this many hours gives times of day."""
FASTEST_SPEECH = 30
"""In characters a second."""

_DATE = r"(?:\d{1,4}[./-] ?\w{1,4}[./-] ?\d{1,4}\.?|\w{3,9} \d\d?, \d{4}|Today|Yesterday)(?:, | at | |T)"
_DIGITS = r"(?:\d{1,3}:)?\d{1,3}:\d\d"
_HALF_OF_DAY = r" ?[AaPp]\.?[Mm]\b\.?"
_IN_WORDS = r"\d{1,3} (?:hour|minute|second)s?(?: \d\d? (?:minute|second)s?){0,2}"

TIME = rf"(?P<time>(?:{_DATE})?{_DIGITS}(?:[.,]\d{{1,3}})?(?:{_HALF_OF_DAY})?)"
"""A pattern for `1:02:03`, `7:00 PM` or `3/14/2026, 7:00:10 PM`."""
SPELLED_OUT = rf"(?P<time>{_IN_WORDS})(?: ?{_DIGITS})?"
"""A pattern for Teams' `2 minutes 10 seconds`, which it may repeat as `2:10`."""

_PARTS = re.compile(rf"(?P<date>{_DATE})?(?P<digits>{_DIGITS})[.,\d]*(?P<half>{_HALF_OF_DAY})?")
_UNITS = {"hour": 3600, "minute": 60, "second": 1}


class Times(NamedTuple):
    seconds: dict[str, float]
    """By each time as it is written."""
    are_of_day: bool = False
    is_a_guess: bool = False
    """They were taken for hours and minutes, but could have been minutes and seconds."""


def read_times(written: Sequence[str], characters: int) -> Times:
    """Reads all of a log's times alike. `characters` is the length of the talk that they span.

    `19:03` is a time of day if a date or AM/PM says so, if the log starts too late for a recording, or if
    nobody could say that much in so few seconds.
    """
    parts = [_PARTS.fullmatch(time) for time in written]
    if any(each and (each["date"] or each["half"]) for each in parts):
        return Times({time: since_midnight(time) for time in written}, are_of_day=True)
    elapsed = {time: duration(time) for time in written}
    first, last = elapsed[written[0]], max(elapsed.values())
    if all(time.count(":") == 1 for time in written) and first >= 60 and last < 24 * 60:
        is_too_fast = characters > FASTEST_SPEECH * (last - min(elapsed.values()) + 1)
        if first >= EARLIEST_GAME * 60 or (is_too_fast and len(written) > 2):
            return Times({time: since_midnight(time) for time in written}, True, not is_too_fast)
    return Times(elapsed, are_of_day=first >= EARLIEST_GAME * 3600)


def duration(time: str) -> float:
    """The seconds in `1:02:03`, `2:10` or `2 minutes 10 seconds`."""
    if parts := _PARTS.fullmatch(time):
        numbers = reversed(parts["digits"].split(":"))
        return float(sum(int(number) * 60**place for place, number in enumerate(numbers)))
    counts = re.findall(r"(\d+) (hour|minute|second)", time)
    return float(sum(int(count) * _UNITS[unit] for count, unit in counts))


def since_midnight(time: str) -> float:
    """The seconds in a time of day as it is written, whatever date stands before it or zone after it."""
    if not (parts := _PARTS.match(time)):
        return duration(time)
    hour, minute, second = (*map(int, parts["digits"].split(":")), 0)[:3]
    if parts["half"]:
        hour = hour % 12 + (12 if "p" in parts["half"].lower() else 0)
    return float(hour * 3600 + minute * 60 + second)
