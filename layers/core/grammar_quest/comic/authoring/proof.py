"""Proves that a learner who writes a model answer is not punished for it."""

from dataclasses import dataclass

from grammar_quest.comic.authoring.manifest import Draft
from grammar_quest.comic.authoring.notes import Notes
from grammar_quest.comic.authoring.sources import Source
from grammar_quest.comic.game import Turn
from grammar_quest.comic.marking import Marker, Writer, passage_of
from grammar_quest.comic.quests import Panel, Quest, QuestPackage, Role
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.language.mistakes import Mistake


@dataclass(frozen=True)
class Proofreader:
    marker: Marker

    def approve(self, source: Source) -> QuestPackage:
        """Raises `DocumentError` unless the manifest is sound and every model answer passes."""
        return self.proved(Draft(source, self.marker.parse)).package()

    def proved(self, draft: Draft) -> Draft:
        """With the faults of its answers among its notes."""
        quest = draft.attempt.quest
        for index, scene in enumerate(as_written(quest)):
            self.prove(scene, quest, draft.notes.within("panels", index))
        return draft

    def prove(self, scene: Scene, quest: Quest, notes: Notes) -> list[Turn]:
        """Each answer as it would be marked."""
        panel, author = scene.panel, Writer(quest.meta.level, names=quest.names, is_author=True)
        if not panel.is_seen:  # It could not be staged, so only the grammar can be checked.
            for number, answer in enumerate(panel.answers):
                if answer not in panel.vouched:
                    mistakes = self.marker.analyze(passage_of(answer, scene, author)).mistakes
                    _note_mistakes(mistakes, notes.within("answers", number))
            return []
        turns = [self.marker.mark(answer, scene, author) for answer in panel.answers]
        for number, turn in enumerate(turns):
            _note_judgement(turn, panel, notes.within("answers", number))
            _note_mistakes(turn.mistakes, notes.within("answers", number))
        used = dict.fromkeys(point for turn in turns for point in turn.reading.points)
        is_clean = all(turn.accepted and not turn.mistakes for turn in turns)
        if panel.points and is_clean and used.keys().isdisjoint(panel.points):
            wanted = " or ".join(f"`{point}`" for point in panel.points)
            cause = f"No answer uses {wanted}. They use: {', '.join(used) or 'none'}."
            notes.fault(("points",), cause, "unused-points")
        return turns


def _note_judgement(turn: Turn, panel: Panel, notes: Notes) -> None:
    coverage = turn.coverage
    if objection := coverage.objection:
        code = objection.replace("_", "-")
        notes.fault((), f"This answer would be turned away as {objection.replace('_', ' ')}.", code)
        return
    for entity in map(panel.entity, coverage.missing):
        if entity.role is Role.ESSENTIAL:
            cause = (
                f"This answer leaves out `{entity.id}`, which is essential. Name it, "
                "add the answer's word for it to its `words`, or make it secondary."
            )
            notes.fault((), cause, "left-out", entity.name)
    # A manifest with nothing but boxes has never had to pass the judge, and must still import.
    if (panel.points or not panel.is_placed) and not turn.mistakes:
        for each in coverage.untrue:
            words = turn.text[each.start : each.end]
            notes.fault((), f"The picture contradicts “{words}” ({each.kind}).", "untrue", words)
        if not (coverage.answers or coverage.untrue):
            notes.fault(
                (), "This answer would not count as answering the panel. Say who does what.", "no-answer"
            )


def _note_mistakes(mistakes: tuple[Mistake, ...], notes: Notes) -> None:
    for mistake in mistakes:
        words = (mistake.fragment,) if mistake.hint_only else (mistake.fragment, mistake.correction)
        deed = ("mark “{}”" if mistake.hint_only else "change “{}” to “{}”").format(*words)
        cause = f"The analyzer would {deed} ({mistake.type.replace('_', ' ')}). {mistake.explanation}"
        notes.fault((), cause, "marked" if mistake.hint_only else "corrected", *words)
