"""The models that every game shares, and the choice between a hosted engine and an embedded one."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from grammar_quest.llm.fallback import with_fallback
from grammar_quest.wiring.platform import Host, Platform

if TYPE_CHECKING:
    from grammar_quest.adapters.database.ledger import DatabaseLedger
    from grammar_quest.language.analysis import Analyzer
    from grammar_quest.language.models import LanguageModels
    from grammar_quest.llm.gateway import Gateway

Request = TypeVar("Request")
Result = TypeVar("Result")


class Engines:
    def __init__(self, platform: Platform, *, strict: bool) -> None:
        self._platform = platform
        self._settings = platform.settings
        self._strict = strict

    def choose(
        self,
        role: str,
        hosted: Callable[[Gateway], Callable[[Request], Result]],
        embedded: Callable[[Request], Result],
    ) -> Callable[[Request], Result]:
        if not self._settings.is_hosted(role):
            return embedded
        return hosted(self.gateway) if self._strict else with_fallback(hosted(self.gateway), embedded)

    @cached_property
    def ledger(self) -> DatabaseLedger:
        from grammar_quest.adapters.database.ledger import DatabaseLedger

        # A command such as `check` may spend before any server has made the tables.
        if self._platform.host is Host.ONE_MACHINE:
            self._platform.database.migrate()
        return DatabaseLedger(self._platform.database)

    @cached_property
    def gateway(self) -> Gateway:
        from grammar_quest.llm.gateway import Gateway
        from grammar_quest.llm.ledger import MemoryLedger

        return Gateway(self._settings, MemoryLedger() if self._strict else self.ledger)

    @cached_property
    def embedded(self) -> LanguageModels:
        if self._settings.analyzer_function:
            from grammar_quest.adapters.analyzer_function import RemoteModels

            return RemoteModels(self._settings.analyzer_function)
        from grammar_quest.language.embedded.models import LocalModels

        return LocalModels()

    @cached_property
    def analyzer(self) -> Analyzer:
        from grammar_quest.language.hosted.analyzer import HostedAnalyzer

        return self.choose("analyzer", HostedAnalyzer, self.embedded.analyze)
