"""Proves that a learner who writes a model answer is not punished for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.sources import Source
from grammar_quest.comic.engines import CoverageEngine, Description
from grammar_quest.comic.quests import Panel, Quest, QuestPackage, Role
from grammar_quest.common.documents import DocumentError
from grammar_quest.language.analysis import Analyzer, Passage


@dataclass(frozen=True)
class Proofreader:
    analyze: Analyzer
    cover: CoverageEngine

    def approve(self, source: Source) -> QuestPackage:
        """Raises `DocumentError` unless the manifest is sound and every model answer passes."""
        draft = Draft(source)
        package = draft.package()
        faults = [
            draft.document.fault(("panels", index, "answers", number), cause)
            for index, panel in enumerate(package.quest.panels)
            for number, answer in enumerate(panel.answers)
            for cause in self._objections(answer, panel, package.quest)
        ]
        if faults:
            raise DocumentError(faults)
        return package

    def _objections(self, answer: str, panel: Panel, quest: Quest) -> Iterator[str]:
        level = quest.meta.level
        coverage = self.cover(Description(text=answer, panel=panel, level=level))
        if coverage.objection:
            yield f"This answer would be turned away as {coverage.objection.replace('_', ' ')}."
            return
        for entity in map(panel.entity, coverage.missing):
            if entity.role is Role.ESSENTIAL:
                yield (
                    f"This answer leaves out `{entity.id}`, which is essential. Name it, "
                    "add the answer's word for it to its `words`, or make it secondary."
                )
        passage = Passage(text=answer, level=level, tense=panel.tense, names=quest.names)
        for mistake in self.analyze(passage).mistakes:
            yield (
                f"The analyzer would change “{mistake.fragment}” to “{mistake.correction}” "
                f"({mistake.type.replace('_', ' ')}). {mistake.explanation}"
            )
