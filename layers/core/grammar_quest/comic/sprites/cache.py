"""Finds a sprite that says the same thing, or has one painted and keeps it.

Distance alone is not safe: "slightly faded" lies close to "completely faded". So sprites are filed in drawers
by their scope and their two leading effects, and distance only chooses within a drawer.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from grammar_quest.comic.engines import SpriteOrder
from grammar_quest.comic.sprites.frames import PaintingError
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.values import digest
from grammar_quest.ink.effects import OMISSION, Signature
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.llm.allowance import current_allowance
from grammar_quest.llm.failures import ModelError

SPRITES = "sprites/"
LEADING_EFFECTS = 2
UNCHANGED = "as it usually is"
"""Embedders refuse an empty string."""
STAGED = (MistakeType.PREPOSITION, MistakeType.CAPITALIZATION)
POLL_SECONDS = 0.25
REST_SECONDS = 15
"""After a painting fails, those who waited for it fail too, instead of paying to fail in turn."""


class Lease(Enum):
    TAKEN = auto()
    BUSY = auto()
    RESTING = auto()


class SpriteIndex(Protocol):
    def nearest(self, drawer: str, vector: list[float], within: float) -> str | None:
        """The key of the closest sprite, by cosine distance."""

    def add(self, drawer: str, key: str, effects: str, vector: list[float]) -> None: ...

    def remove(self, key: str) -> None: ...

    def lease(self, drawer: str, until: float) -> Lease: ...

    def release(self, drawer: str, rest_until: float = 0) -> None: ...


def leading(signature: Signature) -> Signature:
    """Dimming, place and size are applied to any sprite when the panel is composed, so they take no slot."""
    lasting = tuple(effect for effect in signature if effect.type != OMISSION)
    painted = tuple(effect for effect in lasting if effect.type not in STAGED)
    return (painted or lasting)[:LEADING_EFFECTS]


@dataclass(frozen=True)
class SpriteCache:
    index: SpriteIndex
    blobs: Blobs
    paint: Callable[[SpriteOrder], bytes]
    embed: Callable[[str], list[float]]
    makers: tuple[str, ...]
    """What names the painter and the embedder. Sprites from others are never found."""
    hit_distance: float

    def __call__(self, order: SpriteOrder) -> str:
        allowed = current_allowance()
        drawer, vector = self.drawer(order), self.embed(order.effects or UNCHANGED)
        while (key := self._stored(drawer, vector)) is None:
            match self.index.lease(drawer, until=time.time() + allowed.seconds_left):
                case Lease.TAKEN:
                    return self._fill(drawer, vector, order)
                case Lease.BUSY if allowed.seconds_left > POLL_SECONDS:
                    time.sleep(POLL_SECONDS)
                case _:
                    raise PaintingError(
                        "The same sprite was being painted for another player, and didn't come."
                    )
        return key

    def drawer(self, order: SpriteOrder) -> str:
        """The art stands for the panel: panels that use the same art for an entity count as one."""
        effects = (effect.model_dump_json() for effect in leading(order.figure.signature))
        return digest(*self.makers, order.group, order.noun or order.entity.id, order.entity.sprite, *effects)

    def _stored(self, drawer: str, vector: list[float]) -> str | None:
        while (key := self.index.nearest(drawer, vector, self.hit_distance)) and not self.blobs.exists(key):
            self.index.remove(key)
        return key

    def _fill(self, drawer: str, vector: list[float], order: SpriteOrder) -> str:
        rest_until = 0.0
        try:
            # The last holder may have finished between our look and our lease.
            if (key := self._stored(drawer, vector)) is None:
                sprite = self.paint(order)
                key = f"{SPRITES}{digest(drawer, order.effects, sprite)}.png"
                self.blobs.put(key, sprite)
                self.index.add(drawer, key, order.effects, vector)
        except (PaintingError, ModelError) as error:
            # One class's spent allowance is no reason to stop another's painting.
            if isinstance(error, PaintingError) or error.transient:
                rest_until = time.time() + REST_SECONDS
            raise
        finally:
            self.index.release(drawer, rest_until)
        return key
