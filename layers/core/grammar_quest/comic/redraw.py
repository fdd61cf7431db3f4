"""Phase 2: the steps that redraw a panel.

`run` takes them in order on one machine, and the state machine does on AWS, where each loads the game
for itself. Each can be repeated: the first stored answer wins, and an overtaken redraw shows nothing.
"""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial

from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.engines import Omissions, Painter
from grammar_quest.comic.game import Canvas, DamageDone, Game, Turn
from grammar_quest.comic.quests import Quest
from grammar_quest.comic.renderer import Renderer
from grammar_quest.comic.scene import Scene, as_told, on_entering
from grammar_quest.comic.store import GameStore
from grammar_quest.comic.views import PanelStatus
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.values import Value
from grammar_quest.common.workflows import Job
from grammar_quest.language.levels import Level
from grammar_quest.llm.allowance import allowance
from grammar_quest.players.player import Entitlements

THINKING_SECONDS = 20
PAINTING_SECONDS = 150

Decision = Callable[[Turn, Scene, Level, str], Omissions | DamageDone]

logger = logging.getLogger(__name__)


class Sprite(Value):
    panel: int
    entity_id: str
    key: str | None = None
    """None until it is painted, and if painting failed."""


class Plan(Value):
    sprites: tuple[Sprite, ...] = ()
    generated: bool = False


@dataclass(frozen=True)
class Redrawer:
    store: GameStore
    catalogue: Catalogue
    renderer: Renderer
    damager: Damager
    embedded_damager: Damager
    """For ending a redraw on which the other has failed."""
    generate: Painter | None
    entitlement: Entitlements
    lease_seconds: float

    def run(self, job: Job) -> None:
        try:
            if game := self.store.owner_of(job.id):
                game = self._damaged(job, game, self.damager)
                # In one process ink sprites need no plan and no storing: they are inked as they are composed.
                sprites = self._generated(job, game) if self._generator(game) else ()
                self._finish(job, game, sprites)
        except Exception:
            logger.exception("Redraw %s failed", job.id)
            self.give_up(job)

    # The state machine's steps

    def unmentioned(self, job: Job) -> None:
        if game := self.store.owner_of(job.id):
            self._settled(job, game, {"omissions": self.damager.omissions})

    def mutate(self, job: Job) -> Plan:
        game = self.store.owner_of(job.id)
        return self._plan(job, self._damaged(job, game, self.damager)) if game else Plan()

    def sketch(self, job: Job) -> None:
        """Show the ink picture while an image model paints."""
        if game := self.store.owner_of(job.id):
            self._show(job, game, (), PanelStatus.MUTATING)

    def paint(self, job: Job, sprite: Sprite) -> Sprite:
        game = self.store.owner_of(job.id)
        is_wanted = game and sprite.panel in (canvas.panel for canvas in game.canvases_of(job.id))
        return self._painted(job, game, sprite) if game and is_wanted else sprite

    def compose(self, job: Job, sprites: Sequence[Sprite]) -> int:
        """How many sprites had to stay in ink. Those of a panel that was overtaken don't count."""
        game = self.store.owner_of(job.id)
        self._finish(job, game, sprites)
        shown = [canvas.panel for canvas in game.canvases_of(job.id)] if game else []
        return sum(sprite.key is None and sprite.panel in shown for sprite in sprites)

    def give_up(self, job: Job) -> None:
        """End a redraw that its workflow could not finish: store its damage, and ink what can be inked."""
        if game := self.store.owner_of(job.id):
            game = self._damaged(job, game, self.embedded_damager)
            ending = PanelStatus.SPRITE_FAILED if self._generator(game) else PanelStatus.MUTATED
            try:
                self._show(job, game, (), ending)
            except Exception:
                logger.exception("Redraw %s ends without a picture", job.id)
                for canvas in game.canvases_of(job.id):
                    self.store.show(game.id, canvas.model_copy(update={"status": PanelStatus.SPRITE_FAILED}))
        self.store.hold(job.id, None)

    # What they are made of

    def _damaged(self, job: Job, game: Game, damager: Damager) -> Game:
        omissions: dict[str, Decision] = {"omissions": damager.omissions}
        damage: dict[str, Decision] = {"damage": damager.damage}
        if self._is_embedded:  # It decides alike every time, so one transaction will do.
            return self._settled(job, game, omissions | damage)
        return self._settled(job, self._settled(job, game, omissions), damage)

    def _settled(self, job: Job, game: Game, decisions: Mapping[str, Decision]) -> Game:
        """The game once its pending turn has those fields, whichever run of this step stored them."""
        turn = game.pending_in(job.id)
        if turn is None or not (fields := [field for field in decisions if getattr(turn, field) is None]):
            return game
        scene = on_entering(self._quest(game), game, turn.panel)
        with nullcontext() if self._is_embedded else self._waiting(job, game, THINKING_SECONDS):
            for field in fields:
                decided = decisions[field](turn, scene, game.level, game.language)
                turn = turn.model_copy(update={field: decided})
        return game.with_turn(self.store.settle(turn, fields))

    @property
    def _is_embedded(self) -> bool:
        return self.damager == self.embedded_damager

    def _plan(self, job: Job, game: Game) -> Plan:
        generated = self._generator(game) is not None
        sprites = tuple(
            Sprite(panel=canvas.panel, entity_id=entity_id)
            for canvas, scene in self._scenes(job, game)
            if generated or not self.renderer.has_inked(scene, self._picture_prefix(game))
            for entity_id in self.renderer.needing_sprites(scene, generated=generated)
        )
        return Plan(sprites=sprites, generated=generated and bool(sprites))

    def _generated(self, job: Job, game: Game) -> list[Sprite]:
        if sprites := self._plan(job, game).sprites:
            self._show(job, game, (), PanelStatus.MUTATING)
        return in_parallel(partial(self._painted_or_not, job, game), sprites)

    def _painted(self, job: Job, game: Game, sprite: Sprite) -> Sprite:
        quest = self._quest(game)
        order = self.renderer.order(quest.meta.scope, as_told(quest, game, sprite.panel), sprite.entity_id)
        if (generate := self._generator(game)) is None:
            return sprite.model_copy(update={"key": self.renderer.paint(order)})
        with self._waiting(job, game, PAINTING_SECONDS):
            return sprite.model_copy(update={"key": generate(order)})

    def _painted_or_not(self, job: Job, game: Game, sprite: Sprite) -> Sprite:
        try:
            return self._painted(job, game, sprite)
        except Exception:
            logger.exception("The sprite of %s in redraw %s failed", sprite.entity_id, job.id)
            return sprite

    def _finish(self, job: Job, game: Game | None, sprites: Sequence[Sprite]) -> None:
        if game and game.canvases_of(job.id):
            self._show(job, game, sprites, PanelStatus.MUTATED, ends=True)
        else:
            self.store.hold(job.id, None)
        self.renderer.clear(sprite.key for sprite in sprites if sprite.key)

    def _show(
        self, job: Job, game: Game, sprites: Sequence[Sprite], status: PanelStatus, *, ends: bool = False
    ) -> None:
        for canvas, scene in self._scenes(job, game):
            own = [sprite for sprite in sprites if sprite.panel == canvas.panel]
            painted = {sprite.entity_id: sprite.key for sprite in own if sprite.key}
            picture = self.renderer.picture(scene, painted, self._picture_prefix(game))
            ending = status if len(painted) == len(own) else PanelStatus.SPRITE_FAILED
            shown = {"picture": picture, "status": ending, "has_additions": not scene.is_as_written}
            is_last = canvas == game.canvases_of(job.id)[0]
            self.store.show(game.id, canvas.model_copy(update=shown), ends_redraw=ends and is_last)

    def _scenes(self, job: Job, game: Game) -> Iterator[tuple[Canvas, Scene]]:
        """The panel that the player is looking at comes first."""
        for canvas in reversed(game.canvases_of(job.id)):
            yield canvas, as_told(self._quest(game), game, canvas.panel)

    @contextmanager
    def _waiting(self, job: Job, game: Game, seconds: float) -> Iterator[None]:
        """Allows a model that long, and keeps the redraw's lease meanwhile."""
        self.store.hold(job.id, time.time() + seconds + self.lease_seconds)
        with allowance(seconds, self.entitlement(game).payer):
            yield

    def _generator(self, game: Game) -> Painter | None:
        return self.generate if self.generate and self.entitlement(game).generated_art else None

    def _picture_prefix(self, game: Game) -> str:
        return self.catalogue.edition(game.quest_version).picture_prefix

    def _quest(self, game: Game) -> Quest:
        return self.catalogue.edition(game.quest_version).quest
