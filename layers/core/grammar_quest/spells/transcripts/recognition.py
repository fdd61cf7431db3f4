"""JSON from Whisper and WhisperX, and the log of a Grammar Quest adventure, which has the same shape."""

import json
from itertools import groupby
from typing import Annotated, Literal

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from grammar_quest.common.documents import DocumentError, DocumentFault
from grammar_quest.common.errors import InvalidError
from grammar_quest.spells.transcripts.segments import Cue

_Seconds = Annotated[float, Field(ge=0, lt=1e10)]


class _Word(BaseModel):
    text: str = Field(validation_alias=AliasChoices("word", "text"))
    start: _Seconds | None = None
    speaker: str | None = None


class _Segment(BaseModel):
    text: str | None = None
    start: _Seconds | None = None
    speaker: str | None = None
    words: list[_Word] | None = None


class _Recording(BaseModel):
    segments: list[_Segment]


class _Adventure(_Recording):
    version: Literal[1]


def read_json(text: str, name: str) -> list[Cue]:
    document = _parsed(text, name)
    if isinstance(document, list):
        document = {"segments": document}
    if not isinstance(document, dict) or "segments" not in document:
        cause = "This JSON has no `segments`, so it is not from Whisper, WhisperX or an adventure."
        raise DocumentError([DocumentFault(name, 1, cause)])
    form = _Adventure if document.get("format") == "grammar-quest-adventure" else _Recording
    try:
        recording = form.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in problem["loc"])
        raise InvalidError("faulty-file", f"{name}, at {place.lstrip('.')}: {problem['msg']}.") from None
    return [cue for segment in recording.segments for cue in _cues(segment)]


def _parsed(text: str, name: str) -> object:
    """WhisperX writes NaN for a time that it could not align, which is the same as none."""
    try:
        return json.loads(text, parse_int=float, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        raise DocumentError(
            [DocumentFault(name, error.lineno, f"This is not valid JSON ({error.msg}).")]
        ) from None
    except RecursionError:
        raise DocumentError(
            [DocumentFault(name, 1, "This JSON is nested too deeply to be a transcript.")]
        ) from None


def _cues(segment: _Segment) -> list[Cue]:
    """WhisperX names a speaker for each word, so one segment may hold several people's speech."""
    words = segment.words or []
    if segment.text and len({word.speaker for word in words} - {None}) < 2:
        named = next((word.speaker for word in words if word.speaker), None)
        return [Cue(segment.text, segment.start, segment.speaker or named)]
    spoken, speaker = [], segment.speaker
    for word in words:
        speaker = word.speaker or speaker
        spoken.append(Cue(word.text, segment.start if word.start is None else word.start, speaker))
    runs = (list(run) for _, run in groupby(spoken, lambda cue: cue.speaker))
    return [run[0]._replace(text=" ".join(cue.text for cue in run)) for run in runs]
