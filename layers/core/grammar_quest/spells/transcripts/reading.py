"""One transcript from one or more files, each recognised by what it holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby
from pathlib import PurePath
from typing import NamedTuple

from grammar_quest.common.errors import InvalidError
from grammar_quest.common.files import decode
from grammar_quest.spells.transcripts import captions
from grammar_quest.spells.transcripts.logs import read_log
from grammar_quest.spells.transcripts.recognition import read_json
from grammar_quest.spells.transcripts.segments import Cue, Segment, Transcript, timestamp
from grammar_quest.spells.transcripts.speakers import attribute
from grammar_quest.spells.words import shortened

LONGEST_SEGMENT = 1000
LOOP = 6
"""Nobody says the same thing this many times in a row, but speech recognition does when it is stuck."""
LONGEST_TITLE = 5
CHARACTERS_A_SECOND = 15
BREAK_SECONDS = 600
"""Put between files that follow each other, so that nothing in one seems to answer the other."""

_JSON_OPENING = re.compile(r'\s*(?:\[\s*)?\{\s*"')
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
    tracks = [(file.name, list(_without_loops(_read(file), warnings))) for file in files]
    if not any(cues for _, cues in tracks):
        raise InvalidError("no-speech", f"There is no speech in {', '.join(file.name for file in files)}.")
    if len(tracks) > 1 and all(_is_one_voice(cues) for _, cues in tracks):
        lines = _side_by_side(tracks)
    else:
        lines = _end_to_end(tracks)
    segments = (
        Segment(
            number=number,
            speaker=line.cue.speaker,
            text=line.cue.text,
            start_seconds=line.cue.start,
            clock=line.clock,
            file=line.file if len(files) > 1 else None,
        )
        for number, line in enumerate(lines, 1)
    )
    return Transcript(segments=tuple(segments), warnings=tuple(warnings))


def _read(file: File) -> list[Cue]:
    text = decode(file.data, file.name)
    if not text.strip():
        return []
    suffix = PurePath(file.name).suffix.lower()
    if suffix == ".json" or _JSON_OPENING.match(text):
        return attribute(read_json(text, file.name), line_by_line=False)
    lines = [" ".join(line.replace("\ufeff", "").split()) for line in text.splitlines()]
    if captions.is_webvtt(lines):
        return attribute(captions.read_webvtt(lines, file.name), line_by_line=False)
    if suffix in (".srt", ".vtt") or captions.has_timings(lines):
        return attribute(captions.read_srt(lines, file.name), line_by_line=False)
    cues = attribute(read_log(lines), line_by_line=True)
    from_first_speaker = list(dropwhile(lambda cue: cue.speaker is None, cues))
    is_title = from_first_speaker and len(cues) - len(from_first_speaker) <= LONGEST_TITLE
    return from_first_speaker if is_title else cues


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
        lines += _clocked([cue._replace(speaker=speaker) for cue in cues], name, 0)
    return sorted(lines, key=lambda line: line.clock)


def _end_to_end(tracks: list[tuple[str, list[Cue]]]) -> list[_Line]:
    lines: list[_Line] = []
    for name, cues in tracks:
        lines += _clocked(cues, name, lines[-1].clock + BREAK_SECONDS if lines else 0)
    return lines


def _clocked(cues: list[Cue], file: str, opening: float) -> Iterator[_Line]:
    """The clock follows the file's times, and never runs backwards where they start again."""
    clock, spoken_until, last_start = opening, opening, 0.0
    for cue in cues:
        if cue.start is None:
            clock = spoken_until
        else:
            clock, last_start = clock + max(cue.start - last_start, 0), cue.start
        spoken_until = clock
        for text in [cue.text] if len(cue.text) <= LONGEST_SEGMENT else _pieces(cue.text):
            yield _Line(spoken_until if cue.start is None else clock, cue._replace(text=text), file)
            spoken_until += len(text) / CHARACTERS_A_SECOND


def _pieces(text: str) -> Iterator[str]:
    at = 0
    while len(text) - at > LONGEST_SEGMENT:
        limit = at + LONGEST_SEGMENT
        cut = max(text.rfind(". ", at, limit) + 1, 0) or max(text.rfind(" ", at + 1, limit), 0) or limit
        yield text[at:cut].strip()
        at = cut
    yield text[at:].strip()
