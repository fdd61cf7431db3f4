"""Makes the quests that nobody wrote: practice on one point, placement, and Today."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grammar_quest.comic.authoring.manifest import from_data
from grammar_quest.comic.game import Game
from grammar_quest.comic.quests import Kind, Meta, Quest, QuestPackage, Translated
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
            point = placement.next_point((), self.new_seed())
            assert point
            return _lesson(PLACEMENT, Kind.PLACEMENT, Level.B1, [self._panel(point, cued=False)])
        panels = practice.sound_panels(quest_id.removeprefix(PRACTICE), self.new_seed(), self._draw)
        first = panels[0].quest
        meta = first.meta.model_copy(update={"id": quest_id, "sprite_group": PRACTICE})
        return _joined(meta, panels, first.ending)

    def placement_goes_on(self, quest: Quest, game: Game) -> QuestPackage | None:
        point = placement.next_point(_tries(quest, game), self.new_seed())
        if point is None:
            return None
        added = self._panel(point, cued=False)
        return QuestPackage(
            quest.model_copy(update={"panels": (*quest.panels, *added.quest.panels)}), added.art
        )

    def placed_level(self, quest: Quest, game: Game) -> str:
        return placement.level(_tries(quest, game))

    def _today(self, player: Player) -> QuestPackage:
        if player.pupil_id is None:
            raise ForbiddenError(
                "needs-a-card", "Today is made from a learner's record. Start it with a card."
            )
        learner = self.learner(player.token)
        plan = today.plan(learner.record, learner.level, time.time())
        first_of_new = plan.panels.index(plan.new) if plan.new in plan.panels else None
        panels = [self._panel(point, cued=index == first_of_new) for index, point in enumerate(plan.panels)]
        level = max(practice.played_at(points()[point]) for point in plan.panels)
        return _lesson(TODAY, Kind.TODAY, level, panels)

    def _panel(self, point: str, *, cued: bool) -> QuestPackage:
        [panel] = practice.sound_panels(point, self.new_seed(), self._draw, panels=1, cued=int(cued))
        return panel

    def _draw(self, manifest: dict[str, object]) -> QuestPackage:
        return from_data(manifest, self.parse)


def _lesson(quest_id: str, kind: Kind, level: Level, panels: Sequence[QuestPackage]) -> QuestPackage:
    def said(what: str) -> Translated:
        return {language: _PHRASES.say(language, f"{kind}_{what}") for language in LANGUAGES}

    meta = Meta(
        id=quest_id,
        kind=kind,
        sprite_group=PRACTICE,
        title=said("title"),
        summary=said("summary"),
        level=level,
    )
    return _joined(meta, panels, said("ending"))


def _joined(meta: Meta, parts: Sequence[QuestPackage], ending: Translated) -> QuestPackage:
    panels = tuple(panel for part in parts for panel in part.quest.panels)
    art = {key: data for part in parts for key, data in part.art.items()}
    return QuestPackage(Quest(meta=meta, panels=panels, ending=ending), art)


def _tries(quest: Quest, game: Game) -> list[tuple[str, bool]]:
    return [(panel.points[0], _passed(game, number)) for number, panel in enumerate(quest.panels, 1)]


def _passed(game: Game, panel: int) -> bool:
    """The first try decides, unless it was right and only avoided the point."""
    for turn in game.tries(panel):
        stars = stars_earned(turn)
        if set(stars) != {Star.ANSWER, Star.GRAMMAR}:
            return Star.POINT in stars and not turn.helped
    return False
