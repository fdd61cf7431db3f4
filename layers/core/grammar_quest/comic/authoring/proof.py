"""Proves that a learner who writes a model answer is not punished for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.sources import Source
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.quests import Quest, QuestPackage, Role
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.common.documents import DocumentError


@dataclass(frozen=True)
class Proofreader:
    marker: Marker

    def approve(self, source: Source) -> QuestPackage:
        """Raises `DocumentError` unless the manifest is sound and every model answer passes."""
        draft = Draft(source)
        package = draft.package()
        faults = [
            draft.document.fault(("panels", index, "answers", number), cause)
            for index, scene in enumerate(as_written(package.quest))
            for number, answer in enumerate(scene.panel.answers)
            for cause in self._objections(answer, scene, package.quest)
        ]
        if faults:
            raise DocumentError(faults)
        return package

    def _objections(self, answer: str, scene: Scene, quest: Quest) -> Iterator[str]:
        turn = self.marker.mark(answer, scene, Writer(quest.meta.level, names=quest.names, is_author=True))
        coverage, panel = turn.coverage, scene.panel
        if coverage.objection:
            yield f"This answer would be turned away as {coverage.objection.replace('_', ' ')}."
            return
        for entity in map(panel.entity, coverage.missing):
            if entity.role is Role.ESSENTIAL:
                yield (
                    f"This answer leaves out `{entity.id}`, which is essential. Name it, "
                    "add the answer's word for it to its `words`, or make it secondary."
                )
        for mistake in turn.mistakes:
            change = f"change “{mistake.fragment}” to “{mistake.correction}”"
            deed = f"mark “{mistake.fragment}”" if mistake.hint_only else change
            yield f"The analyzer would {deed} ({mistake.type.replace('_', ' ')}). {mistake.explanation}"
