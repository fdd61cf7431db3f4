"""Chat logs and meeting transcripts in plain text: lines such as `[19:02] Ana: Run!`, or under headings."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from grammar_quest.spells.transcripts.headings import Message, read_headed
from grammar_quest.spells.transcripts.segments import Cue, Medium
from grammar_quest.spells.transcripts.speakers import attribute, plain
from grammar_quest.spells.transcripts.times import TIME, Times, duration, read_times

LONGEST_TITLE = 5
"""The lines that may stand above the first speaker's. They are left out."""

_TIME_FIRST = re.compile(rf"[\[(]?{TIME}(?: ?--> ?[\d:.,]{{4,13}})?[\])]?(?: [-–|])?(?: |$)(?P<rest>.*)")
_TIME_AFTER_NAME = re.compile(rf"(?P<name>[^:\[(]{{1,40}}?) ?[\[(]{TIME}[\])]:? ?(?P<rest>.*)")
_DATE_ALONE = re.compile(r"^\[[\d/., :-]{4,24}(?:[AaPp][Mm])?\] ")
_ZOOM_CHAT = re.compile(r"^From ([^:]{1,60}?)(?: [Tt]o [^:]{1,60})?:")
_ROLL20_WHISPER = re.compile(r"^\(From ([^:()]{1,60})\):")
_TIME_RUN_INTO_NAME = re.compile(r"^(?:[\w ,]{0,20}\d:\d\d[AP]M|\[\d\d?:\d\d(?: [AP]M)?\])(?=[\w(])")
_TITLE = re.compile(r"#|(?:title|session|episode|chapter|campaign|transcript|date)\b[^:]{0,20}:", re.I)
_ADDED_BY_THE_EXPORTER = re.compile(
    r"[-=_]{5,}|\{(?:Attachments|Embed|Reactions|Stickers)\}|Exported [\d,]+ message\(s\)"
    r"|Transcribed by https://otter\.ai|[^:]{1,60} (?:started|stopped) transcription|https?://\S+"
)


def read_log(lines: list[str], warnings: list[str]) -> list[Cue]:
    """A cue for each line of talk. Adds to `warnings` if the times could have been read another way."""
    lines = [text for line in lines if (text := plain(line)) and not _ADDED_BY_THE_EXPORTER.fullmatch(text)]
    layout, messages = read_headed(lines) or (None, list(_line_by_line(lines)))
    written = [message.time for message in messages if message.time]
    if not written or (layout and layout.counts_from_zero and " " not in written[0]):
        times = Times({time: duration(time) for time in written})
    else:
        times = read_times(written, sum(len(message.text) for message in messages[:-1]))
    if times.is_a_guess:
        warnings.append(
            f"Times such as {written[0]} were read as hours and minutes. "
            f"If they are minutes and seconds, write them as 0:{written[0]}."
        )
    medium: Medium = "chat" if times.are_of_day and (layout is None or layout.may_be_chat) else "log"
    cues = [Cue(text, times.seconds.get(time or ""), speaker, medium) for text, time, speaker in messages]
    return _without_title(attribute(cues, line_by_line=True))


def _line_by_line(lines: list[str]) -> Iterator[Message]:
    """A line without a time takes the last one given. Speakers' names stay in the text."""
    time = None
    for line in dropwhile(_TITLE.match, lines):
        line = _TIME_RUN_INTO_NAME.sub(r"\g<0> ", line)
        if timed := _TIME_FIRST.fullmatch(line):
            time, line = timed["time"], _ZOOM_CHAT.sub(r"\1:", timed["rest"])
        elif timed := _TIME_AFTER_NAME.fullmatch(line):
            time, line = timed["time"], f"{timed['name']}: {timed['rest']}"
        yield Message(_ROLL20_WHISPER.sub(r"\1:", _DATE_ALONE.sub("", line)), time)


def _without_title(cues: list[Cue]) -> list[Cue]:
    from_first_speaker = list(dropwhile(lambda cue: cue.speaker is None, cues))
    is_title = from_first_speaker and len(cues) - len(from_first_speaker) <= LONGEST_TITLE
    return from_first_speaker if is_title else cues
