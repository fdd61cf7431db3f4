"""Makes the quests that nobody wrote: practice on one point, placement, and Today."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grammar_quest.comic.authoring.manifest import from_data
from grammar_quest.comic.game import Game
from grammar_quest.comic.quests import Kind, Quest, QuestPackage
from grammar_quest.comic.scoring import stars_earned
from grammar_quest.comic.views import Star
from grammar_quest.common.errors import ForbiddenError
from grammar_quest.common.phrasebook import LANGUAGES, Phrasebook
from grammar_quest.course import placement, practice, today
from grammar_quest.course.learner import Learner
from grammar_quest.language.levels import Level
from grammar_quest.language.parse import Parser
from grammar_quest.language.points import points
from grammar_quest.players.player import Player

PRACTICE = "practice."
"""With a point's id, the id of its practice. No author's id can have a dot."""
PLACEMENT = "course.placement"
TODAY = "course.today"

_PHRASES = Phrasebook(Path(__file__).with_name("phrases"))


def is_generated(quest_id: str) -> bool:
    is_practice = quest_id.startswith(PRACTICE) and quest_id.removeprefix(PRACTICE) in points()
    return is_practice or quest_id in (PLACEMENT, TODAY)


@dataclass(frozen=True)
class GeneratedLessons:
    parse: Parser
    learner: Callable[[str], Learner]
    """By their card."""
    new_seed: Callable[[], int] = lambda: secrets.randbits(32)

    def makes(self, quest_id: str) -> bool:
        return is_generated(quest_id)

    def make(self, quest_id: str, player: Player) -> QuestPackage:
        if quest_id == TODAY:
            return self._today(player)
        if quest_id == PLACEMENT:
            first = placement.next_point((), self.new_seed())
            assert first
            return self._placement_panel(first)
        manifest = practice.generate(quest_id.removeprefix(PRACTICE), self.new_seed())
        return self._compiled(manifest, quest_id, Kind.PRACTICE)

    def placement_goes_on(self, quest: Quest, game: Game) -> QuestPackage | None:
        point = placement.next_point(_tries(quest, game), self.new_seed())
        if point is None:
            return None
        added = self._placement_panel(point)
        return QuestPackage(
            quest.model_copy(update={"panels": (*quest.panels, *added.quest.panels)}), added.art
        )

    def placed_level(self, quest: Quest, game: Game) -> str:
        return placement.level(_tries(quest, game))

    def _placement_panel(self, point: str) -> QuestPackage:
        panel = practice.panel(point, self.new_seed(), cued=False)
        return self._compiled(_manifest(Kind.PLACEMENT, Level.B1, [panel]), PLACEMENT, Kind.PLACEMENT)

    def _today(self, player: Player) -> QuestPackage:
        if player.pupil_id is None:
            raise ForbiddenError(
                "needs-a-card", "Today is made from a learner's record. Start it with a card."
            )
        learner = self.learner(player.token)
        plan = today.plan(learner.record, learner.level, time.time())
        first_of_new = plan.panels.index(plan.new) if plan.new in plan.panels else None
        panels = [
            practice.panel(point, self.new_seed(), cued=index == first_of_new)
            for index, point in enumerate(plan.panels)
        ]
        level = max(practice.played_at(points()[point]) for point in plan.panels)
        return self._compiled(_manifest(Kind.TODAY, level, panels), TODAY, Kind.TODAY)

    def _compiled(self, manifest: Mapping[str, object], quest_id: str, kind: Kind) -> QuestPackage:
        package = from_data(manifest, self.parse)
        meta = package.quest.meta.model_copy(update={"id": quest_id, "kind": kind, "sprite_group": PRACTICE})
        return QuestPackage(package.quest.model_copy(update={"meta": meta}), package.art)


def _manifest(kind: Kind, level: Level, panels: Sequence[object]) -> dict[str, object]:
    def said(what: str) -> dict[str, str]:
        return {language: _PHRASES.say(language, f"{kind}_{what}") for language in LANGUAGES}

    meta = {
        "id": kind,
        "kind": Kind.PRACTICE,
        "level": level,
        "title": said("title"),
        "summary": said("summary"),
    }
    return {"meta": meta, "panels": panels, "ending": said("ending")}


def _tries(quest: Quest, game: Game) -> list[tuple[str, bool]]:
    return [(panel.points[0], _passed(game, number)) for number, panel in enumerate(quest.panels, 1)]


def _passed(game: Game, panel: int) -> bool:
    """The first try decides, unless it was right and only avoided the point."""
    for turn in game.tries(panel):
        stars = stars_earned(turn)
        if set(stars) != {Star.ANSWER, Star.GRAMMAR}:
            return Star.POINT in stars and not turn.helped
    return False
