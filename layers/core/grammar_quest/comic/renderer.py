"""From scenes to stored pictures, with the ink painter."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache, partial

from PIL.Image import Image

from grammar_quest.comic.engines import SpriteOrder
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.sprites.frames import fitted
from grammar_quest.comic.staging.stage import COPY, staged
from grammar_quest.common.blobs import PICTURES, Blobs, picture_key
from grammar_quest.common.values import digest
from grammar_quest.ink import painter
from grammar_quest.ink.art import from_png
from grammar_quest.ink.effects import OMISSION
from grammar_quest.ink.queue import DrawingQueue
from grammar_quest.ink.stage import Figure, Stage

INK_SPRITES = "ink/"
LIBRARY_GROUP = "the.library"
"""What learners add shares its paintings across quests. No author's group can have a dot."""


class Renderer:
    """A picture is named after what it shows, so players who make the same mistakes share it."""

    def __init__(self, blobs: Blobs, queue: DrawingQueue) -> None:
        self._queue = queue
        self._blobs = blobs
        self._art = lru_cache(maxsize=64)(blobs.get)

    def order(self, group: str, scene: Scene, entity_id: str) -> SpriteOrder:
        actor, stage = scene.actors[entity_id], staged(scene, self._art)
        figure, entity = next(each for each in stage.figures if each.id == entity_id), actor.entity
        if not entity.sprite or figure.art != self._art(entity.sprite):
            # A pose or a colour makes it another drawing, with paintings of its own.
            described = f"{actor.colour} {entity.name}" if actor.colour else entity.description
            entity = entity.model_copy(update={"sprite": digest(figure.art), "description": described})
        noun = entity.description if actor.item and actor.item.is_painted else None
        return SpriteOrder(
            LIBRARY_GROUP if actor.added else group, entity, actor.effects, figure, stage, noun
        )

    def needing_sprites(self, scene: Scene, *, generated: bool) -> list[str]:
        """The ids of the entities that don't look as their art does."""
        drawn = {figure.id for figure in staged(scene, self._art).figures if figure.art}
        return [
            actor.id
            for actor in scene.present
            if actor.id in drawn and (actor.damage or (generated and actor.item and actor.item.is_painted))
        ]

    def paint(self, order: SpriteOrder) -> str:
        key = f"{INK_SPRITES}{digest(_likeness(order.stage), order.figure.id)}.png"
        self._blobs.put(key, self._queue.run(painter.sprite_png, order.figure, order.stage))
        return key

    def has_inked(self, scene: Scene, prefix: str) -> bool:
        return self._blobs.exists(self.plain_key(scene, prefix))

    def picture(self, scene: Scene, sprites: Mapping[str, str], prefix: str = PICTURES) -> str:
        """Compose the scene from these sprites, and ink any other that it needs."""
        stage = staged(scene, self._art)
        generated = {figure: key for figure, key in sprites.items() if not key.startswith(INK_SPRITES)}
        key = _picture_key(stage, generated, prefix)
        if not self._blobs.exists(key):
            self._draw(stage, sprites, key)
        return key

    def plain_key(self, scene: Scene, prefix: str = PICTURES) -> str:
        """The key that `picture` would give the scene with no sprites."""
        return _picture_key(staged(scene, self._art), {}, prefix)

    def plain_picture(self, scene: Scene, key: str) -> None:
        if not self._blobs.exists(key):
            self._draw(staged(scene, self._art), {}, key)

    def clear(self, sprites: Iterable[str]) -> None:
        """An ink sprite fits one scene alone, and is of no use once that has its picture."""
        for key in sprites:
            if key.startswith(INK_SPRITES):
                self._blobs.delete(key)

    def _draw(self, stage: Stage, sprites: Mapping[str, str], key: str) -> None:
        changed = [each for each in stage.figures if _is_damaged(each) or _painting(each, stage, sprites)]
        makers = {each.id: self._sprite(each, stage, _painting(each, stage, sprites)) for each in changed}
        self._blobs.put(key, self._queue.run(painter.picture, stage, makers))

    def _sprite(self, figure: Figure, stage: Stage, key: str | None) -> Callable[[], Image]:
        if key and not key.startswith(INK_SPRITES):
            return partial(fitted, self._blobs.get(key), figure)
        if key:
            with suppress(FileNotFoundError):  # Another player's redraw of the same scene has spent it.
                return partial(from_png, self._blobs.get(key))
        return partial(painter.paint, figure, stage)


def _is_damaged(figure: Figure) -> bool:
    return any(effect.type != OMISSION for effect in figure.signature)


def _painting(figure: Figure, stage: Stage, sprites: Mapping[str, str]) -> str | None:
    """The key of its sprite. An entity's generated one is shared by the copies that look like it."""
    owner = figure.id.partition(COPY)[0]
    shared = sprites.get(owner, INK_SPRITES)
    is_alike = any(each.id == owner and each.art == figure.art for each in stage.figures)
    return sprites.get(figure.id) or (shared if is_alike and not shared.startswith(INK_SPRITES) else None)


def _likeness(stage: Stage) -> str:
    art = [*(figure.art for figure in stage.figures), *stage.lookalikes.values()]
    return digest(painter.VERSION, repr(stage), *art)


def _picture_key(stage: Stage, generated: Mapping[str, str], prefix: str) -> str:
    return picture_key(_likeness(stage), repr(sorted(generated.items())), prefix=prefix)
