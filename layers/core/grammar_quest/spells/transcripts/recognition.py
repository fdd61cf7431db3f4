"""JSON from Whisper, WhisperX, whisper.cpp, OpenAI's API, DiscordChatExporter and Grammar Quest's games."""

import json
from itertools import groupby
from typing import Annotated, Literal

from pydantic import AliasChoices, AliasPath, BaseModel, Field, ValidationError

from grammar_quest.common.documents import DocumentError, DocumentFault
from grammar_quest.common.errors import InvalidError
from grammar_quest.spells.transcripts.segments import Cue
from grammar_quest.spells.transcripts.times import since_midnight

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

    def cues(self) -> list[Cue]:
        return [cue for segment in self.segments for cue in _cues(segment)]


class _Adventure(_Recording):
    version: Literal[1]

    def cues(self) -> list[Cue]:
        return [cue._replace(medium="chat") for cue in super().cues()]


class _CppSegment(BaseModel):
    text: str
    milliseconds: _Seconds = Field(validation_alias=AliasPath("offsets", "from"))
    speaker: str | None = None


class _WhisperCpp(BaseModel):
    transcription: list[_CppSegment]

    def cues(self) -> list[Cue]:
        return [Cue(each.text, each.milliseconds / 1000, each.speaker) for each in self.transcription]


class _DiscordMessage(BaseModel):
    content: str
    timestamp: str = Field(max_length=40)
    speaker: str = Field(
        validation_alias=AliasChoices(AliasPath("author", "nickname"), AliasPath("author", "name"))
    )


class _Discord(BaseModel):
    messages: list[_DiscordMessage]

    def cues(self) -> list[Cue]:
        return [
            Cue(each.content, since_midnight(each.timestamp), each.speaker, "chat") for each in self.messages
        ]


class _TextAlone(BaseModel):
    text: str

    def cues(self) -> list[Cue]:
        return [Cue(self.text)]


def read_json(text: str, name: str) -> list[Cue]:
    document = _parsed(text, name)
    if isinstance(document, list):
        document = {"segments": document}
    form = _form_of(document, name)
    try:
        recording = form.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in problem["loc"])
        raise InvalidError("faulty-file", f"{name}, at {place.lstrip('.')}: {problem['msg']}.") from None
    return recording.cues()


def _form_of(document: object, name: str) -> type[_Recording | _WhisperCpp | _Discord | _TextAlone]:
    match document:
        case {"format": "grammar-quest-adventure"}:
            return _Adventure
        case {"segments": segments} if segments is not None:
            return _Recording
        case {"transcription": _}:
            return _WhisperCpp
        case {"channel": _, "messages": _}:
            return _Discord
        case {"text": _}:
            return _TextAlone
    cause = "This JSON doesn't look like a transcript: it has no `segments`, `transcription` or `text`."
    raise DocumentError([DocumentFault(name, 1, cause)])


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
