"""`grammar-quest backup` and `grammar-quest restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from grammar_quest.cli.options import DataDir, settings_for
from grammar_quest.wiring.services import Services


def backup(
    archive: Annotated[Path, typer.Argument(help="The zip to write.")], data_dir: DataDir = None
) -> None:
    """Save every game, class, quest and picture in one file. The game may be running."""
    from grammar_quest.local import backups

    settings = settings_for(data_dir)
    backups.require_data(settings)
    with closing(Services(settings)) as services:
        services.platform.database.migrate()
        backups.back_up(services.platform.database, settings.data_dir, archive)
    typer.echo(f"Saved {archive}")


def restore(
    archive: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A zip that `backup` wrote.")],
    data_dir: DataDir = None,
) -> None:
    """Fill an empty data folder, or an empty PostgreSQL database, from a backup."""
    from grammar_quest.local import backups

    settings = settings_for(data_dir)
    with closing(Services(settings)) as services:
        services.platform.database.migrate()
        backups.restore(archive, services.platform.database, settings.data_dir)
    typer.echo(f"Restored into {settings.data_dir}")
