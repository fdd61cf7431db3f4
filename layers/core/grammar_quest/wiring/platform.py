"""What the product stands on: a database, files, and somewhere to run work in the background."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from shutil import disk_usage
from typing import TYPE_CHECKING

from grammar_quest.adapters.folder import FILES, FolderBlobs
from grammar_quest.adapters.pool import WorkerPool
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.changes import Changes
from grammar_quest.common.errors import UnavailableError
from grammar_quest.common.workflows import Job, Workflow
from grammar_quest.ink.queue import DrawingQueue
from grammar_quest.settings import Settings

if TYPE_CHECKING:
    from grammar_quest.adapters.database.engine import Database
    from grammar_quest.comic.expiry import ExpiringPictures
    from grammar_quest.players.visitors import VisitorQuota

LEAST_FREE_BYTES = 10_000_000
KEPT_FOR_CLASSES_BYTES = 500_000_000
WORKERS = 32
"""They mostly wait, when models are hosted, and a class should not queue behind its own paintings."""


class Host(Enum):
    ONE_MACHINE = auto()
    AWS = auto()
    """Where the deployment makes the tables, and no request may."""


class Platform:
    def __init__(self, settings: Settings, host: Host) -> None:
        self.settings = settings
        self.host = host
        self.changes = Changes()
        self.drawing = DrawingQueue()
        self._pool = WorkerPool(WORKERS, self.changes)

    @cached_property
    def database(self) -> Database:
        from grammar_quest.adapters.database.engine import Database, sqlite_url

        chosen = self.settings.database_url
        url = chosen.get_secret_value() if chosen else sqlite_url(self.settings.data_dir)
        return Database(url, connections=self.settings.database_connections)

    @cached_property
    def blobs(self) -> Blobs:
        if self.settings.files_bucket:
            from grammar_quest.adapters.s3 import S3Blobs

            return S3Blobs(self.settings.files_bucket)
        return FolderBlobs(self.settings.data_dir / FILES)

    @cached_property
    def pictures(self) -> ExpiringPictures:
        from grammar_quest.adapters.database.pictures import SqlPictureIndex
        from grammar_quest.comic.expiry import ExpiringPictures

        return ExpiringPictures(self.blobs, SqlPictureIndex(self.database))

    @cached_property
    def visitors(self) -> VisitorQuota:
        from grammar_quest.adapters.database.visitors import SqlBuckets
        from grammar_quest.players.visitors import VisitorQuota

        return VisitorQuota(
            SqlBuckets(self.database),
            turns_per_minute=self.settings.visitor_turns_per_minute,
            storage_bytes=self.settings.visitor_storage_mb * 1_000_000,
            retention_seconds=self.settings.retention_seconds,
            is_disk_low=lambda: self._has_less_free(KEPT_FOR_CLASSES_BYTES),
        )

    def workflow(self, run: Callable[[Job], None], state_machine: str | None) -> Workflow:
        if self.settings.workflow == "inline":
            return run
        if state_machine:
            from grammar_quest.adapters.step_functions import starter

            return starter(state_machine)
        return self._pool.workflow(run)

    def check_health(self) -> None:
        """A database on a full disk still answers every read."""
        self.database.ping()
        if self._has_less_free(LEAST_FREE_BYTES):
            raise UnavailableError("storage-unavailable", "The disk that holds the data folder is full.")

    def close(self) -> None:
        self._pool.close()
        self.drawing.close()
        if "database" in vars(self):
            self.database.close()

    def _has_less_free(self, size: int) -> bool:
        folder = self.settings.data_dir
        return self.host is Host.ONE_MACHINE and folder.is_dir() and disk_usage(folder).free < size
