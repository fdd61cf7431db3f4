"""Phase 2: the steps that redraw a panel.

`run` takes them in order on one machine, and the state machine does on AWS. Each reads the game afresh
and can be repeated: the first stored answer wins, and an overtaken redraw finds nothing left to draw.
"""

import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from grammar_quest.comic import rules, scene
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.embedded import mutation as embedded
from grammar_quest.comic.engines import (
    MutationEngine,
    MutationRequest,
    OmissionEngine,
    OmissionRequest,
    Omissions,
    Painter,
)
from grammar_quest.comic.game import Canvas, Game
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.outcomes import outcome_of
from grammar_quest.comic.quests import Quest
from grammar_quest.comic.renderer import Renderer
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.store import GameStore
from grammar_quest.comic.views import PanelStatus
from grammar_quest.common.concurrency import in_parallel
from grammar_quest.common.values import EMBEDDED, Value
from grammar_quest.common.workflows import Job
from grammar_quest.language.levels import Level
from grammar_quest.llm.allowance import allowance
from grammar_quest.players.seats import SeatOf

THINKING_SECONDS = 20
PAINTING_SECONDS = 150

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
    instruct: OmissionEngine
    engine: MutationEngine
    generate: Painter | None
    levels: dict[Level, LevelRules]
    seat_of: SeatOf
    lease_seconds: float

    def run(self, job: Job) -> None:
        try:
            self.unmentioned(job)
            self._settle(job)
            # In one process ink sprites need no plan and no storing: the renderer inks them as it composes.
            self.compose(job, self._generated(job) if self.generate else ())
        except Exception:
            logger.exception("Redraw %s failed", job.id)
            self.give_up(job)

    def unmentioned(self, job: Job) -> None:
        game = self._game(job)
        if game is None or (turn := game.pending_in(job.id)) is None or turn.omissions:
            return
        panel = scene.on_entering(self._quest(game), game, turn.panel).remaining
        left_out = rules.left_out(panel, turn.coverage.missing, self.levels[game.level])
        omissions = Omissions(instructions=(), engine=EMBEDDED)
        if left_out:
            self._hold(job, THINKING_SECONDS)
            request = OmissionRequest(
                text=turn.text, panel=panel, level=game.level, language=game.language, left_out=left_out
            )
            with allowance(THINKING_SECONDS, self.seat_of(game.pupil_id).payer):
                answer = self.instruct(request)
            lawful = rules.lawful_omissions(left_out, answer.instructions)
            omissions = Omissions(instructions=lawful, engine=answer.engine)
        self.store.settle(turn.id, omissions=omissions)

    def mutate(self, job: Job) -> Plan:
        self._settle(job)
        return self._plan(job)

    def sketch(self, job: Job) -> None:
        """Show the ink picture while an image model paints."""
        self._show(job, (), PanelStatus.MUTATING)

    def paint(self, job: Job, sprite: Sprite) -> Sprite:
        game = self._game(job)
        if game is None or sprite.panel not in (canvas.panel for canvas in game.canvases_of(job.id)):
            return sprite
        quest = self._quest(game)
        order = self.renderer.order(quest, scene.as_told(quest, game, sprite.panel), sprite.entity_id)
        if generate := self._generator(game):
            self._hold(job, PAINTING_SECONDS)
        with allowance(PAINTING_SECONDS, self.seat_of(game.pupil_id).payer):
            return sprite.model_copy(update={"key": (generate or self.renderer.paint)(order)})

    def compose(self, job: Job, sprites: Sequence[Sprite]) -> int:
        """How many sprites had to stay in ink. Those of a panel that was overtaken don't count."""
        shown = self._show(job, sprites, PanelStatus.MUTATED)
        self.store.hold(job.id, None)
        self.renderer.clear(sprite.key for sprite in sprites if sprite.key)
        return sum(sprite.key is None and sprite.panel in shown for sprite in sprites)

    def give_up(self, job: Job) -> None:
        """End a redraw that its workflow could not finish: store its effects, and ink what can be inked."""
        mutate = partial(embedded.mutate, levels=self.levels)
        unaided = replace(self, instruct=embedded.unmentioned, engine=mutate, generate=None)
        unaided.unmentioned(job)
        unaided._settle(job)
        if game := self._game(job):
            ending = PanelStatus.SPRITE_FAILED if self._generator(game) else PanelStatus.MUTATED
            try:
                self._show(job, (), ending)
            except Exception:
                logger.exception("Redraw %s ends without a picture", job.id)
                for canvas in game.canvases_of(job.id):
                    self.store.show(game.id, canvas.model_copy(update={"status": PanelStatus.SPRITE_FAILED}))
        self.store.hold(job.id, None)

    def _settle(self, job: Job) -> None:
        game = self._game(job)
        if game and (turn := game.pending_in(job.id)):
            self._hold(job, THINKING_SECONDS)
            entered = scene.on_entering(self._quest(game), game, turn.panel)
            request = MutationRequest(
                text=turn.text,
                panel=entered.remaining,
                level=game.level,
                language=game.language,
                mistakes=turn.mistakes,
                effects={entity.id: entered.condition(entity).effects for entity in entered.scarred},
                burden=entered.burden,
                unmentioned=turn.omissions.instructions if turn.omissions else (),
            )
            with allowance(THINKING_SECONDS, self.seat_of(game.pupil_id).payer):
                answer = self.engine(request)
            self.store.settle(turn.id, outcome=outcome_of(request, answer, self.levels[game.level]))

    def _plan(self, job: Job) -> Plan:
        if (game := self._game(job)) is None:
            return Plan()
        generated = self._generator(game) is not None
        sprites = tuple(
            Sprite(panel=canvas.panel, entity_id=entity.id)
            for canvas, told in self._scenes(job, game)
            if generated or not self.renderer.has_inked(self._quest(game), told)
            for entity in told.scarred
        )
        return Plan(sprites=sprites, generated=generated and bool(sprites))

    def _generated(self, job: Job) -> list[Sprite]:
        plan = self._plan(job)
        if not plan.generated:
            return []
        self.sketch(job)
        return in_parallel(partial(self._paint_or_not, job), plan.sprites)

    def _paint_or_not(self, job: Job, sprite: Sprite) -> Sprite:
        try:
            return self.paint(job, sprite)
        except Exception:
            logger.exception("The sprite of %s in redraw %s failed", sprite.entity_id, job.id)
            return sprite

    def _show(self, job: Job, sprites: Sequence[Sprite], status: PanelStatus) -> list[int]:
        """The panels that were still this redraw's to show."""
        if (game := self._game(job)) is None:
            return []
        for canvas, told in self._scenes(job, game):
            own = [sprite for sprite in sprites if sprite.panel == canvas.panel]
            painted = {sprite.entity_id: sprite.key for sprite in own if sprite.key}
            picture = self.renderer.picture(self._quest(game), told, painted)
            ending = status if len(painted) == len(own) else PanelStatus.SPRITE_FAILED
            self.store.show(game.id, canvas.model_copy(update={"picture": picture, "status": ending}))
        return [canvas.panel for canvas in game.canvases_of(job.id)]

    def _scenes(self, job: Job, game: Game) -> Iterator[tuple[Canvas, Scene]]:
        """The panel that the player is looking at comes first."""
        for canvas in reversed(game.canvases_of(job.id)):
            yield canvas, scene.as_told(self._quest(game), game, canvas.panel)

    def _generator(self, game: Game) -> Painter | None:
        return self.generate if self.generate and self.seat_of(game.pupil_id).generated_art else None

    def _hold(self, job: Job, seconds: float) -> None:
        self.store.hold(job.id, time.time() + seconds + self.lease_seconds)

    def _game(self, job: Job) -> Game | None:
        return self.store.owner_of(job.id)

    def _quest(self, game: Game) -> Quest:
        return self.catalogue.edition(game.quest_version).quest
