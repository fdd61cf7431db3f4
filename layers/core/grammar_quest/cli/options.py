"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from grammar_quest.settings import Settings

DataDir = Annotated[
    Path | None,
    typer.Option(file_okay=False, help="Where games are kept. By default DATA_DIR, or ~/.grammar-quest."),
]


def settings_for(data_dir: Path | None) -> Settings:
    return Settings(data_dir=data_dir.expanduser()) if data_dir else Settings()
