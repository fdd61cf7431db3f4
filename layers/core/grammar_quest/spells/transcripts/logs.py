"""`Speaker: text`, a line at a time, with or without a time before or after the name."""

import re

from grammar_quest.spells.transcripts.segments import Cue

_TIME = r"(?P<time>(?:\d{1,3}:)?\d{1,3}:\d\d)(?:[.,]\d{1,3})?"
_TIME_FIRST = re.compile(rf"[\[(]?{_TIME}(?: ?--> ?[\d:.,]{{4,13}})?[\])]?(?: [-–|])?(?: |$)(?P<rest>.*)")
_TIME_AFTER_NAME = re.compile(rf"(?P<name>[^:\[(]{{1,40}}?) ?[\[(]{_TIME}[\])]:? ?(?P<rest>.*)")
_TIME_OF_DAY = re.compile(r"^\[[\d/., :-]{4,24}(?:[AaPp][Mm])?\] ")
_TITLE = re.compile(r"#|(?:title|session|episode|chapter|campaign|transcript|date)\b[^:]{0,20}:", re.I)


def read_log(lines: list[str]) -> list[Cue]:
    cues: list[Cue] = []
    start = None
    for line in filter(None, lines):
        if not cues and _TITLE.match(line):
            continue
        if timed := _TIME_FIRST.fullmatch(line):
            start, line = _seconds(timed["time"]), timed["rest"]
        elif timed := _TIME_AFTER_NAME.fullmatch(line):
            start, line = _seconds(timed["time"]), f"{timed['name']}: {timed['rest']}"
        cues.append(Cue(_TIME_OF_DAY.sub("", line), start))
    return cues


def _seconds(time: str) -> float:
    return float(sum(int(part) * 60**place for place, part in enumerate(reversed(time.split(":")))))
