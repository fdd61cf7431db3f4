"""The parts of classes."""

from grammar_quest.adapters.database.journal import SqlJournal
from grammar_quest.adapters.database.register import SqlMisses, SqlRegister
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
        self.attending = Attending(self.register, self.journal, self.misses)

    def entitlement(self, game: PlayersGame) -> Entitlement:
        if game.pupil_id is None:
            return Entitlement()
        account = self.register.class_of(game.pupil_id) or game.pupil_id
        payer = Payer(id=account, daily_cap_usd=self._settings.class_daily_budget_usd)
        return Entitlement(payer=payer, generated_art=self._settings.class_generated_art)
