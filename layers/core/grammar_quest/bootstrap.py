"""The one place where implementations are chosen and joined.

Each part imports its code when it is first asked for, so a command or a Lambda function starts with only
what it uses.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from grammar_quest.adapters.pool import WorkerPool
from grammar_quest.llm.fallback import with_fallback
from grammar_quest.settings import Settings

if TYPE_CHECKING:
    from grammar_quest.adapters.database.engine import Database
    from grammar_quest.adapters.database.games import SqlGames
    from grammar_quest.api.resolver import Api
    from grammar_quest.blobs import Blobs
    from grammar_quest.comic.dispatcher import Dispatcher
    from grammar_quest.comic.easel import Easel
    from grammar_quest.comic.engines import CoverageEngine, MutationEngine, OmissionEngine, Painter
    from grammar_quest.comic.games import Games
    from grammar_quest.comic.presenter import Presenter
    from grammar_quest.comic.shelf import Shelf
    from grammar_quest.comic.studio import Studio
    from grammar_quest.language.analysis import Analyzer
    from grammar_quest.llm.gateway import Gateway
    from grammar_quest.llm.ledger import Ledger
    from grammar_quest.workflows import Job, Workflow

Request = TypeVar("Request")
Result = TypeVar("Result")

WORKERS = 32
"""They mostly wait, when models are hosted, and a class should not queue behind its own paintings."""
SECONDS_A_DAY = 86_400


class Services:
    def __init__(self, settings: Settings, *, strict: bool = False) -> None:
        """With `strict`, a hosted engine that fails raises, and no embedded one takes over."""
        self.settings = settings
        self._strict = strict
        self._pool = WorkerPool(WORKERS)

    def prepare(self) -> None:
        """Bring the database and the bundled quests up to this version."""
        from grammar_quest.comic.authoring.manifest import bundled

        self.database.migrate()
        self.shelf.stock(bundled())

    def tidy(self, *, after_restart: bool = False) -> None:
        """Restart work that has stalled, and forget what has expired."""
        self.dispatcher.sweep(after_restart=after_restart)
        expired = time.time() - self.settings.retention_days * SECONDS_A_DAY
        self.game_store.delete_older_than(expired)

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
        if self.settings.bucket:
            from grammar_quest.adapters.s3 import S3Blobs

            return S3Blobs(self.settings.bucket)
        from grammar_quest.adapters.folder import FolderBlobs

        return FolderBlobs(self.settings.data_dir / "files")

    def _workflow(self, run: Callable[[Job], None], state_machine: str | None) -> Workflow:
        if self.settings.workflow == "inline":
            return run
        if state_machine:
            from grammar_quest.adapters.step_functions import starter

            return starter(state_machine)
        return self._pool.workflow(run)

    # Engines

    @cached_property
    def ledger(self) -> Ledger:
        from grammar_quest.llm.ledger import MemoryLedger

        return MemoryLedger()

    @cached_property
    def gateway(self) -> Gateway:
        from grammar_quest.llm.gateway import Gateway

        return Gateway(self.settings, self.ledger)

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
        return self.embedded_analyzer

    @cached_property
    def coverage(self) -> CoverageEngine:
        from grammar_quest.comic.embedded.coverage import cover

        return cover

    @cached_property
    def unmentioned(self) -> OmissionEngine:
        from grammar_quest.comic.embedded.mutation import unmentioned

        return unmentioned

    @cached_property
    def mutation(self) -> MutationEngine:
        from grammar_quest.comic.embedded.mutation import mutate

        return mutate

    @cached_property
    def generated_painter(self) -> Painter | None:
        return None

    # Comic quests

    @cached_property
    def game_store(self) -> SqlGames:
        from grammar_quest.adapters.database.games import SqlGames

        return SqlGames(self.database)

    @cached_property
    def easel(self) -> Easel:
        from grammar_quest.comic.easel import Easel

        return Easel(self.blobs)

    @cached_property
    def shelf(self) -> Shelf:
        from grammar_quest.adapters.database.games import SqlEditions
        from grammar_quest.comic.shelf import Shelf

        return Shelf(SqlEditions(self.database), self.blobs, self.easel)

    @cached_property
    def studio(self) -> Studio:
        from grammar_quest.comic.studio import Studio

        return Studio(
            store=self.game_store,
            shelf=self.shelf,
            easel=self.easel,
            instruct=self.unmentioned,
            engine=self.mutation,
            generate=self.generated_painter,
            levels=self.settings.levels,
            lease_seconds=self.settings.lease_seconds,
        )

    @cached_property
    def dispatcher(self) -> Dispatcher:
        from grammar_quest.comic.dispatcher import Dispatcher

        workflow = self._workflow(self.studio.run, self.settings.redraw_state_machine)
        return Dispatcher(self.game_store, workflow, self.studio.give_up, self.settings.lease_seconds)

    @cached_property
    def games(self) -> Games:
        from grammar_quest.comic.games import Games

        return Games(
            store=self.game_store,
            shelf=self.shelf,
            dispatcher=self.dispatcher,
            analyze=self.analyzer,
            cover=self.coverage,
            levels=self.settings.levels,
            max_turns=self.settings.max_turns_per_game,
        )

    @cached_property
    def presenter(self) -> Presenter:
        from grammar_quest.comic.presenter import Presenter

        return Presenter(self.games, self.blobs)

    # HTTP

    @cached_property
    def api(self) -> Api:
        from grammar_quest.api import comic, pages, service
        from grammar_quest.api.resolver import Api

        key = self.settings.operator_key
        api = Api(key.get_secret_value() if key else None)
        service.mount(api, self.database.ping)
        comic.mount(api, self.games, self.presenter, self.settings.default_level)
        pages.mount(api, self.blobs)
        return api
