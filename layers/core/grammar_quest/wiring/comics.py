"""The parts of comic quests."""

import os
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, partial
from threading import Semaphore

from grammar_quest.adapters.database.games import SqlEditions, SqlGames
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.coverage import CoverageEngine
from grammar_quest.comic.damaging import Damager
from grammar_quest.comic.embedded.coverage import EmbeddedCoverage
from grammar_quest.comic.engines import MutationEngine, OmissionEngine, Painter
from grammar_quest.comic.hosted.coverage import HostedCoverage
from grammar_quest.comic.hosted.mutation import HostedMutation
from grammar_quest.comic.hosted.unmentioned import HostedUnmentioned
from grammar_quest.comic.judging.judge import PictureJudge
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.play import Comics
from grammar_quest.comic.presenter import Presenter
from grammar_quest.comic.redraw import Redrawer
from grammar_quest.comic.renderer import Renderer
from grammar_quest.comic.scene import as_written
from grammar_quest.comic.stages import own_comic
from grammar_quest.comic.store import Edition
from grammar_quest.comic.take_home import TakeHome
from grammar_quest.common.workflows import Dispatcher
from grammar_quest.course.learner import Learner
from grammar_quest.course.lessons import GeneratedLessons
from grammar_quest.language.parse import Parse
from grammar_quest.players.player import Entitlements
from grammar_quest.players.rulings import Rulings
from grammar_quest.players.visitors import Admission
from grammar_quest.wiring.engines import Engines
from grammar_quest.wiring.platform import Platform

UNTOUCHED_SECONDS = 86_400
"""How long generated practice waits for its first sentence."""
TURNS_AT_ONCE = min(max(2, os.cpu_count() or 1), 3)
"""More would only fight over Python's global lock, and starve the storing and drawing of earlier turns."""


@dataclass
class ComicParts:
    platform: Platform
    engines: Engines
    entitlement: Entitlements
    admit: Admission
    rulings: Rulings
    learner: Callable[[str], Learner]
    handout: Callable[[str, str | None], Edition | None]

    def stock(self) -> None:
        from grammar_quest.comic.bundled import bundled, fingerprint

        self.catalogue.stock(lambda: [*bundled(self.parse), own_comic()], fingerprint())

    def tidy(self) -> None:
        self.store.delete_untouched(time.time() - UNTOUCHED_SECONDS)
        self.catalogue.forget_unused()

    def warm_up(self) -> None:
        """Loads the embedded models, so that no player waits for them."""
        for scene in as_written(self.catalogue.editions()[0].quest):
            self.embedded_marker.mark(
                scene.panel.answers[0], scene, Writer(self.platform.settings.default_level)
            )
        self.engines.embedded.infer("A cat sleeps.", ["An animal rests."])

    # Engines

    def parse(self, text: str) -> tuple[Parse, ...]:
        """Only a quest that draws with sentences makes start-up wait for the models."""
        return self.engines.embedded.parse(text)

    @cached_property
    def coverage(self) -> CoverageEngine:
        return self.engines.choose("coverage", HostedCoverage, self._embedded_coverage)

    @cached_property
    def _embedded_coverage(self) -> CoverageEngine:
        return EmbeddedCoverage(PictureJudge(self.engines.embedded))

    @cached_property
    def unmentioned(self) -> OmissionEngine:
        return self.engines.choose("unmentioned", HostedUnmentioned, self._embedded_damager.instruct)

    @cached_property
    def mutation(self) -> MutationEngine:
        hosted = partial(HostedMutation, levels=self.platform.settings.levels)
        return self.engines.choose("mutation", hosted, self._embedded_damager.mutate)

    @cached_property
    def generated_painter(self) -> Painter | None:
        if self.platform.settings.painter == "ink":
            return None
        from grammar_quest.adapters.database.sprites import SqlSpriteIndex
        from grammar_quest.comic.sprites.cache import SpriteCache
        from grammar_quest.comic.sprites.painter import GeneratedPainter

        gateway = self.engines.gateway
        painter = GeneratedPainter(gateway)
        return SpriteCache(
            index=SqlSpriteIndex(self.platform.database),
            blobs=self.platform.blobs,
            paint=painter,
            embed=gateway.embed,
            makers=(painter.identity, gateway.model("embedder").name),
            hit_distance=self.platform.settings.embedder_hit_distance,
        )

    @cached_property
    def marker(self) -> Marker:
        embedded, analyze, cover = self.embedded_marker, self.engines.analyzer, self.coverage
        is_embedded = (analyze, cover) == (embedded.analyze, embedded.cover)
        runs_here = is_embedded and not self.platform.settings.analyzer_function
        return replace(embedded, analyze=analyze, cover=cover, runs_here=runs_here)

    @cached_property
    def embedded_marker(self) -> Marker:
        models = self.engines.embedded
        return Marker(models.analyze, models.parse, self._embedded_coverage, models.screen)

    @cached_property
    def damager(self) -> Damager:
        return Damager(self.platform.settings.levels, self.unmentioned, self.mutation)

    @cached_property
    def _embedded_damager(self) -> Damager:
        return Damager(self.platform.settings.levels)

    # Use cases

    @cached_property
    def store(self) -> SqlGames:
        return SqlGames(self.platform.database)

    @cached_property
    def renderer(self) -> Renderer:
        return Renderer(self.platform.pictures, self.platform.drawing)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(SqlEditions(self.platform.database), self.platform.pictures, self.renderer)

    @cached_property
    def redrawer(self) -> Redrawer:
        settings = self.platform.settings
        return Redrawer(
            store=self.store,
            catalogue=self.catalogue,
            renderer=self.renderer,
            damager=self.damager,
            embedded_damager=self._embedded_damager,
            generate=self.generated_painter,
            entitlement=self.entitlement,
            lease_seconds=settings.lease_seconds,
        )

    @cached_property
    def dispatcher(self) -> Dispatcher:
        settings = self.platform.settings
        workflow = self.platform.workflow(self.redrawer.run, settings.redraw_state_machine)
        return Dispatcher(self.store, workflow, self.redrawer.give_up, settings.lease_seconds)

    @cached_property
    def lessons(self) -> GeneratedLessons:
        return GeneratedLessons(self.parse, self.learner)

    @cached_property
    def play(self) -> Comics:
        settings = self.platform.settings
        return Comics(
            store=self.store,
            catalogue=self.catalogue,
            dispatcher=self.dispatcher,
            marker=self.marker,
            queue=Semaphore(TURNS_AT_ONCE) if self.marker.runs_here else nullcontext(),
            levels=settings.levels,
            default_level=settings.default_level,
            entitlement=self.entitlement,
            admit=self.admit,
            rulings=self.rulings,
            max_turns=settings.max_turns_per_game,
            lessons=self.lessons,
            handout=self.handout,
            has_image_model=settings.painter == "generated",
        )

    @cached_property
    def presenter(self) -> Presenter:
        return Presenter(self.catalogue, self.platform.settings.levels, self.platform.blobs)

    @cached_property
    def take_home(self) -> TakeHome:
        return TakeHome(self.catalogue, self.platform.blobs, self.platform.drawing, self.admit)
