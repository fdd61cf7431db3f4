"""SRT and WebVTT.

Both libraries pass over what they can't parse, or take it for speech. So the timing lines are checked
here first, where a fault can still name its line, and the libraries get evenly spaced cues.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

import srt
import webvtt

from grammar_quest.common.documents import DocumentError, DocumentFault
from grammar_quest.spells.transcripts.segments import Cue
from grammar_quest.spells.transcripts.speakers import looks_like_a_name, plain

_SRT_TIME = r"[0-9]{1,3}:[0-5]?[0-9]:[0-5]?[0-9](?:[,.:][0-9]{1,3})?"
_VTT_TIME = r"(?:[0-9]{1,3}:)?[0-5]?[0-9]:[0-5]?[0-9]\.[0-9]{1,3}"
_SRT_TIMING = re.compile(rf"{_SRT_TIME} ?--> ?{_SRT_TIME}(?: .*)?")
_VTT_TIMING = re.compile(rf"{_VTT_TIME} ?--> ?{_VTT_TIME}(?: .*)?")
_MEANT_AS_TIMING = re.compile(
    r"-?\w{1,9}:\S{2,15} ?[-–—]{1,3} ?>|\S{0,15} ?--> ?\d+:|\d\d:\d\d:\d\d[,.]\d{0,3}(?: ?-+)?$"
)
_VTT_ASIDE = re.compile(r"(?:NOTE|STYLE|REGION)(?: |$)")
_VOICE = re.compile(r"<v(?:\.[\w.-]{1,80})? ([^<>]{1,80})>")


def has_timings(lines: list[str]) -> bool:
    return any(_SRT_TIMING.fullmatch(line) or _VTT_TIMING.fullmatch(line) for line in lines)


def is_webvtt(lines: list[str]) -> bool:
    """Whether it opens with `WEBVTT`, or has a first timing that SRT does not allow."""
    first_timing = next((line for line in lines if "-->" in line), "")
    return any(line.startswith("WEBVTT") for line in lines[:20]) or (
        bool(_VTT_TIMING.fullmatch(first_timing)) and not _SRT_TIMING.fullmatch(first_timing)
    )


def read_srt(lines: list[str], name: str) -> list[Cue]:
    _check_timings(lines, name, _SRT_TIMING, "00:01:02,500 --> 00:01:04,000")
    subtitles = srt.parse(_evenly_spaced(lines))
    return _tidied([Cue(subtitle.content, subtitle.start.total_seconds()) for subtitle in subtitles])


def read_webvtt(lines: list[str], name: str) -> list[Cue]:
    _check_timings(lines, name, _VTT_TIMING, "00:01:02.500 --> 00:01:04.000")
    text = _evenly_spaced(list(_without_asides(lines)))
    cues = []
    for caption in webvtt.from_string(f"WEBVTT\n\n{text}").captions:
        start = caption.start_time.in_milliseconds() / 1000
        unvoiced, *voiced = _VOICE.split(caption.raw_text)
        cues += [Cue(unvoiced, start)] if unvoiced else []
        cues += [Cue(said, start, voice) for voice, said in zip(voiced[::2], voiced[1::2], strict=True)]
    return _tidied(cues)


def _tidied(cues: list[Cue]) -> list[Cue]:
    """Drops each cue's first line where, all through the file, that line is a repeat or a speaker's name."""
    shown = [[text for line in cue.text.splitlines() if (text := plain(line))] or [""] for cue in cues]
    # YouTube's automatic captions show each line again as it scrolls up.
    repeats = [lines[0] == before[-1] for before, lines in pairwise([[""], *shown])]
    scrolled = [repeat for repeat, lines in zip(repeats, shown, strict=True) if len({*lines}) > 1]
    if 2 * sum(scrolled) > len(scrolled):
        new = (lines[repeat:] for repeat, lines in zip(repeats, shown, strict=True))
        return [cue._replace(text="\n".join(lines)) for cue, lines in zip(cues, new, strict=True)]
    is_headed = all(len(lines) > 1 and looks_like_a_name(lines[0]) for lines in shown)
    if is_headed and len({lines[0] for lines in shown}) < len(shown):
        return [Cue("\n".join(said), cue.start, name) for cue, (name, *said) in zip(cues, shown, strict=True)]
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
