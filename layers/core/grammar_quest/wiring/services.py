"""The whole product, in parts.

Each part imports its code when it is first asked for, so a command or a Lambda function starts with only
what it uses.
"""

from __future__ import annotations

import time
from functools import cached_property
from typing import TYPE_CHECKING

from grammar_quest.settings import Settings
from grammar_quest.wiring.engines import Engines
from grammar_quest.wiring.platform import Host, Platform

if TYPE_CHECKING:
    from grammar_quest.api.resolver import Api
    from grammar_quest.comic.store import Edition
    from grammar_quest.course.learner import Learner, Learners
    from grammar_quest.players.player import Entitlement, Player, PlayersGame
    from grammar_quest.players.rulings import Ruling
    from grammar_quest.players.visitors import Cost
    from grammar_quest.wiring.adventures import AdventureParts
    from grammar_quest.wiring.classes import ClassParts
    from grammar_quest.wiring.comics import ComicParts
    from grammar_quest.wiring.editor import EditorParts
    from grammar_quest.wiring.lti import LtiParts
    from grammar_quest.wiring.spells import SpellParts


class Services:
    def __init__(self, settings: Settings, host: Host = Host.ONE_MACHINE, *, strict: bool = False) -> None:
        """`strict` is for evaluation: no embedded engine takes over, and the budget is the run's own."""
        self.settings = settings
        self.platform = Platform(settings, host)
        self.engines = Engines(self.platform, strict=strict)

    def prepare(self) -> None:
        """Bring the database and the bundled quests up to this version."""
        self.platform.database.migrate()
        self.comics.stock()
        if self.settings.adventures_dir:
            self.adventures.play.stories()  # A faulty file stops the start, and not a pupil's game.

    def tidy(self, *, after_restart: bool = False) -> None:
        """Restart work that has stalled, and forget what has expired."""
        self.comics.dispatcher.sweep(after_restart=after_restart)
        self.spells.dispatcher.sweep(after_restart=after_restart)
        expired = time.time() - self.settings.retention_seconds
        for keeper in (
            self.comics.store,
            self.adventures.store,
            self.spells.extractions,
        ):
            keeper.delete_older_than(expired)
        self.classes.tidy(expired)
        self.editor.tidy()
        self.comics.tidy()
        self.lti.tidy()
        self.platform.visitors.buckets.forget_empty()
        if not after_restart:  # Nobody should wait for it to start.
            self.platform.pictures.tidy()

    def close(self) -> None:
        if "lti" in vars(self):
            self.lti.stopping.set()
        self.platform.close()

    @cached_property
    def comics(self) -> ComicParts:
        from grammar_quest.wiring.comics import ComicParts

        return ComicParts(
            self.platform,
            self.engines,
            self._entitlement,
            self._admit,
            self._rulings,
            self._learner,
            self._handout,
        )

    @cached_property
    def adventures(self) -> AdventureParts:
        from grammar_quest.wiring.adventures import AdventureParts

        return AdventureParts(self.platform, self.engines, self._admit, self._rulings)

    @cached_property
    def spells(self) -> SpellParts:
        from grammar_quest.wiring.spells import SpellParts

        return SpellParts(self.platform, self.engines)

    @cached_property
    def classes(self) -> ClassParts:
        from grammar_quest.wiring.classes import ClassParts

        return ClassParts(self.platform)

    @cached_property
    def learners(self) -> Learners:
        from grammar_quest.adapters.database.attempts import SqlAttempts
        from grammar_quest.course.learner import Learners

        return Learners(self.classes.attending, SqlAttempts(self.platform.database))

    @cached_property
    def editor(self) -> EditorParts:
        from grammar_quest.wiring.editor import EditorParts

        return EditorParts(self.platform, self.comics, self.classes)

    @cached_property
    def lti(self) -> LtiParts:
        from grammar_quest.wiring.lti import LtiParts

        return LtiParts(self)

    @cached_property
    def api(self) -> Api:
        from grammar_quest.wiring.routes import api

        return api(self)

    def _entitlement(self, game: PlayersGame) -> Entitlement:
        return self.classes.entitlement(game)

    def _admit(self, player: Player | PlayersGame, cost: Cost) -> Entitlement:
        entitlement = self.classes.entitlement(player)
        if not entitlement.is_in_class:
            self.platform.visitors.charge(cost)
        return entitlement

    def _handout(self, quest_id: str, pupil_id: str | None) -> Edition | None:
        return self.editor.handouts.edition(quest_id, pupil_id)

    def _learner(self, card: str) -> Learner:
        return self.learners.holding(card)

    def _rulings(self, pupil_id: str) -> list[Ruling]:
        return self.classes.journal.rulings(pupil_id)
