"""A backup is a zip of a data folder. Its database is SQLite, whichever kind the game runs on."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from grammar_quest.adapters.database import tables
from grammar_quest.adapters.database.engine import SQLITE_FILE, Database, sqlite_url
from grammar_quest.adapters.folder import FILES
from grammar_quest.common.errors import ConflictError, InvalidError, NotFoundError
from grammar_quest.settings import Settings


def require_data(settings: Settings) -> None:
    """Before the database is opened, since opening one creates it."""
    if not (settings.data_dir / (FILES if settings.database_url else SQLITE_FILE)).exists():
        detail = f"There is no data folder at {settings.data_dir}. Name it with --data-dir."
        raise NotFoundError("no-data", detail)


def back_up(database: Database, data_dir: Path, archive: Path) -> None:
    """Safe while the game runs: a file is written before its row, so the rows are taken first."""
    if archive.exists():
        raise ConflictError("file-exists", f"{archive} exists already. Choose another name.")
    with _scratch(archive.parent) as scratch:
        with _opened(scratch) as snapshot:
            tables.copy(database, snapshot)
        with zipfile.ZipFile(scratch / "draft.zip", "w") as draft:
            draft.write(scratch / SQLITE_FILE, SQLITE_FILE, zipfile.ZIP_DEFLATED)
            for path in sorted((data_dir / FILES).glob("**/[!.]*.*")):
                with suppress(FileNotFoundError):  # A sprite that has just been spent.
                    draft.write(path, path.relative_to(data_dir))
        (scratch / "draft.zip").replace(archive)


def restore(archive: Path, database: Database, data_dir: Path) -> None:
    if tables.holds_players(database):
        detail = "This database has games or classes, which a restore would replace. Choose an empty one."
        raise ConflictError("not-empty", detail)
    with _scratch(data_dir) as scratch:
        try:
            with zipfile.ZipFile(archive) as backup:
                backup.getinfo(SQLITE_FILE)
                backup.extractall(scratch)
        except (zipfile.BadZipFile, zlib.error, KeyError) as error:
            raise InvalidError("not-a-backup", f"{archive} is not a whole backup: {error}") from error
        with _opened(scratch) as snapshot:
            if (scratch / FILES).is_dir():
                shutil.copytree(scratch / FILES, data_dir / FILES, dirs_exist_ok=True)
            tables.copy(snapshot, database)


@contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=parent, prefix=".") as folder:
        yield Path(folder)


@contextmanager
def _opened(folder: Path) -> Iterator[Database]:
    with closing(Database(sqlite_url(folder))) as database:
        database.migrate()
        yield database
