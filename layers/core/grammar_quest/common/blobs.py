"""Storage for what is too big for a row: art, sprites, pictures and transcripts."""

from typing import Protocol

PICTURES = "pictures/"
"""Only keys with this prefix are shown to browsers. They never hold a learner's words."""


class Blobs(Protocol):
    def put(self, key: str, data: bytes) -> None:
        """Store all of it or nothing. The key's extension gives the media type."""

    def get(self, key: str) -> bytes:
        """Raises `FileNotFoundError` when nothing is stored under the key."""

    def exists(self, key: str) -> bool: ...

    def delete(self, key: str) -> None: ...

    def url(self, key: str) -> str:
        """Where a browser finds a picture for the next hour."""
