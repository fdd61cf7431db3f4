"""Logs in which a heading names the speaker of the lines below it, as Discord, Otter and Teams write them.

A file keeps to one kind of heading, so a message that happens to look like another kind stays a message.
"""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from grammar_quest.spells.transcripts.speakers import MOST_WORDS_IN_A_NAME, label_in, looks_like_a_name
from grammar_quest.spells.transcripts.times import SPELLED_OUT, TIME

LONGEST_PREAMBLE = 20
"""The lines that may stand above the first heading. They are left out."""
LINES_A_HEADING = 4


class Layout(NamedTuple):
    heading: re.Pattern[str]
    is_unmistakable: bool = False
    """A message never has this shape, so the name in it may be any nickname."""
    may_be_chat: bool = False
    counts_from_zero: bool = False
    """Its `19:03` is always minutes and seconds."""


class Message(NamedTuple):
    text: str
    time: str | None
    speaker: str | None = None


_NAME = r"(?P<name>[^\s:\[\]][^:\[\]]{0,59}?)"
_DISCORD_OR_FOUNDRY = re.compile(rf"\[{TIME}\] {_NAME}(?:#\d{{4}})?(?: \(pinned\))?")
_COPIED_FROM_DISCORD = re.compile(rf"{_NAME} [-–—] {TIME}")
_ZOOM = re.compile(rf"\[{_NAME}\] {TIME}")
_OTTER = re.compile(rf"{_NAME} {TIME}")
_TEAMS = re.compile(rf"{_NAME} {SPELLED_OUT}")
_TIMED = (
    Layout(_DISCORD_OR_FOUNDRY, is_unmistakable=True, may_be_chat=True),
    Layout(_COPIED_FROM_DISCORD, is_unmistakable=True, may_be_chat=True),
    Layout(_ZOOM, is_unmistakable=True),
    Layout(_TEAMS, counts_from_zero=True),
    Layout(_OTTER, counts_from_zero=True),
)
_NAME_ALONE = Layout(re.compile(rf"{_NAME}(?P<time>)"))
_OPENS_WITH_A_TIME = re.compile(rf"[\[(]?{TIME}")
_TIMES_ALONE = (re.compile(TIME), re.compile(SPELLED_OUT))
_DISCORD_BADGE = r"[ \n]\[\w{1,4}\],?|\n(?:APP|BOT|OP|Role icon, .{1,60})"
_DISCORD_DASH = re.compile(rf"(?:{_DISCORD_BADGE}){{0,3}}[ \n]—[ \n](?={TIME}$)", re.MULTILINE)
_DISCORD_MARGIN = re.compile(rf"^\[{TIME}\](?! )| \(edited\)$", re.MULTILINE)


def read_headed(lines: list[str]) -> tuple[Layout, list[Message]] | None:
    """The file's layout, and each line with its heading's speaker and time. None if it has no headings."""
    joined = _with_times_pulled_up(lines)
    for layout in (*_TIMED, _NAME_ALONE):
        its_lines = joined if layout.counts_from_zero else lines
        if layout.heading is _COPIED_FROM_DISCORD:
            its_lines = _as_discord_shows_them(lines)
        if headings := _headings(its_lines, layout):
            messages = _messages(its_lines, headings)
            if _fit(headings, messages):
                return layout, messages
    return None


def _with_times_pulled_up(lines: list[str]) -> list[str]:
    """Teams puts the time on a line below the name. This makes one heading of the two."""
    joined: list[str] = []
    for above, line in pairwise(["", *lines]):
        if any(time.fullmatch(line) for time in _TIMES_ALONE) and _may_be_a_name(above):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _as_discord_shows_them(lines: list[str]) -> list[str]:
    """Copying breaks a heading into lines, and brings along badges and the hidden times of later messages."""
    text = _DISCORD_MARGIN.sub("", _DISCORD_DASH.sub(" — ", "\n".join(lines)))
    return [line for line in text.split("\n") if line]


def _headings(lines: list[str], layout: Layout) -> dict[int, re.Match[str]]:
    """The lines that are headings of this layout, by their places."""
    found = {at: match for at, line in enumerate(lines) if (match := layout.heading.fullmatch(line))}
    if layout.is_unmistakable:
        # But a log without speakers has lines like `[0:10] and then the ogre`, which may run on below.
        short = sum(match["name"].count(" ") < MOST_WORDS_IN_A_NAME for match in found.values())
        return found if 2 * short > len(found) else {}
    headings: dict[int, re.Match[str]] = {}
    for at, match in found.items():
        is_name = (_may_be_a_name if match["time"] else looks_like_a_name)(match["name"])
        # Straight below a name that stands alone, "Okay" is what they said.
        is_reply = not match["time"] and at - 1 in headings and at > 1
        if is_name and not is_reply:
            headings[at] = match
    # A meeting's title and date look like a heading, but the real ones have no date.
    if [" " in match["time"] for match in islice(headings.values(), 2)] == [True, False]:
        del headings[min(headings)]
    return headings


def _may_be_a_name(text: str) -> bool:
    """Beside a time, a single word in lower case is a nickname."""
    return looks_like_a_name(text if " " in text else text.capitalize())


def _messages(lines: list[str], headings: dict[int, re.Match[str]]) -> list[Message]:
    return [
        Message(line, headings[at]["time"], headings[at]["name"])
        for at, end in pairwise([*headings, len(lines)])
        for line in lines[at + 1 : end]
    ]


def _fit(headings: dict[int, re.Match[str]], messages: list[Message]) -> bool:
    """Whether the headings run through the file, and are not chance lines in a log of another kind."""
    if min(headings) > LONGEST_PREAMBLE or 2 * len(messages) < len(headings):
        return False
    self_labelled = sum(bool(label_in(each.text) or _OPENS_WITH_A_TIME.match(each.text)) for each in messages)
    a_name_recurs = len({each["name"] for each in headings.values()}) < len(headings)
    if messages[0].time:
        return self_labelled < len(headings) * (LINES_A_HEADING if a_name_recurs else 1)
    is_regular = min(headings) <= 1 and len(messages) <= len(headings) * LINES_A_HEADING
    return a_name_recurs and is_regular and 2 * self_labelled < len(headings)
