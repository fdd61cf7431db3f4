"""`grammar-quest spells`: the casts in a game's transcript."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grammar_quest.common.errors import InvalidError
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

if TYPE_CHECKING:
    from grammar_quest.spells.checkpoints import Checkpoints
    from grammar_quest.spells.reports import Report
    from grammar_quest.spells.runs import Run
    from grammar_quest.spells.transcripts.reading import File

MOST_BYTES = 100_000_000
"""Recognisers that time every word write about 10 MB for each speaker of a long game."""


def spells(
    files: Annotated[
        list[Path],
        typer.Argument(
            exists=True, dir_okay=False, help="Captions, Whisper's output, or the log of a chat or a meeting."
        ),
    ],
    overlay: Annotated[
        list[Path] | None,
        typer.Option(exists=True, dir_okay=False, help="Further spells: one name a line, or YAML."),
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Lines of `player: character`.")
    ] = None,
    wizards_names: Annotated[bool, typer.Option(help="Accept names such as Bigby's Hand.")] = True,
    to_json: Annotated[bool, typer.Option("--json", help="Print the whole report as JSON.")] = False,
    to_csv: Annotated[bool, typer.Option("--csv", help="Print the casts as CSV.")] = False,
) -> None:
    """List the spells that were cast in a game. Files with one speaker each are merged by time."""
    from grammar_quest.cli import spell_table
    from grammar_quest.spells.reports import as_csv
    from grammar_quest.spells.uploads import Upload, require_within

    if to_json and to_csv:
        raise InvalidError("two-formats", "Choose either --json or --csv.")
    overlays = overlay or []
    require_within(sum(path.stat().st_size for path in files + overlays), MOST_BYTES)
    upload = Upload.read(
        [_read(path) for path in files],
        [_read(path) for path in overlays],
        _read(roster) if roster else None,
        wizards_names=wizards_names,
    )
    services = Services(Settings())
    report = _extract(upload.run_by(services.spells.extractor), services.spells.checkpoints)
    if to_json:
        typer.echo(json.dumps(report.model_dump(mode="json")))
    elif to_csv:
        sys.stdout.buffer.write(as_csv(report.casts))
    else:
        spell_table.show(report)
    for remark in spell_table.remarks(report):
        typer.echo(remark, err=True)
    if not report.complete:
        raise typer.Exit(1)


def _read(path: Path) -> "File":
    from grammar_quest.spells.transcripts.reading import File

    return File(path.name, path.read_bytes())


def _extract(run: "Run", checkpoints: "Checkpoints") -> "Report":
    from rich.console import Console
    from rich.progress import track

    chunks = track(
        run.chunks, "Reading", console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    return run.report({chunk: run.extract(chunk, checkpoints) for chunk in chunks})
