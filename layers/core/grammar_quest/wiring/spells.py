"""Builds the parts of spell extraction, each when it is first used, so the command loads no database."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING

from grammar_quest.adapters.folder import FolderBlobs
from grammar_quest.common.workflows import Dispatcher
from grammar_quest.spells.checkpoints import AcceptedChunks, Checkpoints, NoCheckpoints
from grammar_quest.spells.extractions import Extractions
from grammar_quest.spells.extractor import Extractor
from grammar_quest.spells.steps import LEASE_SECONDS, Steps
from grammar_quest.wiring.engines import Engines
from grammar_quest.wiring.platform import Platform

if TYPE_CHECKING:
    from grammar_quest.adapters.database.extractions import SqlExtractions


@dataclass
class SpellParts:
    platform: Platform
    engines: Engines
    stopping: Event = field(default_factory=Event)
    """The host sets it to have running extractions give way. The next start-up resumes them."""

    @cached_property
    def extractor(self) -> Extractor:
        if self.platform.settings.is_hosted("extractor"):
            from grammar_quest.spells.hosted import hosted_extractor

            return hosted_extractor(self.engines.gateway)
        from grammar_quest.spells.embedded.extractor import EMBEDDED_EXTRACTOR

        return EMBEDDED_EXTRACTOR

    @cached_property
    def checkpoints(self) -> Checkpoints:
        if not self.platform.settings.is_hosted("extractor"):
            return NoCheckpoints()
        return AcceptedChunks(FolderBlobs(self.platform.settings.data_dir / "spell-checkpoints"))

    @cached_property
    def store(self) -> SqlExtractions:
        from grammar_quest.adapters.database.extractions import SqlExtractions

        return SqlExtractions(self.platform.database)

    @cached_property
    def steps(self) -> Steps:
        return Steps(self.store, self.platform.blobs, self.extractor, self.stopping)

    @cached_property
    def dispatcher(self) -> Dispatcher:
        workflow = self.platform.workflow(self.steps.run, self.platform.settings.spells_state_machine)
        return Dispatcher(self.store, workflow, self.steps.fail, LEASE_SECONDS)

    @cached_property
    def extractions(self) -> Extractions:
        charge = self.platform.visitors.charge
        return Extractions(self.store, self.platform.blobs, self.extractor, self.dispatcher, charge)
