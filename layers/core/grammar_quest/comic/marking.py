"""Phase 1's work on a text: find its mistakes, read it, and decide whether it describes the panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammar_quest.comic.engines import CoverageEngine, CoverageRequest
from grammar_quest.comic.game import Turn
from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene
from grammar_quest.common.concurrency import in_background
from grammar_quest.language.analysis import Analysis, Analyzer, Passage
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading import Reading
from grammar_quest.language.reading.reader import read
from grammar_quest.players import tokens


@dataclass(frozen=True)
class Marker:
    analyze: Analyzer
    parse: Parser
    cover: CoverageEngine

    def mark(self, text: str, scene: Scene, level: Level, language: str, names: Sequence[str] = ()) -> Turn:
        """`names` are the quest's words for its cast, which are never misspelt."""
        passage = Passage(text=text, level=level, tense=scene.panel.tense, names=names, language=language)

        def understand() -> tuple[Analysis, Reading]:
            analysis = self.analyze(passage)
            return analysis, self.read(text, analysis.mistakes, scene)

        # A hosted model covers the text as typed, meanwhile. The embedded engine waits for the reading.
        with in_background(understand) as understood:
            request = CoverageRequest(text, scene.remaining, level, language, lambda: understood()[1])
            coverage = self.cover(request)
            analysis, reading = understood()
        if coverage.objection:
            analysis, reading = analysis.model_copy(update={"mistakes": ()}), Reading()
        return Turn(
            id=tokens.new_id(),
            panel=scene.number,
            text=text,
            analysis=analysis,
            reading=reading,
            coverage=coverage,
        )

    def without_mistake(self, turn: Turn, mistake_id: str, scene: Scene) -> Turn:
        """The text now means what it says at that place, so it is read anew."""
        ruled = turn.model_copy(update={"withdrawn": tuple(sorted({*turn.withdrawn, mistake_id}))})
        return ruled.model_copy(update={"reading": self.read(turn.text, ruled.mistakes, scene)})

    def read(self, text: str, mistakes: Sequence[Mistake], scene: Scene) -> Reading:
        return read(text, mistakes, cast_of(scene), self.parse)
