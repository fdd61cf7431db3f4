"""The parts of adventures."""

from dataclasses import dataclass
from functools import cache, cached_property, partial

from grammar_quest.adapters.database.adventures import SqlAdventures
from grammar_quest.adventure.embedded.grader import EmbeddedGrader
from grammar_quest.adventure.embedded.narrator import narrate
from grammar_quest.adventure.engines import Grader, Narrator
from grammar_quest.adventure.format import library
from grammar_quest.adventure.hosted.grader import HostedGrader
from grammar_quest.adventure.hosted.narrator import HostedNarrator
from grammar_quest.adventure.play import Adventures
from grammar_quest.players.player import Entitlements
from grammar_quest.players.rulings import Rulings
from grammar_quest.wiring.engines import Engines
from grammar_quest.wiring.platform import Platform


@dataclass
class AdventureParts:
    platform: Platform
    engines: Engines
    entitlement: Entitlements
    rulings: Rulings

    @cached_property
    def embedded_grader(self) -> Grader:
        return EmbeddedGrader(self.engines.embedded.analyze)

    @cached_property
    def grader(self) -> Grader:
        is_embedded = self.platform.settings.grader_grammar == "embedded"
        layer_one = self.engines.embedded.analyze if is_embedded else None
        return self.engines.choose("grader", lambda to: HostedGrader(to, layer_one), self.embedded_grader)

    @cached_property
    def narrator(self) -> Narrator:
        return self.engines.choose("narrator", HostedNarrator, narrate)

    @cached_property
    def store(self) -> SqlAdventures:
        return SqlAdventures(self.platform.database)

    @cached_property
    def play(self) -> Adventures:
        settings = self.platform.settings
        return Adventures(
            store=self.store,
            stories=cache(partial(library, settings.adventures_dir)),
            screen=self.engines.embedded.screen,
            grader=self.grader,
            narrator=self.narrator,
            embedded_narrator=narrate,
            scoring=settings.adventure,
            entitlement=self.entitlement,
            rulings=self.rulings,
        )
