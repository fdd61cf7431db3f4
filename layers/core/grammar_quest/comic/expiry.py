"""Deletes the pictures that no game shows, and take-home comics, which are drawn again when asked for.

Players with the same scene share a picture, so one that nobody shows may be about to be used again. A sweep
therefore only lists it as spare, and the next sweep deletes it. Whoever would use a picture first takes it
off that list. The list and the file change in one transaction, so they either save the picture, or find it
gone and draw it.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Protocol

from grammar_quest.common.blobs import COMICS, PICTURES, Blobs

SWEEP_EVERY_SECONDS = 6 * 3600
"""Also the least time for which an address that was given out goes on working."""


class PictureIndex(Protocol):
    def claim_sweep(self, every_seconds: float) -> bool:
        """Whether one is due. Of all who ask at once, one is told so."""

    def shown(self) -> Iterator[str]:
        """The pictures of every game's panels and of every edition."""

    def games_among(self, ids: Collection[str]) -> set[str]: ...

    def spare(self) -> set[str]: ...

    def add_spare(self, keys: Collection[str]) -> None: ...

    def keep(self, key: str) -> None:
        """Take it off the list. If it is being deleted, wait until it is gone."""

    def remove_spare(self, keys: Collection[str], then: Callable[[list[str]], object]) -> None:
        """`then` is given those that were still on the list, before anyone sees them leave it."""


@dataclass(frozen=True)
class ExpiringPictures:
    """The blobs, for whoever draws. A picture that `exists` stays for a sweep's interval at least."""

    blobs: Blobs
    index: PictureIndex

    def exists(self, key: str) -> bool:
        if key.startswith(PICTURES):
            self.index.keep(key)
        return self.blobs.exists(key)

    def put(self, key: str, data: bytes) -> None:
        self.blobs.put(key, data)

    def get(self, key: str) -> bytes:
        return self.blobs.get(key)

    def keys(self, prefix: str) -> Iterator[str]:
        return self.blobs.keys(prefix)

    def delete(self, *keys: str) -> None:
        self.blobs.delete(*keys)

    def url(self, key: str) -> str:
        return self.blobs.url(key)

    def tidy(self) -> None:
        self.delete_comics_of_deleted_games()
        if self.index.claim_sweep(SWEEP_EVERY_SECONDS):
            self.sweep()

    def delete_comics_of_deleted_games(self) -> None:
        owners = {key: key.removeprefix(COMICS).partition("-")[0] for key in self.blobs.keys(COMICS)}
        games = self.index.games_among(set(owners.values()))
        self.blobs.delete(*(key for key, owner in owners.items() if owner not in games))

    def sweep(self) -> None:
        self.blobs.delete(*self.blobs.keys(COMICS))
        unshown = set(self.blobs.keys(PICTURES))
        unshown.difference_update(self.index.shown())
        spare = self.index.spare()
        self.index.remove_spare(spare, then=lambda keys: self.blobs.delete(*unshown.intersection(keys)))
        self.index.add_spare(unshown - spare)
