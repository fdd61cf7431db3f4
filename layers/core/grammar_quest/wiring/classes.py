"""The parts of classes."""

import time
from functools import cached_property

from grammar_quest.adapters.database.accounts import SqlAccounts
from grammar_quest.adapters.database.assignments import SqlAssignments
from grammar_quest.adapters.database.journal import SqlJournal
from grammar_quest.adapters.database.register import SqlMisses, SqlRegister
from grammar_quest.adapters.database.visitors import SqlBuckets
from grammar_quest.classroom.accounts import Accounts
from grammar_quest.classroom.attending import Attending
from grammar_quest.classroom.people import Pupil
from grammar_quest.classroom.roster import Roster
from grammar_quest.llm.allowance import Payer
from grammar_quest.players.player import Entitlement, Player, PlayersGame
from grammar_quest.players.visitors import EVERYONE
from grammar_quest.wiring.platform import Platform


class ClassParts:
    def __init__(self, platform: Platform) -> None:
        self._settings = platform.settings
        self._platform = platform
        self._database = platform.database
        self.register = SqlRegister(platform.database, lambda key: platform.blobs.url(key))
        self.journal = SqlJournal(platform.database)
        self.misses = SqlMisses(platform.database)
        self._teachers = SqlAccounts(platform.database)
        self.accounts = Accounts(self._teachers, self.misses)
        self.roster = Roster(self.register)
        self.assignments = SqlAssignments(platform.database)

    @cached_property
    def attending(self) -> Attending:
        from grammar_quest.course.lessons import is_generated
        from grammar_quest.editor.store import QUEST_PREFIX

        def needs_no_offer(pupil: Pupil, quest_id: str | None) -> bool:
            """The editor decides for itself who may play a teacher's own quest."""
            if quest_id and (is_generated(quest_id) or quest_id.startswith(QUEST_PREFIX)):
                return True
            return self.assignments.is_assigned(pupil, quest_id)

        return Attending(
            self.register, self.journal, self.misses, needs_no_offer, self._platform.visitors.charge
        )

    def entitlement(self, player: Player | PlayersGame) -> Entitlement:
        class_id = self.register.class_of(player.pupil_id) if player.pupil_id else None
        if class_id is None:
            # With no class to keep it for, and as in release 1.0, the whole budget is theirs.
            share = self._settings.visitor_budget_share if SqlBuckets(self._database).has_classes() else 1
            cap = self._settings.daily_budget_usd * share
            return Entitlement(payer=Payer(id=EVERYONE, daily_cap_usd=cap))
        payer = Payer(id=class_id, daily_cap_usd=self._settings.class_daily_budget_usd)
        return Entitlement(is_in_class=True, payer=payer, generated_art=self._settings.class_generated_art)

    def tidy(self, expired: float) -> None:
        """Forget what is older than that moment."""
        self.misses.delete_older_than(time.time())
        self._teachers.delete_older_than(time.time())
        for keeper in (self.register, self.journal, self.assignments):
            keeper.delete_older_than(expired)
        self._database.scrub()
