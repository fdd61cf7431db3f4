"""Phase 1's work on a text: screen it, find its mistakes, read it, judge it and depict it."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from threading import Condition

from cachetools import LRUCache, cachedmethod

from grammar_quest.comic.coverage import CoverageEngine, CoverageRequest, Understanding
from grammar_quest.comic.depiction.depict import depict
from grammar_quest.comic.embedded.coverage import flagged
from grammar_quest.comic.embedded.echoes import echoed
from grammar_quest.comic.engines import Coverage
from grammar_quest.comic.game import Turn
from grammar_quest.comic.quests import Panel
from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.statements import facts_of
from grammar_quest.comic.vouching import rulings_of, vouched
from grammar_quest.common.concurrency import in_background
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.analysis import Analysis, Analyzer, Passage
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake, MistakeType, corrected
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading import Reading
from grammar_quest.language.reading.reader import read
from grammar_quest.language.safety import Concern, Screen
from grammar_quest.language.screening import is_unfit
from grammar_quest.language.words import words_of
from grammar_quest.players import tokens
from grammar_quest.players.rulings import Ruling, not_overruled


@dataclass(frozen=True)
class Writer:
    """What marking needs to know of whoever wrote the text."""

    level: Level
    language: str = "en"
    names: Sequence[str] = ()
    """Their quest's words for its cast, which are never misspelt."""
    gets_paintings: bool = False
    rulings: Sequence[Ruling] = ()
    """Their teacher's."""
    is_author: bool = False
    """Their text is one of the model answers, and so can't vouch for itself."""


def passage_of(text: str, scene: Scene, writer: Writer) -> Passage:
    added = (actor.entity.name for actor in scene.present if actor.added)
    return Passage(
        text=text,
        level=writer.level,
        tense=scene.panel.bound_tense,
        names=(*writer.names, *added, *(actor.called for actor in scene.present if actor.called)),
        facts=facts_of(scene),
        answers=tuple(each for each in scene.panel.answers if not (writer.is_author and each == text)),
        language=writer.language,
    )


@dataclass
class Marker:
    analyze: Analyzer
    parse: Parser
    cover: CoverageEngine
    screen: Screen
    runs_here: bool = False
    """Every engine is in this process, so a text may be analysed on one core while another screens it."""
    _readings: LRUCache[object, tuple[Reading, ...]] = field(default_factory=lambda: LRUCache(512))
    _being_read: Condition = field(default_factory=Condition)

    def mark(self, text: str, scene: Scene, writer: Writer) -> Turn:
        """`scene` is the panel as the writer found it."""
        passage = passage_of(text, scene, writer)

        def understand() -> tuple[Analysis, Understanding]:
            found = self.analyze(passage)
            rulings = (*writer.rulings, *rulings_of(scene.panel))
            marked = [each for each in found.mistakes if not _is_no_fault_here(each, scene.panel)]
            mistakes = not_overruled(text, passage.tense, marked, rulings)
            analysis = found.model_copy(update={"mistakes": mistakes})
            return analysis, self._understanding(text, mistakes, scene, writer)

        with ExitStack() as running:
            early = running.enter_context(in_background(understand)) if self.runs_here else None
            # First, so that no other objection hides a concern, and no provider is sent the text.
            if concern := self._concern(text, scene, writer):
                coverage = flagged(concern, _request(text, scene, writer, lambda: (early or understand)()[1]))
                unmarked = Analysis(mistakes=(), engine=EMBEDDED)
                return Turn(
                    id=tokens.new_id(), panel=scene.number, text=text, analysis=unmarked, coverage=coverage
                )
            # A hosted model covers the text as typed, meanwhile. The embedded engine waits for the reading.
            understood = early or running.enter_context(in_background(understand))
            coverage = self.cover(_request(text, scene, writer, lambda: understood()[1]))
            analysis, understanding = understood()
        coverage = vouched(coverage, text, scene.panel)
        turn = Turn(id=tokens.new_id(), panel=scene.number, text=text, analysis=analysis, coverage=coverage)
        if coverage.objection:
            return turn.model_copy(update={"analysis": analysis.model_copy(update={"mistakes": ()})})
        return _depicted(turn, understanding, scene, coverage)

    def read_again(self, ruled: Turn, scene: Scene, writer: Writer) -> Turn:
        """With other marks the text means something else, so it is read, judged and depicted anew."""
        understanding, coverage = (
            self._understanding(ruled.text, ruled.mistakes, scene, writer),
            ruled.coverage,
        )
        # A hosted model judged the text as typed, so its judgement stands.
        if coverage.engine == EMBEDDED:
            anew = self.cover(_request(ruled.text, scene, writer, lambda: understanding))
            coverage = coverage if anew.objection else vouched(anew, ruled.text, scene.panel)
        return _depicted(ruled, understanding, scene, coverage)

    def staged_from(self, answers: Sequence[str], stage: Panel) -> Panel:
        """A panel that shows its first model answer, though nobody saw it."""
        scene = Scene.of(stage)
        edits = depict(read(answers[0], (), cast_of(scene), self.parse), scene).edits
        story = {"context": answers[0], "answers": tuple(answers), "edits": edits, "is_seen": False}
        return stage.model_copy(update=story)

    def _concern(self, text: str, scene: Scene, writer: Writer) -> Concern | None:
        """Slips make the model suspicious, so a garbled model answer is as fit as the answer itself."""
        cast = _story_words(scene, writer)
        concern = self.screen(text, cast)
        if concern and not is_unfit(text) and (answer := echoed(text, scene.panel.answers)):
            return self.screen(answer, cast)
        return concern

    def _understanding(
        self, text: str, mistakes: Sequence[Mistake], scene: Scene, writer: Writer
    ) -> Understanding:
        answers = self._answers(scene)
        opening = next((clause for answer in answers for clause in answer.stated()), None)
        leading = [key for thing in opening.subjects for key in thing.ids] if opening else []
        reading = read(
            text, mistakes, cast_of(scene, leading=leading, paints=writer.gets_paintings), self.parse
        )
        return Understanding(corrected(text, mistakes), reading, answers)

    @cachedmethod(
        lambda self: self._readings,
        key=lambda _self, scene: (scene.panel.answers, scene.panel.entities, scene.panel.edits),
        condition=lambda self: self._being_read,
    )
    def _answers(self, scene: Scene) -> tuple[Reading, ...]:
        """Read against the author's cast, whatever this game has done to it."""
        cast = cast_of(scene.as_its_author_made_it())
        return tuple(read(answer, (), cast, self.parse) for answer in scene.panel.answers)


def _is_no_fault_here(mistake: Mistake, panel: Panel) -> bool:
    """Half a sentence with "Because" is a whole reply to "Why?", and no drill is about the full stop."""
    if mistake.type is MistakeType.FRAGMENT and mistake.fragment.startswith("Because"):
        return any(word.text.lower() == "why" for word in words_of(panel.prompt["en"]))
    return panel.stands_alone and mistake.correction == f"{mistake.fragment}."


def _story_words(scene: Scene, writer: Writer) -> tuple[str, ...]:
    """People whom the writer added are left out: "a boy called Cem" may sit at the next desk."""
    cast = [each for each in scene.present if each.is_staged or not (each.added and each.is_person)]
    called = (actor.called for actor in cast if actor.called)
    return (*writer.names, *called, *(word for actor in cast for word in actor.entity.words))


def _request(
    text: str, scene: Scene, writer: Writer, understood: Callable[[], Understanding]
) -> CoverageRequest:
    return CoverageRequest(text, scene, writer.level, writer.language, understood)


def _depicted(turn: Turn, understanding: Understanding, scene: Scene, coverage: Coverage) -> Turn:
    # A panel that only stands for its answers doesn't show them all. And the words of an answer are
    # untrue where they bring what a frame or a bubble holds into the main picture, so they are drawn there.
    is_misplaced = coverage.untrue and (scene.panel.earlier or scene.bubbles)
    shown = understanding.answers if scene.panel.is_seen and not is_misplaced else ()
    coverage = coverage.model_copy(update={"wanted_points": scene.panel.points})
    depiction = depict(understanding.reading, scene, shown)
    return turn.model_copy(
        update={"reading": understanding.reading, "depiction": depiction, "coverage": coverage}
    )
