"""Blobs as files in a folder."""

import os
from contextlib import suppress
from pathlib import Path

from grammar_quest.common.errors import UnavailableError
from grammar_quest.players.tokens import new_id

FILES = "files"
"""The folder of blobs, inside a data folder."""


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

    def delete(self, key: str) -> None:
        (self._folder / key).unlink(missing_ok=True)

    def delete_all(self, prefix: str) -> None:
        for path in self._folder.glob(f"{prefix}*"):
            path.unlink(missing_ok=True)

    def url(self, key: str) -> str:
        return f"/{key}"
