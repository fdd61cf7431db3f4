"""Proves that a learner who writes a model answer is not punished for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.sources import Source
from grammar_quest.comic.game import Turn
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.quests import Panel, Quest, QuestPackage, Role
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.common.documents import DocumentError, Location


@dataclass(frozen=True)
class Proofreader:
    marker: Marker

    def approve(self, source: Source) -> QuestPackage:
        """Raises `DocumentError` unless the manifest is sound and every model answer passes."""
        draft = Draft(source, self.marker.parse)
        package = draft.package()
        faults = [
            draft.document.fault(("panels", index, *within), cause)
            for index, scene in enumerate(as_written(package.quest))
            for within, cause in self._faults(scene, package.quest)
        ]
        if faults:
            raise DocumentError(faults)
        return package

    def _faults(self, scene: Scene, quest: Quest) -> Iterator[tuple[Location, str]]:
        panel, author = scene.panel, Writer(quest.meta.level, names=quest.names, is_author=True)
        turns = [self.marker.mark(answer, scene, author) for answer in panel.answers]
        for number, turn in enumerate(turns):
            yield from ((("answers", number), cause) for cause in self._objections(turn, panel))
        used = dict.fromkeys(point for turn in turns for point in turn.reading.points)
        is_clean = all(turn.accepted and not turn.mistakes for turn in turns)
        if panel.points and is_clean and used.keys().isdisjoint(panel.points):
            wanted = " or ".join(f"`{point}`" for point in panel.points)
            yield ("points",), f"No answer uses {wanted}. They use: {', '.join(used) or 'none'}."

    def _objections(self, turn: Turn, panel: Panel) -> Iterator[str]:
        coverage = turn.coverage
        if coverage.objection:
            yield f"This answer would be turned away as {coverage.objection.replace('_', ' ')}."
            return
        for entity in map(panel.entity, coverage.missing):
            if entity.role is Role.ESSENTIAL:
                yield (
                    f"This answer leaves out `{entity.id}`, which is essential. Name it, "
                    "add the answer's word for it to its `words`, or make it secondary."
                )
        # A manifest with nothing but boxes has never had to pass the judge, and must still import.
        if (panel.points or not panel.is_placed) and not turn.mistakes:
            for each in coverage.untrue:
                yield f"The picture contradicts “{turn.text[each.start : each.end]}” ({each.kind})."
            if not (coverage.answers or coverage.untrue):
                yield "This answer would not count as answering the panel. Say who does what."
        for mistake in turn.mistakes:
            change = f"change “{mistake.fragment}” to “{mistake.correction}”"
            deed = f"mark “{mistake.fragment}”" if mistake.hint_only else change
            yield f"The analyzer would {deed} ({mistake.type.replace('_', ' ')}). {mistake.explanation}"
