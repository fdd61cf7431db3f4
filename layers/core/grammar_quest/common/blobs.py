"""Storage for what is too big for a row: art, sprites, pictures and transcripts."""

from collections.abc import Iterator
from typing import Protocol

from grammar_quest.common.values import digest

PICTURES = "pictures/"
"""Only keys with this prefix are shown to browsers. They never hold a learner's words."""
COMICS = "comics/"
"""Take-home comics, which do. Each name starts with its game's id."""


def picture_key(*content: str, prefix: str = PICTURES) -> str:
    """A longer `prefix` takes the place of the name's first digits."""
    return f"{prefix}{digest(*content)[len(prefix) - len(PICTURES) :]}.webp"


class Blobs(Protocol):
    def put(self, key: str, data: bytes) -> None:
        """Store all of it or nothing. The key's extension gives the media type."""

    def get(self, key: str) -> bytes:
        """Raises `FileNotFoundError` when nothing is stored under the key."""

    def exists(self, key: str) -> bool: ...

    def keys(self, prefix: str) -> Iterator[str]:
        """Those that start so, in its last folder."""

    def delete(self, *keys: str) -> None: ...

    def url(self, key: str) -> str:
        """Where a browser finds a picture for the next hour."""
