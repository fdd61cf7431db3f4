"""YAML that people write, read so that every fault can name its file and line.

Every scalar stays text until a pydantic model asks for something else. So `on`, `no` and `1984` mean
what their author meant, and not what YAML 1.1 makes of them.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from grammar_quest.common.errors import InvalidError
from grammar_quest.common.files import decode

MOST_BYTES = 500_000
MOST_VALUES = 50_000
"""Counted with every alias written out, which is what stops an alias bomb."""
DEEPEST = 20
MOST_FAULTS_SHOWN = 50
MOST_READ_AGAIN = 2 * MOST_BYTES
"""In characters. Each line that needs quotes costs another reading of the file."""

_TEXT_THAT_NEEDS_QUOTES = re.compile(
    r"""(?P<key>[ -]*+(?:[\w-]++:[ ]++)?+)(?<=[ ])
    (?P<text>[^\s'"\[{&*!|>\#].*:([ ].*)? | "[^"]*+"[ ,]++[^\s\#].*)""",
    re.VERBOSE,
)
_IN_CURLY_QUOTES = re.compile(r"[“„]([^“”„]*)[”“]|‘([^‘]*)’")
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
"""Around YAML that was copied from a page of Markdown."""
_STOPS = (".", "!", "?")

Location = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True, order=True)
class DocumentFault:
    file: str
    line: int
    """0 in data that came from no file."""
    cause: str
    location: Location = field(default=(), compare=False)
    code: str = ""
    """Its kind. With `words`, it is all that a page needs to say the same in another language."""
    words: tuple[str, ...] = ()
    is_warning: bool = False

    def __str__(self) -> str:
        place = self.line or ".".join(map(str, self.location))
        return f"{self.file}:{place}: {'warning: ' if self.is_warning else ''}{self.cause}"


class DocumentError(InvalidError):
    """Everything that is wrong with some files, one fault a line."""

    def __init__(self, faults: Iterable[DocumentFault]) -> None:
        self.faults = sorted({str(fault): fault for fault in faults}.values())
        lines = [str(fault) for fault in self.faults[:MOST_FAULTS_SHOWN]]
        if len(self.faults) > len(lines):
            lines.append(f"... and {len(self.faults) - len(lines)} more.")
        super().__init__("faulty-file", "\n".join(lines))


@dataclass(frozen=True)
class Document:
    name: str
    data: Any
    lines: dict[Location, int] = field(default_factory=dict)
    warnings: tuple[DocumentFault, ...] = ()
    """Where YAML may have read something other than what was meant."""

    def fault(self, location: Location, cause: str) -> DocumentFault:
        """A fault on the line of that value or, if it is absent, of the nearest one around it."""
        around = (location[:length] for length in range(len(location), -1, -1))
        line = next((self.lines[each] for each in around if each in self.lines), 0)
        return DocumentFault(self.name, line, cause, location)

    def renamed(self, rename: Callable[[Location, str], str]) -> "Document":
        """A copy. `rename` is given where each key is, in the new names, and the key."""
        lines: dict[Location, int] = {}

        def copy(value: Any, old: Location, new: Location) -> Any:
            if old in self.lines:
                lines[new] = self.lines[old]
            if isinstance(value, list | tuple):
                return [copy(each, (*old, n), (*new, n)) for n, each in enumerate(value)]
            if not isinstance(value, dict):
                return value
            mapping = {}
            for key, each in value.items():
                if (name := rename(new, key)) in mapping:
                    raise DocumentError([self.fault((*old, key), f"`{name}` is given twice.")])
                mapping[name] = copy(each, (*old, key), (*new, name))
            return mapping

        return replace(self, data=copy(self.data, (), ()), lines=lines)

    def parse(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            faults = [self.fault(problem["loc"], explain(problem)) for problem in error.errors()]
            raise DocumentError(faults) from None


def read(data: bytes, name: str) -> Document:
    """Raises `DocumentError` unless the bytes are one YAML document of a sensible size."""
    if len(data) > MOST_BYTES:
        raise DocumentError([DocumentFault(name, 1, f"The file is larger than {MOST_BYTES // 1000} kB.")])
    # Text that was copied from a web page or a word processor is often indented with no-break spaces.
    text = unicodedata.normalize("NFC", decode(data, name)).replace("\u00a0", " ")
    text = _FENCE.sub("", text)
    allowance = MOST_READ_AGAIN
    while True:
        try:
            return _Reader(text, name).document()
        except yaml.MarkedYAMLError as error:
            allowance -= len(text)
            if allowance < 0 or not (mended := _with_quotes(text, error)):
                raise DocumentError([_syntax_fault(error, text, name)]) from None
            text = mended
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise DocumentError([DocumentFault(name, line, "This line holds a control character.")]) from None


def explain(problem: ErrorDetails) -> str:
    """One of pydantic's findings, in an author's words."""
    keys = [key for key in problem["loc"] if isinstance(key, str) and key != "[key]"]
    subject = f"`{keys[-1]}`" if keys else "The top level"
    match problem["type"]:
        case "missing":
            return f"{subject} is missing."
        case "extra_forbidden" if problem["input"] is None:
            return f"{subject} is not a known field. If it is part of a text, put that text in quotes."
        case "extra_forbidden":
            return f"{subject} is not a known field."
        case _ if problem["input"] is None:
            return f"{subject} is empty."
        case "model_type" | "dict_type":
            return f"{subject} should hold `name: value` pairs."
        case "tuple_type" | "list_type":
            return f"{subject} should be a list, such as [one, two]."
        case "string_type" if isinstance(problem["input"], dict):
            return f"{subject} should be text. Put text that contains a colon in quotes."
        case "value_error" if not keys:
            return f"{problem['msg'].removeprefix('Value error, ')}."
        case _:
            return f"{subject}: {problem['msg'].removeprefix('Value error, ').rstrip('.')}."


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to put after a cause, or nothing when no known name is close."""
    close = get_close_matches(name.lower(), list(known), n=1, cutoff=0.65)
    return f" Did you mean `{close[0]}`?" if close else ""


def _with_quotes(text: str, error: yaml.MarkedYAMLError) -> str | None:
    """`title: Rex: the return` and `prompt: "Help!" she cries.` are not YAML, but can mean only one thing."""
    lines, number = text.splitlines(), error.problem_mark.line if error.problem_mark else 0
    line = _TEXT_THAT_NEEDS_QUOTES.fullmatch("".join(lines[number : number + 1]).rstrip())
    # With no key, a colon in the line is more likely a key's, and the fault its indentation.
    if not line or not (":" in line["key"] or line["text"].startswith('"')):
        return None
    lines[number] = line["key"] + json.dumps(_uncurled(line["text"]), ensure_ascii=False)
    return "\n".join([*lines, ""])


def _uncurled(text: str) -> str:
    """A word processor curls the quotes that were meant for YAML."""
    quoted = _IN_CURLY_QUOTES.fullmatch(text)
    return (quoted[1] or quoted[2] or "") if quoted else text


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, name: str) -> DocumentFault:
    # An unclosed quote or bracket is noticed lines later, so the place where it opened is more use.
    unclosed = any(kind in (error.context or "") for kind in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    line = mark.line if mark else 0
    written = "".join(text.splitlines()[line : line + 1])
    if "\t" in written:
        advice = "Indent with spaces, not tabs."
    elif unclosed:
        advice = "Check the quotes, brackets and colons from here on."
    else:
        advice = "Check the indentation, and put text that contains a colon or starts with a quote in quotes."
    return DocumentFault(name, line + 1, f"This is not valid YAML ({error.problem}). {advice}")


class _Reader:
    """Builds plain data from the parser's events, noting lines and counting as it goes."""

    def __init__(self, text: str, name: str) -> None:
        self._name = name
        self._written = text.splitlines()
        self._warnings: list[DocumentFault] = []
        self._events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._lines: dict[Location, int] = {(): 1}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Document:
        tops = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        if (top := next(tops, None)) is None:
            raise DocumentError([DocumentFault(self._name, 1, "The file is empty.")])
        data = self._value(top, ())
        for extra in tops:
            if self._value(extra, ()) is not None:
                raise self._refusal(extra, "A second document starts here. Remove the `---` above it.")
        return Document(self._name, data, self._lines, tuple(self._warnings))

    def _value(self, event: yaml.Event, location: Location) -> Any:
        assert isinstance(event, yaml.NodeEvent)
        self._lines.setdefault(location, _line(event))
        if len(location) > DEEPEST:
            raise self._refusal(event, f"Values are nested more than {DEEPEST} deep.")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self._count
        self._tally(event, 1)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*location, n)) for n, item in enumerate(self._members())]
        else:
            value = self._mapping(location)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before)
        return value

    def _scalar(self, event: yaml.ScalarEvent) -> str | None:
        if "\0" in event.value:
            raise self._refusal(event, "This line holds a control character.")
        text: str = event.value
        if event.style:
            return text
        if text in ("", "~", "null"):
            return None
        if self._is_cut_short(event):
            self._warn(event, f"`#` starts a comment, so this reads “{text}”. Put the whole text in quotes.")
        if not text.startswith(("“", "„", "‘")):
            return text
        inner = _uncurled(text)
        if inner != text and not inner.endswith(_STOPS):
            return inner
        # A whole sentence may be somebody's speech, and half a quotation was cut at a comma.
        if inner != text or not {"”", "“", "’"} & {*text[1:]}:
            self._warn(
                event, 'Curly quotes are part of the text. To quote it for YAML, type straight ones (").'
            )
        return text

    def _is_cut_short(self, event: yaml.ScalarEvent) -> bool:
        """A real comment has a space after its `#`, and doesn't break into a sentence."""
        line, column = (event.end_mark.line, event.end_mark.column) if event.end_mark else (0, 0)
        rest = "".join(self._written[line : line + 1])[column : column + 3]
        is_mid_sentence = " " in event.value and not event.value.endswith(_STOPS)
        return rest.startswith(" #") and (rest != " # " or is_mid_sentence)

    def _warn(self, event: yaml.Event, cause: str) -> None:
        self._warnings.append(DocumentFault(self._name, _line(event), cause, is_warning=True))

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._members():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, "A key should be a plain name.")
            name = key.value if key.style else _uncurled(key.value)
            if name in mapping:
                first = self._lines[(*location, name)]
                raise self._refusal(key, f"`{name}` is given twice, first on line {first}.")
            self._lines[(*location, name)] = _line(key)
            mapping[name] = self._value(next(self._events), (*location, name))
        return mapping.pop("<<") | mapping if isinstance(mapping.get("<<"), dict) else mapping

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            raise self._refusal(event, f"`*{event.anchor}` names no complete `&{event.anchor}` above it.")
        value, count = self._anchors[event.anchor]
        self._tally(event, count)
        return value

    def _members(self) -> Iterable[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _tally(self, event: yaml.Event, count: int) -> None:
        self._count += count
        if self._count > MOST_VALUES:
            raise self._refusal(event, f"With aliases written out, there are over {MOST_VALUES:,} values.")

    def _refusal(self, event: yaml.Event, cause: str) -> DocumentError:
        return DocumentError([DocumentFault(self._name, _line(event), cause)])


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
