"""The parts of adventures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial

from grammar_quest.adapters.database.adventures import SqlAdventures
from grammar_quest.adventure.embedded.grader import EmbeddedGrader
from grammar_quest.adventure.embedded.narrator import EmbeddedNarrator
from grammar_quest.adventure.engines import Grader, Narration, NarrationRequest
from grammar_quest.adventure.format import library
from grammar_quest.adventure.hosted.grader import HostedGrader
from grammar_quest.adventure.hosted.narrator import HostedNarrator
from grammar_quest.adventure.pictures import Illustrator
from grammar_quest.adventure.play import Adventures
from grammar_quest.comic.renderer import Renderer
from grammar_quest.language.levels import Level
from grammar_quest.language.parse import Parser
from grammar_quest.players.rulings import Rulings
from grammar_quest.players.visitors import Admission
from grammar_quest.wiring.engines import Engines
from grammar_quest.wiring.platform import Platform


@dataclass
class AdventureParts:
    platform: Platform
    engines: Engines
    admit: Admission
    rulings: Rulings

    @cached_property
    def parser(self) -> Parser:
        """The grader, the narrator and the record all read one turn, and on AWS a parse is a call."""
        return lru_cache(maxsize=64)(self.engines.embedded.parse)

    @cached_property
    def embedded_grader(self) -> Grader:
        return EmbeddedGrader(self.engines.embedded.analyze, self.parser)

    @cached_property
    def grader(self) -> Grader:
        is_embedded = self.platform.settings.grader_grammar == "embedded"
        layer_one = self.engines.embedded.analyze if is_embedded else None
        return self.engines.choose("grader", lambda to: HostedGrader(to, layer_one), self.embedded_grader)

    @cached_property
    def hosted_narrator(self) -> Callable[[NarrationRequest], Narration | None]:
        return self.engines.choose("narrator", HostedNarrator, lambda _request: None)

    @cached_property
    def illustrator(self) -> Illustrator:
        blobs, gentlest = self.platform.pictures, self.platform.settings.levels[Level.A2]
        return Illustrator(self.parser, gentlest, Renderer(blobs, self.platform.drawing), blobs)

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
            hosted_narrator=self.hosted_narrator,
            embedded_narrator=EmbeddedNarrator(self.parser, self.engines.embedded.infer),
            parser=self.parser,
            illustrate=self.illustrator,
            scoring=settings.adventure,
            admit=self.admit,
            rulings=self.rulings,
        )
