"""Reads one or more files into one transcript. What a file holds decides its format."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from grammar_quest.common.errors import InvalidError
from grammar_quest.common.files import decode
from grammar_quest.spells.transcripts import captions
from grammar_quest.spells.transcripts.logs import read_log
from grammar_quest.spells.transcripts.recognition import read_json
from grammar_quest.spells.transcripts.segments import Cue, Segment, Transcript, timestamp
from grammar_quest.spells.transcripts.speakers import attribute
from grammar_quest.spells.transcripts.tables import read_table
from grammar_quest.spells.transcripts.times import DAY
from grammar_quest.spells.words import shortened

LONGEST_SEGMENT = 1000
LOOP = 6
"""Nobody says the same thing this many times in a row, but speech recognition does when it is stuck."""
CHARACTERS_A_SECOND = 15
BREAK_SECONDS = 600
"""A pause after which nothing is taken for an answer to what came before. One is put between files."""

_JSON_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_WEB_PAGE = re.compile(r"\s*<(?:!doctype )?html\b", re.IGNORECASE)
_TRACK_NUMBER = re.compile(r"^\d+[-_ ]+(?=.)")


class File(NamedTuple):
    name: str
    data: bytes


class _Line(NamedTuple):
    clock: float
    cue: Cue
    file: str


def read_transcript(files: Sequence[File]) -> Transcript:
    """Timed files of one speaker each are merged by time. Any others follow one another."""
    warnings: list[str] = []
    tracks = [
        (name, list(_without_loops(_read(file, warnings), warnings)))
        for name, file in zip(_distinct_names(files), files, strict=True)
    ]
    if not any(cues for _, cues in tracks):
        raise InvalidError("no-speech", f"There is no speech in {', '.join(file.name for file in files)}.")
    if len(tracks) > 1 and all(_is_one_voice(cues) for _, cues in tracks):
        lines = _side_by_side(tracks)
    else:
        lines = _end_to_end(tracks)
        warnings += [warning for name, cues in tracks if (warning := _what_is_missing(name, cues))]
    segments = (
        Segment(
            number=number,
            speaker=line.cue.speaker,
            text=line.cue.text,
            start_seconds=line.cue.start,
            clock=line.clock,
            file=line.file if len(files) > 1 else None,
            medium=line.cue.medium,
        )
        for number, line in enumerate(lines, 1)
    )
    return Transcript(segments=tuple(segments), warnings=tuple(warnings))


def _distinct_names(files: Sequence[File]) -> Iterator[str]:
    """Programs give every export one name, so a second `chat.txt` becomes `chat.txt (2)`."""
    seen: Counter[str] = Counter()
    for file in files:
        seen[file.name] += 1
        yield file.name if seen[file.name] == 1 else f"{file.name} ({seen[file.name]})"


def _what_is_missing(name: str, cues: list[Cue]) -> str | None:
    if not cues:
        return f"There is no speech in {name}."
    if not any(cue.speaker for cue in cues):
        return f"No speakers were found in {name}, so most casters will be Unknown."
    return None


def _read(file: File, warnings: list[str]) -> list[Cue]:
    text = decode(file.data, file.name)
    if not text.strip():
        return []
    if _WEB_PAGE.match(text):
        advice = "Export the chat as plain text, or copy it from the page into a text file."
        raise InvalidError("not-a-transcript", f"{file.name} is a web page. {advice}")
    suffix = PurePath(file.name).suffix.lower()
    if suffix == ".json" or _JSON_OPENING.match(text):
        return attribute(read_json(text, file.name), line_by_line=False)
    lines = [" ".join(line.replace("\ufeff", "").split()) for line in text.splitlines()]
    if captions.is_webvtt(lines):
        return attribute(captions.read_webvtt(lines, file.name), line_by_line=False)
    if suffix in (".srt", ".vtt") or captions.has_timings(lines):
        return attribute(captions.read_srt(lines, file.name), line_by_line=False)
    if (rows := read_table(text, file.name)) is not None:
        return attribute(rows, line_by_line=False)
    return read_log(lines, warnings)


def _without_loops(cues: list[Cue], warnings: list[str]) -> Iterator[Cue]:
    for _, same in groupby(cues, lambda cue: (cue.speaker, cue.text.casefold())):
        run = list(same)
        if len(run) >= LOOP:
            when = "" if run[0].start is None else f" from {timestamp(run[0].start)}"
            warnings.append(
                f'"{shortened(run[0].text, 60)}" repeats {len(run)} times{when}, as when speech recognition '
                "is stuck in a loop. It was read once."
            )
            del run[1:]
        yield from run


def _is_one_voice(cues: list[Cue]) -> bool:
    return len({cue.speaker for cue in cues}) <= 1 and all(cue.start is not None for cue in cues)


def _side_by_side(tracks: list[tuple[str, list[Cue]]]) -> list[_Line]:
    lines: list[_Line] = []
    for name, cues in tracks:
        # Recognition that hears one voice calls it SPEAKER_00 in every file.
        named = cues and cues[0].speaker and not cues[0].speaker.upper().startswith("SPEAKER")
        speaker = cues[0].speaker if named else _TRACK_NUMBER.sub("", PurePath(name).name.partition(".")[0])
        lines += _clocked([Cue(cue.text, cue.start, speaker) for cue in cues], name, 0)
    return sorted(lines, key=lambda line: line.clock)


def _end_to_end(tracks: list[tuple[str, list[Cue]]]) -> list[_Line]:
    lines: list[_Line] = []
    for name, cues in tracks:
        lines += _clocked(cues, name, lines[-1].clock + BREAK_SECONDS if lines else 0)
    return lines


def _clocked(cues: list[Cue], file: str, opening: float) -> Iterator[_Line]:
    """Sets each line's `Segment.clock`, which starts at `opening` and never runs backwards.

    Speech keeps the file's times. Untimed lines take as long as they would to say, and so does a chat
    between its breaks: an answer that took a minute to type still follows at once.
    """
    clock, spoken_until, last_start = opening, opening, 0.0
    for cue in cues:
        is_paced = cue.start is None or cue.medium == "chat"
        gap = 0 if cue.start is None else cue.start - last_start
        last_start = last_start if cue.start is None else cue.start
        if is_paced:
            clock = spoken_until + (BREAK_SECONDS if gap % DAY >= BREAK_SECONDS else 0)
        else:
            clock += max(gap, 0)
        spoken_until = clock
        for text in [cue.text] if len(cue.text) <= LONGEST_SEGMENT else _pieces(cue.text):
            yield _Line(spoken_until if is_paced else clock, cue._replace(text=text), file)
            spoken_until += len(text) / CHARACTERS_A_SECOND


def _pieces(text: str) -> Iterator[str]:
    at = 0
    while len(text) - at > LONGEST_SEGMENT:
        limit = at + LONGEST_SEGMENT
        cut = max(text.rfind(". ", at, limit) + 1, 0) or max(text.rfind(" ", at + 1, limit), 0) or limit
        yield text[at:cut].strip()
        at = cut
    yield text[at:].strip()
