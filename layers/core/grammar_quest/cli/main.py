"""The `grammar-quest` command."""

import atexit
import gc
import os
import sys
from io import TextIOWrapper

import typer
from pydantic import ValidationError
from pydantic_settings import SettingsError

from grammar_quest.cli import backup, check, costs, doctor, draw, generate, grade, quest, serve, spells, warm
from grammar_quest.cli import eval as evaluation
from grammar_quest.common.errors import GrammarQuestError
from grammar_quest.settings import Settings

REFUSED = 2
"""The exit status for bad input. Commands keep 1 for a check that ran and failed."""

app = typer.Typer(
    help="Learn English through play.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    serve.serve,
    check.check,
    draw.draw,
    grade.grade,
    spells.spells,
    doctor.doctor,
    costs.costs,
    warm.warm,
    backup.backup,
    backup.restore,
):
    app.command()(command)
quest.app.command()(generate.generate)
app.add_typer(quest.app, name="quest")
app.add_typer(evaluation.app, name="eval")


def main() -> None:
    # Before numpy loads. Its idle threads spin, and take the cores that a class's pictures need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Reading a transcript makes many small objects and few cycles, so collecting often only costs time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # Nor is there any use in collecting on the way out.
    if isinstance(sys.stdout, TextIOWrapper):
        # A pipe on Windows would otherwise choke on a name like Zoë.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app()
    except (GrammarQuestError, SettingsError, OSError) as error:
        _refuse(str(error))
    except ValidationError as error:
        if error.title != Settings.__name__:
            raise
        _refuse(
            *(f"{'__'.join(map(str, e['loc'])).upper() or 'Settings'}: {e['msg']}" for e in error.errors())
        )


def _refuse(*causes: str) -> None:
    for cause in causes:
        typer.echo(f"Error: {cause}", err=True)
    sys.exit(REFUSED)
