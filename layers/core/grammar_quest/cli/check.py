"""`grammar-quest check`: the analyzer as a tool for the terminal."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from grammar_quest.cli.lines import read_texts
from grammar_quest.language.analysis import Passage, Tense
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake, corrected
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

_LONG_FILE = 5000
"""In characters. So many take a second or two."""
_ENDED = re.compile(r"[.!?…:][\"'”’»)]*$")
_GOES_ON = re.compile(r"(?![a-z][.)] )[a-z]")
"""A small letter that is not a list's marker."""
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def check(
    file: Annotated[Path | None, typer.Argument(help="One text a line. By default, standard input.")] = None,
    level: Annotated[Level, typer.Option(case_sensitive=False, help="How strict to be.")] = Level.B2,
    tense: Annotated[Tense | None, typer.Option(case_sensitive=False, help="The tense to expect.")] = None,
    language: Annotated[str, typer.Option(help="The language of the explanations, such as es.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one object a line.")] = False,
) -> None:
    """Find and explain the mistakes in a text file, or in a .docx or .odt document."""
    from grammar_quest.language.reading.cast import Cast
    from grammar_quest.language.reading.reader import read

    lines = read_texts(file)
    if wrapped := _first_wrapped(lines):
        typer.echo(
            f"Warning: line {wrapped} seems to go on in line {wrapped + 1}. Each line is checked as a text "
            "of its own, so put a whole sentence or paragraph on one line.",
            err=True,
        )
    engines = Services(Settings()).engines
    console = Console(soft_wrap=not sys.stdout.isatty())
    found = 0
    for number, text in enumerate(_with_progress(lines), 1):
        passage = Passage(text=text, level=level, tense=tense, language=language)
        mistakes = engines.analyzer(passage).mistakes if text.strip() else ()
        found += len(mistakes)
        if as_json:
            points = read(text, mistakes, Cast(), engines.embedded.parse).points
            typer.echo(json.dumps(checked(text, mistakes, points)))
        elif mistakes:
            _show(console, number, text, mistakes)
    if not as_json:
        console.print(Text(f"{_count(found, 'mistake')} in {_count(len(lines), 'line')}.", "bold"))


def checked(text: str, mistakes: Sequence[Mistake], points: Sequence[str]) -> dict[str, object]:
    listed = [mistake.model_dump(mode="json") for mistake in mistakes]
    return {"text": text, "corrected": corrected(text, mistakes), "mistakes": listed, "points": points}


def _first_wrapped(lines: Sequence[str]) -> int | None:
    """The number of the first line that breaks off in mid-sentence."""
    for number, (line, following) in enumerate(pairwise(map(str.strip, lines)), 1):
        is_open = line and following and not _ENDED.search(line)
        if is_open and (line.endswith(",") or _GOES_ON.match(following)):
            return number
    return None


def _with_progress(lines: Sequence[str]) -> Iterator[str]:
    size, errors = sum(map(len, lines)), Console(stderr=True)
    # Only output that shares the terminal with the bar is led around it.
    with Progress(
        console=errors,
        transient=True,
        disable=size < _LONG_FILE or not errors.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        task = progress.add_task("Checking", total=size)
        for line in lines:
            yield line
            progress.advance(task, len(line))


def _show(console: Console, number: int, text: str, mistakes: Sequence[Mistake]) -> None:
    line, position = Text.assemble((f"{number}: ", "dim")), 0
    for mistake in mistakes:
        line.append(printable(text[position : mistake.start]))
        if mistake.hint_only:
            line.append(printable(f"[{mistake.fragment}]"), "red")
        else:
            line.append(printable(f"[{mistake.fragment} → "), "red")
            line.append(printable(f"{mistake.correction}]"), "bold green")
        position = mistake.end
    console.print(line.append(printable(text[position:])))
    for mistake in mistakes:
        kind = (mistake.type.replace("_", " "), "yellow")
        joint = " (hint only): " if mistake.hint_only else ": "
        console.print(Text.assemble("    ", kind, joint, printable(mistake.explanation)))
    console.print()


def printable(text: str) -> str:
    """A control character in a learner's text must not reach the terminal."""
    return _CONTROL.sub(" ", text)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
