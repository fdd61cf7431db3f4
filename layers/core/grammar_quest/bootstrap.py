"""The one place where implementations are chosen and joined.

Each part imports its code when it is first asked for, so a command or a Lambda function starts with only
what it uses.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from grammar_quest.adapters.folder import FILES, FolderBlobs
from grammar_quest.adapters.pool import WorkerPool
from grammar_quest.common.workflows import Dispatcher, Job, Workflow
from grammar_quest.llm.allowance import Payer
from grammar_quest.llm.fallback import with_fallback
from grammar_quest.players.seats import Seat
from grammar_quest.settings import Settings

if TYPE_CHECKING:
    from grammar_quest.adapters.database.adventures import SqlAdventures
    from grammar_quest.adapters.database.engine import Database
    from grammar_quest.adapters.database.extractions import SqlExtractions
    from grammar_quest.adapters.database.games import SqlGames
    from grammar_quest.adapters.database.journal import SqlJournal
    from grammar_quest.adapters.database.ledger import DatabaseLedger
    from grammar_quest.adapters.database.register import SqlMisses, SqlRegister
    from grammar_quest.adventure.engines import Grader, Narrator
    from grammar_quest.adventure.play import Adventures
    from grammar_quest.api.resolver import Api
    from grammar_quest.classroom.attending import Attending
    from grammar_quest.classroom.teaching import Teaching
    from grammar_quest.comic.authoring.proof import Proofreader
    from grammar_quest.comic.catalogue import Catalogue
    from grammar_quest.comic.engines import CoverageEngine, MutationEngine, OmissionEngine, Painter
    from grammar_quest.comic.play import Comics
    from grammar_quest.comic.presenter import Presenter
    from grammar_quest.comic.redraw import Redrawer
    from grammar_quest.comic.renderer import Renderer
    from grammar_quest.common.blobs import Blobs
    from grammar_quest.language.analysis import Analyzer
    from grammar_quest.llm.gateway import Gateway
    from grammar_quest.spells.checkpoints import Checkpoints
    from grammar_quest.spells.extractions import Extractions
    from grammar_quest.spells.extractor import Extractor
    from grammar_quest.spells.steps import Steps

Request = TypeVar("Request")
Result = TypeVar("Result")

WORKERS = 32
"""They mostly wait, when models are hosted, and a class should not queue behind its own paintings."""
SECONDS_A_DAY = 86_400


class Services:
    def __init__(self, settings: Settings, *, strict: bool = False) -> None:
        """`strict` is for evaluation: no embedded engine takes over, and the budget is the run's own."""
        self.settings = settings
        self._strict = strict
        self._pool = WorkerPool(WORKERS)

    def prepare(self) -> None:
        """Bring the database and the bundled quests up to this version."""
        from grammar_quest.comic.authoring.manifest import bundled

        self.database.migrate()
        self.catalogue.stock(bundled())
        if self.settings.adventures_dir:
            self.adventures.stories()  # A faulty file stops the start, and not a pupil's game.

    def tidy(self, *, after_restart: bool = False) -> None:
        """Restart work that has stalled, and forget what has expired."""
        self.redraw_dispatcher.sweep(after_restart=after_restart)
        self.spell_dispatcher.sweep(after_restart=after_restart)
        self.misses.delete_older_than(time.time())
        expired = time.time() - self.settings.retention_days * SECONDS_A_DAY
        for keeper in (self.game_store, self.adventure_store, self.extractions, self.journal):
            keeper.delete_older_than(expired)

    def close(self) -> None:
        self._pool.close()
        if "database" in vars(self):
            self.database.close()

    # Storage

    @cached_property
    def database(self) -> Database:
        from grammar_quest.adapters.database.engine import Database, sqlite_url

        chosen = self.settings.database_url
        url = chosen.get_secret_value() if chosen else sqlite_url(self.settings.data_dir)
        return Database(url, connections=self.settings.database_connections)

    @cached_property
    def blobs(self) -> Blobs:
        if self.settings.files_bucket:
            from grammar_quest.adapters.s3 import S3Blobs

            return S3Blobs(self.settings.files_bucket)

        return FolderBlobs(self.settings.data_dir / FILES)

    def _workflow(self, run: Callable[[Job], None], state_machine: str | None) -> Workflow:
        if self.settings.workflow == "inline":
            return run
        if state_machine:
            from grammar_quest.adapters.step_functions import starter

            return starter(state_machine)
        return self._pool.workflow(run)

    # Engines

    @cached_property
    def ledger(self) -> DatabaseLedger:
        from grammar_quest.adapters.database.ledger import DatabaseLedger

        # On one machine, a command such as `check` may spend before any server has made the tables.
        if not self.settings.files_bucket:
            self.database.migrate()
        return DatabaseLedger(self.database)

    @cached_property
    def gateway(self) -> Gateway:
        from grammar_quest.llm.gateway import Gateway
        from grammar_quest.llm.ledger import MemoryLedger

        return Gateway(self.settings, MemoryLedger() if self._strict else self.ledger)

    def _engine(
        self,
        role: str,
        hosted: Callable[[Gateway], Callable[[Request], Result]],
        embedded: Callable[[Request], Result],
    ) -> Callable[[Request], Result]:
        if not self.settings.is_hosted(role):
            return embedded
        return hosted(self.gateway) if self._strict else with_fallback(hosted(self.gateway), embedded)

    @cached_property
    def embedded_analyzer(self) -> Analyzer:
        if self.settings.analyzer_function:
            from grammar_quest.adapters.analyzer_function import remote_analyzer

            return remote_analyzer(self.settings.analyzer_function)
        from grammar_quest.language.embedded.analyzer import analyze

        return analyze

    @cached_property
    def analyzer(self) -> Analyzer:
        from grammar_quest.language.hosted.analyzer import HostedAnalyzer

        return self._engine("analyzer", HostedAnalyzer, self.embedded_analyzer)

    @cached_property
    def coverage(self) -> CoverageEngine:
        from grammar_quest.comic.embedded.coverage import cover
        from grammar_quest.comic.hosted.coverage import HostedCoverage

        return self._engine("coverage", HostedCoverage, cover)

    @cached_property
    def unmentioned(self) -> OmissionEngine:
        from grammar_quest.comic.embedded.mutation import unmentioned
        from grammar_quest.comic.hosted.unmentioned import HostedUnmentioned

        return self._engine("unmentioned", HostedUnmentioned, unmentioned)

    @cached_property
    def mutation(self) -> MutationEngine:
        from grammar_quest.comic.embedded.mutation import mutate
        from grammar_quest.comic.hosted.mutation import HostedMutation

        levels = self.settings.levels
        return self._engine(
            "mutation", partial(HostedMutation, levels=levels), partial(mutate, levels=levels)
        )

    @cached_property
    def generated_painter(self) -> Painter | None:
        if self.settings.painter == "ink":
            return None
        from grammar_quest.adapters.database.sprites import SqlSpriteIndex
        from grammar_quest.comic.sprites.cache import SpriteCache
        from grammar_quest.comic.sprites.painter import GeneratedPainter

        painter = GeneratedPainter(self.gateway)
        return SpriteCache(
            index=SqlSpriteIndex(self.database),
            blobs=self.blobs,
            paint=painter,
            embed=self.gateway.embed,
            makers=(painter.identity, self.gateway.model("embedder").name),
            hit_distance=self.settings.embedder_hit_distance,
        )

    # Comic quests

    @cached_property
    def game_store(self) -> SqlGames:
        from grammar_quest.adapters.database.games import SqlGames

        return SqlGames(self.database)

    @cached_property
    def renderer(self) -> Renderer:
        from grammar_quest.comic.renderer import Renderer

        return Renderer(self.blobs)

    @cached_property
    def catalogue(self) -> Catalogue:
        from grammar_quest.adapters.database.games import SqlEditions
        from grammar_quest.comic.catalogue import Catalogue

        return Catalogue(SqlEditions(self.database), self.blobs, self.renderer)

    @cached_property
    def redrawer(self) -> Redrawer:
        from grammar_quest.comic.redraw import Redrawer

        return Redrawer(
            store=self.game_store,
            catalogue=self.catalogue,
            renderer=self.renderer,
            instruct=self.unmentioned,
            engine=self.mutation,
            generate=self.generated_painter,
            levels=self.settings.levels,
            seat_of=self.seat_of,
            lease_seconds=self.settings.lease_seconds,
        )

    @cached_property
    def redraw_dispatcher(self) -> Dispatcher:
        workflow = self._workflow(self.redrawer.run, self.settings.redraw_state_machine)
        return Dispatcher(self.game_store, workflow, self.redrawer.give_up, self.settings.lease_seconds)

    @cached_property
    def games(self) -> Comics:
        from grammar_quest.comic.play import Comics

        return Comics(
            store=self.game_store,
            catalogue=self.catalogue,
            dispatcher=self.redraw_dispatcher,
            analyze=self.analyzer,
            cover=self.coverage,
            levels=self.settings.levels,
            seat_of=self.seat_of,
            max_turns=self.settings.max_turns_per_game,
        )

    @cached_property
    def presenter(self) -> Presenter:
        from grammar_quest.comic.presenter import Presenter

        return Presenter(self.games, self.blobs)

    @cached_property
    def proofreader(self) -> Proofreader:
        from grammar_quest.comic.authoring.proof import Proofreader
        from grammar_quest.comic.embedded.coverage import cover

        return Proofreader(self.embedded_analyzer, cover)

    # Adventures

    @cached_property
    def embedded_grader(self) -> Grader:
        from grammar_quest.adventure.embedded.grader import EmbeddedGrader

        return EmbeddedGrader(self.embedded_analyzer)

    @cached_property
    def grader(self) -> Grader:
        from grammar_quest.adventure.hosted.grader import HostedGrader

        layer_one = self.embedded_analyzer if self.settings.grader_grammar == "embedded" else None
        return self._engine("grader", lambda gateway: HostedGrader(gateway, layer_one), self.embedded_grader)

    @cached_property
    def narrator(self) -> Narrator:
        from grammar_quest.adventure.embedded.narrator import narrate
        from grammar_quest.adventure.hosted.narrator import HostedNarrator

        return self._engine("narrator", HostedNarrator, narrate)

    @cached_property
    def adventure_store(self) -> SqlAdventures:
        from grammar_quest.adapters.database.adventures import SqlAdventures

        return SqlAdventures(self.database)

    @cached_property
    def adventures(self) -> Adventures:
        from grammar_quest.adventure.format import library
        from grammar_quest.adventure.play import Adventures

        return Adventures(
            store=self.adventure_store,
            stories=cache(partial(library, self.settings.adventures_dir)),
            grader=self.grader,
            narrator=self.narrator,
            scoring=self.settings.adventure,
            seat_of=self.seat_of,
        )

    # Spell extraction, which never falls back

    @cached_property
    def spell_extractor(self) -> Extractor:
        if self.settings.is_hosted("extractor"):
            from grammar_quest.spells.hosted import hosted_extractor

            return hosted_extractor(self.gateway)
        from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR

        return EMBEDDED_EXTRACTOR

    @cached_property
    def spell_checkpoints(self) -> Checkpoints:
        from grammar_quest.spells.checkpoints import AcceptedChunks, NoCheckpoints

        if not self.settings.is_hosted("extractor"):
            return NoCheckpoints()
        return AcceptedChunks(FolderBlobs(self.settings.data_dir / "spell-checkpoints"))

    @cached_property
    def extraction_store(self) -> SqlExtractions:
        from grammar_quest.adapters.database.extractions import SqlExtractions

        return SqlExtractions(self.database)

    @cached_property
    def spell_steps(self) -> Steps:
        from grammar_quest.spells.steps import Steps

        return Steps(self.extraction_store, self.blobs, self.spell_extractor)

    @cached_property
    def spell_dispatcher(self) -> Dispatcher:
        from grammar_quest.spells.steps import LEASE_SECONDS

        workflow = self._workflow(self.spell_steps.run, self.settings.spells_state_machine)
        return Dispatcher(self.extraction_store, workflow, self.spell_steps.fail, LEASE_SECONDS)

    @cached_property
    def extractions(self) -> Extractions:
        from grammar_quest.spells.extractions import Extractions

        return Extractions(self.extraction_store, self.blobs, self.spell_extractor, self.spell_dispatcher)

    # Classes

    def seat_of(self, pupil_id: str | None) -> Seat:
        if pupil_id is None:
            return Seat()
        account = self.register.class_of(pupil_id) or pupil_id
        payer = Payer(id=account, daily_cap_usd=self.settings.class_daily_budget_usd)
        return Seat(payer=payer, generated_art=self.settings.class_generated_art)

    @cached_property
    def register(self) -> SqlRegister:
        from grammar_quest.adapters.database.register import SqlRegister

        return SqlRegister(self.database, self.blobs.url)

    @cached_property
    def journal(self) -> SqlJournal:
        from grammar_quest.adapters.database.journal import SqlJournal

        return SqlJournal(self.database)

    @cached_property
    def misses(self) -> SqlMisses:
        from grammar_quest.adapters.database.register import SqlMisses

        return SqlMisses(self.database)

    @cached_property
    def teaching(self) -> Teaching:
        from grammar_quest.classroom.records import Activity
        from grammar_quest.classroom.teaching import Teaching, Withdraw

        withdraw: dict[Activity, Withdraw] = {
            Activity.COMIC: self.games.withdraw,
            Activity.ADVENTURE: self.adventures.withdraw,
        }
        return Teaching(self.register, self.journal, self.catalogue.newest, withdraw)

    @cached_property
    def attending(self) -> Attending:
        from grammar_quest.classroom.attending import Attending

        return Attending(self.register, self.journal, self.misses)

    # HTTP

    @cached_property
    def api(self) -> Api:
        from grammar_quest.api import adventure, authoring, comic, pages, pupils, service, spells, teachers
        from grammar_quest.api.resolver import Api

        settings = self.settings
        api = Api(settings.operator_key)
        service.mount(api, self.database.ping)
        comic.mount(api, self.games, self.presenter, settings.default_level)
        authoring.mount(api, self.catalogue, self.proofreader)
        adventure.mount(api, self.adventures, self.embedded_grader)
        spells.mount(api, self.extractions)
        teachers.mount(api, self.teaching, settings.teacher_key, open_to_all=settings.open_classes)
        pupils.mount(api, self.attending, self.presenter, self.adventures)
        pages.mount(api, self.blobs)
        return api
