"""SRT and WebVTT.

Both libraries pass over what they can't parse, or take it for speech. So the timing lines are checked
here first, where a fault can still name its line, and the libraries get evenly spaced cues.
"""

import re
from collections.abc import Iterator

import srt
import webvtt

from grammar_quest.common.documents import DocumentError, DocumentFault
from grammar_quest.spells.transcripts.segments import Cue

_SRT_TIME = r"[0-9]{1,3}:[0-5]?[0-9]:[0-5]?[0-9](?:[,.:][0-9]{1,3})?"
_VTT_TIME = r"(?:[0-9]{1,3}:)?[0-5]?[0-9]:[0-5]?[0-9]\.[0-9]{1,3}"
_SRT_TIMING = re.compile(rf"{_SRT_TIME} ?--> ?{_SRT_TIME}(?: .*)?")
_VTT_TIMING = re.compile(rf"{_VTT_TIME} ?--> ?{_VTT_TIME}(?: .*)?")
_MEANT_AS_TIMING = re.compile(
    r"-?\w{1,9}:\S{2,15} ?[-–—]{1,3} ?>|\S{0,15} ?--> ?\d+:|\d\d:\d\d:\d\d[,.]\d{0,3}(?: ?-+)?$"
)
_VTT_ASIDE = re.compile(r"(?:NOTE|STYLE|REGION)(?: |$)")
_VOICE = re.compile(r"<v(?:\.[\w.-]{1,80})? ([^<>]{1,80})>")
_WORD_TIME = re.compile(r"<\d[\d:.]{6,12}><c>")


def has_timings(lines: list[str]) -> bool:
    return any(_SRT_TIMING.fullmatch(line) or _VTT_TIMING.fullmatch(line) for line in lines)


def is_webvtt(lines: list[str]) -> bool:
    """By its signature or, where that was lost, by times that SRT does not allow."""
    first_timing = next((line for line in lines if "-->" in line), "")
    return any(line.startswith("WEBVTT") for line in lines[:20]) or (
        bool(_VTT_TIMING.fullmatch(first_timing)) and not _SRT_TIMING.fullmatch(first_timing)
    )


def read_srt(lines: list[str], name: str) -> list[Cue]:
    _check_timings(lines, name, _SRT_TIMING, "00:01:02,500 --> 00:01:04,000")
    subtitles = srt.parse(_evenly_spaced(lines))
    return [Cue(subtitle.content, subtitle.start.total_seconds()) for subtitle in subtitles]


def read_webvtt(lines: list[str], name: str) -> list[Cue]:
    _check_timings(lines, name, _VTT_TIMING, "00:01:02.500 --> 00:01:04.000")
    text = _evenly_spaced(list(_without_asides(lines)))
    # YouTube's automatic captions show each line again as it scrolls up.
    rolling = bool(_WORD_TIME.search(text))
    cues, shown = [], ""
    for caption in webvtt.from_string(f"WEBVTT\n\n{text}").captions:
        start = caption.start_time.in_milliseconds() / 1000
        if rolling:
            plain = [line.strip() for line in caption.text.splitlines()]
            cues += [Cue(line, start) for line in plain if line != shown]
            shown = plain[-1] if plain else shown
        else:
            unvoiced, *voiced = _VOICE.split(caption.raw_text)
            cues.append(Cue(unvoiced, start))
            cues += [Cue(said, start, voice) for voice, said in zip(voiced[::2], voiced[1::2], strict=True)]
    return cues


def _check_timings(lines: list[str], name: str, timing: re.Pattern[str], example: str) -> None:
    faults = [
        DocumentFault(name, number, f"`{line[:60]}` is not a valid timing. It should look like `{example}`.")
        for number, line in enumerate(lines, 1)
        if _MEANT_AS_TIMING.match(line) and not timing.fullmatch(line)
    ]
    if faults:
        raise DocumentError(faults)
    if not any(map(timing.fullmatch, lines)):
        raise DocumentError(
            [DocumentFault(name, 1, f"No line gives a caption's timing, such as `{example}`.")]
        )


def _without_asides(lines: list[str]) -> Iterator[str]:
    aside = False
    for above, line in zip(["", *lines], lines, strict=False):
        if not above:
            aside = bool(_VTT_ASIDE.match(line))
        aside = aside and not _MEANT_AS_TIMING.match(line)
        if not aside:
            yield line


def _evenly_spaced(lines: list[str]) -> str:
    """Each timing with its speech beneath it. Titles, headers and the cues' own numbers are left out."""
    blocks: list[list[str]] = []
    for at, line in enumerate(lines):
        if _MEANT_AS_TIMING.match(line):
            if blocks and len(blocks[-1]) > 1 and _ends_in_identifier(blocks[-1], lines[max(at - 2, 0) : at]):
                blocks[-1].pop()
            blocks.append([line])
        elif line and blocks:
            blocks[-1].append(line.replace("-->", "→"))
    return "\n\n".join("\n".join(block) for block in blocks if len(block) > 1)


def _ends_in_identifier(block: list[str], above_timing: list[str]) -> bool:
    stands_on_the_timing = above_timing == ["", block[-1]]
    return stands_on_the_timing or (block[-1].isdigit() and len(block) > 2)
