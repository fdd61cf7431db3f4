"""The picture of a live round: one panel of a quest or of a point's practice, as an edition of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grammar_quest.classroom.rounds import RoundTask
from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.lessons import Lessons
from grammar_quest.comic.quests import Kind, Panel, QuestPackage
from grammar_quest.comic.store import Edition
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import InvalidError
from grammar_quest.course.lessons import PRACTICE
from grammar_quest.players.player import Player

ROUND = "class.round"
"""Its id as a quest. With that of its source, one panel would pass for homework done."""


@dataclass(frozen=True)
class Excerpts:
    catalogue: Catalogue
    lessons: Lessons
    blobs: Blobs
    written: Callable[[str, str], Edition]
    """By the class's id and the quest's."""

    def on_offer(self, class_id: str, quest_id: str) -> list[str]:
        edition = self.written(class_id, quest_id)
        numbers = range(1, len(edition.pictures) + 1)
        return [self.blobs.url(self.catalogue.picture(edition, number)) for number in numbers]

    def cut_out(self, class_id: str, quest_id: str, panel: int | None, after: str | None) -> str:
        if quest_id.startswith(PRACTICE) and self.lessons.makes(quest_id):
            source = self.lessons.make(quest_id, Player())
        else:
            source = QuestPackage(self.written(class_id, quest_id).quest, art={})
        panels, meta = source.quest.panels, source.quest.meta
        if panel and panel > len(panels):
            raise InvalidError("unknown-panel", f"This quest has {len(panels)} panels.")
        chosen = panels[panel - 1] if panel else _following(panels, self._panel(after) if after else None)
        if chosen.is_free:
            raise InvalidError("no-picture", "This is an empty stage. A round needs a picture to describe.")
        excerpt = {
            "meta": meta.model_copy(update={"id": ROUND, "kind": Kind.PRACTICE, "sprite_group": meta.scope}),
            "panels": (chosen.model_copy(update={"stands_alone": True}),),
        }
        package = QuestPackage(source.quest.model_copy(update=excerpt), source.art)
        return self.catalogue.add(package, listed=False).version

    def task(self, version: str) -> RoundTask:
        panel, url = self._panel(version), self.blobs.url(self.catalogue.edition(version).pictures[0])
        return RoundTask(prompt=panel.prompt["en"], cues=panel.cues, points=panel.points, image_url=url)

    def _panel(self, version: str) -> Panel:
        return self.catalogue.edition(version).quest.panels[0]


def _following(panels: Sequence[Panel], last: Panel | None) -> Panel:
    """The first, if `last` is not among them."""
    number = next((n for n, each in enumerate(panels, 1) if last and each.answers == last.answers), 0)
    return panels[number % len(panels)]
