"""From scenes to stored pictures, with the ink painter."""

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from PIL.Image import Image

from grammar_quest.comic.engines import SpriteOrder
from grammar_quest.comic.scene import Actor, Scene
from grammar_quest.comic.sprites.frames import fitted
from grammar_quest.common.blobs import PICTURES, Blobs
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.values import digest
from grammar_quest.ink import painter
from grammar_quest.ink.art import from_png, to_png
from grammar_quest.ink.compose import compose, encode
from grammar_quest.ink.stage import Figure, Stage
from grammar_quest.language.mistakes import MistakeType

INK_SPRITES = "ink/"


def staged(scene: Scene, art: Callable[[str], bytes]) -> Stage:
    fallen = scene.fallen

    def figure(actor: Actor) -> Figure:
        e = actor.entity
        return Figure(e.id, art(e.sprite), e.box, e.z, e.flipped, e.rests_on, actor.signature, e.id in fallen)

    figures = tuple(map(figure, scene.present))
    effects = [effect for figure in figures for effect in figure.signature]
    imitated = {effect.target for effect in effects if effect.type == MistakeType.PRONOUN}
    everyone = (*scene.offstage.values(), *scene.actors.values())
    lookalikes = {actor.id: art(actor.entity.sprite) for actor in everyone if actor.id in imitated}
    return Stage(figures, scene.panel.floor, lookalikes)


class Renderer:
    """A picture is named after what it shows, so players who make the same mistakes share it."""

    def __init__(self, blobs: Blobs) -> None:
        self._blobs = blobs
        self._art = lru_cache(maxsize=64)(blobs.get)
        # More drawings at once than there are cores would only cost memory.
        self._cores = threading.Semaphore(os.cpu_count() or 1)

    def order(self, group: str, scene: Scene, entity_id: str) -> SpriteOrder:
        actor, stage = scene.actors[entity_id], staged(scene, self._art)
        return SpriteOrder(
            group=group,
            entity=actor.entity,
            effects=actor.effects,
            figure=next(figure for figure in stage.figures if figure.id == entity_id),
            stage=stage,
        )

    def paint(self, order: SpriteOrder) -> str:
        key = f"{INK_SPRITES}{digest(_likeness(order.stage), order.figure.id)}.png"
        with self._cores:
            sprite = to_png(painter.paint(order.figure, order.stage))
        self._blobs.put(key, sprite)
        return key

    def has_inked(self, scene: Scene) -> bool:
        return self._blobs.exists(_picture_key(staged(scene, self._art), {}))

    def picture(self, scene: Scene, sprites: Mapping[str, str]) -> str:
        """Compose the scene from these sprites, and ink any other that it needs."""
        stage = staged(scene, self._art)
        generated = {figure: key for figure, key in sprites.items() if not key.startswith(INK_SPRITES)}
        key = _picture_key(stage, generated)
        if not self._blobs.exists(key):
            damaged = [figure for figure in stage.figures if scene.actors[figure.id].damage]
            images = dict(in_parallel(lambda f: (f.id, self._sprite(f, stage, sprites.get(f.id))), damaged))
            with self._cores:
                picture = encode(compose(stage, images))
            self._blobs.put(key, picture)
        return key

    def clear(self, sprites: Iterable[str]) -> None:
        """An ink sprite fits one scene alone, and is of no use once that has its picture."""
        for key in sprites:
            if key.startswith(INK_SPRITES):
                self._blobs.delete(key)

    def _sprite(self, figure: Figure, stage: Stage, key: str | None) -> Image:
        if key and not key.startswith(INK_SPRITES):
            return fitted(self._blobs.get(key), figure)
        if key:
            with suppress(FileNotFoundError):  # Another player's redraw of the same scene has spent it.
                return from_png(self._blobs.get(key))
        with self._cores:
            return painter.paint(figure, stage)


def _likeness(stage: Stage) -> str:
    art = [*(figure.art for figure in stage.figures), *stage.lookalikes.values()]
    return digest(painter.VERSION, repr(stage), *art)


def _picture_key(stage: Stage, generated: Mapping[str, str]) -> str:
    return f"{PICTURES}{digest(_likeness(stage), repr(sorted(generated.items())))}.webp"
