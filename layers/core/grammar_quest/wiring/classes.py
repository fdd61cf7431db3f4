"""The parts of classes."""

import time
from functools import cached_property

from grammar_quest.adapters.database.accounts import SqlAccounts
from grammar_quest.adapters.database.journal import SqlJournal
from grammar_quest.adapters.database.register import SqlMisses, SqlRegister
from grammar_quest.classroom.accounts import Accounts
from grammar_quest.classroom.attending import Attending
from grammar_quest.llm.allowance import Payer
from grammar_quest.players.player import Entitlement, PlayersGame
from grammar_quest.wiring.platform import Platform


class ClassParts:
    def __init__(self, platform: Platform) -> None:
        self._settings = platform.settings
        self.register = SqlRegister(platform.database, lambda key: platform.blobs.url(key))
        self.journal = SqlJournal(platform.database)
        self.misses = SqlMisses(platform.database)
        self._teachers = SqlAccounts(platform.database)
        self.accounts = Accounts(self._teachers, self.misses)

    @cached_property
    def attending(self) -> Attending:
        from grammar_quest.course.lessons import PLACEMENT, PRACTICE, TODAY
        from grammar_quest.editor.store import QUEST_PREFIX

        def is_in_course(quest_id: str) -> bool:
            return quest_id.startswith((PRACTICE, QUEST_PREFIX)) or quest_id in (PLACEMENT, TODAY)

        return Attending(self.register, self.journal, self.misses, is_in_course)

    def entitlement(self, game: PlayersGame) -> Entitlement:
        class_id = self.register.class_of(game.pupil_id) if game.pupil_id else None
        if class_id is None:
            return Entitlement()
        payer = Payer(id=class_id, daily_cap_usd=self._settings.class_daily_budget_usd)
        return Entitlement(payer=payer, generated_art=self._settings.class_generated_art)

    def tidy(self, expired: float) -> None:
        """Forget what is older than that moment."""
        self.misses.delete_older_than(time.time())
        self._teachers.delete_older_than(time.time())
        for keeper in (self.register, self.journal):
            keeper.delete_older_than(expired)
