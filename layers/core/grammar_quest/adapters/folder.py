"""Blobs as files in a folder."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from grammar_quest.common.errors import UnavailableError
from grammar_quest.players.tokens import new_id

FILES = "files"
"""The folder of blobs, inside a data folder."""
LONGEST_WRITE_SECONDS = 600


class FolderBlobs:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, key: str, data: bytes) -> None:
        path = self._folder / key
        draft = path.with_name(f".{new_id()}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise UnavailableError("storage-unavailable", f"Can't store a file: {error.strerror}.") from error

    def get(self, key: str) -> bytes:
        return (self._folder / key).read_bytes()

    def exists(self, key: str) -> bool:
        return (self._folder / key).is_file()

    def keys(self, prefix: str) -> Iterator[str]:
        folder, _, start = prefix.rpartition("/")
        with suppress(FileNotFoundError), os.scandir(self._folder / folder) as entries:
            matching = (entry for entry in entries if entry.name.startswith(start))
            yield from (f"{folder}/{entry.name}" for entry in matching if not _is_being_written(entry))

    def delete(self, *keys: str) -> None:
        for key in keys:
            (self._folder / key).unlink(missing_ok=True)

    def url(self, key: str) -> str:
        return f"/{key}"


def _is_being_written(entry: os.DirEntry[str]) -> bool:
    """An older draft was left by a crash, and is swept up like any other file."""
    try:
        return entry.name.startswith(".") and entry.stat().st_mtime > time.time() - LONGEST_WRITE_SECONDS
    except FileNotFoundError:
        return True
